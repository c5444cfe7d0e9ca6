// What is under the wheels, and how it holds them (R9, R12).

import { TICK_S } from '../clock.ts';
import { approach, MPS_PER_KMH, sideOf } from '../maths.ts';
import {
  ASPHALT_M,
  type Course,
  curvatureAt,
  firstFrom,
  LANE_M,
  PATCH_LENGTH_M,
  SHOULDER_M,
  type Surface,
  stepAt,
} from '../road/course.ts';
import type { Bike, Rider } from '../world.ts';
import { carryMps } from './steering.ts';

interface Ground {
  grip: number;
  /** Above `limitMps` the ground takes speed at `dragMps2`, and the throttle gives none back. */
  limitMps: number;
  dragMps2: number;
}

const NO_LIMIT = Number.POSITIVE_INFINITY;
const ASPHALT: Ground = { grip: 1, limitMps: NO_LIMIT, dragMps2: 0 };
const GROUND: Record<Surface, Ground> = {
  asphalt: ASPHALT,
  shoulder: { grip: 1, limitMps: 190 * MPS_PER_KMH, dragMps2: 22 },
  grass: { grip: 1, limitMps: 108 * MPS_PER_KMH, dragMps2: 40 },
  oil: { grip: 0.08, limitMps: NO_LIMIT, dragMps2: 0 },
  mud: { grip: 0.25, limitMps: 60 * MPS_PER_KMH, dragMps2: 18 },
  ice: { grip: 0.05, limitMps: NO_LIMIT, dragMps2: 0 },
};
const GRIP_RETURN_S = 0.5;

function surfaceUnder(course: Course, { along, across }: Bike): Surface {
  const out = Math.abs(across);
  if (out > SHOULDER_M) return 'grass';
  if (out > ASPHALT_M) return 'shoulder';
  if (!course.littered[stepAt(course, along)]) return 'asphalt';
  const { patches } = course;
  const next = firstFrom(patches, along - PATCH_LENGTH_M);
  if (next === patches.length) return 'asphalt';
  const patch = patches[next];
  return patch.along <= along && Math.abs(across - patch.across) < LANE_M / 2 ? patch.kind : 'asphalt';
}

/** Call after the drivetrain, with the speed from before it. */
export function feelGround(course: Course, { bike, handling }: Rider, scale: number, speedBefore: number): void {
  handling.surface = surfaceUnder(course, bike);
  const { grip, limitMps, dragMps2 } = handling.surface === 'asphalt' ? ASPHALT : GROUND[handling.surface];
  if (grip < 1 && handling.grip === 1) {
    const drift = carryMps(curvatureAt(course, bike.along), bike.speed);
    handling.slideSide = sideOf(drift || bike.sideways + bike.shove || bike.across);
  }
  handling.grip = Math.min(grip, handling.grip + TICK_S / GRIP_RETURN_S);
  const limit = limitMps * scale;
  if (bike.speed > limit)
    bike.speed = Math.min(bike.speed, approach(Math.max(speedBefore, limit), limit, dragMps2 * TICK_S));
}
