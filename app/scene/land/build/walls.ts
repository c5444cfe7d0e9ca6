// Fences, guard rails and gates, each with its face on the line where a bike is stopped (D3, T5).
// Cliffs and canyon walls are the land itself, and shopfronts are in shops.ts.

import { type Country, SIDE_ROAD_WIDTH_M, type Side, STEP_M, zoneAt } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_STEPS } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import { wallOf } from '../lie.ts';
import type { Mason } from '../mason.ts';
import { within } from '../roadway.ts';
import { FITTINGS, SURFACES } from '../swatches.ts';
import type { Site } from './site.ts';

interface Fence {
  colour: number;
  /** The height of each rail, and how deep they are. */
  rails: readonly number[];
  railM: number;
  /** How far from true a weathered rail may hang. */
  sagM: number;
}

const SPLIT_RAIL: Fence = { colour: 0x94714c, rails: [0.5, 1.02], railM: 0.16, sagM: 0.07 };
const PADDOCK: Fence = { colour: 0xfffcf0, rails: [0.35, 0.73, 1.11], railM: 0.15, sagM: 0 };
const RANGE: Fence = { colour: 0x8c7460, rails: [0.4, 0.76, 1.1], railM: 0.08, sagM: 0.06 };
const FENCES: Partial<Record<Country, Fence>> = { farmland: PADDOCK, desert: RANGE, canyon: RANGE };
const FENCE_POST_M = 1.4;
/** A guard rail's pressed section: how far back from its face, and how high. */
const RAIL_SECTION = [
  [0.07, 0.42],
  [0, 0.5],
  [0.07, 0.59],
  [0, 0.68],
  [0.07, 0.77],
] as const;

function fence(mason: Mason, style: Fence, length: number, dice: Dice): void {
  mason.coat(style.colour, SURFACES.timber);
  for (const z of [0, length / 2]) mason.post(0.02, z, 0.16, -0.3, FENCE_POST_M + dice.roll(-1, 1) * style.sagM);
  for (const y of style.rails) {
    const [near, far] = [y + dice.roll(-1, 1) * style.sagM, y + dice.roll(-1, 1) * style.sagM];
    mason.quad([0, near, 0], [0.05, near + style.railM, 0], [0.05, far + style.railM, length], [0, far, length]);
  }
}

function guardRail(mason: Mason, length: number, reflector: boolean): void {
  for (let fold = 1; fold < RAIL_SECTION.length; fold++) {
    const [[x0, y0], [x1, y1]] = [RAIL_SECTION[fold - 1], RAIL_SECTION[fold]];
    mason
      .coat(fold % 2 ? 0x9ca4b0 : 0xc8d0d8, SURFACES.timber, 0.25)
      .quad([x0, y0, 0], [x1, y1, 0], [x1, y1, length], [x0, y0, length]);
  }
  mason.coat(0x7c6650, SURFACES.timber);
  for (const z of [0, length / 2]) mason.post(0.08, z, 0.17, -0.4, 0.84);
  if (reflector) mason.coat(0xffb020, SURFACES.plain, 1).facing(0.08, 0.22, 0.86, 1.02, 0);
}

function gate(mason: Mason, length: number): void {
  mason.coat(0xe8e4dc);
  for (const z of [0, length - 0.3]) mason.box(0, 0.3, 0, 1.7, z, z + 0.3);
  mason.front(0, 0.25, 0.37, 0, length).front(0, 0.58, 0.7, 0, length).coat(0xffffff, FITTINGS.hazard, 0.3);
  for (let part = 0; part < 6; part++) mason.front(0, 0.95, 1.35, (part * length) / 6, ((part + 1) * length) / 6);
}

/** The parts of a stretch of wall that no side road's gate takes. */
export function besideGates({ lie }: Site, from: number, to: number): [number, number][] {
  const half = SIDE_ROAD_WIDTH_M / 2;
  const road = lie.course.sideRoads.find(({ along }) => along + half > from && along - half < to);
  if (!road) return [[from, to]];
  const parts: [number, number][] = [
    [from, road.along - half],
    [road.along + half, to],
  ];
  return parts.filter(([start, end]) => end - start > 0.01);
}

function wallStep(site: Site, step: number, side: Side, dice: Dice): void {
  const zone = zoneAt(site.lie.course.zones, (step + 0.5) * STEP_M);
  const wall = wallOf(zone, side);
  if (wall !== 'fence' && wall !== 'rail') return;
  for (const [from, to] of besideGates(site, step * STEP_M, (step + 1) * STEP_M)) {
    const length = site.mason.alongWall(from, to, side);
    if (wall === 'rail') guardRail(site.mason, length, step % 3 === 0);
    else fence(site.mason, FENCES[zone.country] ?? SPLIT_RAIL, length, dice);
  }
}

export function buildWalls(site: Site): void {
  const dice = new Dice('walls', site.chunk);
  for (const side of SIDES) {
    for (let step = 0; step < CHUNK_STEPS; step++) wallStep(site, site.chunk * CHUNK_STEPS + step, side, dice);
    for (const { along } of site.lie.course.sideRoads) {
      const half = SIDE_ROAD_WIDTH_M / 2;
      if (within(site.from, along)) gate(site.mason, site.mason.alongWall(along - half, along + half, side));
    }
  }
}
