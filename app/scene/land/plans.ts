// The layers of the land: how far each is built and drawn, and how much of it a chunk may hold.

import type { Detail } from '../detail.ts';
import { slotOf } from './chunks.ts';

/** A number of chunks, either side of the camera's own. */
export interface Reach {
  behind: number;
  ahead: number;
}

/** A chunk is furnished twice: with what shows from afar, and later with what only shows near. */
export const RANGES = { far: { behind: 7, ahead: 23 }, near: { behind: 2, ahead: 6 } } satisfies Record<string, Reach>;
export type Range = keyof typeof RANGES;
const { far: FAR, near: NEAR } = RANGES;

/** With a spare one, for the chunk that will be needed next. */
export function slotsIn(range: Range): number {
  return RANGES[range].behind + RANGES[range].ahead + 2;
}

export interface Plan {
  range: Range;
  /** How much of the range is drawn. Whatever is at the end of it has faded out. */
  drawn: Reach;
  vertices: number;
  /** The chunks ahead that are drawn FINE, at low, medium and high detail. */
  fine: Record<Detail, number>;
}

const LAND_FINE = { low: 4, medium: 6, high: 14 };
const ALL_BUT_LOW = { low: -9, medium: 99, high: 99 };

export const PLANS = {
  road: { range: 'far', drawn: FAR, vertices: 280, fine: LAND_FINE },
  buildings: { range: 'far', drawn: { behind: 3, ahead: 18 }, vertices: 2800, fine: ALL_BUT_LOW },
  fittings: { range: 'near', drawn: NEAR, vertices: 4200, fine: { low: -9, medium: 2, high: 2 } },
  boulders: { range: 'near', drawn: NEAR, vertices: 700, fine: ALL_BUT_LOW },
  ground: { range: 'far', drawn: FAR, vertices: 1400, fine: LAND_FINE },
  tufts: { range: 'near', drawn: { behind: 1, ahead: 2 }, vertices: 2640, fine: ALL_BUT_LOW },
  scrub: { range: 'near', drawn: NEAR, vertices: 2800, fine: ALL_BUT_LOW },
  trees: { range: 'far', drawn: { behind: 4, ahead: 18 }, vertices: 1600, fine: ALL_BUT_LOW },
  marks: { range: 'near', drawn: NEAR, vertices: 500, fine: ALL_BUT_LOW },
} satisfies Record<string, Plan>;

export type LayerName = keyof typeof PLANS;
export const LAYER_NAMES = Object.keys(PLANS) as LayerName[];

/** The layers that share a shader, and so a draw call. */
export const DRAWS = {
  road: ['road'],
  ground: ['ground', 'boulders'],
  plants: ['tufts', 'scrub', 'trees'],
  solids: ['buildings', 'fittings'],
  marks: ['marks'],
} satisfies Record<string, LayerName[]>;
export type DrawName = keyof typeof DRAWS;

export function verticesIn(layers: readonly LayerName[]): number {
  return layers.reduce((sum, layer) => sum + slotsIn(PLANS[layer].range) * PLANS[layer].vertices, 0);
}

/** Where a chunk of a layer starts among the vertices of its draw call. */
export function firstVertex(layer: LayerName, chunk: number): number {
  const sharing = Object.values<LayerName[]>(DRAWS).find((layers) => layers.includes(layer)) as LayerName[];
  const { range, vertices } = PLANS[layer];
  return verticesIn(sharing.slice(0, sharing.indexOf(layer))) + slotOf(chunk, slotsIn(range)) * vertices;
}

/** Whether a chunk that lies `ahead` of the camera's own is drawn FINE. */
export function isFine({ fine }: Plan, ahead: number, detail: Detail): boolean {
  return Math.abs(ahead) <= fine[detail] && (ahead >= -2 || fine === ALL_BUT_LOW);
}
