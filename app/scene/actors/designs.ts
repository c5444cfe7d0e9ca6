// What sets each bike apart. Where a Career class lists five choices, its five bikes take one each.

import type { BikeShape } from '../../../sim/cast.ts';

/** A bare round lamp, a small cowl on the bars, a fairing above the engine or round it, a racer's long low
 * one with wings, or a tourer's tall screen. */
export type Nose = 'lamp' | 'cowl' | 'half' | 'full' | 'shark' | 'touring';
/** One can on the right, one each side, two under the seat, two slim stingers, or four chrome megaphones. */
export type Pipes = 'single' | 'twin' | 'underseat' | 'stingers' | 'megaphones';
export type Tail = 'bench' | 'ducktail' | 'hump' | 'wedge' | 'wide' | 'panniers';

export interface Design {
  noses: Nose[];
  pipes: Pipes[];
  tail: Tail;
  /** Half the width of the rear tyre, and the tank's size against the usual. */
  tyreM: number;
  tank: number;
  /** The height of the grips. Higher bars also come further back, and sit the rider up. */
  barsM: number;
  rims: number;
  /** The first bike's paint scheme: see `livery` in shaders.ts. */
  livery: number;
}

const SILVER = 0xc4c8d0;
const GOLD = 0xd8a838;
const WHITE = 0xecebe4;
const BLACK = 0x26262c;

// biome-ignore format: a table
export const DESIGNS: Record<BikeShape, Design> = {
  wasp: { noses: ['lamp'], pipes: ['stingers'], tail: 'ducktail', tyreM: 0.09, tank: 0.9, barsM: 1.03, rims: SILVER, livery: 0 },
  hornet: { noses: ['cowl'], pipes: ['single'], tail: 'hump', tyreM: 0.1, tank: 1, barsM: 0.99, rims: GOLD, livery: 1 },
  ronin: { noses: ['half'], pipes: ['megaphones'], tail: 'wide', tyreM: 0.11, tank: 1.15, barsM: 1, rims: BLACK, livery: 2 },
  kestrel: { noses: ['full'], pipes: ['twin'], tail: 'hump', tyreM: 0.11, tank: 1, barsM: 0.94, rims: WHITE, livery: 3 },
  bravo: { noses: ['shark'], pipes: ['underseat'], tail: 'wedge', tyreM: 0.125, tank: 1.08, barsM: 0.92, rims: GOLD, livery: 4 },
  police: { noses: ['touring'], pipes: ['twin'], tail: 'panniers', tyreM: 0.1, tank: 1.12, barsM: 1.08, rims: SILVER, livery: 0 },
  rat: { noses: ['lamp', 'cowl', 'lamp', 'cowl', 'lamp'], pipes: ['single', 'stingers', 'twin', 'single', 'megaphones'], tail: 'bench', tyreM: 0.085, tank: 0.92, barsM: 1.06, rims: SILVER, livery: 0 },
  sport: { noses: ['half', 'half', 'full', 'half', 'full'], pipes: ['single', 'megaphones', 'twin', 'stingers', 'single'], tail: 'hump', tyreM: 0.105, tank: 1, barsM: 0.97, rims: WHITE, livery: 1 },
  super: { noses: ['shark'], pipes: ['twin', 'single', 'underseat', 'underseat', 'twin'], tail: 'wedge', tyreM: 0.13, tank: 1.1, barsM: 0.92, rims: GOLD, livery: 2 },
};

type End = [x: number, y: number, z: number];

/** Where each pipe ends, and a nitro flame begins. */
// biome-ignore format: a table
export const PIPE_ENDS: Record<Pipes, End[]> = {
  single: [[0.23, 0.6, 1]],
  twin: [[-0.23, 0.52, 1], [0.23, 0.52, 1]],
  underseat: [[-0.075, 0.75, 1.03], [0.075, 0.75, 1.03]],
  stingers: [[-0.18, 0.66, 1.02], [0.18, 0.66, 1.02]],
  megaphones: [[-0.25, 0.35, 1.02], [0.25, 0.35, 1.02], [-0.23, 0.47, 0.98], [0.23, 0.47, 0.98]],
};

/** The height of the tail lamp, which is at TAIL_Z. */
export const LAMP_M: Record<Tail, number> = {
  bench: 0.8,
  ducktail: 0.86,
  hump: 0.87,
  wedge: 0.92,
  wide: 0.85,
  panniers: 0.8,
};
export const TAIL_Z = 1.02;
export const BEACON = { x: 0.2, y: 1.06, z: 0.92 };
export const WHEEL = { radiusM: 0.315, frontZ: -0.73, rearZ: 0.7 };
export const PEG = { x: 0.23, y: 0.37, z: 0.3 };
export const GRIP_X = 0.37;

export function gripZ({ barsM }: Design): number {
  return -0.42 + (barsM - 0.92) * 0.7;
}
