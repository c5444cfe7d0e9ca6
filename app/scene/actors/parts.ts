// The bodywork and fittings that a design picks from: tanks, lamps, fairings, mudguards and luggage.

import type { Finish } from '../props/model.ts';
import { type Coachwork, FAR, NEAR, type Slice } from './coachwork.ts';
import type { Design, Part } from './designs.ts';
import { ALLOY, BLACK, CANVAS, CHROME, HEADLAMP, HIDE, IRON, PAINT, PLATE, SCREEN, TRIM } from './finishes.ts';
import { BONE } from './skeleton.ts';

type Builder = (shop: Coachwork, design: Design) => void;

function mirrors(shop: Coachwork, x: number, y: number, z: number, finish: Finish): void {
  shop.bothSides(() => {
    shop.block(finish, x, 0.06, y - 0.035, y + 0.035, z - 0.05, z);
    if (shop.level !== NEAR) return;
    shop.pipe(BLACK, [
      [x - 0.14, y - 0.13, z - 0.03, 0.009],
      [x - 0.03, y - 0.02, z - 0.03, 0.009],
    ]);
    shop.end(CHROME, x - 0.042, x + 0.042, y - 0.02, y + 0.02, z + 0.003);
  });
}

function lamp(shop: Coachwork, x: number, y: number, z: number, radius: number): void {
  shop.pipe(CHROME, [
    [x, y, z + 0.15, radius * 0.4],
    [x, y, z + 0.09, radius * 0.85],
    [x, y, z, radius],
  ]);
  shop.pipe(HEADLAMP, [
    [x, y, z + 0.01, radius * 0.86],
    [x, y, z - 0.02, radius * 0.6],
  ]);
}

const panel =
  (boxy: number, ...slices: Slice[]): Builder =>
  (shop, { paint }) =>
    shop.hull(paint, boxy, slices);
const screen =
  (...slices: Slice[]): Builder =>
  (shop) =>
    shop.hull(SCREEN, 0.1, slices);

/** Parts that turn with the bars or ride on the front wheel. The rest are on the chassis. */
export const MOUNTS: Partial<Record<Part, number>> = {
  lamp: BONE.bars,
  bugEyes: BONE.bars,
  cowl: BONE.bars,
  numberBoard: BONE.bars,
  windshield: BONE.bars,
  stalkMirrors: BONE.bars,
  mudguard: BONE.sliders,
  valance: BONE.sliders,
};

// biome-ignore format: a table
export const PARTS: Record<Part, Builder> = {
  tank: panel(0.4, [-0.42, 0.78, 0.9, 0.08], [-0.28, 0.7, 0.98, 0.19, 0.05], [-0.05, 0.7, 0.97, 0.18], [0.14, 0.7, 0.84, 0.1]),
  bigTank: panel(0.55, [-0.44, 0.76, 0.92, 0.1], [-0.28, 0.68, 1.02, 0.215, 0.1], [-0.03, 0.68, 1.01, 0.2], [0.14, 0.7, 0.85, 0.11]),
  peanutTank: panel(0.1, [-0.43, 0.85, 0.93, 0.05], [-0.32, 0.78, 1, 0.135], [-0.12, 0.74, 0.93, 0.125], [0.08, 0.72, 0.8, 0.05]),
  mudguard: panel(0.3, [-0.97, 0.55, 0.57, 0.04], [-0.8, 0.58, 0.665, 0.08], [-0.62, 0.56, 0.655, 0.08], [-0.47, 0.5, 0.54, 0.05]),
  valance: panel(0.4, [-1.04, 0.46, 0.53, 0.06], [-0.82, 0.5, 0.69, 0.1], [-0.55, 0.42, 0.65, 0.1], [-0.38, 0.22, 0.38, 0.09]),
  fins(shop) {
    for (let fin = 0; fin < (shop.level === NEAR ? 4 : 0); fin++) shop.box(ALLOY, -0.19, 0.19, 0.49 + fin * 0.04, 0.508 + fin * 0.04, -0.33, -0.07);
  },
  shocks(shop) {
    shop.bothSides(() => shop.pipe(TRIM, [[0.15, 0.36, 0.64, 0.03], [0.14, 0.72, 0.5, 0.03]]));
  },

  lamp: (shop) => lamp(shop, 0, 0.87, -0.7, 0.1),
  bugEyes: (shop) => shop.bothSides(() => lamp(shop, 0.085, 0.86, -0.71, 0.078)),
  stalkMirrors: (shop) => mirrors(shop, 0.36, 1.17, -0.42, CHROME),
  numberBoard(shop, { paint }) {
    shop.block(PLATE, 0, 0.12, 0.8, 1.04, -0.6, -0.56);
    shop.block(HEADLAMP, 0, 0.07, 0.83, 0.92, -0.63, -0.58);
    shop.hull(paint, 0.5, [[-1.1, 0.74, 0.755, 0.05], [-0.8, 0.77, 0.82, 0.09], [-0.48, 0.66, 0.72, 0.07]]);
  },
  cowl(shop, { paint }) {
    shop.pipe(HEADLAMP, [[0, 0.87, -0.75, 0.085], [0, 0.87, -0.78, 0.06]]);
    shop.hull(paint, 0.4, [[-0.76, 0.78, 0.95, 0.1], [-0.66, 0.75, 1, 0.16], [-0.52, 0.78, 1.02, 0.18, 0, 0.3]]);
    shop.hull(SCREEN, 0, [[-0.68, 0.95, 0.99, 0.06], [-0.54, 0.92, 1.12, 0.13, 0, 0.4]]);
  },
  windshield: (shop) => shop.hull(SCREEN, 0.55, [[-0.59, 0.92, 1.27, 0.19, 0.1, 0.4], [-0.57, 0.92, 1.29, 0.23, 0.1, 0.4]]),

  fairing(shop) {
    shop.hull(PAINT, 0.45, [[-0.93, 0.73, 0.83, 0.09, 0, 0.3], [-0.84, 0.68, 0.92, 0.17, -0.05, 0.3], [-0.68, 0.66, 0.98, 0.235, -0.05, 0.1], [-0.46, 0.62, 0.93, 0.265, 0, -0.5]]);
    if (shop.level === FAR) return;
    shop.bothSides(() => shop.hull(HEADLAMP, 0.4, [[-0.935, 0.765, 0.825, 0.045, 0, 0.3], [-0.82, 0.77, 0.875, 0.085]], 0.08));
    mirrors(shop, 0.36, 1.04, -0.6, PAINT);
  },
  screen: screen([-0.8, 0.86, 0.94, 0.08], [-0.68, 0.84, 1.05, 0.16], [-0.56, 0.84, 1.11, 0.18, 0, 0.4]),
  tallScreen: screen([-0.8, 0.86, 0.94, 0.08], [-0.68, 0.84, 1.18, 0.22], [-0.56, 0.84, 1.37, 0.245, 0, 0.4]),
  flanks: panel(0.7, [-0.58, 0.6, 0.86, 0.26, 0.05], [-0.35, 0.56, 0.82, 0.26, 0.05], [-0.1, 0.64, 0.74, 0.21]),
  legShields: panel(0.7, [-0.58, 0.34, 0.86, 0.26, 0.05], [-0.35, 0.3, 0.82, 0.26, 0.05], [-0.1, 0.51, 0.74, 0.21]),
  fullFlanks: panel(0.7, [-0.5, 0.2, 0.84, 0.2, 0.25, -0.55], [-0.34, 0.15, 0.85, 0.245, 0.16, -0.3], [-0.06, 0.15, 0.66, 0.25, 0.08, -0.35], [0.3, 0.18, 0.32, 0.17]),
  bellyPan: (shop) => shop.hull(TRIM, 0.8, [[-0.44, 0.17, 0.42, 0.15, 0.2, -0.4], [-0.2, 0.14, 0.33, 0.215], [0.26, 0.16, 0.24, 0.18]]),

  shark(shop) {
    shop.hull(PAINT, 0.6, [[-1.07, 0.69, 0.73, 0.05], [-0.93, 0.68, 0.83, 0.16, -0.3], [-0.7, 0.66, 0.93, 0.24, -0.2], [-0.42, 0.64, 0.9, 0.28, -0.05, -0.5]]);
    shop.bothSides(() => shop.pipe(HEADLAMP, [[0.06, 0.73, -1.03, 0.012], [0.145, 0.77, -0.92, 0.03], [0.2, 0.83, -0.77, 0.012]]));
  },
  bullet(shop) {
    shop.hull(PAINT, 0.15, [[-1.06, 0.64, 0.78, 0.08], [-0.96, 0.6, 0.9, 0.19], [-0.72, 0.58, 0.99, 0.28], [-0.4, 0.5, 0.94, 0.31, 0, -0.3]]);
    shop.hull(HEADLAMP, 0.1, [[-1.075, 0.67, 0.77, 0.06], [-0.97, 0.72, 0.9, 0.09]]);
  },
  raceFlanks(shop) {
    shop.hull(PAINT, 0.85, [[-0.55, 0.24, 0.8, 0.2, 0.3, -0.75], [-0.36, 0.13, 0.84, 0.255, 0.16, -0.3], [0.02, 0.13, 0.72, 0.24, 0.05, -0.1], [0.2, 0.14, 0.4, 0.21, 0, -0.6], [0.44, 0.18, 0.24, 0.17]]);
    shop.hull(SCREEN, 0.1, [[-0.9, 0.78, 0.87, 0.06], [-0.7, 0.8, 1.04, 0.14], [-0.52, 0.82, 1.1, 0.17, 0, 0.5]]);
    mirrors(shop, 0.34, 0.98, -0.62, BLACK);
  },
  wings(shop) {
    shop.bothSides(() => {
      shop.block(BLACK, 0.33, 0.085, 0.68, 0.7, -0.7, -0.5);
      shop.block(TRIM, 0.42, 0.01, 0.65, 0.74, -0.68, -0.44);
    });
  },
  scoops: (shop) => shop.bothSides(() => shop.hull(BLACK, 0.6, [[-0.58, 0.5, 0.66, 0.06, 0, -0.5], [-0.05, 0.6, 0.66, 0.02]], 0.26)),

  seatCowl: panel(0.2, [0.58, 0.72, 0.99, 0.15], [0.76, 0.72, 0.98, 0.155], [0.96, 0.74, 0.86, 0.08]),
  raceHump: panel(0.4, [0.6, 0.8, 1.07, 0.13, -0.25, 0.3], [0.78, 0.82, 1.09, 0.16, -0.25], [1, 0.9, 1.02, 0.08]),
  kickedTail: (shop) => shop.hull(TRIM, 0.7, [[0.6, 0.78, 0.88, 0.15], [0.85, 0.85, 0.97, 0.14, 0.2], [1.06, 1, 1.03, 0.11]]),
  fin: (shop) => shop.hull(TRIM, 0.5, [[0.66, 0.96, 1, 0.02], [0.96, 0.98, 1.16, 0.018, 0, 0.7], [1.01, 1, 1.17, 0.006, 0, 0.7]]),
  spoiler(shop) {
    shop.block(BLACK, 0, 0.25, 1.05, 1.07, 0.86, 1.03);
    shop.bothSides(() => {
      shop.flank(BLACK, 0.09, 0.97, 1.06, 0.88, 0.98);
      shop.block(TRIM, 0.25, 0.008, 1, 1.11, 0.84, 1.05);
    });
  },
  sissyBar: (shop) => shop.bothSides(() => shop.pipe(CHROME, [[0.13, 0.72, 0.82, 0.016], [0.11, 1.15, 0.95, 0.016], [0, 1.26, 0.98, 0.016]])),
  saddlebags(shop) {
    shop.bothSides(() => shop.block(HIDE, 0.235, 0.075, 0.55, 0.82, 0.58, 0.94));
    shop.pipe(CANVAS, [[-0.27, 0.95, 0.8, 0.1], [0.27, 0.95, 0.8, 0.1]]);
    if (shop.level === NEAR) shop.bothSides(() => shop.pipe(IRON, [[0.13, 0.95, 0.8, 0.106], [0.16, 0.95, 0.8, 0.106]]));
  },
  cases: (shop) => shop.bothSides(() => shop.hull(PAINT, 0.7, [[0.54, 0.62, 0.82, 0.06], [0.76, 0.54, 0.86, 0.1], [0.99, 0.58, 0.85, 0.085]], 0.27)),
};
