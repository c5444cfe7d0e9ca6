// How a Career rival paces a race and when it swings (B4, B5, B6, O6).

import { ticks } from '../clock.ts';
import { lerp, MPS_PER_MPH } from '../maths.ts';
import { purpose, random } from '../random.ts';
import { holdsGrudge } from '../rivals/grudges.ts';
import type { Temper } from '../rivals/temper.ts';
import { type Course, STEP_M, stepAt } from '../road/course.ts';
import type { Level } from '../setup.ts';
import type { Rider, World } from '../world.ts';
import type { ShopBike } from './bikes.ts';
import { gripOf, MPS_PER_V } from './gearbox.ts';
import type { Temperament } from './rivals.ts';

const SWINGING = purpose('swinging');

/** The slowest temperament's ceiling and the fastest's. */
const CEILING_MPH: Record<Level, readonly [number, number]> = {
  1: [87, 120],
  2: [102, 128],
  3: [118, 142],
  4: [138, 164],
  5: [175, 191],
};
const CORNER = { lookSteps: Math.round(60 / STEP_M), margin: 0.9, vSquaredPerGrip: 4.03e7 };
/** What is added to the cap, by how many steps the rival is ahead of the player. */
// biome-ignore format: a table
const CATCH_UP = [[-5, 0.15], [-4, 0.14], [0, 0.1], [4, 0.06], [5, 0.04], [8, 0], [9, -0.01]] as const;
const COMPANY_STEPS = 10;
const SWING_REST_TICKS = ticks(0.6);
const SWING_ODDS_IN_256: Record<Level, number> = { 1: 4, 2: 8, 3: 25, 4: 64, 5: 256 };
/** Without a grudge, a rival's heart is not in it. */
const HALF_HEARTED = 1 / 8;

function ceilingMps(level: Level, { speed }: Temperament): number {
  return lerp(...CEILING_MPH[level], speed) * MPS_PER_MPH;
}

function cornerCapMps(course: Course, along: number, grip: number): number {
  const here = stepAt(course, along);
  const last = Math.min(here + CORNER.lookSteps, course.turns.length - 1);
  let sharpest = 0;
  for (let step = here; step <= last; step++) sharpest = Math.max(sharpest, Math.abs(course.turns[step]));
  return CORNER.margin * Math.sqrt((grip * CORNER.vSquaredPerGrip) / sharpest) * MPS_PER_V;
}

/** Nothing, unless the nearest rider is the player and is close. */
function catchUp({ riders, order }: World, { rank, bike }: Rider): number {
  const toAhead = rank > 0 ? riders[order[rank - 1]].bike.along - bike.along : Number.POSITIVE_INFINITY;
  const toBehind = rank + 1 < order.length ? bike.along - riders[order[rank + 1]].bike.along : Number.POSITIVE_INFINITY;
  const steps = (toAhead < toBehind ? -toAhead : toBehind) / STEP_M;
  if (Math.abs(steps) > COMPANY_STEPS || order[toAhead < toBehind ? rank - 1 : rank + 1] !== 0) return 0;
  if (steps <= CATCH_UP[0][0]) return CATCH_UP[0][1];
  for (let row = 1; row < CATCH_UP.length; row++) {
    const from = CATCH_UP[row - 1];
    const to = CATCH_UP[row];
    if (steps <= to[0]) return lerp(from[1], to[1], (steps - from[0]) / (to[0] - from[0]));
  }
  return CATCH_UP[CATCH_UP.length - 1][1];
}

export function careerTemper(level: Level, nature: Temperament, model: ShopBike, firstGrudges: number[]): Temper {
  const { aggression, reachM, resentment, restingGrudge, forgiveness } = nature;
  const ceiling = ceilingMps(level, nature);
  const grip = gripOf(model);
  const odds = SWING_ODDS_IN_256[level] / 256;
  return {
    aggression,
    reachM,
    firstGrudges,
    resentment,
    restingGrudge,
    forgiveness,
    pace({ course }, world, rider): number {
      return Math.min(ceiling, cornerCapMps(course, rider.bike.along, grip)) * (1 + catchUp(world, rider));
    },
    swings({ setup }, { tick }, rider, foe): boolean {
      if (tick - rider.fight.attackTick < SWING_REST_TICKS) return false;
      return random(setup.seed, SWINGING, rider.index, tick) < (holdsGrudge(rider, foe) ? odds : odds * HALF_HEARTED);
    },
  };
}
