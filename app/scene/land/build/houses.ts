// Pitched-roofed buildings, from a shed to a lodge, and the things that stand about in the country between them.

import { zoneAt } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import type { Mason } from '../mason.ts';
import type { Cell } from '../species.ts';
import { FITTINGS, POSTERS, SURFACES } from '../swatches.ts';
import { cropOf, openGround } from './planting.ts';
import type { Site } from './site.ts';

export interface House {
  widthM: number;
  lengthM: number;
  eavesM: number;
  ridgeM: number;
  wall: readonly [number, Cell];
  roof: readonly [number, Cell];
  window?: Cell;
}

export const FOOTING_M = 3;
const OVERHANG_M = 0.55;
const STOREY_M = 3.1;

/** Its gable faces the riders, from its corner at `x`, `z`. */
export function house(mason: Mason, x: number, z: number, plan: House): void {
  const { widthM, lengthM, eavesM, ridgeM } = plan;
  const [x1, z1, middle] = [x + widthM, z + lengthM, x + widthM / 2];
  mason.coat(0x8c8478, SURFACES.brick).walls(x, x1, -FOOTING_M, 0, z, z1);
  mason.coat(...plan.wall).walls(x, x1, 0, eavesM, z, z1);
  for (const end of [z, z1])
    mason.quad([x, eavesM, end], [x1, eavesM, end], [middle + 0.01, ridgeM, end], [middle, ridgeM, end]);
  const low = eavesM - (OVERHANG_M * (ridgeM - eavesM)) / (widthM / 2) + 0.08;
  const [near, far, top] = [z - OVERHANG_M, z1 + OVERHANG_M, ridgeM + 0.08];
  for (const edge of [x - OVERHANG_M, x1 + OVERHANG_M]) {
    mason.coat(...plan.roof).quad([edge, low, near], [edge, low, far], [middle, top, far], [middle, top, near]);
    mason
      .coat(0xf0e8d8)
      .quad([edge, low - 0.3, near], [middle, top - 0.3, near], [middle, top, near], [edge, low, near]);
  }
  if (!plan.window) return;
  mason.coat(0xffffff, plan.window);
  for (let sill = 0.9; sill + 1.7 < eavesM; sill += STOREY_M) {
    for (const at of bays(widthM)) mason.facing(x + at - 0.65, x + at + 0.65, sill, sill + 1.6, z - 0.1);
    for (const at of bays(lengthM)) mason.front(x - 0.1, sill, sill + 1.6, z + at - 0.65, z + at + 0.65);
  }
}

/** The middles of evenly spaced windows in a wall. */
export function bays(lengthM: number, bayM = 3.2): number[] {
  const count = Math.max(1, Math.floor(lengthM / bayM));
  return Array.from({ length: count }, (_, bay) => ((bay + 0.5) * lengthM) / count);
}

export const COTTAGE: House = {
  widthM: 8,
  lengthM: 11,
  eavesM: 3.3,
  ridgeM: 6,
  wall: [0xfff4dc, SURFACES.siding],
  roof: [0x9c4c38, SURFACES.shingles],
  window: FITTINGS.shuttered,
};
export const CABIN: House = {
  ...COTTAGE,
  ridgeM: 7,
  wall: [0x9c6c40, SURFACES.logs],
  roof: [0x3c6c54, SURFACES.tin],
  window: FITTINGS.sash,
};
export const SHACK: House = {
  widthM: 5.5,
  lengthM: 8,
  eavesM: 2.8,
  ridgeM: 4.4,
  wall: [0x9c8468, SURFACES.planks],
  roof: [0xa86440, SURFACES.tin],
  window: FITTINGS.sash,
};
export const STUCCO = [0xfff0d8, 0xffc8a8, 0xa8e0dc, 0xffe090, 0xffffff, 0xf8a8a0, 0xb0ccf0];

function hoarding(mason: Mason, poster: Cell): void {
  mason.coat(0x6c5440, SURFACES.timber);
  for (const x of [1, 5.3, 9.6]) mason.walls(x, x + 0.35, -FOOTING_M, 3.2, 0.2, 0.55);
  mason.coat(0xf0e8d8).box(-0.25, 11.25, 2.75, 8.75, 0.15, 0.5).coat(0xffffff, poster, 0.35).facing(0, 11, 3, 8.5, 0);
}

function hayBale(mason: Mason): void {
  const rim = (index: number): [number, number] => [
    Math.cos((index * Math.PI) / 4) * 0.95,
    0.8 + Math.sin((index * Math.PI) / 4) * 0.95,
  ];
  mason.coat(0xf0cc68, SURFACES.hay);
  for (let index = -1; index < 5; index++) {
    const [[x0, y0], [x1, y1]] = [rim(index), rim(index + 1)];
    mason.quad([x0, y0, 0], [x0, y0, 1.5], [x1, y1, 1.5], [x1, y1, 0]);
  }
  mason.coat(0xd8ac48, SURFACES.hay);
  for (const [a, b, c, d] of [
    [0, 1, 2, 3],
    [0, 3, 4, 7],
    [4, 5, 6, 7],
  ])
    mason.quad([...rim(a), 0], [...rim(b), 0], [...rim(c), 0], [...rim(d), 0]);
}

const DWELLINGS = { pines: CABIN, farmland: COTTAGE, orchard: COTTAGE, desert: SHACK, town: SHACK };
const HOARDING_CHUNKS = 9;

export function buildHomesteads(site: Site): void {
  const { lie, mason, from, chunk } = site;
  const { country } = zoneAt(lie.course.zones, from);
  const dice = new Dice('homesteads', chunk);
  const stand = (side: -1 | 1, offset: number): boolean => {
    const foot = openGround(site, from + dice.roll(0, CHUNK_M - 12), side, offset);
    if (foot) mason.at(foot.along, foot.across, foot.place);
    return foot !== null && foot.extra.x < 0.3;
  };
  for (const side of SIDES) {
    const crop = cropOf(site, side);
    for (let bale = crop === 'hay' ? 6 : 0; bale > 0; bale--) if (stand(side, dice.roll(3, 45))) hayBale(mason);
    for (let villa = country === 'harbour' ? 5 : 0; villa > 0; villa--) {
      const plan: House = {
        ...COTTAGE,
        eavesM: 6.2,
        ridgeM: 8,
        wall: [dice.pick(STUCCO), SURFACES.stucco],
        roof: [0xd0683c, SURFACES.tiles],
      };
      if (stand(side, dice.roll(40, 260))) house(mason, 0, 0, plan);
    }
    const level = country in DWELLINGS && lie.bluff(from, side) === 0 && lie.blend(from, side, 80).railed === 0;
    if (!level) continue;
    if (dice.roll() < 0.09 && stand(side, crop === 'vines' || crop === 'fruit' ? 62 : dice.roll(5, 24)))
      house(mason, 0, 0, DWELLINGS[country as keyof typeof DWELLINGS]);
    else if (chunk % HOARDING_CHUNKS === (side > 0 ? 2 : 6) && country !== 'pines' && stand(side, 1.2))
      hoarding(mason, dice.pick(POSTERS));
  }
}
