// Paints every plant, leaf by leaf, lit from above. The shader adds the side that the sun is on.

import { lerp } from '../../../../sim/maths.ts';
import { Dice } from '../chance.ts';
import { PLANT_ATLAS, type Plant, SPECIES } from '../species.ts';
import { BARK, Brush, blades, conifer, crown, type Ramp, SNOW } from './brush.ts';
import { type Painting, Pixels } from './pixels.ts';

const PALE_BARK: Ramp = [0x58503c, 0xa89c84, 0xf0e8d4];
const PALM_BARK: Ramp = [0x4c3828, 0x98784c, 0xd8bc88];
const NEEDLES: Ramp = [0x0c2424, 0x245838, 0x74a448];
const BLUE_NEEDLES: Ramp = [0x0c2028, 0x205048, 0x649c74];
const OLIVE: Ramp = [0x182c20, 0x406432, 0x98ac50];
const LEAVES: Ramp = [0x142c1c, 0x3c7028, 0xa8c448];
const FRESH: Ramp = [0x1c4020, 0x58942c, 0xc4dc58];
const GOLD: Ramp = [0x6c5018, 0xd0a020, 0xffe860];
const SILVER: Ramp = [0x3c4434, 0x7c8c5c, 0xc4cc94];
const STRAW: Ramp = [0x806438, 0xc4a458, 0xf4e098];
const CACTUS: Ramp = [0x24401c, 0x588440, 0xb0c870];
const BLOSSOM: Ramp = [0x9c5870, 0xf0a8c0, 0xfff0f4];
const PINK: Ramp = [0xa82860, 0xf05898, 0xffb0d0];
const ORANGE: Ramp = [0xb04810, 0xff8818, 0xffc040];
const PURPLE: Ramp = [0x382878, 0x7060d0, 0xb8a8ff];

function palm(brush: Brush): void {
  const { dice, middle } = brush;
  const head = 405;
  for (let y = 0; y < head; y++) {
    const x = middle + 13 * Math.sin((y / head) * Math.PI);
    const radius = 5 + 4 * Math.exp(-y / 50);
    const scar = dice.roll(0, 0.12) - (dice.roll() < 0.2 ? 0.14 : 0);
    for (let over = -1; over <= 1; over += 0.1)
      brush.ink(PALM_BARK, 0.68 - 0.5 * over * over + scar).dab(x + over * radius, y, 0.8);
  }
  const fronds = 30;
  for (let frond = 0; frond < fronds; frond++) {
    const rise = lerp(-0.9, 1.35, frond / fronds);
    const side = Math.cos(frond * 2.4);
    for (let out = 0.08; out < 1; out += 0.028) {
      const x = middle + side * Math.cos(rise * 0.75) * out * 112;
      const y = head + Math.sin(rise) * out * 125 - out * out * 46;
      const leaflet = 6 + 17 * Math.sin(out * 2.9);
      for (const way of [-1, 1]) {
        const light = (frond < 4 ? 0 : 0.25) + (0.45 * frond) / fronds + way * 0.13 + dice.roll(-0.08, 0.12);
        brush
          .ink(frond < 4 ? STRAW : LEAVES, light)
          .stroke(
            x,
            y,
            x + side * 7 + way * leaflet * (1.05 - Math.abs(side)),
            y - leaflet * (0.55 - way * 0.4),
            1.5,
            0.6,
          );
      }
    }
  }
}

function saguaro(brush: Brush): void {
  const column = (x: number, from: number, to: number, radius: number): void => {
    brush.ink(CACTUS, 0.12).stroke(x, from, x, to, radius);
    for (let rib = -2; rib <= 2; rib++)
      brush
        .ink(CACTUS, 0.75 - Math.abs(rib) * 0.15)
        .stroke(
          x + rib * radius * 0.37,
          from,
          x + rib * radius * 0.34,
          to + radius * (0.8 - rib * rib * 0.12),
          radius * 0.125,
        );
  };
  for (const [reach, elbow, hand] of [
    [-78, 190, 360],
    [72, 250, 425],
  ]) {
    brush.limb(CACTUS, brush.middle, elbow - 14, brush.middle + reach * 0.65, elbow - 14, 15, 16);
    brush.limb(CACTUS, brush.middle + reach * 0.65, elbow - 14, brush.middle + reach, elbow + 16, 16, 17);
    column(brush.middle + reach, elbow + 16, hand, 17);
  }
  column(brush.middle, 0, 478, 24);
}

function pricklyPear(brush: Brush): void {
  for (let pad = 0; pad < 26; pad++) {
    const [angle, reach] = [brush.dice.roll(-1.1, 1.1), 140 - pad * 5];
    const [x, y] = [brush.middle + Math.sin(angle) * reach * 0.7, Math.cos(angle) * reach];
    brush.ink(CACTUS, 0.1).stroke(x, y, x + angle * 12, y + 20, 13, 20);
    brush.ink(CACTUS, brush.dice.roll(0.45, 0.85)).stroke(x, y + 2, x + angle * 12, y + 21, 10, 17.5);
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

const SHRUB = { y: 74, rx: 82, ry: 92, clumps: 24, clump: 34, leaf: 3.6 };
const TUFT = { count: 60, width: 3.2, spread: 48 };

type Painter = readonly [Ramp, (brush: Brush, ramp: Ramp) => void];

function painter<Plan>(paint: (brush: Brush, ramp: Ramp, plan: Plan) => void, ramp: Ramp, plan: Plan): Painter {
  return [ramp, (brush) => paint(brush, ramp, plan)];
}

const PAINTERS: Record<Plant, Painter> = {
  fir: painter(conifer, NEEDLES, { bareTo: 78, spread: 122, whorls: 21, droop: 0.5 }),
  spruce: painter(conifer, BLUE_NEEDLES, { bareTo: 70, spread: 84, whorls: 27, droop: 0.8 }),
  pine: painter(conifer, OLIVE, { bareTo: 180, spread: 112, whorls: 11, droop: 0.05 }),
  snowyFir: painter(conifer, BLUE_NEEDLES, { bareTo: 100, spread: 116, whorls: 15, droop: 0.7, snowy: true }),
  aspen: painter(crown, GOLD, { y: 320, rx: 82, ry: 160, clumps: 46, clump: 27, leaf: 2.6, trunk: [PALE_BARK, 7] }),
  poplar: painter(crown, FRESH, {
    y: 262,
    rx: 44,
    ry: 215,
    clumps: 70,
    clump: 22,
    leaf: 2.5,
    squash: 1.3,
    trunk: [BARK, 8],
  }),
  palm: [LEAVES, palm],
  saguaro: [CACTUS, saguaro],
  oak: painter(crown, LEAVES, {
    y: 280,
    rx: 200,
    ry: 165,
    clumps: 72,
    clump: 46,
    leaf: 3.2,
    squash: 0.68,
    trunk: [BARK, 15],
  }),
  sycamore: painter(crown, FRESH, {
    y: 295,
    rx: 155,
    ry: 172,
    clumps: 62,
    clump: 42,
    leaf: 3.2,
    trunk: [PALE_BARK, 13],
  }),
  cypress: painter(crown, NEEDLES, {
    y: 310,
    rx: 185,
    ry: 130,
    clumps: 34,
    clump: 62,
    leaf: 3,
    squash: 0.34,
    trunk: [BARK, 14],
  }),
  orange: painter(crown, LEAVES, {
    y: 270,
    rx: 185,
    ry: 180,
    clumps: 52,
    clump: 56,
    leaf: 5,
    trunk: [BARK, 20],
    fruit: [ORANGE, 0.045],
  }),
  bush: painter(crown, LEAVES, SHRUB),
  sage: painter(crown, SILVER, { ...SHRUB, y: 52, ry: 66, clump: 28, leaf: 2.6 }),
  oleander: painter(crown, LEAVES, { ...SHRUB, fruit: [PINK, 0.2] }),
  broom: painter(crown, FRESH, { ...SHRUB, fruit: [GOLD, 0.25] }),
  vine: painter(crown, FRESH, {
    y: 135,
    rx: 62,
    ry: 68,
    clumps: 18,
    clump: 32,
    leaf: 5,
    trunk: [BARK, 6],
    fruit: [PURPLE, 0.025],
  }),
  almond: painter(crown, BLOSSOM, { y: 148, rx: 98, ry: 78, clumps: 44, clump: 21, leaf: 2, trunk: [BARK, 9] }),
  juniper: painter(crown, OLIVE, { y: 115, rx: 88, ry: 92, clumps: 30, clump: 28, leaf: 2.4, trunk: [BARK, 8] }),
  grass: painter(blades, FRESH, TUFT),
  straw: painter(blades, STRAW, TUFT),
  poppies: painter(blades, FRESH, { ...TUFT, bloom: ORANGE }),
  lupins: painter(blades, FRESH, { ...TUFT, bloom: PURPLE, spike: 46 }),
  yucca: painter(blades, [0x204038, 0x508868, 0xa8cc98], { count: 44, width: 7, spread: 8 }),
  pear: [CACTUS, pricklyPear],
  wheel: [SNOW, windWheel],
};

export function* paintPlants(): Painting {
  const pixels = new Pixels(PLANT_ATLAS.width, PLANT_ATLAS.height);
  for (const plant of Object.keys(PAINTERS) as Plant[]) {
    const [ramp, paint] = PAINTERS[plant];
    pixels.cell = SPECIES[plant];
    const brush = new Brush(pixels, new Dice(plant));
    // Clear texels take the plant's own colour, or its edges would darken as it shrinks with distance.
    brush.ink(ramp, 0.45, 0).flood();
    paint(brush, ramp);
    yield;
  }
  return pixels;
}
