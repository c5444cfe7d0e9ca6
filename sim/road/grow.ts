// Past its written end a road goes on in its own character (B3): its legs come round again, in the same kinds
// of country, with every length, radius and angle drawn afresh.

import { clamp, lerp } from '../maths.ts';
import { purpose, random } from '../random.ts';
import type { Leg } from './legs.ts';
import type { Paving } from './pave.ts';

const GROWTH = purpose('growth');
const WIDEST_HEADING_DEGREES = 60;
/** Further than this from the height of the start, a climb that leads further off is turned round. */
const WIDEST_ELEVATION_M = 25;

/** The `index`th leg, for an index past the written ones. */
export function grownLeg(written: readonly Leg[], seed: number, index: number, paving: Paving): Leg {
  const leg = written[index % written.length];
  const vary = (value: number, low: number, high: number, draw: number): number =>
    value * lerp(low, high, random(seed, GROWTH, index, draw));
  switch (leg.kind) {
    case 'straight':
      return { ...leg, metres: clamp(vary(leg.metres, 0.85, 1.4, 0), 0, 700) };
    case 'bend': {
      const degrees = Math.min(vary(leg.degrees, 0.7, 1.3, 0), WIDEST_HEADING_DEGREES);
      const radiusM = vary(leg.radiusM, 0.8, 1.25, 1);
      const wanted = random(seed, GROWTH, index, 2) < 0.5 ? -1 : 1;
      const fits = Math.abs(paving.headingDegrees + wanted * degrees) <= WIDEST_HEADING_DEGREES;
      return {
        kind: 'bend',
        side: fits ? wanted : (-wanted as -1 | 1),
        radiusM: leg.name ? clamp(radiusM, 75, 135) : clamp(radiusM, 240, 1000),
        degrees,
        name: '',
      };
    }
    case 'climb': {
      const strays = Math.abs(paving.elevationM) > WIDEST_ELEVATION_M && paving.elevationM * leg.percent > 0;
      return strays ? { ...leg, percent: -leg.percent } : leg;
    }
    default:
      return leg;
  }
}
