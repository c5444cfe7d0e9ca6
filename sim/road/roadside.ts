// What stands beside the road: things that crash a bike (K9), and people on foot (T6, H3).

import { lerp } from '../maths.ts';
import { pick, purpose, random } from '../random.ts';
import {
  ASPHALT_M,
  type Country,
  type Course,
  type Obstacle,
  SHOULDER_M,
  SIDE_ROAD_WIDTH_M,
  type Side,
  type Walker,
  wallAt,
  zoneAt,
} from './course.ts';

type Unfurnished = Omit<Course, 'obstacles' | 'walkers' | 'littered'>;

const SCATTER = purpose('scatter');
const WALKERS = purpose('walkers');
const SIDES: readonly Side[] = [-1, 1];

const RADIUS_M: Record<Obstacle['kind'], number> = {
  tree: 0.4,
  rock: 0.8,
  pole: 0.15,
  lamp: 0.12,
  sign: 0.1,
  chevron: 0.1,
  warning: 0.1,
  signal: 0.12,
};

/** One place in each slot on each side is given one of these, or nothing. */
const SLOT_M = 32;
const GROWS: Record<Country, readonly (Obstacle['kind'] | null)[]> = {
  pines: ['tree', 'tree', 'tree', 'tree', 'tree', 'rock', null, null],
  alpine: ['rock', 'rock', 'tree', null, null],
  coast: [null],
  harbour: ['lamp'],
  town: ['lamp'],
  farmland: ['pole', 'pole', 'tree', null, null, null],
  orchard: ['tree', 'tree', 'tree', null],
  desert: ['rock', 'tree', 'pole', null, null, null],
  canyon: ['rock', null, null, null],
};
const SIGN_EVERY_SLOTS = 23;
/** Posts stand in a line just past the shoulder. */
const POST_M = SHOULDER_M + 0.9;
/** Trees and rocks leave this much grass for a rider who has run wide. */
const RUN_WIDE_M = 3;
const CHEVRON_GAP_M = 18;
const WARNING_M = 170;

function post(kind: Obstacle['kind'], along: number, side: Side): Obstacle {
  return { kind, along, across: side * POST_M, radius: RADIUS_M[kind] };
}

function scattered(course: Unfurnished, seed: number, slot: number, side: Side): Obstacle | null {
  const draw = (what: number): number => random(seed, SCATTER, slot * side, what);
  const slotAlong = slot * SLOT_M;
  const signed = side > 0 && slot % SIGN_EVERY_SLOTS === 0;
  const kind = signed ? 'sign' : pick(GROWS[zoneAt(course.zones, slotAlong).country], draw(0));
  if (!kind) return null;
  const radius = RADIUS_M[kind];
  if (kind !== 'tree' && kind !== 'rock') {
    return wallAt(course, slotAlong, side) > POST_M + radius ? post(kind, slotAlong, side) : null;
  }
  const along = slotAlong + draw(1) * SLOT_M * 0.8;
  const furthest = wallAt(course, along, side) - radius;
  if (furthest - radius < POST_M) return null;
  return { kind, along, across: side * lerp(Math.min(SHOULDER_M + RUN_WIDE_M, furthest), furthest, draw(2)), radius };
}

function bendSigns(course: Unfurnished): Obstacle[] {
  return course.tightBends.flatMap(({ from, to, side }) => [
    post('warning', from - WARNING_M, 1),
    ...Array.from({ length: Math.floor((to - from) / CHEVRON_GAP_M) }, (_, index) =>
      post('chevron', from + (index + 0.5) * CHEVRON_GAP_M, -side as Side),
    ),
  ]);
}

function isKeptOpen(course: Unfurnished, { along }: Obstacle): boolean {
  return (
    course.sideRoads.some((road) => Math.abs(road.along - along) < 2 * SIDE_ROAD_WIDTH_M) ||
    course.tightBends.some((bend) => along > bend.from - SLOT_M && along < bend.to) ||
    (course.roadblock !== null && along > course.roadblock - SLOT_M && along < course.roadblock + 4 * SLOT_M)
  );
}

function inOrder<Thing extends { along: number }>(things: Thing[]): Thing[] {
  return things.sort((a, b) => a.along - b.along);
}

export function placeObstacles(course: Unfurnished, seed: number): Obstacle[] {
  const obstacles = bendSigns(course);
  for (const { along } of course.sideRoads) {
    for (const side of SIDES) obstacles.push(post('signal', along - side * SIDE_ROAD_WIDTH_M * 0.7, side));
  }
  for (let slot = 1; (slot + 1) * SLOT_M < course.zones[course.zones.length - 1].to; slot++) {
    for (const side of SIDES) {
      const obstacle = scattered(course, seed, slot, side);
      if (obstacle && !isKeptOpen(course, obstacle)) obstacles.push(obstacle);
    }
  }
  return inOrder(obstacles);
}

const STROLLER_GAP_M = [120, 200] as const;
const JAYWALKER_GAP_M = [500, 800] as const;
export const STROLL_M = 24;
/** The front row of the grid stands this far behind the line, and the flagger 7 m ahead of it (H3). */
export const GRID_FRONT_M = -3;
const FLAGGER_M = GRID_FRONT_M + 7;

export function placeWalkers(course: Unfurnished, seed: number): Walker[] {
  const walkers: Walker[] = [
    { kind: 'flagger', along: FLAGGER_M, across: 0, toAlong: FLAGGER_M, toAcross: 0, phase: 0 },
  ];
  const draw = (what: number): number => random(seed, WALKERS, walkers.length, what);
  const cross = (along: number): void => {
    const kerb = ASPHALT_M + 1.5;
    walkers.push({ kind: 'crosser', along, across: -kerb, toAlong: along, toAcross: kerb, phase: draw(0) });
  };
  for (const zone of course.zones) {
    if (zone.country !== 'town' && zone.country !== 'harbour') continue;
    const end = zone.to - STROLL_M;
    for (let along = zone.from + 70; along < end; along += lerp(...STROLLER_GAP_M, draw(1))) {
      const across = (zone.right === 'shopfront' && draw(2) < 0.5 ? 1 : -1) * (SHOULDER_M - 0.3);
      walkers.push({ kind: 'stroller', along, across, toAlong: along + STROLL_M, toAcross: across, phase: draw(0) });
    }
    for (let along = zone.from + 330; along < end; along += lerp(...JAYWALKER_GAP_M, draw(1))) cross(along);
  }
  for (const { along } of course.sideRoads) {
    for (const side of SIDES) cross(along + side * SIDE_ROAD_WIDTH_M * 0.6);
  }
  return inOrder(walkers);
}
