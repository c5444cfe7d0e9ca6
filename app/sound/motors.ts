// What each shape of bike has for an engine.

import type { BikeShape } from '../../sim/cast.ts';

/** Where each cylinder fires, as a share of the two turns of the crank that make a cycle. */
export const FIRINGS = {
  single: [0],
  twin: [0, 0.5],
  'v-twin': [0, 0.4375],
  triple: [0, 1 / 3, 2 / 3],
  four: [0, 0.25, 0.5, 0.75],
  'v-four': [0, 0.125, 0.5, 0.625],
};
export type Layout = keyof typeof FIRINGS;

/** The speed at which each layout's pulses are recorded. Other speeds play them faster or slower. */
export const RECORDED_RPM = 4800;

export interface Motor {
  layout: Layout;
  idleRpm: number;
  topRpm: number;
  /** The exhaust's two resonances, which stay put as the revs change. */
  boomHz: number;
  raspHz: number;
}

export const MOTORS: Record<BikeShape, Motor> = {
  wasp: { layout: 'twin', idleRpm: 1600, topRpm: 10_500, boomHz: 260, raspHz: 1700 },
  hornet: { layout: 'triple', idleRpm: 1300, topRpm: 9200, boomHz: 165, raspHz: 1250 },
  ronin: { layout: 'four', idleRpm: 1300, topRpm: 10_000, boomHz: 180, raspHz: 1450 },
  kestrel: { layout: 'v-four', idleRpm: 1300, topRpm: 9600, boomHz: 210, raspHz: 1100 },
  bravo: { layout: 'v-twin', idleRpm: 1000, topRpm: 6800, boomHz: 150, raspHz: 720 },
  police: { layout: 'v-twin', idleRpm: 1000, topRpm: 6200, boomHz: 170, raspHz: 600 },
  rat: { layout: 'single', idleRpm: 1400, topRpm: 8000, boomHz: 180, raspHz: 900 },
  sport: { layout: 'triple', idleRpm: 1300, topRpm: 10_000, boomHz: 175, raspHz: 1350 },
  super: { layout: 'four', idleRpm: 1400, topRpm: 11_500, boomHz: 200, raspHz: 1650 },
};
