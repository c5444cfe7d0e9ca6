// The back of a bike: its seat, tail, lamps and pipes.

import type { Finish } from '../props/model.ts';
import { type Coachwork, FAR, NEAR, type Slice } from './coachwork.ts';
import { BEACON, type Design, LAMP_M, PIPE_ENDS, type Pipes, TAIL_Z, type Tail } from './designs.ts';
import { AMBER, BLACK, CHROME, HIDE, INK, IRON, PAINT, PLATE, SOOT, TAIL_LAMP } from './finishes.ts';
import { BONE } from './skeleton.ts';

// biome-ignore format: a table
const TAILS: Record<Tail, Slice[]> = {
  bench: [[0.1, 0.58, 0.76, 0.13], [0.45, 0.64, 0.77, 0.15], [0.75, 0.7, 0.78, 0.11], [1, 0.68, 0.75, 0.08]],
  ducktail: [[0.15, 0.58, 0.77, 0.13], [0.5, 0.67, 0.82, 0.16], [0.75, 0.74, 0.9, 0.15, 0.1], [1, 0.81, 0.95, 0.115, 0.2]],
  hump: [[0.2, 0.6, 0.77, 0.13], [0.52, 0.66, 0.84, 0.18], [0.66, 0.7, 0.99, 0.19, -0.25], [1, 0.8, 0.96, 0.135, -0.15]],
  wedge: [[0.2, 0.62, 0.77, 0.13], [0.52, 0.72, 0.86, 0.18, 0.2], [0.68, 0.79, 1, 0.19, -0.1], [1, 0.87, 1.01, 0.115, 0.25]],
  wide: [[0.15, 0.56, 0.77, 0.15], [0.5, 0.63, 0.83, 0.2], [0.72, 0.7, 0.93, 0.21], [1, 0.77, 0.94, 0.185]],
  panniers: [[0.15, 0.56, 0.77, 0.14], [0.5, 0.62, 0.82, 0.17], [0.75, 0.66, 0.86, 0.16], [1, 0.7, 0.87, 0.14]],
};

export function pipes(shop: Coachwork, kind: Pipes, only: number): void {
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

export function tail(shop: Coachwork, { tail: kind, paint }: Design): void {
  const y = LAMP_M[kind];
  const half = TAILS[kind][3][3];
  shop.on(BONE.chassis).hull(paint, 0.55, TAILS[kind]);
  if (kind === 'panniers') panniers(shop);
  if (shop.level === FAR) {
    shop.end(TAIL_LAMP, -half, half, y - 0.04, y + 0.04, TAIL_Z);
    return;
  }
  shop.hull(kind === 'bench' ? HIDE : BLACK, 0.6, [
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
