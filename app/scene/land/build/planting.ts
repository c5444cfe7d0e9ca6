// Woods, orchards, vines, scrub and tufts: painted cards that turn to face the camera.

import { lerp } from '../../../../sim/maths.ts';
import { SHOULDER_M, type Side, wallAt, zoneAt } from '../../../../sim/road/course.ts';
import { LIGHT } from '../../light.ts';
import { Dice, ease, noise } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import { ALWAYS, FINE, type Layer, type Tier, Vertex } from '../layer.ts';
import { wallOf } from '../lie.ts';
import { FANS, PLANT_ATLAS, type Plant, SPECIES } from '../species.ts';
import { BOULDER, BUTTE, raiseRock } from './rocks.ts';
import type { Site } from './site.ts';

const FURTHEST_TREE_M = 520;
/** Shops and their yards. */
const BUILT_UP_M = 17;
const TUFTS_PER_SIDE = 330;
const TUFT_SPREAD = 1.45;
const PLOT_CHUNKS = 3;
const CLINGING_SHRUBS = 16;
const VISTA_M = 70;
const SIGHTLINE_M = 190;
const card = new Vertex();
const spot = new Vertex();

/**
 * Here `normal` is the corner's offset from the foot and how fast it spins. `extra` is which side it is on,
 * whether the plant is low enough to lie in others' shadows, and whether it is a person, who jumps.
 */
export function plant(layer: Layer, foot: Vertex, kind: Plant, scale: number, dice: Dice, tier: Tier = ALWAYS): void {
  const { x, y, width, height, heightM } = SPECIES[kind];
  const tallM = heightM * scale;
  const spins = kind === 'wheel';
  const halfM = ((tallM * width) / height / 2) * (spins ? 1 : dice.roll(0.88, 1.08)) * (heightM < 1 ? TUFT_SPREAD : 1);
  const eitherWay = dice.pick(SIDES);
  // Its lit side is turned to the sun. A tuft is lit from above, and may face either way.
  const flip = heightM < 1 ? eitherWay : Math.sign(LIGHT.uSun.value.x);
  const warmth = dice.roll(-0.1, 0.1);
  card.tint.set(1 + warmth, 1, 1 - warmth).multiplyScalar(dice.roll(0.84, 1.1));
  card.extra.y = heightM < 1 ? 1 : 0;
  card.extra.z = FANS.includes(kind) ? 1 : 0;
  card.place.copy(foot.place);
  card.along = foot.along;
  card.across = foot.across;
  const corner = (side: Side, up: number): number => {
    card.height = spins ? 0 : up * tallM;
    card.u = (x + width / 2 + side * flip * (width / 2 - 1)) / PLANT_ATLAS.width;
    card.v = (y + 1 + up * (height - 2)) / PLANT_ATLAS.height;
    card.normal.set(side * halfM, (up - (spins ? 0.5 : 0.035)) * tallM, spins ? Math.PI / 2 : 0);
    card.extra.x = side;
    return layer.add(card);
  };
  layer.quad(corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1), tier);
}

/** A place on the road's own level, between the walls or beyond them. */
export function footAt({ lie, ground }: Site, along: number, across: number, height = 0): Vertex {
  ground.spot(along, across < 0 ? -1 : 1, 0, spot);
  lie.track.place(along, across, height, spot.place);
  spot.across = across;
  return spot;
}

/** The ground at an offset beyond the wall, if anything can stand there. */
export function openGround({ lie, ground }: Site, along: number, side: Side, offset: number): Vertex | null {
  if (offset < BUILT_UP_M && wallOf(zoneAt(lie.course.zones, along), side) === 'shopfront') return null;
  if (lie.clearing(along, side, offset, 4) > 0.4) return null;
  ground.spot(along, side, offset, spot);
  return spot.extra.x < 0.62 && spot.extra.y < -4 ? spot : null;
}

type Crop = 'vines' | 'fruit' | 'poplars' | 'hay' | 'none';

/** What is grown in rows along this stretch of a farming country. */
export function cropOf({ lie, chunk, from }: Site, side: Side): Crop {
  const { country } = zoneAt(lie.course.zones, from);
  const dice = new Dice('plot', Math.floor(chunk / PLOT_CHUNKS) * 2 + (side + 1) / 2);
  if (country === 'orchard') return dice.pick(['vines', 'fruit', 'fruit']);
  return country === 'farmland' ? dice.pick(['vines', 'vines', 'poplars', 'hay', 'hay']) : 'none';
}

function plantRows(site: Site, side: Side, kind: Plant, perRow: number, rows: number, gapM: number, dice: Dice): void {
  for (let row = 0; row < rows; row++) {
    for (let index = 0; index < perRow; index++) {
      const foot = openGround(site, site.from + ((index + 0.5) * CHUNK_M) / perRow, side, (row + 0.6) * gapM);
      if (foot) plant(site.plants, foot, kind, dice.roll(0.9, 1.1), dice, row < 6 ? ALWAYS : FINE);
    }
  }
}

/** How much of a wood is felled, to open the view of the sea, a valley or a landmark ahead. */
function vista({ lie }: Site, along: number, side: Side): number {
  const leadsToLandmark = lie.course.landmarks.some(
    (mark) => mark.side === side && along > mark.along - SIGHTLINE_M && along < mark.along,
  );
  return leadsToLandmark ? 1 : lie.blend(along, side, 40).railed * (lie.region.sea ? 1 : 0.9);
}

export function plantWoods(site: Site): void {
  const { lie, from, chunk } = site;
  const dice = new Dice('woods', chunk);
  for (const side of SIDES) {
    const crop = cropOf(site, side);
    if (crop === 'fruit')
      plantRows(
        site,
        side,
        new Dice('fruit', Math.floor(chunk / PLOT_CHUNKS)).pick(['orange', 'orange', 'almond']),
        9,
        7,
        8,
        dice,
      );
    if (crop === 'poplars') plantRows(site, side, 'poplar', 8, 1, 5, dice);
    const nearestM = crop === 'vines' || crop === 'fruit' ? 58 : 2.5;
    for (let tree = 0; tree < lie.natureAt(from).treeCount; tree++) {
      const along = from + dice.roll(0, CHUNK_M);
      const offset = lerp(nearestM, FURTHEST_TREE_M, dice.roll() ** 2.4);
      const foot = openGround(site, along, side, offset);
      if (!foot || noise(foot.place.x, foot.place.z, 190) < dice.roll(0.15, 0.55)) continue;
      if (offset < VISTA_M && dice.roll() < vista(site, along, side)) continue;
      // Mixing the zones' trees hides the line between them.
      const kind = dice.pick(lie.natureAt(along + dice.roll(-90, 90)).trees);
      foot.place.y -= ease(30, 200, offset) * 1.2;
      plant(
        site.plants,
        foot,
        kind,
        dice.roll(0.65, 1.15) + ease(80, 400, offset) * 0.3,
        dice,
        offset > 45 && tree % 2 ? FINE : ALWAYS,
      );
    }
    if (lie.region.sea && side > 0) plantPalms(site, dice);
    if (lie.region.skyline.terraced && dice.roll() < 0.14) {
      const radiusM = dice.roll(16, 70);
      raiseRock(
        site,
        site.ground.spot(from, side, radiusM * 2.6 + dice.roll(120, 560), spot),
        BUTTE,
        radiusM,
        dice.roll(50, 115),
        17,
      );
    }
  }
}

/** A broken line of palms just behind the sea rail. */
function plantPalms(site: Site, dice: Dice): void {
  for (let along = site.from + 6; along < site.from + CHUNK_M; along += dice.roll(13, 22)) {
    const hidesLight = site.lie.course.landmarks.some(
      ({ kind, along: at }) => kind === 'lighthouse' && Math.abs(along - at + SIGHTLINE_M) < SIGHTLINE_M,
    );
    if (!hidesLight && (site.lie.natureAt(along).paved || along < 300 || noise(along, 0, 260) > 0.5)) {
      plant(site.plants, site.ground.spot(along, 1, dice.roll(1.2, 2.4), spot), 'palm', dice.roll(0.75, 1.1), dice);
    }
  }
}

export function plantScrub(site: Site): void {
  const { lie, from } = site;
  const nature = lie.natureAt(from);
  const dice = new Dice('scrub', site.chunk);
  for (const side of SIDES) {
    if (cropOf(site, side) === 'vines') plantRows(site, side, 'vine', 36, 9, 4.2, dice);
    for (let shrub = 0; shrub < nature.shrubCount; shrub++) {
      const offset = 1 + 75 * dice.roll() ** 2.2;
      const foot = openGround(site, from + dice.roll(0, CHUNK_M), side, offset);
      const size = wallOf(zoneAt(lie.course.zones, from), side) === 'rail' ? 0.6 : 1;
      if (foot) plant(site.plants, foot, dice.pick(nature.shrubs), size * dice.roll(0.55, 1.2), dice);
    }
    for (let clinging = lie.bluff(from, side) === 1 ? CLINGING_SHRUBS : 0; clinging > 0; clinging--) {
      const foot = site.ground.spot(from + dice.roll(0, CHUNK_M), side, dice.roll(2, 11), spot);
      plant(site.plants, foot, dice.pick(nature.shrubs), dice.roll(0.7, 1.4), dice);
    }
    for (let boulder = 0; boulder < nature.boulderCount; boulder++) {
      const radiusM = 0.7 + 3 * dice.roll() ** 2.5;
      const along = from + dice.roll(0, CHUNK_M);
      const offset = radiusM * 1.4 + 48 * dice.roll() ** 1.7;
      const foot = site.ground.spot(along, side, offset, spot);
      const awash = foot.extra.y > -4 && foot.extra.y < 25;
      if (awash || openGround(site, along, side, offset))
        raiseRock(site, foot, BOULDER, radiusM, radiusM * dice.roll(0.8, 1.4), 7);
    }
  }
}

/** Grass and flowers: the only plants between the walls that a bike rides through. */
export function plantTufts(site: Site, layer: Layer): void {
  const { lie, from } = site;
  const dice = new Dice('tufts', site.chunk);
  for (const side of SIDES) {
    for (let tuft = 0; tuft < TUFTS_PER_SIDE; tuft++) {
      const along = from + dice.roll(0, CHUNK_M);
      const nature = lie.natureAt(along);
      const wall = wallAt(lie.course, along, side);
      const across = tuft % 3 ? dice.roll(SHOULDER_M + 0.2, wall) : wall - dice.roll(-0.1, 0.4);
      const drift = noise(along, across * side * 3, 26);
      const blocked = nature.paved || lie.course.sideRoads.some((road) => Math.abs(road.along - along) < 6);
      if (blocked || drift < nature.snow + nature.terraced * 0.5 || (wall < 13 && tuft % 2)) continue;
      const kind = nature.tufts[Math.floor(ease(0, 1, drift * 0.7 + dice.roll(0, 0.29)) * nature.tufts.length)];
      plant(layer, footAt(site, along, side * across), kind, dice.roll(0.55, 1.15), dice, tuft % 8 < 2 ? ALWAYS : FINE);
    }
  }
}
