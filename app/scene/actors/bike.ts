// Builds a bike from its design. The rider's suit dyes the `paint`, and their yoke the `trim`.

import type { Finish } from '../props/model.ts';
import { type Coachwork, FAR, NEAR, type Slice } from './coachwork.ts';
import {
  BEACON,
  type Design,
  GRIP_X,
  gripZ,
  LAMP_M,
  type Nose,
  PEG,
  PIPE_ENDS,
  type Pipes,
  TAIL_Z,
  type Tail,
  WHEEL,
} from './designs.ts';
import { BONE } from './skeleton.ts';

const PAINT: Finish = { colour: 0xffffff, dye: 'paint', gloss: 0.75 };
const TRIM: Finish = { colour: 0xffffff, dye: 'trim', gloss: 0.75 };
const RUBBER: Finish = { colour: 0x34333a, gloss: 0.14 };
const BLACK: Finish = { colour: 0x1c1c22, gloss: 0.25 };
const SOOT: Finish = { colour: 0x08080a };
const IRON: Finish = { colour: 0x60626c, gloss: 0.4 };
const ALLOY: Finish = { colour: 0xa8acb6, gloss: 0.6 };
const CHROME: Finish = { colour: 0xd8dce4, gloss: 1 };
const BRASS: Finish = { colour: 0xd0a030, gloss: 0.8 };
const SCREEN: Finish = { colour: 0x24384c, gloss: 0.95 };
const HEADLAMP: Finish = { colour: 0xfff6d8, glow: 0.9 };
const TAIL_LAMP: Finish = { colour: 0xf02010, glow: 2 };
const AMBER: Finish = { colour: 0xff9a18, glow: 0.6 };
const PLATE: Finish = { colour: 0xe8e4d0 };
const INK: Finish = { colour: 0x38487c };

// biome-ignore format: a table
const TAILS: Record<Tail, Slice[]> = {
  bench: [[0.1, 0.58, 0.76, 0.13], [0.45, 0.64, 0.77, 0.15], [0.75, 0.7, 0.78, 0.11], [1, 0.68, 0.75, 0.08]],
  ducktail: [[0.15, 0.58, 0.77, 0.13], [0.5, 0.67, 0.82, 0.16], [0.75, 0.74, 0.9, 0.15, 0.1], [1, 0.81, 0.95, 0.115, 0.2]],
  hump: [[0.2, 0.6, 0.77, 0.13], [0.52, 0.66, 0.84, 0.18], [0.66, 0.7, 0.99, 0.19, -0.25], [1, 0.8, 0.96, 0.135, -0.15]],
  wedge: [[0.2, 0.62, 0.77, 0.13], [0.52, 0.72, 0.86, 0.18, 0.2], [0.68, 0.79, 1, 0.19, -0.1], [1, 0.87, 1.01, 0.115, 0.25]],
  wide: [[0.15, 0.56, 0.77, 0.15], [0.5, 0.63, 0.83, 0.2], [0.72, 0.7, 0.93, 0.21], [1, 0.77, 0.94, 0.185]],
  panniers: [[0.15, 0.56, 0.77, 0.14], [0.5, 0.62, 0.82, 0.17], [0.75, 0.66, 0.86, 0.16], [1, 0.7, 0.87, 0.14]],
};

function wheel(shop: Coachwork, bone: number, z: number, half: number, rims: number): void {
  const { radiusM: y } = WHEEL;
  const rim: Finish = { colour: rims, gloss: 0.6 };
  const tread: [number, number][] = [
    [-0.75, 0.215],
    [-1, 0.255],
    [-0.72, 0.296],
    [0, y],
    [0.72, 0.296],
    [1, 0.255],
    [0.75, 0.215],
  ];
  const kept = [
    [0, 1, 2, 3, 4, 5, 6],
    [0, 1, 3, 5, 6],
    [1, 3, 5],
  ][shop.level];
  shop.on(bone).lathe(
    RUBBER,
    y,
    z,
    kept.map((at) => [tread[at][0] * half, tread[at][1]]),
  );
  if (shop.level === FAR) return;
  shop.lathe(rim, y, z, [
    [-half * 0.76, 0.22],
    [0, 0.185],
    [half * 0.76, 0.22],
  ]);
  for (let spoke = 0; spoke < 3; spoke++) {
    const angle = (spoke * 2 * Math.PI) / 3;
    shop.pipe(rim, [
      [0, y, z, 0.034],
      [0, y + 0.19 * Math.sin(angle), z + 0.19 * Math.cos(angle), 0.02],
    ]);
  }
  if (shop.level === NEAR)
    shop.bothSides(() =>
      shop.lathe(ALLOY, y, z, [
        [0.055, 0.13],
        [0.055, 0.095],
      ]),
    );
  if (shop.level === NEAR)
    shop.lathe(BLACK, y, z, [
      [-0.056, 0.096],
      [-0.08, 0.02],
      [0.08, 0.02],
      [0.056, 0.096],
    ]);
}

function forks(shop: Coachwork, design: Design): void {
  const { radiusM, frontZ } = WHEEL;
  const { barsM } = design;
  const z = gripZ(design);
  shop.on(BONE.sliders).hull(PAINT, 0.3, [
    [-0.97, 0.55, 0.57, 0.04],
    [-0.8, 0.58, 0.665, 0.08],
    [-0.62, 0.56, 0.655, 0.08],
    [-0.47, 0.5, 0.54, 0.05],
  ]);
  shop.bothSides(() => {
    shop.on(BONE.sliders).pipe(design.barsM < 0.98 ? BRASS : ALLOY, [
      [0.095, radiusM - 0.03, frontZ - 0.01, 0.028],
      [0.095, 0.62, -0.6, 0.03],
    ]);
    shop.on(BONE.bars).pipe(CHROME, [
      [0.095, 0.52, -0.642, 0.021],
      [0.095, 0.94, -0.46, 0.024],
    ]);
    shop.pipe(BLACK, [
      [0, 0.93, -0.46, 0.02],
      [0.17, barsM, z - 0.04, 0.015],
      [GRIP_X + 0.08, barsM, z + 0.02, 0.021],
    ]);
    if (shop.level !== NEAR) return;
    shop.pipe(ALLOY, [
      [0.22, barsM, z - 0.06, 0.01],
      [GRIP_X + 0.06, barsM - 0.01, z - 0.08, 0.007],
    ]);
    shop.pipe(BLACK, [
      [0.06, 0.95, -0.54, 0.045],
      [0.06, 1, -0.5, 0.05],
    ]);
  });
}

function frame(shop: Coachwork, { tyreM }: Design): void {
  const { radiusM, rearZ } = WHEEL;
  shop.bothSides(() => {
    shop.on(BONE.swingarm).hull(
      ALLOY,
      0.9,
      [
        [0.14, 0.33, 0.46, 0.022],
        [rearZ + 0.07, radiusM - 0.035, radiusM + 0.035, 0.022],
      ],
      tyreM + 0.035,
    );
    shop.on(BONE.chassis).pipe(ALLOY, [
      [0.04, 0.85, -0.47, 0.03],
      [0.18, 0.72, -0.2, 0.034],
      [0.17, 0.6, 0.12, 0.034],
      [0.15, 0.32, 0.2, 0.03],
    ]);
    if (shop.level !== NEAR) return;
    shop.pipe(ALLOY, [
      [0.14, PEG.y + 0.08, 0.18, 0.02],
      [0.16, PEG.y, PEG.z, 0.016],
      [PEG.x + 0.07, PEG.y, PEG.z, 0.014],
    ]);
    shop.pipe(BLACK, [
      [0.15, 0.46, 0.18, 0.015],
      [0.11, 0.74, 0.7, 0.015],
    ]);
    shop.lathe(ALLOY, 0.36, -0.02, [
      [0.17, 0.11],
      [0.215, 0.095],
      [0.225, 0],
    ]);
    shop.pipe(CHROME, [
      [0.09, 0.56, -0.3, 0.022],
      [0.1, 0.48, -0.4, 0.022],
      [0.1, 0.24, -0.36, 0.022],
      [0.11, 0.18, -0.2, 0.024],
      [0.14, 0.2, 0.2, 0.026],
    ]);
  });
  if (shop.level !== NEAR) return;
  for (let fin = 0; fin < 4; fin++) shop.box(ALLOY, -0.19, 0.19, 0.49 + fin * 0.04, 0.508 + fin * 0.04, -0.33, -0.07);
  shop.pipe(TRIM, [
    [0, 0.42, 0.34, 0.04],
    [0, 0.68, 0.24, 0.04],
  ]);
}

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

function roundLamp(shop: Coachwork, cowled: boolean): void {
  const z = cowled ? -0.76 : -0.7;
  shop.pipe(HEADLAMP, [
    [0, 0.87, z + 0.01, 0.085],
    [0, 0.87, z - 0.02, 0.06],
  ]);
  mirrors(shop, 0.36, 1.17, -0.42, CHROME);
  if (!cowled) {
    shop.pipe(CHROME, [
      [0, 0.87, -0.54, 0.04],
      [0, 0.87, -0.6, 0.085],
      [0, 0.87, z, 0.1],
    ]);
    return;
  }
  shop.hull(PAINT, 0.4, [
    [z, 0.78, 0.95, 0.1],
    [-0.66, 0.75, 1, 0.16],
    [-0.52, 0.78, 1.02, 0.18, 0, 0.3],
  ]);
  shop.hull(SCREEN, 0, [
    [-0.68, 0.95, 0.99, 0.06],
    [-0.54, 0.92, 1.12, 0.13, 0, 0.4],
  ]);
}

/** `tall` raises the screen and lowers the side panels. */
function fairing(shop: Coachwork, full: boolean, tall: number): void {
  shop.hull(PAINT, 0.45, [
    [-0.93, 0.73, 0.83, 0.09, 0, 0.3],
    [-0.84, 0.68, 0.92, 0.17, -0.05, 0.3],
    [-0.68, 0.66, 0.98, 0.235, -0.05, 0.1],
    [-0.46, 0.62, 0.93, 0.265, 0, -0.5],
  ]);
  if (full)
    shop.hull(PAINT, 0.7, [
      [-0.5, 0.2, 0.84, 0.2, 0.25, -0.55],
      [-0.34, 0.15, 0.85, 0.245, 0.16, -0.3],
      [-0.06, 0.15, 0.66, 0.25, 0.08, -0.35],
      [0.3, 0.18, 0.32, 0.17],
    ]);
  else
    shop.hull(PAINT, 0.7, [
      [-0.58, 0.6 - tall, 0.86, 0.26, 0.05],
      [-0.35, 0.56 - tall, 0.82, 0.26, 0.05],
      [-0.1, 0.64 - tall / 2, 0.74, 0.21],
    ]);
  if (shop.level === FAR) return;
  shop.hull(SCREEN, 0.1, [
    [-0.8, 0.86, 0.94, 0.08],
    [-0.68, 0.84, 1.05 + tall / 2, 0.16 + tall / 4],
    [-0.56, 0.84, 1.11 + tall, 0.18 + tall / 4, 0, 0.4],
  ]);
  shop.bothSides(() =>
    shop.hull(
      HEADLAMP,
      0.4,
      [
        [-0.935, 0.765, 0.825, 0.045, 0, 0.3],
        [-0.82, 0.77, 0.875, 0.085],
      ],
      0.08,
    ),
  );
  mirrors(shop, 0.36, 1.04 + tall / 2, -0.6, PAINT);
}

function shark(shop: Coachwork): void {
  shop.hull(PAINT, 0.6, [
    [-1.07, 0.69, 0.73, 0.05],
    [-0.93, 0.68, 0.83, 0.16, -0.3],
    [-0.7, 0.66, 0.93, 0.24, -0.2],
    [-0.42, 0.64, 0.9, 0.28, -0.05, -0.5],
  ]);
  shop.hull(PAINT, 0.85, [
    [-0.55, 0.24, 0.8, 0.2, 0.3, -0.75],
    [-0.36, 0.13, 0.84, 0.255, 0.16, -0.3],
    [0.02, 0.13, 0.72, 0.24, 0.05, -0.1],
    [0.2, 0.14, 0.4, 0.21, 0, -0.6],
    [0.44, 0.18, 0.24, 0.17],
  ]);
  shop.hull(SCREEN, 0.1, [
    [-0.9, 0.78, 0.85, 0.06],
    [-0.7, 0.8, 1, 0.14],
    [-0.52, 0.82, 1.07, 0.17, 0, 0.5],
  ]);
  shop.bothSides(() => {
    shop.pipe(HEADLAMP, [
      [0.06, 0.73, -1.03, 0.012],
      [0.145, 0.77, -0.92, 0.03],
      [0.2, 0.83, -0.77, 0.012],
    ]);
    shop.block(BLACK, 0.33, 0.085, 0.68, 0.7, -0.7, -0.5);
    shop.block(TRIM, 0.42, 0.01, 0.65, 0.74, -0.68, -0.44);
  });
  mirrors(shop, 0.34, 0.98, -0.62, BLACK);
}

function nose(shop: Coachwork, kind: Nose, only: number): void {
  if (kind === 'lamp' || kind === 'cowl') roundLamp(shop.on(BONE.bars, only), kind === 'cowl');
  else if (kind === 'shark') shark(shop.on(BONE.chassis, only));
  else fairing(shop.on(BONE.chassis, only), kind === 'full', kind === 'touring' ? 0.26 : 0);
}

function pipes(shop: Coachwork, kind: Pipes, only: number): void {
  shop.on(BONE.chassis, only);
  const radius = { single: 0.078, twin: 0.066, underseat: 0.062, stingers: 0.04, megaphones: 0.052 }[kind];
  for (const [x, y, z] of PIPE_ENDS[kind]) {
    const drop = kind === 'underseat' ? 0.07 : (y - 0.22) * 0.6;
    const at = (share: number, size: number): [number, number, number, number] => [
      x * (1 - share * 0.15),
      y - drop * share,
      z - 0.5 * share,
      size,
    ];
    shop.pipe(CHROME, [at(1, kind === 'megaphones' ? 0.028 : radius * 0.9), at(0.06, radius), at(0, radius * 0.86)]);
    if (shop.level !== NEAR) continue;
    shop.pipe(SOOT, [at(0.02, radius * 0.4), at(-0.01, Math.max(0.036, radius * 0.62))]);
    if (kind !== 'underseat') shop.pipe(IRON, [[x * 0.6, 0.2, 0.18, 0.026], at(0.98, 0.03)]);
  }
}

function panniers(shop: Coachwork): void {
  shop.block(PAINT, 0, 0.17, 0.86, 1.02, 0.68, 0.99);
  for (const side of [-1, 1]) {
    shop.block(PAINT, side * 0.29, 0.11, 0.48, 0.8, 0.52, 0.98);
    shop.block(BLACK, side * 0.29, 0.115, 0.78, 0.84, 0.51, 0.99);
    const lamp: Finish = { colour: side < 0 ? 0xe01818 : 0x2050ff, glow: 0.8 };
    shop.block(lamp, side * BEACON.x, 0.075, BEACON.y - 0.05, BEACON.y + 0.05, BEACON.z - 0.06, BEACON.z + 0.05);
  }
}

function tail(shop: Coachwork, kind: Tail): void {
  const y = LAMP_M[kind];
  const half = TAILS[kind][3][3];
  shop.on(BONE.chassis).hull(PAINT, 0.55, TAILS[kind]);
  if (kind === 'panniers') panniers(shop);
  if (shop.level === FAR) {
    shop.end(TAIL_LAMP, -half, half, y - 0.04, y + 0.04, TAIL_Z);
    return;
  }
  shop.hull(BLACK, 0.6, [
    [0.06, 0.74, 0.83, 0.1],
    [0.32, 0.72, 0.82, 0.165],
    [kind === 'bench' ? 0.92 : 0.58, 0.75, 0.87, 0.14],
  ]);
  shop.block(SOOT, 0, half * 0.98, y - 0.058, y + 0.058, 0.93, TAIL_Z - 0.012);
  if (kind === 'hump')
    shop.bothSides(() =>
      shop.pipe(TAIL_LAMP, [
        [0.058, y, 0.97, 0.048],
        [0.058, y, TAIL_Z, 0.044],
      ]),
    );
  else shop.block(TAIL_LAMP, 0, half * 0.8, y - 0.032, y + 0.032, 0.94, TAIL_Z);
  if (kind === 'wedge') return;
  shop.panel(BLACK, [-0.07, y - 0.06, 0.94], [0.07, y - 0.06, 0.94], [0.06, y - 0.24, 1.06], [-0.06, y - 0.24, 1.06]);
  shop.panel(PLATE, [-0.075, y - 0.11, 1.02], [0.075, y - 0.11, 1.02], [0.075, y - 0.2, 1.06], [-0.075, y - 0.2, 1.06]);
  if (shop.level !== NEAR) return;
  for (let letter = -2; letter < 2; letter++) {
    const [left, right] = [letter * 0.031 + 0.005, letter * 0.031 + 0.026];
    shop.panel(
      INK,
      [left, y - 0.135, 1.035],
      [right, y - 0.135, 1.035],
      [right, y - 0.18, 1.055],
      [left, y - 0.18, 1.055],
    );
  }
  shop.bothSides(() => {
    shop.block(AMBER, 0.165, 0.028, y - 0.115, y - 0.075, 0.97, 1.02);
    shop.pipe(BLACK, [
      [0.05, y - 0.09, 0.97, 0.009],
      [0.15, y - 0.095, 0.99, 0.009],
    ]);
  });
}

/** Builds each different choice once, to be shown on the bikes that take it. */
function eachChoice<Choice>(choices: Choice[], build: (choice: Choice, only: number) => void): void {
  for (const choice of new Set(choices)) {
    const only = choices.reduce((bits, each, variant) => (each === choice ? bits | (1 << variant) : bits), 0);
    build(choice, choices.length === 1 ? 0 : only);
  }
}

export function buildBike(shop: Coachwork, design: Design): void {
  const { tank } = design;
  wheel(shop, BONE.frontWheel, WHEEL.frontZ, 0.07, design.rims);
  wheel(shop, BONE.rearWheel, WHEEL.rearZ, design.tyreM, design.rims);
  shop.on(BONE.chassis).block(IRON, 0, 0.17, 0.22, 0.5, -0.27, 0.18);
  shop.block(BLACK, 0, 0.14, 0.46, 0.72, -0.31, 0.16);
  shop.hull(PAINT, 0.4, [
    [-0.42, 0.78, 0.9, 0.08],
    [-0.28, 0.7, 0.7 + 0.28 * tank, 0.19 * tank, 0.05],
    [-0.05, 0.7, 0.7 + 0.27 * tank, 0.18 * tank],
    [0.14, 0.7, 0.84, 0.1],
  ]);
  tail(shop, design.tail);
  eachChoice(design.noses, (kind, only) => nose(shop, kind, only));
  if (shop.level === FAR) return;
  eachChoice(design.pipes, (kind, only) => pipes(shop, kind, only));
  forks(shop, design);
  frame(shop, design);
}
