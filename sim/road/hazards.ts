// What lies on the asphalt: patches, cones, side roads and the roadblock. All follow from the road alone,
// so they are in the same places in every race.

import { lerp } from '../maths.ts';
import { pick, purpose, random } from '../random.ts';
import type { Level } from '../setup.ts';
import { type Cone, type Country, laneCentre, type Patch, type SideRoad, STEP_M, zoneAt } from './course.ts';
import { type Paving, pavedLength } from './pave.ts';

const PATCHES = purpose('patches');
const CONES = purpose('cones');
const SIDE_ROADS = purpose('side roads');

const PATCH_GAP_M = [450, 850] as const;
const CONE_GAP_M = [900, 1500] as const;
const SIDE_ROAD_GAP_M = [1200, 2000] as const;
const LANES = [-2, -1, -1, 1, 1, 2];
/** Hazards keep this far from each other, and from what hides them or leaves no way round them. */
const APART_M = 35;
const ELBOW_ROOM_M = 50;
const FLIGHT_M = 220;
const SEARCH_M = 10;

const PATCH_KIND: Record<Country, Patch['kind']> = {
  pines: 'ice',
  alpine: 'ice',
  coast: 'oil',
  harbour: 'oil',
  town: 'oil',
  farmland: 'mud',
  orchard: 'mud',
  desert: 'mud',
  canyon: 'mud',
};
const CROSSED: readonly Country[] = ['town', 'farmland', 'orchard', 'pines'];

function isClear(paving: Paving, along: number, taken: readonly { along: number }[]): boolean {
  return (
    paving.tightBends.every((bend) => along < bend.from - 2 * ELBOW_ROOM_M || along > bend.to + ELBOW_ROOM_M) &&
    paving.crests.every((crest) => along < crest - ELBOW_ROOM_M || along > crest + FLIGHT_M) &&
    taken.every((other) => Math.abs(other.along - along) > APART_M)
  );
}

function sharpestTurn(paving: Paving, from: number, to: number): number {
  const turns = paving.turns.slice(Math.max(0, Math.floor(from / STEP_M)), Math.ceil(to / STEP_M));
  return Math.max(...turns.map(Math.abs));
}

/** Places a drawn gap apart. One that does not suit moves within the gap's range, or failing that, past it. */
function spaceOut(
  paving: Paving,
  [shortest, longest]: readonly [number, number],
  draw: (index: number) => number,
  suits: (along: number) => boolean,
): number[] {
  const places: number[] = [];
  const range = longest - shortest;
  for (let last = 0, tried = 0; ; tried += SEARCH_M) {
    const along = last + shortest + (tried < range ? (draw(places.length) * range + tried) % range : tried);
    if (along > pavedLength(paving) - ELBOW_ROOM_M) return places;
    if (!suits(along)) continue;
    places.push(along);
    last = along;
    tried = -SEARCH_M;
  }
}

export function placeSideRoads(paving: Paving, seed: number, level: Level): SideRoad[] {
  const suits = (along: number): boolean => {
    const zone = zoneAt(paving.zones, along);
    const open = CROSSED.includes(zone.country) && zone.left === zone.right;
    const inside = along > zone.from + ELBOW_ROOM_M && along < zone.to - ELBOW_ROOM_M;
    // A crossing car must be in view from braking distance.
    return open && inside && isClear(paving, along, []) && sharpestTurn(paving, along - 150, along + 20) <= 8;
  };
  const waitingThirds = Math.min(level - 1, 3);
  return spaceOut(paving, SIDE_ROAD_GAP_M, (index) => random(seed, SIDE_ROADS, index), suits).map((along, index) => {
    const side = random(seed, SIDE_ROADS, index, 1) < 0.5 ? -1 : 1;
    return { along, carSide: index % 3 < waitingThirds ? side : 0 };
  });
}

export function placePatches(paving: Paving, seed: number, taken: readonly { along: number }[]): Patch[] {
  const draw = (index: number): number => random(seed, PATCHES, index);
  const clear = (along: number): boolean => isClear(paving, along, taken);
  // A run of bends or humps can be longer than the gap's range, so a patch must leave room for the next.
  const [shortest, longest] = PATCH_GAP_M;
  const gaps = Array.from({ length: (longest - shortest) / SEARCH_M }, (_, index) => shortest + index * SEARCH_M);
  const suits = (along: number): boolean => clear(along) && gaps.some((gap) => clear(along + gap));
  return spaceOut(paving, PATCH_GAP_M, draw, suits).map((along, index) => ({
    kind: PATCH_KIND[zoneAt(paving.zones, along).country],
    along,
    across: laneCentre(pick(LANES, random(seed, PATCHES, index, 1))),
  }));
}

/** Each group runs slantwise over one lane. */
export function placeCones(paving: Paving, seed: number, taken: readonly { along: number }[]): Cone[] {
  const draw = (index: number): number => random(seed, CONES, index);
  return spaceOut(paving, CONE_GAP_M, draw, (along) => isClear(paving, along, taken)).flatMap((along, index) => {
    const centre = laneCentre(pick(LANES, random(seed, CONES, index, 1)));
    const count = pick([3, 4, 5], random(seed, CONES, index, 2));
    return Array.from({ length: count }, (_, cone) => ({
      along: along + 2 * cone,
      across: centre + Math.sign(centre) * lerp(1.2, -1.2, cone / (count - 1)),
    }));
  });
}

const ROADBLOCK_LEVEL = 4;
const ROADBLOCK_SHARE = 0.6;
/** Straight road before the barriers, to see them, and after, to land. */
const ROADBLOCK_STRAIGHT_M = { before: 260, after: 130 };

export function placeRoadblock(
  paving: Paving,
  level: Level,
  length: number,
  sideRoads: readonly SideRoad[],
): number | null {
  if (level < ROADBLOCK_LEVEL) return null;
  const { before, after } = ROADBLOCK_STRAIGHT_M;
  const suits = (along: number): boolean =>
    sharpestTurn(paving, along - before, along + after) === 0 &&
    paving.crests.every((crest) => Math.abs(crest - along) > 2 * FLIGHT_M) &&
    sideRoads.every((road) => Math.abs(road.along - along) > 160);
  for (let off = 0; off < length / 4; off += SEARCH_M) {
    const found = [length * ROADBLOCK_SHARE - off, length * ROADBLOCK_SHARE + off].find(suits);
    if (found) return found;
  }
  return null;
}
