// Leaving the ground and coming back to it (R10, R11, P5).

import { TICK_S } from '../clock.ts';
import { GRAVITY_MPS2 } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { type Course, gradeAt, ROADBLOCK } from '../road/course.ts';
import type { Bike, Rider } from '../world.ts';

const LAUNCH_MPS2 = 1.3 * GRAVITY_MPS2;
const HARD_LANDING_MPS = 10;

interface Mover {
  along: number;
  speed: number;
}

/** How much faster the road has come to fall away from something, over the tick that it has just moved through. */
export function fallAwayMps(course: Course, { along, speed }: Mover): number {
  return (gradeAt(course, along - speed * TICK_S) - gradeAt(course, along)) * speed;
}

/** Height and climb are measured from the road, so a flight is longer off a crest and shorter into a rise. */
export function fly(flier: { height: number; climb: number }, fallAway: number): void {
  flier.climb += fallAway - GRAVITY_MPS2 * TICK_S;
  flier.height += flier.climb * TICK_S;
}

function sandHeight({ roadblock }: Course, { along, across }: Bike): number {
  if (roadblock === null || along > roadblock || Math.abs(across) < ROADBLOCK.barrierEndM) return 0;
  return Math.max(0, 1 - (roadblock - along) / ROADBLOCK.sandLengthM) * ROADBLOCK.sandHeightM;
}

export function hop(bike: Bike, climbMps: number): void {
  bike.airborne = true;
  bike.climb = climbMps;
}

/** Keeps a bike that has just moved on the ground, or flies it. */
export function followGround(now: Moment, rider: Rider): void {
  const { bike } = rider;
  const { course } = now.race;
  const ground = sandHeight(course, bike);
  const fallAway = fallAwayMps(course, bike);
  if (fallAway > LAUNCH_MPS2 * TICK_S || (ground === 0 && bike.height > 0)) bike.airborne = true;
  if (bike.airborne) {
    fly(bike, fallAway);
    if (bike.height > ground) return;
    bike.airborne = false;
    report(now, 'land', rider, -bike.climb / HARD_LANDING_MPS);
  }
  bike.height = ground;
  bike.climb = ground > 0 ? (bike.speed * ROADBLOCK.sandHeightM) / ROADBLOCK.sandLengthM : 0;
}
