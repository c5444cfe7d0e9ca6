// From a road's name to the course that a race runs on.

import { approach } from '../maths.ts';
import { purpose } from '../random.ts';
import type { Setup } from '../setup.ts';
import { type Course, PATCH_LENGTH_M, RUN_OFF_M, type Shape, STEP_M, stepAt, WALL_M, zoneAt } from './course.ts';
import { grownLeg } from './grow.ts';
import { placeCones, placePatches, placeRoadblock, placeSideRoads } from './hazards.ts';
import type { Leg } from './legs.ts';
import { type Paving, pave, pavedLength, startPaving, turnAngle } from './pave.ts';
import { ROADS } from './roads.ts';
import { placeObstacles, placeWalkers, STROLL_M } from './roadside.ts';

const LEVEL_1_M = 8500;
const EXTRA_PER_LEVEL_M = 300;
/** How far a wall may move in or out in one step. */
const WALL_TAPER_M = 0.3;

type CourseChoice = Pick<Setup, 'road' | 'level' | 'length'>;

/** From start to finish (S7). */
export function raceLength({ level, length }: Omit<CourseChoice, 'road'>): number {
  return length ?? LEVEL_1_M + (level - 1) * EXTRA_PER_LEVEL_M;
}

type Outline = Pick<Paving, 'turns' | 'slopes' | 'zones'>;

function wallLine(paving: Outline, side: 'left' | 'right'): Float64Array {
  const line = new Float64Array(paving.turns.length);
  line[0] = WALL_M[paving.zones[0][side]];
  for (let step = 1; step < line.length; step++) {
    line[step] = approach(line[step - 1], WALL_M[zoneAt(paving.zones, step * STEP_M)[side]], WALL_TAPER_M);
  }
  return line;
}

export function shapeOf(paving: Outline): Shape {
  const { turns, slopes } = paving;
  // One slope byte is a jolt at racing speed, so the rules feel the mean of three.
  const grade = Float64Array.from(slopes, (slope, step) => {
    return ((slopes[step - 1] ?? slope) + slope + (slopes[step + 1] ?? slope)) / (3 * 256);
  });
  const elevation = new Float64Array(grade.length);
  for (let step = 1; step < grade.length; step++) {
    elevation[step] = elevation[step - 1] + (STEP_M * (grade[step - 1] + grade[step])) / 2;
  }
  return {
    turns: Int8Array.from(turns),
    slopes: Int8Array.from(slopes),
    curvature: Float64Array.from(turns, (turn) => turnAngle(turn) / STEP_M),
    grade,
    elevation,
    leftWall: wallLine(paving, 'left'),
    rightWall: wallLine(paving, 'right'),
  };
}

/** Lays out any list of legs, growing it if it is too short. */
export function layCourse(choice: CourseChoice, legs: readonly Leg[]): Course {
  const { road, level } = choice;
  const seed = purpose(road);
  const length = raceLength(choice);
  const paving = startPaving();
  for (const leg of legs) pave(paving, leg);
  for (let index = legs.length; pavedLength(paving) < length + RUN_OFF_M; index++) {
    pave(paving, grownLeg(legs, seed, index, paving));
  }
  const sideRoads = placeSideRoads(paving, seed, level);
  const patches = placePatches(paving, seed, sideRoads);
  const bare = {
    road,
    level,
    length,
    ...shapeOf(paving),
    zones: paving.zones,
    tightBends: paving.tightBends,
    crests: paving.crests,
    landmarks: paving.landmarks,
    patches,
    cones: placeCones(paving, seed, [...sideRoads, ...patches]),
    sideRoads,
    roadblock: placeRoadblock(paving, level, length, sideRoads),
  };
  const walkers = placeWalkers(bare, seed);
  const littered = new Uint8Array(paving.turns.length);
  for (const { along } of [...patches, ...bare.cones, ...walkers]) {
    littered.fill(1, stepAt(bare, along - STEP_M), stepAt(bare, along + Math.max(PATCH_LENGTH_M, STROLL_M)) + 2);
  }
  // A spread with more fields after it gives every course a shape of its own in Node, which slows all that reads one.
  return Object.assign(bare, { obstacles: placeObstacles(bare, seed), walkers, littered });
}

export function buildCourse(choice: CourseChoice): Course {
  return layCourse(choice, ROADS[choice.road].legs);
}
