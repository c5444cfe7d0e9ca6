// Arcade's bikes, one for each level, and their gearless drivetrain (S3, R4, R5, R17).

import type { BikeShape } from '../cast.ts';
import { TICK_S } from '../clock.ts';
import { approach, clamp, lerp, MPS_PER_KMH } from '../maths.ts';
import type { Level } from '../setup.ts';
import type { Rider } from '../world.ts';
import type { Machine } from './drivetrain.ts';

interface ArcadeBike {
  name: string;
  shape: BikeShape;
  hp: number;
  lb: number;
  topKmh: number;
}

export const ARCADE_BIKES: Record<Level, ArcadeBike> = {
  1: { name: 'Wasp 400', shape: 'wasp', hp: 45, lb: 310, topKmh: 275 },
  2: { name: 'Hornet 450', shape: 'hornet', hp: 60, lb: 340, topKmh: 285 },
  3: { name: 'Ronin 750', shape: 'ronin', hp: 100, lb: 510, topKmh: 295 },
  4: { name: 'Kestrel 600', shape: 'kestrel', hp: 100, lb: 430, topKmh: 305 },
  5: { name: 'Bravo 900', shape: 'bravo', hp: 140, lb: 490, topKmh: 315 },
};

const RONIN = ARCADE_BIKES[3];
/** The Ronin's acceleration from rest. The others' differs by up to PULL_SPREAD, by power to weight. */
const PULL_MPS2 = 19;
const PULL_SPREAD = 0.12;
/** Pull fades to nothing at this share of top. */
const CRUISE = 0.98;
const COLD_CAP = 0.88;
const BUILD_UP_FROM = 0.7;
const BUILD_UP_S = 10;
const STOPPED_MPS = 1;
const OVER_CAP_MPS2 = 3;
const ROLLING_MPS2 = 1.5;
const DRAG_PER_S = 0.04;
const IDLE_REVS = 0.12;
const BUILD_UP_REVS = 0.08;

export function arcadeMachine(level: Level): Machine {
  const { name, shape, hp, lb, topKmh } = ARCADE_BIKES[level];
  const topMps = topKmh * MPS_PER_KMH;
  const vigour = clamp((hp / lb / (RONIN.hp / RONIN.lb) - 1) * 0.4, -PULL_SPREAD, PULL_SPREAD);
  const pull = PULL_MPS2 * (topKmh / RONIN.topKmh) * (1 + vigour);
  const cap = ({ engine }: Rider): number => topMps * lerp(COLD_CAP, 1, engine.buildUp);

  function drive(rider: Rider, throttle: boolean): void {
    const { bike, engine, handling } = rider;
    if (bike.speed < STOPPED_MPS) engine.buildUp = 0;
    if (handling.surface === 'asphalt' && bike.speed > BUILD_UP_FROM * topMps) {
      engine.buildUp = Math.min(1, engine.buildUp + TICK_S / BUILD_UP_S);
    }
    const limit = cap(rider);
    const share = bike.speed / (CRUISE * topMps);
    if (!throttle) bike.speed = approach(bike.speed, 0, (ROLLING_MPS2 + DRAG_PER_S * bike.speed) * TICK_S);
    else if (bike.speed > limit) bike.speed = approach(bike.speed, limit, OVER_CAP_MPS2 * TICK_S);
    else bike.speed = Math.min(limit, bike.speed + pull * (1 - share * share) * TICK_S);
  }

  function revs({ bike, engine }: Rider): number {
    return lerp(IDLE_REVS, 1 - BUILD_UP_REVS, bike.speed / topMps) + BUILD_UP_REVS * engine.buildUp;
  }

  return {
    bike: { name, shape, variant: 0, topMps },
    drivetrain: { scale: 1, tyre: 1, weight: 1, nitroCharges: 0, drive, cap, revs },
  };
}
