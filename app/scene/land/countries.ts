// What each kind of country is made of, and the rock and skyline of each road (T1, V10, V12).

import type { Country } from '../../../sim/road/course.ts';
import type { RoadId } from '../../../sim/setup.ts';
import type { Plant } from './species.ts';

/** The figures that blend from one zone into the next. */
export interface Form {
  /** The ground within a stone's throw of the wall, and the hills behind it. */
  bankM: number;
  hillM: number;
  /** Each from 0 to 1. */
  sharp: number;
  terraced: number;
  snow: number;
  fields: number;
  paved: number;
}

export interface Nature extends Form {
  /** The ground wanders between these two. */
  turf: readonly [number, number];
  shoulder: number;
  /** Tried on each side of a chunk; woods thin out where the ground does not suit them. */
  treeCount: number;
  shrubCount: number;
  boulderCount: number;
  trees: readonly Plant[];
  shrubs: readonly Plant[];
  tufts: readonly Plant[];
  /** What an Obstacle of kind `tree` is here. */
  roadsideTrees: readonly Plant[];
}

const DIRT = 0x7c5c3c;
const SAND = 0xcfb283;
const PAVEMENT = 0xc8bca8;
const PLAIN: Form = { bankM: 3, hillM: 90, sharp: 0, terraced: 0, snow: 0, fields: 0, paved: 0 };

const COAST: Nature = {
  ...PLAIN,
  bankM: 9,
  hillM: 150,
  sharp: 0.45,
  turf: [0x5f9238, 0xb0a850],
  shoulder: SAND,
  treeCount: 34,
  shrubCount: 46,
  boulderCount: 5,
  trees: ['cypress', 'cypress', 'palm'],
  shrubs: ['bush', 'broom', 'oleander', 'yucca'],
  tufts: ['grass', 'straw', 'poppies'],
  roadsideTrees: ['palm'],
};
const FARMLAND: Nature = {
  ...PLAIN,
  bankM: 6,
  hillM: 105,
  fields: 1,
  turf: [0x6c9c34, 0xb4b048],
  shoulder: DIRT,
  treeCount: 44,
  shrubCount: 12,
  boulderCount: 0,
  trees: ['oak', 'oak', 'sycamore'],
  shrubs: ['bush', 'broom'],
  tufts: ['grass', 'grass', 'straw', 'poppies'],
  roadsideTrees: ['oak', 'sycamore'],
};
const DESERT: Nature = {
  ...PLAIN,
  bankM: 4,
  hillM: 75,
  sharp: 0.4,
  terraced: 0.7,
  turf: [0xd0a468, 0xb88c58],
  shoulder: SAND,
  treeCount: 50,
  shrubCount: 70,
  boulderCount: 6,
  trees: ['saguaro', 'juniper', 'juniper'],
  shrubs: ['sage', 'sage', 'sage', 'yucca', 'pear'],
  tufts: ['straw'],
  roadsideTrees: ['saguaro'],
};

const NATURES: Record<Country, Nature> = {
  pines: {
    ...PLAIN,
    bankM: 9,
    hillM: 170,
    sharp: 0.6,
    snow: 0.1,
    turf: [0x4c7a38, 0x8a9448],
    shoulder: DIRT,
    treeCount: 170,
    shrubCount: 22,
    boulderCount: 3,
    trees: ['fir', 'fir', 'fir', 'spruce', 'spruce', 'pine', 'pine', 'aspen'],
    shrubs: ['bush'],
    tufts: ['grass', 'grass', 'lupins'],
    roadsideTrees: ['pine', 'pine', 'aspen'],
  },
  alpine: {
    ...PLAIN,
    bankM: 8,
    hillM: 260,
    sharp: 1,
    snow: 0.7,
    turf: [0x587050, 0x8c8470],
    shoulder: 0x7c6c5c,
    treeCount: 70,
    shrubCount: 4,
    boulderCount: 7,
    trees: ['snowyFir', 'snowyFir', 'snowyFir', 'spruce'],
    shrubs: ['bush'],
    tufts: ['straw'],
    roadsideTrees: ['snowyFir'],
  },
  coast: COAST,
  harbour: { ...COAST, bankM: 0, paved: 1, shoulder: PAVEMENT, boulderCount: 0, trees: ['palm', 'palm', 'cypress'] },
  farmland: FARMLAND,
  orchard: {
    ...FARMLAND,
    bankM: 9,
    turf: [0x649434, 0x9ca844],
    shrubCount: 0,
    tufts: ['grass', 'poppies', 'lupins'],
    roadsideTrees: ['orange', 'almond', 'sycamore'],
  },
  town: {
    ...DESERT,
    bankM: 0,
    terraced: 0.3,
    paved: 1,
    shoulder: 0xbca484,
    treeCount: 16,
    shrubCount: 0,
    boulderCount: 0,
    trees: ['sycamore', 'poplar'],
  },
  desert: DESERT,
  canyon: { ...DESERT, hillM: 110, terraced: 1, treeCount: 24, shrubCount: 36, boulderCount: 3 },
};

/** Where a road's country differs from the common kind. */
const LOCAL: Partial<Record<RoadId, Partial<Record<Country, Partial<Nature>>>>> = {
  'orchard-valley': { town: { turf: FARMLAND.turf, fields: 1, sharp: 0, terraced: 0, hillM: FARMLAND.hillM } },
  'gold-town': {
    desert: {
      turf: [0xd4ac5c, 0xb09450],
      terraced: 0.1,
      sharp: 0.6,
      hillM: 120,
      trees: ['juniper', 'juniper', 'juniper', 'saguaro', 'saguaro', 'aspen'],
    },
    canyon: { turf: [0xd4ac5c, 0xb09450], terraced: 0.2, hillM: 150 },
  },
  'red-canyon': {
    desert: { turf: [0xd49c68, 0xb87448], shoulder: 0xdcac78, terraced: 1, hillM: 46 },
    canyon: { turf: [0xd49c68, 0xb87448], shoulder: 0xdcac78 },
  },
};

export function natureOf(road: RoadId, country: Country): Nature {
  return { ...NATURES[country], ...LOCAL[road]?.[country] };
}

export interface Region {
  /** Strata, from dark to pale, and how strongly they are banded. */
  rock: readonly [number, number, number];
  banding: number;
  cliffM: number;
  /** The skyline's highest point in degrees, its colours at foot and crest, and its form. */
  skyline: { degrees: number; foot: number; crest: number } & Pick<Form, 'sharp' | 'terraced' | 'snow'>;
  sea: boolean;
}

export const REGIONS: Record<RoadId, Region> = {
  'ridge-road': {
    rock: [0x8c8c9c, 0xbcb8b4, 0xe8dccc],
    banding: 0.35,
    cliffM: 17,
    sea: false,
    skyline: { degrees: 13, foot: 0x2c5848, crest: 0x5c6484, sharp: 1, terraced: 0, snow: 1 },
  },
  'seawall-highway': {
    rock: [0xb07c48, 0xd4a460, 0xecd098],
    banding: 0.7,
    cliffM: 19,
    sea: true,
    skyline: { degrees: 7, foot: 0x3c7850, crest: 0x98a060, sharp: 0.6, terraced: 0, snow: 0 },
  },
  'orchard-valley': {
    rock: [0x847458, 0xa89870, 0xc4b890],
    banding: 0.4,
    cliffM: 12,
    sea: false,
    skyline: { degrees: 7.5, foot: 0x409040, crest: 0xa8b448, sharp: 0.1, terraced: 0, snow: 0 },
  },
  'gold-town': {
    rock: [0x9c6c4c, 0xd09c60, 0xf0d49c],
    banding: 0.6,
    cliffM: 15,
    sea: false,
    skyline: { degrees: 9, foot: 0xb88c4c, crest: 0x9c6c54, sharp: 0.9, terraced: 0, snow: 0 },
  },
  'red-canyon': {
    rock: [0x9c4c38, 0xc47044, 0xecbc90],
    banding: 1,
    cliffM: 23,
    sea: false,
    skyline: { degrees: 6.5, foot: 0xb86040, crest: 0xb84c30, sharp: 0.5, terraced: 1, snow: 0 },
  },
};
