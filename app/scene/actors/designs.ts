// What sets each bike apart. Where a Career class lists five choices, its five bikes take one each.

import type { BikeShape } from '../../../sim/cast.ts';
import type { Finish } from '../props/model.ts';
import { PAINT, WORN } from './finishes.ts';

/** Built in parts.ts. */
// biome-ignore format: by kind
export type Part =
  | 'tank' | 'bigTank' | 'peanutTank' | 'mudguard' | 'valance' | 'fins' | 'shocks'
  | 'lamp' | 'bugEyes' | 'stalkMirrors' | 'numberBoard' | 'cowl' | 'windshield'
  | 'fairing' | 'screen' | 'tallScreen' | 'flanks' | 'legShields' | 'fullFlanks' | 'bellyPan'
  | 'shark' | 'bullet' | 'raceFlanks' | 'wings' | 'scoops'
  | 'seatCowl' | 'raceHump' | 'kickedTail' | 'fin' | 'spoiler' | 'sissyBar' | 'saddlebags' | 'cases';
/** One can on the right, one each side, two under the seat, two slim stingers, or four chrome megaphones. */
export type Pipes = 'single' | 'twin' | 'underseat' | 'stingers' | 'megaphones';
export type Tail = 'bench' | 'ducktail' | 'hump' | 'wedge' | 'wide' | 'panniers';

export interface Design {
  parts: Part[][];
  pipes: Pipes[];
  tail: Tail;
  paint: Finish;
  /** Half the width of the rear tyre. */
  tyreM: number;
  /** The height of the grips. Higher bars also come further back, and sit the rider up. */
  barsM: number;
  rims: number;
  spokes: number;
  /** The first bike's paint scheme: see `livery` in shaders.ts. */
  livery: number;
}

const SILVER = 0xc4c8d0;
const GOLD = 0xd8a838;
const WHITE = 0xecebe4;
const BLACK = 0x26262c;

const NAKED: Part[] = ['fins', 'shocks', 'stalkMirrors'];
const FAIRED: Part[] = ['mudguard', 'fairing', 'screen'];
const RACER: Part[] = ['bigTank', 'mudguard', 'raceFlanks'];

// biome-ignore format: a table
export const DESIGNS: Record<BikeShape, Design> = {
  wasp: { parts: [[...NAKED, 'tank', 'mudguard', 'lamp']], pipes: ['stingers'], tail: 'ducktail', paint: PAINT, tyreM: 0.09, barsM: 1.03, rims: SILVER, spokes: 24, livery: 0 },
  hornet: { parts: [['fins', 'stalkMirrors', 'tank', 'mudguard', 'cowl', 'bellyPan']], pipes: ['single'], tail: 'hump', paint: PAINT, tyreM: 0.1, barsM: 0.99, rims: GOLD, spokes: 3, livery: 1 },
  ronin: { parts: [[...FAIRED, 'fins', 'bigTank', 'flanks']], pipes: ['megaphones'], tail: 'wide', paint: PAINT, tyreM: 0.11, barsM: 1, rims: BLACK, spokes: 5, livery: 2 },
  kestrel: { parts: [[...FAIRED, 'tank', 'fullFlanks']], pipes: ['twin'], tail: 'hump', paint: PAINT, tyreM: 0.11, barsM: 0.94, rims: WHITE, spokes: 3, livery: 3 },
  bravo: { parts: [[...RACER, 'shark', 'wings']], pipes: ['underseat'], tail: 'wedge', paint: PAINT, tyreM: 0.125, barsM: 0.92, rims: GOLD, spokes: 5, livery: 4 },
  police: { parts: [['fins', 'bigTank', 'valance', 'fairing', 'tallScreen', 'legShields']], pipes: ['twin'], tail: 'panniers', paint: PAINT, tyreM: 0.1, barsM: 1.08, rims: SILVER, spokes: 3, livery: 0 },
  rat: {
    parts: [
      [...NAKED, 'peanutTank', 'numberBoard'],
      [...NAKED, 'tank', 'cowl', 'seatCowl'],
      [...NAKED, 'tank', 'valance', 'lamp', 'windshield', 'saddlebags'],
      [...NAKED, 'tank', 'bugEyes', 'bellyPan', 'kickedTail'],
      [...NAKED, 'peanutTank', 'valance', 'lamp', 'sissyBar'],
    ],
    pipes: ['stingers', 'single', 'single', 'stingers', 'megaphones'], tail: 'bench', paint: WORN, tyreM: 0.085, barsM: 1.06, rims: SILVER, spokes: 24, livery: 0,
  },
  sport: {
    parts: [
      [...FAIRED, 'fins', 'tank'],
      ['mudguard', 'fairing', 'tallScreen', 'fins', 'tank', 'flanks', 'cases'],
      [...FAIRED, 'fins', 'tank', 'flanks', 'bellyPan', 'kickedTail'],
      [...FAIRED, 'tank', 'fullFlanks', 'kickedTail'],
      [...FAIRED, 'tank', 'fullFlanks', 'raceHump'],
    ],
    pipes: ['single', 'single', 'stingers', 'stingers', 'twin'], tail: 'hump', paint: PAINT, tyreM: 0.105, barsM: 0.97, rims: WHITE, spokes: 3, livery: 1,
  },
  super: {
    parts: [
      [...RACER, 'bullet', 'raceHump'],
      [...RACER, 'shark'],
      [...RACER, 'shark', 'scoops', 'fin'],
      [...RACER, 'bullet', 'wings', 'fin'],
      [...RACER, 'shark', 'wings', 'spoiler'],
    ],
    pipes: ['twin', 'single', 'underseat', 'twin', 'underseat'], tail: 'wedge', paint: PAINT, tyreM: 0.13, barsM: 0.92, rims: GOLD, spokes: 5, livery: 2,
  },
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
