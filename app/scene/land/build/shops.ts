// Main streets: false fronts and boardwalks in the gold country, stucco and awnings by the harbour (T1).
// The wall line is a boardwalk's rail, a shop's own face, or a yard's fence.

import { type Side, wallAt, type Zone } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import { wallOf } from '../lie.ts';
import type { Mason } from '../mason.ts';
import { FITTINGS, HARBOUR_SHOPS, POSTERS, SURFACES, signFor, WESTERN_SHOPS } from '../swatches.ts';
import { bays, STUCCO } from './houses.ts';
import type { Site } from './site.ts';
import { besideGates } from './walls.ts';

const LOTS_PER_CHUNK = 7;
const SMALLEST_LOT_M = 6;
const PORCH_M = 2.3;
const DEPTH_M = 12;
const PAINTS = [0xc85438, 0xf0c060, 0x5ca098, 0xf4e4c4, 0xb88450, 0x7898b8, 0x94683c, 0xf0d8a0, 0xd08458, 0x98a868];
const AWNINGS = [0xf05040, 0x30a0b8, 0xffc030, 0x48b070, 0x4878d8];
const BUNTING = [0xe83828, 0xfff8e8, 0x3060c8, 0xffc828];
const TRIM = 0xf8ecd4;

interface Shop {
  length: number;
  harbour: boolean;
  /** How far its face stands behind the wall line. */
  x: number;
  heightM: number;
  storeys: number;
  colour: number;
  words: string;
  dice: Dice;
}

function planShop(length: number, harbour: boolean, dice: Dice): Shop {
  const storeys = dice.pick(harbour ? [1, 2, 2, 3] : [1, 2, 2, 2, 3]);
  return {
    length,
    harbour,
    storeys,
    dice,
    x: harbour ? 0 : PORCH_M,
    heightM: (harbour ? 2.6 : 3.3) + storeys * 3 + dice.roll(0, 1),
    colour: dice.pick(harbour ? STUCCO : PAINTS),
    words: dice.pick(harbour ? HARBOUR_SHOPS : WESTERN_SHOPS),
  };
}

function shell(mason: Mason, { length, harbour, x, heightM, colour, dice }: Shop): void {
  const skin = harbour
    ? SURFACES.stucco
    : dice.pick([SURFACES.siding, SURFACES.siding, SURFACES.planks, SURFACES.brick]);
  const [z0, z1] = harbour ? [0, length] : [0.45, length - 0.45];
  const [back, middle] = [x + DEPTH_M, length / 2];
  mason.coat(colour, skin);
  if (harbour) {
    mason.walls(x, back, -0.5, heightM, z0, z1).coat(0xd0683c, SURFACES.tiles);
    const [eave, ridge] = [heightM - 0.1, heightM + 2.6];
    mason.quad([-0.7, eave, z1 + 0.4], [-0.7, eave, -0.4], [5, ridge, middle - 1], [5, ridge, middle + 1]);
    mason.quad([-0.7, eave, -0.4], [back, eave, -0.4], [back - 4, ridge, middle - 1], [5, ridge, middle - 1]);
    mason.coat(TRIM).level(-0.7, back, eave - 0.02, -0.4, z1 + 0.4);
    return;
  }
  const eaves = heightM - 1.9;
  mason.walls(x, x + 0.35, -0.5, heightM, z0, z1).walls(x + 0.35, back, -0.5, eaves, z0 + 0.1, z1 - 0.1);
  const crown = dice.pick([0, 0.8, 1.3]);
  const shoulder = dice.pick([0.05, length * 0.2]);
  if (crown)
    mason.quad(
      [x, heightM, middle + length * 0.28],
      [x, heightM, middle - length * 0.28],
      [x, heightM + crown, middle - shoulder],
      [x, heightM + crown, middle + shoulder],
    );
  mason.coat(dice.pick([0x8c7868, 0xa86440, 0x788088]), SURFACES.tin);
  for (const z of [z0 - 0.2, z1 + 0.2])
    mason.quad(
      [x + 0.35, eaves, z],
      [back, eaves, z],
      [back, heightM - 0.2, middle],
      [x + 0.35, heightM - 0.2, middle],
    );
  mason.quad([-0.25, 3.25, z1], [-0.25, 3.25, z0], [x, 3.95, z0], [x, 3.95, z1]);
}

function porch(mason: Mason, { length, colour, dice }: Shop): void {
  const paint = dice.pick([TRIM, TRIM, 0x8c6844]);
  mason
    .coat(0xa88458, SURFACES.planks)
    .level(0, PORCH_M + 1, 0.36, 0, length)
    .coat(0x6c5038, SURFACES.timber)
    .front(0, -0.2, 0.36, 0, length);
  mason
    .coat(paint, SURFACES.timber)
    .front(0, 1.08, 1.22, 0, length)
    .front(0, 0.68, 0.76, 0, length)
    .front(-0.25, 3, 3.27, 0.45, length - 0.45);
  for (let post = 0; post <= 3; post++) mason.post(0, 0.5 + (post * (length - 1.2)) / 3, 0.2, 0.36, 3.25);
  mason
    .coat(colour, SURFACES.planks)
    .quad([-0.25, 3, 0.45], [PORCH_M, 3, 0.45], [PORCH_M, 3.95, 0.45], [-0.25, 3.25, 0.45]);
  mason.coat(0x6c5038, SURFACES.planks).front(PORCH_M + 0.8, 0, 2.4, -0.5, 0.5);
  if (dice.roll() < 0.5)
    mason.coat(0x946438, SURFACES.planks).lathe(0.8, dice.roll(1, length - 1), 6, [
      [0.36, 0.36],
      [0.46, 0.85],
      [0.36, 1.35],
      [0, 1.35],
    ]);
}

function balcony(mason: Mason, { length }: Shop): void {
  const [z0, z1] = [0.45, length - 0.45];
  mason.coat(TRIM, SURFACES.timber).front(-0.2, 4.3, 4.42, z0, z1).facing(-0.2, PORCH_M, 4.3, 4.42, z0);
  for (const z of bays(z1 - z0, 0.9)) mason.facing(-0.2, -0.08, 3.25, 4.3, z0 + z);
}

function awning(mason: Mason, { length, dice }: Shop): void {
  const [z0, z1] = [0.7, length - 0.7];
  const colour = dice.pick(AWNINGS);
  const stripes = 9;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [near, far] = [z0 + ((z1 - z0) * stripe) / stripes, z0 + ((z1 - z0) * (stripe + 1)) / stripes];
    mason.coat(stripe % 2 ? 0xfffcf0 : colour, SURFACES.canvas, 0.3);
    mason.quad([-1.7, 3, far], [-1.7, 3, near], [0, 3.95, near], [0, 3.95, far]).front(-1.7, 2.7, 3, near, far);
  }
  mason.quad([-1.7, 2.7, z0], [0, 2.9, z0], [0, 3.95, z0], [-1.7, 3, z0]);
}

/** Stucco is plain, so a harbour shop has a plinth, piers and string courses, and iron balconies. */
function mouldings(mason: Mason, { length, heightM, storeys, colour, dice }: Shop): void {
  mason.coat(0xa08870, SURFACES.brick).front(-0.03, 0, 0.55, 0, length).coat(TRIM, SURFACES.stucco);
  mason.post(-0.14, 0, 0.45, 0, heightM);
  for (let storey = 1; storey < storeys; storey++) {
    const floor = 1.2 + storey * 3;
    mason.coat(TRIM).front(-0.16, floor, floor + 0.22, 0, length);
    if (dice.roll() < 0.35) continue;
    const [z0, z1] = [length * 0.24, length * 0.76];
    mason.coat(colour, SURFACES.stucco).box(-1, 0, floor, floor + 0.24, z0, z1);
    mason
      .coat(0x283038)
      .front(-1, floor + 1.1, floor + 1.18, z0, z1)
      .facing(-1, 0, floor + 1.1, floor + 1.18, z0);
    for (const z of bays(z1 - z0, 0.7)) mason.facing(-1, -0.93, floor, floor + 1.1, z0 + z);
    mason.shadow(-0.09, floor - 1.1, floor, z0, z1, 0);
  }
}

function fittings(mason: Mason, shop: Shop): void {
  const { length, harbour, x, heightM, storeys, words, dice } = shop;
  const face = x - 0.06;
  const floor = harbour ? 0 : 0.36;
  const middle = length / 2;
  if (harbour) {
    awning(mason, shop);
    mouldings(mason, shop);
  } else porch(mason, shop);
  if (!harbour && storeys > 1 && dice.roll() < 0.5) balcony(mason, shop);
  mason
    .coat(0xffffff, FITTINGS.door)
    .front(face, floor, floor + 2.6, middle - 0.9, middle + 0.9)
    .coat(0xffffff, FITTINGS.display, 0.15);
  mason
    .front(face, floor + 0.6, floor + 2.6, 1, middle - 1.3)
    .front(face, floor + 0.6, floor + 2.6, middle + 1.3, length - 1);
  mason.coat(0xffffff, harbour ? FITTINGS.shuttered : FITTINGS.sash);
  for (let storey = 1; storey < storeys; storey++) {
    const sill = 1.5 + storey * 3;
    for (const z of bays(length)) mason.front(face, sill, sill + 1.8, z - 0.75, z + 0.75);
    for (const at of harbour || storey < storeys - 1 || heightM > sill + 3.7 ? [2, 5.5] : [])
      mason.facing(x + at - 0.7, x + at + 0.7, sill, sill + 1.7, harbour ? -0.06 : 0.48);
  }
  const [z0, z1] = harbour ? [0, length] : [0.45, length - 0.45];
  const veil = face - 0.02;
  if (harbour) mason.shadow(veil, 1.5, 3.9, 0.7, length - 0.7, 0.75);
  else mason.shadow(veil, floor, 3.95, z0, z1, 0.45);
  mason.shadow(face + 0.03, heightM - 1.3, heightM - 0.1, z0, z1, 0);
  if (!harbour)
    mason.coat(TRIM, SURFACES.timber).box(x - 0.35, x + 0.45, heightM - 0.25, heightM + 0.05, 0.2, length - 0.2);
  const half = Math.min(3.2, middle - 0.8);
  mason.coat(0xffffff, signFor(words), 0.3).front(face, heightM - 1.65, heightM - 0.35, middle - half, middle + half);
  if (dice.roll() < 0.35) return;
  // A sign square to the street is the only kind that can be read at speed.
  const y = dice.roll(4.1, Math.min(5.6, heightM - 1.2));
  mason
    .facing(x - 3.9, x - 0.2, y, y + 0.95, 0.9)
    .coat(0x302820)
    .facing(x - 4.1, x, y + 1, y + 1.08, 0.9);
}

function yard(mason: Mason, length: number): void {
  mason.coat(TRIM, SURFACES.timber).front(0.03, 0.35, 0.47, 0, length).front(0.03, 0.9, 1.02, 0, length);
  for (const z of bays(length, 0.7)) mason.post(0, z - 0.07, 0.14, 0, 1.3);
}

function bunting({ mason, lie }: Site, along: number): void {
  const [left, right] = [-wallAt(lie.course, along, -1) - 0.4, wallAt(lie.course, along, 1) + 0.4];
  const flags = 26;
  const point = (flag: number): [number, number] => [
    left + ((right - left) * flag) / flags,
    6.8 + 1.6 * ((2 * flag) / flags - 1) ** 2,
  ];
  mason.at(along, 0).coat(0x6c5038, SURFACES.timber);
  for (const x of [left - 0.1, right - 0.1]) mason.walls(x, x + 0.2, 0, 8.6, 0, 0.2);
  for (let flag = 0; flag < flags; flag++) {
    const [[x0, y0], [x1, y1]] = [point(flag), point(flag + 1)];
    const tip = [(x0 + x1) / 2, y0 - 0.95, 0] as const;
    mason.coat(BUNTING[flag % BUNTING.length], SURFACES.plain, 0.4).quad(tip, tip, [x1, y1, 0], [x0, y0, 0]);
  }
}

function lots(site: Site, zone: Zone): [number, number][] {
  const first = zone.from === 0 ? Number.NEGATIVE_INFINITY : zone.from;
  const line = (lot: number): number =>
    site.from +
    (lot * CHUNK_M) / LOTS_PER_CHUNK +
    (lot % LOTS_PER_CHUNK ? new Dice('lot', site.chunk * 8 + lot).roll(-2, 2) : 0);
  return Array.from({ length: LOTS_PER_CHUNK }, (_, lot) => [
    Math.max(line(lot), first),
    Math.min(line(lot + 1), zone.to),
  ])
    .filter(([from, to]) => to > from)
    .flatMap(([from, to]) => besideGates(site, from, to));
}

function buildLot(site: Site, zone: Zone, side: Side, from: number, to: number, near: boolean): void {
  const length = site.mason.alongWall(from, to, side);
  const opensOnLandmark = site.lie.course.landmarks.some(
    (mark) => mark.side === side && to > mark.along - 40 && from < mark.along + 20,
  );
  if (length < SMALLEST_LOT_M || opensOnLandmark) {
    if (near) yard(site.mason, length);
    return;
  }
  const shop = planShop(length, zone.country === 'harbour', new Dice('shop', Math.round(from) * 2 + (side + 1) / 2));
  if (near) fittings(site.mason, shop);
  else shell(site.mason, shop);
  const onCorner = site.lie.course.sideRoads.some(({ along }) => from > along && from < along + 2 * SMALLEST_LOT_M);
  // Riders look straight at the flank of a shop past a side road, so it carries a poster.
  if (near && onCorner)
    site.mason
      .coat(0xf0e4d0, shop.dice.pick(POSTERS))
      .facing(shop.x + 2, shop.x + 8, 1.2, 4.2, shop.harbour ? -0.08 : 0.46);
}

/** From afar a shop is its shell. Porches, windows and signs are added `near`. */
export function buildShops(site: Site, near: boolean): void {
  for (const zone of site.lie.course.zones) {
    for (const side of SIDES) {
      if (wallOf(zone, side) !== 'shopfront') continue;
      for (const [from, to] of lots(site, zone)) {
        buildLot(site, zone, side, from, to, near);
      }
    }
    const along = site.from + CHUNK_M / 2;
    const festive = near && zone.country === 'town' && site.chunk % 3 === 1;
    if (festive && along > zone.from && along < zone.to && besideGates(site, along - 1, along + 1).length === 1)
      bunting(site, along);
  }
}
