// The level ground from wall to wall, and what is painted or spilled on it (V9, V10, R9).

import { lerp } from '../../../sim/maths.ts';
import {
  ASPHALT_M,
  LANE_M,
  laneCentre,
  PATCH_LENGTH_M,
  type Patch,
  SHOULDER_M,
  SIDE_ROAD_WIDTH_M,
  STEP_M,
  wallAt,
} from '../../../sim/road/course.ts';
import { rgb } from '../light.ts';
import { Dice, noise } from './chance.ts';
import { CHUNK_M, CHUNK_STEPS } from './chunks.ts';
import { COARSE_STEPS, everyNth, type Ground, SIDES } from './ground.ts';
import { ALWAYS, COARSE, FINE, type Layer, Vertex } from './layer.ts';
import { type Lie, SQUARE_M } from './lie.ts';

/** Between the walls' own columns. Each painted line lies on one, so that it bends without a kink. */
const COLUMNS_M = [-SHOULDER_M, -ASPHALT_M, -LANE_M, 0, LANE_M, ASPHALT_M, SHOULDER_M];
const ROWS_PER_STEP = 2;
const vertex = new Vertex();

/** Here `normal` is the shoulder's colour, and `extra` is paving, age, the nearness of rock, and snow. */
export function layRoad(layer: Layer, lie: Lie, ground: Ground): void {
  const lines: number[][] = Array.from({ length: COLUMNS_M.length + 2 }, () => []);
  for (let row = 0; row <= CHUNK_STEPS * ROWS_PER_STEP; row++) {
    const along = ground.from + (row * STEP_M) / ROWS_PER_STEP;
    const { shoulder, paved } = lie.blend(along, 1, 6);
    vertex.along = along;
    vertex.normal.copy(shoulder);
    for (const [column, line] of lines.entries()) {
      const atWall = column === 0 || column === lines.length - 1;
      if (atWall && row % ROWS_PER_STEP !== 0) continue;
      const edge = ground.at(Math.floor(row / ROWS_PER_STEP), column < lines.length / 2 ? -1 : 1, 0);
      vertex.across = atWall ? edge.across : COLUMNS_M[column - 1];
      if (atWall) vertex.place.copy(edge.place);
      else lie.track.place(along, vertex.across, 0, vertex.place);
      vertex.tint.copy(edge.tint);
      vertex.extra.set(paved, noise(along, vertex.across * 9, 130), edge.extra.x, edge.extra.w);
      vertex.u = atWall ? 1 : 0;
      line.push(layer.add(vertex));
    }
  }
  const coarse = lines.map((line) => everyNth(line, ((line.length - 1) / CHUNK_STEPS) * COARSE_STEPS));
  for (let column = 1; column < lines.length; column++) {
    layer.zip(lines[column - 1], lines[column], FINE);
    layer.zip(coarse[column - 1], coarse[column], COARSE);
  }
}

const PATTERNS = { sealed: -1, plain: 0, chequered: 1 };

interface Coat {
  colour: number;
  opacity: number;
  /** How far its edge is eaten away. */
  raggedM?: number;
  sheen?: number;
  /** The smears that lead up to a spill. */
  trail?: boolean;
  pattern?: keyof typeof PATTERNS;
}

const WHITE_PAINT: Coat = { colour: 0xe8e6e0, opacity: 0.95, raggedM: 0.03 };
const CHEQUERS: Coat = { colour: 0xf0eee8, opacity: 1, pattern: 'chequered' };
const SIDE_ROAD: Coat = { colour: 0x6c6674, opacity: 1, raggedM: 0.25 };
const RUBBER: Coat = { colour: 0x1c1a20, opacity: 0.42, raggedM: 0.14 };
const REPAIRS: readonly Coat[] = [
  { colour: 0x4c4754, opacity: 0.75, raggedM: 0.03, pattern: 'sealed' },
  { colour: 0x706a78, opacity: 0.7, raggedM: 0.03, pattern: 'sealed' },
];
const SPILLS: Record<Patch['kind'], Coat> = {
  oil: { colour: 0x0c0a12, opacity: 0.97, raggedM: 0.8, sheen: 1 },
  mud: { colour: 0xc08444, opacity: 1, raggedM: 0.8, sheen: 0.16 },
  ice: { colour: 0xa8dcfc, opacity: 0.88, raggedM: 0.8, sheen: 0.8 },
};
const TRAIL_M = 95;
const CHEQUERED_BAND_M = 4;
const CROSSING_STRIPE_M = 1.4;

/** Here `uv` is metres from the mark's middle, `normal` its half size and 1 for a spill or -1 for its trail, and `extra` its coat. */
function mark(
  layer: Layer,
  lie: Lie,
  coat: Coat,
  along: number,
  lengthM: number,
  across: number,
  widthM: number,
  driftM = 0,
): void {
  const rows = Math.ceil((lengthM * ROWS_PER_STEP) / STEP_M);
  const ragged = coat.raggedM ?? 0;
  const halfWidth = (widthM + ragged) / 2;
  const lines: number[][] = [[], []];
  rgb(coat.colour, vertex.tint);
  vertex.normal.set(halfWidth, lengthM / 2, coat.trail ? -1 : coat.sheen ? 1 : 0);
  vertex.extra.set(ragged, coat.sheen ?? 0, PATTERNS[coat.pattern ?? 'plain'], coat.opacity);
  for (let row = 0; row <= rows; row++) {
    for (const side of SIDES) {
      vertex.u = side * halfWidth;
      vertex.v = lerp(-lengthM / 2, lengthM / 2, row / rows);
      vertex.along = along + lengthM / 2 + vertex.v;
      vertex.across = across + vertex.u + driftM * (row / rows) ** 2;
      lie.track.place(vertex.along, vertex.across, 0.004, vertex.place);
      lines[side < 0 ? 0 : 1].push(layer.add(vertex));
    }
  }
  layer.zip(lines[0], lines[1], ALWAYS);
}

export function within(from: number, along: number): boolean {
  return Math.floor(along / CHUNK_M) === Math.round(from / CHUNK_M);
}

function markWear(layer: Layer, lie: Lie, from: number): void {
  const dice = new Dice(`wear on ${lie.course.road}`, Math.round(from));
  if (dice.roll() < 0.6) {
    const lane = laneCentre(dice.pick([-2, -1, 1, 2]));
    mark(layer, lie, dice.pick(REPAIRS), from + dice.roll(0, 50), dice.roll(3, 16), lane, dice.roll(1.4, 2.8));
  }
  const braking = lie.course.tightBends.some((bend) => from > bend.from - 2 * CHUNK_M && from < bend.to);
  for (let skids = braking ? 3 : Math.floor(dice.roll(0, 1.3)); skids > 0; skids--) {
    const [along, length, across, drift] = [
      from + dice.roll(0, 50),
      dice.roll(14, 27),
      dice.roll(-3.5, 3.5),
      dice.roll(-2, 2),
    ];
    for (const side of SIDES) mark(layer, lie, RUBBER, along, length, across + side * 0.75, 0.2, drift);
  }
}

export function layMarks(layer: Layer, lie: Lie, from: number): void {
  const { course } = lie;
  markWear(layer, lie, from);
  if (within(from, 0)) mark(layer, lie, WHITE_PAINT, 0, 0.7, 0, 2 * ASPHALT_M);
  if (within(from, course.length)) mark(layer, lie, CHEQUERS, course.length, CHEQUERED_BAND_M, 0, 2 * ASPHALT_M);
  for (const { along } of course.sideRoads.filter((road) => within(from, road.along))) {
    const half = SIDE_ROAD_WIDTH_M / 2;
    for (const side of SIDES) {
      const reach = wallAt(course, along, side) + SQUARE_M - ASPHALT_M;
      mark(layer, lie, SIDE_ROAD, along - half, 2 * half, side * (ASPHALT_M - 0.1 + reach / 2), reach);
      mark(layer, lie, WHITE_PAINT, along - side * (half + 4.5), 0.6, (side * ASPHALT_M) / 2, ASPHALT_M - 0.6);
      mark(layer, lie, WHITE_PAINT, along + (side - 1) * (half / 2), half, side * SHOULDER_M, 0.5);
      for (let across = CROSSING_STRIPE_M / 2; across < ASPHALT_M; across += CROSSING_STRIPE_M) {
        for (const end of SIDES)
          mark(layer, lie, WHITE_PAINT, along + end * (half + 0.9) - 1.2, 2.4, side * across, 0.6);
      }
    }
  }
  for (const patch of course.patches.filter(({ along }) => within(from, along))) {
    mark(layer, lie, { ...SPILLS[patch.kind], trail: true }, patch.along - TRAIL_M, TRAIL_M, patch.across, LANE_M);
    mark(layer, lie, SPILLS[patch.kind], patch.along, PATCH_LENGTH_M, patch.across, LANE_M);
  }
}
