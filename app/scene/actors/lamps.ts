// What shines on a bike: the brake light, a cop's beacons, a weapon about to land (V15), and the nitro flame (R8).

import { Vector3 } from 'three';
import { ATTACK, SNATCH_S } from '../../../sim/fight/attacks.ts';
import type { BikeView, RiderView } from '../../../sim/frame.ts';
import type { Batch, Vantage } from '../props/batch.ts';
import { BEACON, LAMP_M, PIPE_ENDS, TAIL_Z } from './designs.ts';
import type { Figure } from './figure.ts';
import { BONE } from './skeleton.ts';

/** From the pipe to the tip. */
const FLAME = [0x3070ff, 0x70a0ff, 0xffc050, 0xff9020, 0xff7014, 0xff500c, 0xf03808];
const FLAME_M = 1.25;
/** Each beacon flashes twice in its half of a cycle. */
const BEACON_CYCLES_PER_S = 1.4;
/** A beacon is never smaller than this share of its distance, so that a cop is seen from far off. */
const BEACON_SPREAD = 0.012;
/** A weapon glints, and is brightest as the moment to snatch it begins. */
const GLINT = { beforeS: SNATCH_S * 2, alongM: 0.24, sizeM: 0.24 };
export const MOST_GLOWS_EACH = 3 + FLAME.length * 4;

const point = new Vector3();

function shine(glows: Batch, vantage: Vantage, bike: BikeView, figure: Figure, size: number, spread = 0): Batch {
  figure.bones[BONE.chassis].carry(point, point);
  return glows.add(vantage, bike.along, bike.across, 0, size).pose(point.x, point.y, point.z, spread);
}

export function lightLamps(
  glows: Batch,
  vantage: Vantage,
  { bike, attack, status }: RiderView,
  figure: Figure,
  clockS: number,
): void {
  if (bike.brake) {
    point.set(0, LAMP_M[figure.design.tail], TAIL_Z);
    shine(glows, vantage, bike, figure, 0.36).paint(0xff1808, 1.3).style(0.6, 0, 0, 0);
  }
  if (status.siren || (figure.design.tail === 'panniers' && bike.speed < 1)) {
    const cycle = (clockS * BEACON_CYCLES_PER_S) % 1;
    const left = cycle < 0.5;
    point.set(left ? -BEACON.x : BEACON.x, BEACON.y, BEACON.z);
    shine(glows, vantage, bike, figure, 0.6, BEACON_SPREAD)
      .paint(left ? 0xff1810 : 0x2058ff, 0.6 + Math.abs(Math.sin(cycle * 4 * Math.PI)))
      .style(1, 0, 0, 0);
  }
  const untilBlowS = ATTACK.club.landsS - attack.seconds;
  if (attack.kind === attack.weapon && attack.kind !== 'none' && untilBlowS > 0 && untilBlowS < GLINT.beforeS) {
    figure.bones[BONE.weapon].carry(point.set(0, GLINT.alongM, 0), point);
    glows
      .add(vantage, bike.along, bike.across, 0, GLINT.sizeM)
      .pose(point.x, point.y, point.z, 0)
      .paint(0xfff0a0, 1.2 * Math.sin((Math.PI * untilBlowS) / GLINT.beforeS))
      .style(1, 0, 0, 0);
  }
  if (!bike.nitro) return;
  const ends = PIPE_ENDS[figure.pipes];
  for (let pipe = 0; pipe < ends.length; pipe++) {
    const end = ends[pipe];
    for (let puff = FLAME.length - 1; puff >= 0; puff--) {
      const share = puff / FLAME.length;
      const flicker = Math.sin(clockS * 61 + puff * 2.1 + pipe * 4);
      point.set(
        end[0] * (1 + share * 0.5) + flicker * share * 0.04,
        end[1] + share * 0.05,
        end[2] + share * FLAME_M * (1 + flicker * 0.12),
      );
      shine(glows, vantage, bike, figure, 0.15 + Math.sin(share * 3) * 0.12 + flicker * 0.02)
        .paint(FLAME[puff], 1.5 - share * 0.7)
        .style(1 - share, 0, 0, 0);
    }
  }
}
