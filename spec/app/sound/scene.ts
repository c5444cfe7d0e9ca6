// A small made-up race for sound to be played from.
import type { BikeShape, Cast } from '../../../sim/cast.ts';
import { GO_TICK } from '../../../sim/clock.ts';
import { type EventKind, NOBODY, type RaceEvent } from '../../../sim/events.ts';
import type { Frame, RiderView } from '../../../sim/frame.ts';
import { type RoadId, soloSetup } from '../../../sim/setup.ts';

export function riderAt(along: number, across: number): RiderView {
  const place = { along, across, height: 0 };
  return {
    body: { ...place, condition: 'riding', seconds: 0, thrown: false, recoil: 0, stamina: 100, cheering: false },
    bike: {
      ...place,
      ...{ speed: 75, sideways: 0, steer: 0, lean: 0, tilt: 0, slide: 0, throttle: true, brake: false, revs: 0.9 },
      ...{ gear: 0, nitro: false, nitroCharges: 0, health: 100, surface: 'asphalt', scrape: 0, fallen: 0 },
    },
    attack: { kind: 'none', side: 0, seconds: 0, weapon: 'none' },
    status: { place: 1, outcome: 'racing', foe: NOBODY, foeHostile: false, siren: false },
  };
}

/** The listener is rider 0, and the others ride close on the right. */
export function scene(riders: number, cars: number, shape: BikeShape = 'ronin', road: RoadId = 'ridge-road') {
  const frame: Frame = {
    tick: GO_TICK,
    riders: Array.from({ length: riders }, (_, index) => riderAt(0, index * 0.8)),
    cars: Array.from({ length: cars }, () => ({ along: 0, across: -2, speed: 20 })),
    walkers: [],
    cones: [],
  };
  const cast = {
    setup: soloSetup(road, 1, 1, 'Ear'),
    entrants: frame.riders.map(() => ({ bike: { name: shape, shape, variant: 0, topMps: 80 } })),
    cars: frame.cars.map(() => ({ kind: 'sedan', crossing: false, direction: -1 })),
  } as unknown as Cast;
  return { cast, frame };
}

export function eventOf(kind: EventKind, detail: RaceEvent['detail'] = ''): RaceEvent {
  return { kind, tick: GO_TICK, actor: 0, target: NOBODY, count: 1, detail, force: 1 };
}
