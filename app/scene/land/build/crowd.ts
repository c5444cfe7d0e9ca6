// The crowd at the start and the finish, with its hoardings and awnings. All of it is behind the walls.

import { type Side, STEP_M, zoneAt } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import { Vertex } from '../layer.ts';
import { wallOf } from '../lie.ts';
import type { Mason } from '../mason.ts';
import { FANS } from '../species.ts';
import { POSTERS, SURFACES } from '../swatches.ts';
import { plant } from './planting.ts';
import type { Site } from './site.ts';

/** From each line. */
const CROWD_M = { before: 32, after: 40 };
const FANS_PER_STEP = 5;
const BOARDWALK_M = 0.42;
const CANOPIES = [0xf04830, 0xffc828, 0x3078d8];
const spot = new Vertex();

function canopy(mason: Mason, colour: number): void {
  mason.coat(colour, SURFACES.canvas, 0.3).lathe(4.5, 2, 4, [
    [2.9, 2.7],
    [0, 4],
  ]);
  mason.coat(0xfffcf0, SURFACES.canvas, 0.3).lathe(4.5, 2, 4, [
    [2.9, 2.35],
    [2.9, 2.7],
  ]);
  for (const x of [2.5, 6.4]) for (const z of [0, 3.9]) mason.post(x, z, 0.1, -1.5, 2.4);
}

function stand(site: Site, from: number, side: Side, dice: Dice): void {
  const { lie, mason, ground } = site;
  const zone = zoneAt(lie.course.zones, from);
  const wall = wallOf(zone, side);
  const porch = wall === 'shopfront' && zone.country === 'town';
  if (!porch && wall !== 'fence' && wall !== 'rail') return;
  for (let count = 0; count < FANS_PER_STEP; count++) {
    ground.spot(from + dice.roll(0, STEP_M), side, dice.roll(0.5, wall === 'fence' ? 3 : 1.3), spot);
    if (porch) spot.place.y += BOARDWALK_M;
    plant(site.plants, spot, dice.pick(FANS), dice.roll(1, 1.12), dice);
  }
  const half = mason.alongWall(from, from + STEP_M, side) / 2;
  for (const z of [0, half])
    mason.coat(0xffffff, dice.pick(POSTERS), 0.3).front(-0.04, 0.05, 1.1, z + 0.1, z + half - 0.1);
  if (wall === 'fence' && Math.round(from / STEP_M + side) % 4 === 0) canopy(mason, dice.pick(CANOPIES));
}

export function buildCrowds(site: Site): void {
  const { course } = site.lie;
  const dice = new Dice('crowd', site.chunk);
  for (let from = site.from; from < site.from + CHUNK_M - 1; from += STEP_M) {
    const watched = [0, course.length].some((line) => from > line - CROWD_M.before && from < line + CROWD_M.after);
    if (!watched || course.sideRoads.some(({ along }) => Math.abs(along - from) < 2 * STEP_M)) continue;
    for (const side of SIDES) stand(site, from, side, dice);
  }
}
