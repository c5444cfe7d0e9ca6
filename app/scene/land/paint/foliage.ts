// Paints every plant, leaf by leaf, lit from high on the right. A card is turned so that this is the sun's side.

import { lerp } from '../../../../sim/maths.ts';
import { Dice, ease } from '../chance.ts';
import { PLANT_ATLAS, type Plant, SPECIES } from '../species.ts';
import { BARK, Brush, blades, conifer, type Ramp, SNOW } from './brush.ts';
import { crown } from './crown.ts';
import { fan } from './fans.ts';
import { Pixels } from './pixels.ts';

const PALE_BARK: Ramp = [0x58503c, 0xa89c84, 0xf0e8d4];
const PALM_BARK: Ramp = [0x4c3828, 0x98784c, 0xd8bc88];
const NEEDLES: Ramp = [0x0c2430, 0x2c6440, 0x94b84c];
const BLUE_NEEDLES: Ramp = [0x0c2034, 0x245c54, 0x7cb080];
const OLIVE: Ramp = [0x142c2c, 0x486c34, 0xb0bc54];
const LEAVES: Ramp = [0x102c2c, 0x3c742c, 0xb8cc48];
const FRESH: Ramp = [0x143c30, 0x54902c, 0xd0e058];
const GOLD: Ramp = [0x6c401c, 0xd49c20, 0xffe860];
const SILVER: Ramp = [0x34403c, 0x7c8c5c, 0xd0d498];
const STRAW: Ramp = [0x806438, 0xc4a458, 0xf4e098];
const CACTUS: Ramp = [0x1c3828, 0x548040, 0xc0d078];
const BLOSSOM: Ramp = [0x784068, 0xf0a0bc, 0xfff0f4];
const PINK: Ramp = [0xa82860, 0xf05898, 0xffb0d0];
const ORANGE: Ramp = [0xb04810, 0xff8818, 0xffc040];
const RED: Ramp = [0x781418, 0xd83028, 0xff7860];
const FAIR: Ramp = [0x905840, 0xe0a47c, 0xffd8b8];
const DENIM: Ramp = [0x182850, 0x3868b0, 0x80b0e8];
const LEATHER: Ramp = [0x100c14, 0x2c2830, 0x585460];
const DUSTY: Ramp = [0x242c28, 0x5c6c3c, 0xb8b864];
const PURPLE: Ramp = [0x382878, 0x7060d0, 0xb8a8ff];

function frond(brush: Brush, ramp: Ramp, x0: number, y0: number, rise: number, bearing: number): void {
  const [side, near] = [Math.cos(bearing), Math.sin(bearing)];
  const light = 0.42 + 0.17 * rise + 0.2 * side + 0.08 * near;
  for (let out = 0.1; out < 1; out += 0.04) {
    const x = x0 + side * Math.cos(rise * 0.7) * out * 116;
    const y = y0 + Math.sin(rise) * out * 150 - out * out * 72 - near * out * 14;
    const leaflet = 6 + 22 * Math.sin(out * 2.9);
    for (const way of [-1, 1]) {
      const [tipX, tipY] = [side * 9 + way * leaflet * Math.abs(near) * 0.8, leaflet * (way * side * 0.35 - 0.65)];
      brush.ink(ramp, light - 0.1 + way * 0.14 + out * 0.12).stroke(x, y, x + tipX, y + tipY, 2.5, 0.6);
    }
    brush.ink(ramp, light + 0.3).stroke(x, y, x + side * 4, y + Math.sin(rise) * 6 - out * 6, 1.6);
  }
}

function palm(brush: Brush): void {
  const { dice, middle } = brush;
  const head = 412;
  for (let y = 0; y < head; y++) {
    const x = middle + 13 * Math.sin((y / head) * Math.PI);
    const radius = 4.5 + 4 * Math.exp(-y / 50);
    const scar = dice.roll(0, 0.08) - (y % 9 < 2 ? 0.16 : 0);
    const sun = ease(head - 30, head - 80, y);
    for (let over = -1; over <= 1; over += 0.1)
      brush.ink(PALM_BARK, 0.2 + sun * (0.36 + 0.4 * Math.sin(over * 2)) + scar).dab(x + over * radius, y, 0.8);
  }
  for (let dead = 0; dead < 3; dead++) frond(brush, PALM_BARK, middle, head + 16, -0.1, 3.9 + dead * 0.8);
  const fronds = Array.from({ length: 23 }, (_, index) => [lerp(-0.3, 1.3, index / 22), index * 2.4 + 0.3]);
  for (const [rise, bearing] of fronds.sort((a, b) => Math.sin(a[1]) - Math.sin(b[1])))
    frond(brush, LEAVES, middle, head, rise, bearing);
}

/** A ribbed stem through the points that `path` gives from 0 to 1, rounded off at its end. */
function cactusStem(brush: Brush, radius: number, path: (share: number) => [number, number]): void {
  const pieces = 12;
  for (let rib = -1; rib < 7; rib++) {
    const over = rib < 0 ? 0 : Math.sin((rib - 3) * 0.42) * 0.86;
    const light = rib < 0 ? 0.1 : 0.5 + 0.42 * Math.sin(over * 2) + (rib % 2) * 0.1;
    const onRib = (piece: number): [number, number] => {
      const [[x, y], [nextX, nextY]] = [path(piece / pieces), path(piece / pieces + 0.01)];
      const angle = Math.atan2(nextX - x, nextY - y);
      const dome = piece === pieces && rib >= 0 ? radius * 0.85 * Math.sqrt(1 - (over / 0.9) ** 2) : 0;
      return [x + Math.cos(angle) * over * radius, y - Math.sin(angle) * over * radius + dome];
    };
    for (let piece = 0; piece < pieces; piece++)
      brush
        .ink(CACTUS, rib < 0 && piece === pieces - 1 ? 0.35 : light)
        .stroke(...onRib(piece), ...onRib(piece + 1), radius * (rib < 0 ? 1 : 0.145));
  }
}

function saguaro(brush: Brush): void {
  for (const [reach, elbow, hand] of [
    [-80, 170, 350],
    [74, 235, 425],
    [-44, 300, 400],
  ])
    cactusStem(brush, 10 + Math.abs(reach) / 12, (share) => [
      brush.middle + reach * (1 - (1 - share) ** 3.5),
      lerp(elbow, hand, share ** 2.2),
    ]);
  cactusStem(brush, 23, (share) => [brush.middle + 4 * Math.sin(share * 4), share * 478]);
}

function pricklyPear(brush: Brush): void {
  for (let pad = 0; pad < 26; pad++) {
    const [angle, reach] = [brush.dice.roll(-1.1, 1.1), 140 - pad * 5];
    const [x, y] = [brush.middle + Math.sin(angle) * reach * 0.7, Math.cos(angle) * reach];
    const light = 0.3 + y / 500 + angle * 0.14 + brush.dice.roll(0, 0.2);
    for (let coat = 0; coat < 3; coat++) {
      const [left, foot] = [x + coat * 2.5, y + coat * 3];
      brush
        .ink(CACTUS, light + (coat - 1) * 0.18)
        .stroke(left, foot, left + angle * 12, foot + 20, 13 - coat * 3.5, 20 - coat * 4);
    }
    if (pad < 9) brush.ink(PINK, 0.3).dab(x + angle * 20, y + 42, 5);
  }
}

function windWheel(brush: Brush): void {
  const at = (angle: number, reach: number): [number, number] => [
    brush.middle + Math.cos(angle) * reach,
    brush.middle + Math.sin(angle) * reach,
  ];
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) brush.ink(BARK, 0.3).dab(...at(angle, 84), 2);
  for (let vane = 0; vane < 16; vane++) {
    const angle = (vane * Math.PI) / 8;
    brush.ink(BARK, 0.3).stroke(...at(0, 0), ...at(angle, 60), 1.8);
    for (let turn = -0.13; turn < 0.13; turn += 0.02)
      brush.ink(SNOW, 0.6 + turn * 3).stroke(...at(angle + turn, 48), ...at(angle + turn, 120), 1.6);
  }
}

const SHRUB = { y: 62, rx: 68, ry: 80, lobes: 11, lobe: 44, leaf: 3.4 };
const TUFT = { count: 60, width: 3.2, spread: 48 };

type Painter = readonly [Ramp, (brush: Brush, ramp: Ramp) => void];

function painter<Plan>(paint: (brush: Brush, ramp: Ramp, plan: Plan) => void, ramp: Ramp, plan: Plan): Painter {
  return [ramp, (brush) => paint(brush, ramp, plan)];
}

// biome-ignore format: a table
const PAINTERS: Record<Plant, Painter> = {
  fir: painter(conifer, NEEDLES, { bareTo: 78, spread: 122, whorls: 15, droop: 0.5 }),
  spruce: painter(conifer, BLUE_NEEDLES, { bareTo: 70, spread: 84, whorls: 20, droop: 0.8 }),
  pine: painter(conifer, OLIVE, { bareTo: 180, spread: 112, whorls: 9, droop: 0.05 }),
  snowyFir: painter(conifer, BLUE_NEEDLES, { bareTo: 100, spread: 116, whorls: 12, droop: 0.7, snowy: true }),
  aspen: painter(crown, GOLD, { y: 305, rx: 68, ry: 165, lobes: 19, lobe: 38, leaf: 2.6, trunk: [PALE_BARK, 6, 190] }),
  poplar: painter(crown, FRESH, { y: 235, rx: 32, ry: 225, lobes: 22, lobe: 32, leaf: 2.5, squash: 1.35, trunk: [BARK, 7, 90] }),
  palm: [LEAVES, palm],
  saguaro: [CACTUS, saguaro],
  oak: painter(crown, LEAVES, { y: 275, rx: 180, ry: 158, lobes: 21, lobe: 63, leaf: 3.3, squash: 0.7, trunk: [BARK, 15, 115] }),
  sycamore: painter(crown, FRESH, { y: 295, rx: 160, ry: 165, lobes: 19, lobe: 59, leaf: 3.3, trunk: [PALE_BARK, 12, 130] }),
  cypress: painter(crown, NEEDLES, { y: 300, rx: 160, ry: 165, lobes: 13, lobe: 82, leaf: 3, squash: 0.38, trunk: [BARK, 14, 120] }),
  orange: painter(crown, LEAVES, { y: 250, rx: 135, ry: 150, lobes: 13, lobe: 98, leaf: 5, trunk: [BARK, 18, 100], fruit: [ORANGE, 0.22] }),
  bush: painter(crown, LEAVES, SHRUB),
  sage: painter(crown, SILVER, { ...SHRUB, y: 42, ry: 56, rx: 76, lobe: 36, leaf: 2.6 }),
  oleander: painter(crown, LEAVES, { ...SHRUB, fruit: [PINK, 0.55] }),
  broom: painter(crown, FRESH, { ...SHRUB, fruit: [GOLD, 0.7] }),
  vine: painter(crown, FRESH, { y: 125, rx: 62, ry: 52, lobes: 6, lobe: 48, leaf: 4.4, trunk: [BARK, 6, 70], fruit: [PURPLE, 0.06] }),
  almond: painter(crown, BLOSSOM, { y: 145, rx: 88, ry: 76, lobes: 18, lobe: 29, leaf: 2, trunk: [BARK, 8, 62] }),
  juniper: painter(crown, DUSTY, { y: 110, rx: 80, ry: 96, lobes: 12, lobe: 37, leaf: 2.4, trunk: [BARK, 8, 45] }),
  grass: painter(blades, FRESH, TUFT),
  straw: painter(blades, STRAW, TUFT),
  poppies: painter(blades, FRESH, { ...TUFT, bloom: ORANGE }),
  lupins: painter(blades, FRESH, { ...TUFT, bloom: PURPLE, spike: 46 }),
  yucca: painter(blades, [0x204038, 0x508868, 0xa8cc98], { count: 44, width: 7, spread: 8 }),
  pear: [CACTUS, pricklyPear],
  wheel: [SNOW, windWheel],
  cheering: painter(fan, RED, { skin: FAIR, legs: DENIM, hair: BARK, hands: [1, 1], size: 1 }),
  waving: painter(fan, SNOW, { skin: PALM_BARK, legs: DENIM, hair: LEATHER, hands: [0, 1], size: 0.97 }),
  watching: painter(fan, LEATHER, { skin: FAIR, legs: DENIM, hair: RED, hands: [0, 0.1], size: 1.03 }),
  flagging: painter(fan, GOLD, { skin: BARK, legs: LEATHER, hair: LEATHER, hands: [0.1, 1], size: 0.98, flag: RED }),
  clapping: painter(fan, PINK, { skin: FAIR, legs: SNOW, hair: GOLD, hands: [0.55, 0.55], size: 0.94 }),
  child: painter(fan, DENIM, { skin: FAIR, legs: STRAW, hair: ORANGE, hands: [0.9, 1], size: 0.8 }),
};

export function paintPlants(): Pixels {
  const pixels = new Pixels(PLANT_ATLAS.width, PLANT_ATLAS.height);
  for (const plant of Object.keys(PAINTERS) as Plant[]) {
    const [ramp, paint] = PAINTERS[plant];
    pixels.cell = SPECIES[plant];
    const brush = new Brush(pixels, new Dice(plant));
    // Clear texels take the plant's own colour, or its edges would darken as it shrinks with distance.
    brush.ink(ramp, 0.45, 0).flood();
    paint(brush, ramp);
  }
  return pixels;
}
