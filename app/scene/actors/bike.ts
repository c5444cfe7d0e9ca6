// Builds a bike from its design: the wheels, forks, frame and engine that all have, and then its own parts.

import type { Point } from '../land/mason.ts';
import type { Finish } from '../props/model.ts';
import { type Coachwork, FAR, NEAR } from './coachwork.ts';
import { type Design, GRIP_X, gripZ, type Part, PEG, WHEEL } from './designs.ts';
import { ALLOY, BLACK, BRASS, CHROME, IRON, RUBBER, WORN } from './finishes.ts';
import { MOUNTS, PARTS } from './parts.ts';
import { BONE } from './skeleton.ts';
import { pipes, tail } from './tails.ts';

/** A wheel with more spokes than this has wire ones, and a drum for a brake. */
const WIRE_SPOKES = 8;
const SEEN_FROM_AFAR: Part[] = ['tank', 'fairing', 'fullFlanks'];

function wheel(shop: Coachwork, bone: number, z: number, half: number, { rims, spokes }: Design): void {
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
  const wired = spokes > WIRE_SPOKES;
  for (let spoke = 0; spoke < spokes; spoke++) {
    const angle = (spoke * 2 * Math.PI) / spokes;
    const at = (x: number, radius: number, turn = 0): Point => [
      x,
      y + radius * Math.sin(angle + turn),
      z + radius * Math.cos(angle + turn),
    ];
    const way = spoke % 2 ? 1 : -1;
    if (!wired)
      shop.pipe(rim, [
        [...at(0, 0), 0.034],
        [...at(0, 0.19), 0.06 / spokes],
      ]);
    else if (shop.level === NEAR)
      shop.panel(CHROME, at(way * 0.05, 0.05, way), at(way * 0.05, 0.058, way), at(0, 0.2, way * 0.04), at(0, 0.2));
  }
  if (shop.level === NEAR && !wired)
    shop.bothSides(() =>
      shop.lathe(ALLOY, y, z, [
        [0.055, 0.13],
        [0.055, 0.095],
      ]),
    );
  if (shop.level === NEAR)
    shop.lathe(wired ? ALLOY : BLACK, y, z, [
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

function frame(shop: Coachwork, { tyreM, paint }: Design): void {
  const { radiusM, rearZ } = WHEEL;
  const tubes = paint === WORN ? BLACK : ALLOY;
  shop.bothSides(() => {
    shop.on(BONE.swingarm).hull(
      tubes,
      0.9,
      [
        [0.14, 0.33, 0.46, 0.022],
        [rearZ + 0.07, radiusM - 0.035, radiusM + 0.035, 0.022],
      ],
      tyreM + 0.035,
    );
    shop.on(BONE.chassis).pipe(tubes, [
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
}

/** Builds each different choice once, to be shown on the bikes that take it. */
function eachChoice<Choice>(bikes: Choice[][], build: (choice: Choice, only: number) => void): void {
  for (const choice of new Set(bikes.flat())) {
    const only = bikes.reduce((bits, choices, variant) => (choices.includes(choice) ? bits | (1 << variant) : bits), 0);
    build(choice, only === 2 ** bikes.length - 1 ? 0 : only);
  }
}

export function buildBike(shop: Coachwork, design: Design): void {
  wheel(shop, BONE.frontWheel, WHEEL.frontZ, 0.07, design);
  wheel(shop, BONE.rearWheel, WHEEL.rearZ, design.tyreM, design);
  shop.on(BONE.chassis).block(IRON, 0, 0.17, 0.22, 0.5, -0.27, 0.18);
  shop.block(BLACK, 0, 0.14, 0.46, 0.72, -0.31, 0.16);
  tail(shop, design);
  eachChoice(design.parts, (part, only) => {
    if (shop.level !== FAR || SEEN_FROM_AFAR.includes(part))
      PARTS[part](shop.on(MOUNTS[part] ?? BONE.chassis, only), design);
  });
  if (shop.level === FAR) return;
  eachChoice(
    design.pipes.map((kind) => [kind]),
    (kind, only) => pipes(shop, kind, only),
  );
  forks(shop, design);
  frame(shop, design);
}
