// A road as one race meets it: its shape, its edges and all that stands on it. The rules, the scenery and the
// map read this and nothing else, so whatever stops a bike is drawn where it stops it.
//
// Places are in road coordinates: `along` from the start line, `across` from the centre line (right is
// positive) and `height` above the asphalt, all in metres. The ground is level from wall to wall. A road never
// turns more than 80° from its first heading, so it cannot meet itself. Before the start it is straight and flat.

import { clamp, lerp } from '../maths.ts';
import type { Level, RoadId } from '../setup.ts';

export const STEP_M = 4.85;
export const LANE_M = 3.5;
/** From the centre line to the edge of the asphalt, and of the shoulder (D3). */
export const ASPHALT_M = 2 * LANE_M;
export const SHOULDER_M = ASPHALT_M + 2.5;
/** How far the road goes on past the finish (S7). */
export const RUN_OFF_M = 400;

export type Side = -1 | 1;

export type Country = 'pines' | 'alpine' | 'coast' | 'harbour' | 'farmland' | 'orchard' | 'town' | 'desert' | 'canyon';
export type Wall = 'fence' | 'rail' | 'cliff' | 'canyon' | 'shopfront';

/** From the centre line to the face of each kind of wall. */
export const WALL_M: Record<Wall, number> = { rail: 9.9, cliff: 11, canyon: 12, shopfront: 13, fence: 19 };

/** A run of road through one kind of country. Each wall eases to its place over the zone's first metres. */
export interface Zone {
  from: number;
  to: number;
  country: Country;
  left: Wall;
  right: Wall;
}

/** Stands between the shoulder and the wall, and crashes a bike. Nothing else there may look solid (K9). */
export interface Obstacle {
  /** A chevron faces the riders from the outside of a tight bend, and a warning stands before one. */
  kind: 'tree' | 'rock' | 'pole' | 'lamp' | 'sign' | 'chevron' | 'warning' | 'signal';
  along: number;
  across: number;
  radius: number;
}

export type Surface = 'asphalt' | 'shoulder' | 'grass' | 'oil' | 'mud' | 'ice';

export const PATCH_LENGTH_M = 20;
/** One lane wide, centred on `across`, starting at `along` (R9). */
export interface Patch {
  kind: 'oil' | 'mud' | 'ice';
  along: number;
  across: number;
}

export interface Cone {
  along: number;
  across: number;
}

export const SIDE_ROAD_WIDTH_M = 9;
/** Crosses at `along`, and is gated on the line of each wall (T5). */
export interface SideRoad {
  along: number;
  /** Where a car waits at this level, if one does. */
  carSide: Side | 0;
}

/** Someone on foot, who walks to and fro between two places (T6, H3). */
export interface Walker {
  kind: 'stroller' | 'crosser' | 'flagger';
  along: number;
  across: number;
  toAlong: number;
  toAcross: number;
  /** The share of the round trip already walked when the count starts. */
  phase: number;
}

/** Across the road at `Course.roadblock` (P5). Sand rises to its lip at the barriers, from their ends to the walls. */
export const ROADBLOCK = { heightM: 1.1, slotM: 1.1, barrierEndM: 6, sandLengthM: 14, sandHeightM: 1.2 } as const;

/** Something to remember the road by, standing clear of the walls. Scenery only. */
export interface Landmark {
  kind:
    | 'lake'
    | 'lodge'
    | 'snowshed'
    | 'lighthouse'
    | 'sea-stacks'
    | 'marina'
    | 'windmill'
    | 'barn'
    | 'silo'
    | 'water-tower'
    | 'mine'
    | 'church'
    | 'arch'
    | 'mesa'
    | 'diner';
  along: number;
  side: Side;
}

/** A bend that cannot be taken flat out (T2). */
export interface TightBend {
  name: string;
  from: number;
  to: number;
  radius: number;
  side: Side;
}

export interface Course {
  road: RoadId;
  level: Level;
  /** From the start line to the finish. */
  length: number;
  /** The road as signed byte pairs, one for each step (D2). */
  turns: Int8Array;
  slopes: Int8Array;
  /** For each step: radians turned to the right for each metre. */
  curvature: Float64Array;
  /** At the start of each step: climb for each metre, height, and the distance to each wall. */
  grade: Float64Array;
  elevation: Float64Array;
  leftWall: Float64Array;
  rightWall: Float64Array;
  // Each list runs in order along the road.
  zones: Zone[];
  tightBends: TightBend[];
  /** Where each hump or brow begins. */
  crests: number[];
  landmarks: Landmark[];
  obstacles: Obstacle[];
  patches: Patch[];
  cones: Cone[];
  sideRoads: SideRoad[];
  walkers: Walker[];
  roadblock: number | null;
  /** For each step: 1 if a patch, a cone or a walker may be met there, which spares most ticks a search. */
  littered: Uint8Array;
}

/** The shape alone, which is known before anything is placed on it. */
export type Shape = Pick<Course, 'turns' | 'slopes' | 'curvature' | 'grade' | 'elevation' | 'leftWall' | 'rightWall'>;

/** The step that holds `along`, kept within the road. */
export function stepAt(shape: Shape, along: number): number {
  return clamp(Math.floor(along / STEP_M), 0, shape.turns.length - 2);
}

function sample(shape: Shape, values: Float64Array, along: number): number {
  const step = stepAt(shape, along);
  return lerp(values[step], values[step + 1], clamp(along / STEP_M - step, 0, 1));
}

export function curvatureAt(shape: Shape, along: number): number {
  return shape.curvature[stepAt(shape, along)];
}

export function gradeAt(shape: Shape, along: number): number {
  return sample(shape, shape.grade, along);
}

export function elevationAt(shape: Shape, along: number): number {
  const step = stepAt(shape, along);
  const into = along - step * STEP_M;
  return shape.elevation[step] + (into * (shape.grade[step] + gradeAt(shape, along))) / 2;
}

/** From the centre line to the wall on one side; always positive. */
export function wallAt(shape: Shape, along: number, side: Side): number {
  return sample(shape, side < 0 ? shape.leftWall : shape.rightWall, along);
}

export function zoneAt(zones: readonly Zone[], along: number): Zone {
  return zones.find((zone) => along < zone.to) ?? zones[zones.length - 1];
}

/** The index of the first thing at or past `along`, in a list that runs along the road. */
export function firstFrom(things: readonly { along: number }[], along: number): number {
  let low = 0;
  let high = things.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (things[middle].along < along) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The middle of a lane: -2 and -1 are oncoming, 1 and 2 run with the race. */
export function laneCentre(lane: number): number {
  return (lane - Math.sign(lane) / 2) * LANE_M;
}
