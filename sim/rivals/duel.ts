// Picking a fight, holding a flank, and knowing when to swing (C11, K8, O5, S6, P7).

import { CAR_WIDTH_M } from '../cast.ts';
import { GO_TICK, ticks } from '../clock.ts';
import { type Controls, FOOT, HAND } from '../controls.ts';
import { NOBODY } from '../events.ts';
import { ATTACK } from '../fight/attacks.ts';
import { snatchable, snatchTicksLeft } from '../fight/fight.ts';
import { closest, closestOpponent, handAttack, inReach } from '../fight/reach.ts';
import { clamp, lerp, sideOf } from '../maths.ts';
import type { Race } from '../race.ts';
import { purpose, random } from '../random.ts';
import { ASPHALT_M, firstFrom, type Side, wallAt } from '../road/course.ts';
import { isInPlay, type Mind, placeOf, type Rider, type World } from '../world.ts';
import { holdsGrudge } from './grudges.ts';

const PICKING = purpose('picking');
const LASTING = purpose('lasting');
const RESTING = purpose('resting');
const RUBBING = purpose('rubbing');
const CHEAP_SHOT = purpose('cheap shot');
const SNATCHING = purpose('snatching');

/** Nobody fights until the field has got going. */
const TRUCE_TICK = GO_TICK + ticks(5);
/** The chance at each look, at full aggression, of starting on someone who is level. */
const PICK_CHANCE = 0.25;
const FIGHT_S = [5, 15] as const;
/** Between fights, at no aggression and at full. */
const REST_S = [9, 1] as const;
const FOE_ACROSS_M = 8;
/** A foe this far off, or going at less than this share of one's own pace, has dropped out of the fight. */
const LOST_M = 22;
const DROPPED_BACK = 0.9;
/** An NPC with less stamina than this gets out of the way, unless the foe has less still. */
const WINDED = 45;
const FLANK_M = 1.25;
const RUB_M = 0.5;
const RUB_CHANCE = 0.12;
const CLOSING_MPS2 = 5;
const SNATCH_CHANCE = 0.5;
const CHEAP_SHOT_CHANCE = 0.04;
/** How far a kick is expected to send someone who steers against it. */
const KICKED_M = 6;

export function pickFight(race: Race, world: World, rider: Rider, mind: Mind): void {
  const { aggression, reachM } = race.entrants[rider.index].temper;
  const foe = world.tick < TRUCE_TICK ? undefined : closest(world, rider, reachM, FOE_ACROSS_M);
  if (!foe || foe.index >= race.competitors || foe.bike.speed < rider.bike.speed * DROPPED_BACK) return;
  if (rider.fight.stamina < WINDED) return;
  const { seed } = race.setup;
  const stung = holdsGrudge(rider, foe) && world.tick - rider.fight.struckTick < ticks(1);
  if (!stung && world.tick < mind.untilTick) return;
  const chance = PICK_CHANCE * aggression * (holdsGrudge(rider, foe) ? 4 : 1);
  if (random(seed, PICKING, rider.index, world.tick) >= chance) return;
  mind.plan = 'duel';
  mind.foe = foe.index;
  mind.untilTick = world.tick + ticks(lerp(...FIGHT_S, random(seed, LASTING, rider.index, world.tick)));
}

export function breakOff(race: Race, world: World, rider: Rider, mind: Mind): void {
  const restS = lerp(...REST_S, race.entrants[rider.index].temper.aggression);
  mind.plan = 'race';
  mind.foe = NOBODY;
  mind.untilTick = world.tick + ticks(restS * (0.5 + random(race.setup.seed, RESTING, rider.index, world.tick)));
}

/** Steers for the foe's flank, and matches speeds there. It never raises the pace. */
export function holdFlank(race: Race, world: World, rider: Rider, mind: Mind, brakingMps2 = CLOSING_MPS2): void {
  const foe = world.riders[mind.foe];
  const { along, across } = placeOf(foe);
  const ahead = along - rider.bike.along;
  const near = sideOf(rider.bike.across - across);
  const side = Math.abs(across + near * FLANK_M) < ASPHALT_M - 0.2 ? near : -sideOf(across);
  const beat = Math.floor(world.tick / ticks(0.7));
  const rubs = Math.abs(ahead) < 1 && random(race.setup.seed, RUBBING, rider.index, beat) < RUB_CHANCE;
  mind.line = clamp(across + side * (rubs ? RUB_M : FLANK_M), 0.3 - ASPHALT_M, ASPHALT_M - 0.3);
  const closing = Math.min(2 * Math.abs(ahead), Math.sqrt(2 * brakingMps2 * Math.abs(ahead)));
  mind.pace = Math.min(mind.pace, foe.bike.speed + (ahead > 0 ? closing : -closing / 2));
}

export function duel(race: Race, world: World, rider: Rider, mind: Mind): void {
  const foe = world.riders[mind.foe];
  const lost =
    Math.abs(foe.bike.along - rider.bike.along) > LOST_M ||
    foe.bike.speed < rider.bike.speed * DROPPED_BACK * DROPPED_BACK;
  const beaten = rider.fight.stamina < Math.min(WINDED, foe.fight.stamina);
  if (lost || beaten || !isInPlay(foe) || world.tick >= mind.untilTick) breakOff(race, world, rider, mind);
  else {
    const { pace } = mind;
    holdFlank(race, world, rider, mind);
    mind.pace = Math.max(mind.pace, pace * DROPPED_BACK);
  }
}

/** Whether a car, a wall or a tree waits for someone who is kicked toward `side`. */
export function isWorthKicking({ course, cars }: Race, world: World, { bike }: Rider, side: Side): boolean {
  if (wallAt(course, bike.along, side) - side * bike.across < KICKED_M) return true;
  const lands = (across: number, width: number): boolean =>
    side * (across - bike.across) > 0 && side * (across - bike.across) < KICKED_M + width;
  const next = firstFrom(course.obstacles, bike.along + bike.speed / 2);
  const obstacle = next < course.obstacles.length ? course.obstacles[next] : undefined;
  if (obstacle && obstacle.along < bike.along + bike.speed && lands(obstacle.across, 0)) return true;
  return world.cars.some((car, index) => {
    const closing = bike.speed - (cars[index].crossing ? 0 : cars[index].direction * car.speed);
    return car.along > bike.along && car.along < bike.along + closing && lands(car.across, CAR_WIDTH_M / 2);
  });
}

function snatches(race: Race, world: World, rider: Rider): boolean {
  const armed = snatchable(world, rider);
  if (!armed || snatchTicksLeft(world, armed) !== 2) return false;
  const chance = SNATCH_CHANCE * race.entrants[rider.index].temper.aggression;
  return random(race.setup.seed, SNATCHING, rider.index, armed.fight.attackTick) < chance;
}

/** The press, if any, that a fighter makes on this tick. */
export function strike(race: Race, world: World, rider: Rider, mind: Mind): Controls {
  if (rider.fight.attack !== 'none') return 0;
  const { temper, kind } = race.entrants[rider.index];
  if (!closest(world, rider, ATTACK.chain.reachAlongM, ATTACK.chain.reachAcrossM)) return 0;
  const target = closestOpponent(world, rider);
  if (!target) return 0;
  if (target.fight.weapon !== 'none' && kind !== 'cop' && snatches(race, world, rider)) return HAND;
  if (mind.foe === NOBODY) return 0;
  const side = sideOf(target.bike.across - rider.bike.across);
  if (inReach(world, rider, handAttack(rider), side) !== target || !temper.swings(race, world, rider, target)) return 0;
  if (target.index !== mind.foe) {
    const chance = CHEAP_SHOT_CHANCE * temper.aggression;
    if (kind === 'cop' || random(race.setup.seed, CHEAP_SHOT, rider.index, world.tick) >= chance) return 0;
  }
  if (kind === 'cop' || !isWorthKicking(race, world, target, side)) return HAND;
  return inReach(world, rider, 'boot', side) === target ? FOOT : 0;
}
