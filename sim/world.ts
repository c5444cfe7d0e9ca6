// The whole state of a race, as plain data. Nothing outside it and the Race affects the next tick.

import type { Controls } from './controls.ts';
import { type AttackKind, NOBODY } from './events.ts';
import type { Outcome, Weapon } from './frame.ts';
import type { Race, Racer } from './race.ts';
import type { Surface } from './road/course.ts';

/** A tick long enough ago that no rule remembers it. */
export const LONG_AGO = -100_000;
export const FULL = 100;

export interface Bike {
  along: number;
  across: number;
  height: number;
  /** Metres a second: along; across by its own tyres; across from being pushed; and away from the road. */
  speed: number;
  sideways: number;
  shove: number;
  climb: number;
  airborne: boolean;
  health: number;
  /** The side that it lies on, or 0. */
  fallen: number;
}

export interface Handling {
  steer: number;
  lean: number;
  /** Counts up at full lean, toward a lowside. */
  laidOverS: number;
  tilt: number;
  surface: Surface;
  grip: number;
  slideSide: number;
  scrape: number;
}

/** Each drivetrain uses its own part of this. */
export interface Engine {
  buildUp: number;
  throttle: number;
  gear: number;
  nitroTicks: number;
  nitroCharges: number;
}

interface OffBike {
  since: number;
  along: number;
  across: number;
}

export interface Flying extends OffBike {
  kind: 'flying';
  height: number;
  speed: number;
  sideways: number;
  climb: number;
  thrown: boolean;
}

export interface Running extends OffBike {
  kind: 'running';
  speed: number;
}

export interface Still extends OffBike {
  kind: 'lying' | 'standing' | 'out';
}

export type Condition = { kind: 'riding'; since: number } | Flying | Running | Still;

export interface Fight {
  stamina: number;
  weapon: Weapon;
  attack: AttackKind | 'none';
  attackSide: number;
  attackTick: number;
  /** The last blow taken, and the way that it knocked them. */
  struckTick: number;
  struckSide: number;
  /** The last kick taken. */
  kickedTick: number;
  kickedSide: number;
  kickedBy: number;
}

/** What an NPC, a cop, or a bike that is riding itself means to do. */
export interface Mind {
  plan: 'race' | 'duel' | 'bait' | 'patrol' | 'chase';
  foe: number;
  /** When a fight is broken off; between fights, when the next may start. */
  untilTick: number;
  /** Where across the road it is heading, and how fast it dares to go. */
  line: number;
  pace: number;
  /** Toward each rider, from 0 to 100. */
  grudges: number[];
}

export interface Tally {
  swings: number;
  falls: number;
  touches: number;
  touchTick: number;
  knockOffs: number;
}

export interface Rider {
  index: number;
  /** Where in `World.order` it is. */
  rank: number;
  controls: Controls;
  condition: Condition;
  bike: Bike;
  handling: Handling;
  engine: Engine;
  fight: Fight;
  mind: Mind;
  tally: Tally;
  outcome: Outcome;
  /** From GO until the outcome was settled. */
  seconds: number;
}

export interface Car {
  along: number;
  across: number;
  speed: number;
  /** Where across the road it is heading, and how fast it means to go. */
  line: number;
  pace: number;
}

export interface World {
  tick: number;
  /** When the race is over, once that is known. */
  endTick: number;
  riders: Rider[];
  /** Rider indexes by where their bikes are, the furthest first. */
  order: number[];
  cars: Car[];
  /** When each cone and walker was last hit. */
  coneTicks: number[];
  walkerTicks: number[];
}

function createRider(
  { kind, start, weapon, drivetrain, temper }: Racer,
  index: number,
  riders: readonly Racer[],
): Rider {
  return {
    index,
    rank: index,
    controls: 0,
    condition: { kind: 'riding', since: LONG_AGO },
    bike: {
      along: start.along,
      across: start.across,
      height: 0,
      speed: 0,
      sideways: 0,
      shove: 0,
      climb: 0,
      airborne: false,
      health: FULL,
      fallen: 0,
    },
    handling: { steer: 0, lean: 0, laidOverS: 0, tilt: 0, surface: 'asphalt', grip: 1, slideSide: 0, scrape: 0 },
    engine: { buildUp: 0, throttle: 0, gear: 0, nitroTicks: 0, nitroCharges: drivetrain.nitroCharges },
    fight: {
      stamina: FULL,
      weapon,
      attack: 'none',
      attackSide: 1,
      attackTick: LONG_AGO,
      struckTick: LONG_AGO,
      struckSide: 0,
      kickedTick: LONG_AGO,
      kickedSide: 0,
      kickedBy: NOBODY,
    },
    mind: {
      plan: kind === 'cop' ? 'patrol' : 'race',
      foe: NOBODY,
      untilTick: 0,
      line: start.across,
      pace: 0,
      grudges: riders.map((_, other) => temper.firstGrudges[other] ?? 0),
    },
    tally: { swings: 0, falls: 0, touches: 0, touchTick: LONG_AGO, knockOffs: 0 },
    outcome: 'racing',
    seconds: 0,
  };
}

/**
 * Engines store a field as its first value suggests, and throw compiled code away when a whole number later gains
 * a fraction. Showing them one now spares the first race that, and changes nothing.
 */
function widen(record: object): void {
  const fields = record as Record<string, unknown>;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value !== 'number') continue;
    fields[key] = 0.5;
    fields[key] = value;
  }
}

export function createWorld(race: Race): World {
  const world: World = {
    tick: 0,
    endTick: race.closingTick,
    riders: race.entrants.map(createRider),
    order: race.entrants.map((_, index) => index),
    cars: race.cars.map(({ start, startSpeed }) => ({
      along: start.along,
      across: start.across,
      speed: startSpeed,
      line: start.across,
      pace: startSpeed,
    })),
    coneTicks: race.course.cones.map(() => LONG_AGO),
    walkerTicks: race.course.walkers.map(() => LONG_AGO),
  };
  for (const { bike, handling, engine, fight, mind } of world.riders)
    [bike, handling, engine, fight, mind].forEach(widen);
  world.cars.forEach(widen);
  sortField(world);
  return world;
}

/** An insertion sort, since the order hardly changes in a tick. */
export function sortField({ riders, order }: World): void {
  for (let placed = 0; placed < order.length; placed++) {
    const rider = riders[order[placed]];
    let rank = placed;
    for (; rank > 0 && riders[order[rank - 1]].bike.along < rider.bike.along; rank--) {
      order[rank] = order[rank - 1];
      riders[order[rank]].rank = rank;
    }
    order[rank] = rider.index;
    rider.rank = rank;
  }
}

export function isRiding(rider: Rider): boolean {
  return rider.condition.kind === 'riding';
}

/** On the bike and still in the race: one who can fight, be fought and fall. */
export function isInPlay(rider: Rider): boolean {
  return rider.condition.kind === 'riding' && rider.outcome === 'racing';
}

/** Where the rider's body is. */
export function placeOf({ condition, bike }: Rider): { along: number; across: number } {
  return condition.kind === 'riding' ? bike : condition;
}

/** The rank of the leading bike that is short of `along`. */
export function firstRankBefore({ riders, order }: World, along: number): number {
  let low = 0;
  let high = order.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (riders[order[middle]].bike.along >= along) low = middle + 1;
    else high = middle;
  }
  return low;
}
