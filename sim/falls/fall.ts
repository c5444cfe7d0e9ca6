// The ways of coming off a bike (M2, M3, M4, K3, K5, K6, C8, C9).

import { AWAY } from '../controls.ts';
import { type CrashCause, NOBODY } from '../events.ts';
import { KICK_BLAME_TICKS } from '../fight/kick.ts';
import { clamp, sideOf } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { settle } from '../outcomes.ts';
import { LONG_AGO, placeOf, type Rider } from '../world.ts';

const DAMAGE: Record<CrashCause, number> = { 'head-on': 40, obstacle: 34, 'rear-end': 30, wall: 28, lowside: 16 };

const SEAT_M = 0.8;
const SLIDE_OFF_CLIMB_MPS = 2.5;
/** The shares of its speed that carry on: in a body that slides off, a bike that goes down, a bike left upright. */
const BODY_CARRIES = 0.8;
const DOWNED_CARRIES = 0.88;
const COASTING_CARRIES = 0.96;
const THROWN = { climbShare: 0.2, lowestMps: 4, highestMps: 9, forwardShare: 0.4, fastestMps: 13 };
/** The shares of its speed that a car passes on when hit from behind. They keep the run back to the bike short. */
const CAR_CARRIES = { body: 0.2, bike: 0.9 };
const PARTING_MPS = 3;
const GET_OFF_M = 2.4;

/** Every flight is made here, so that its fields are always in one order for the hash. */
export function launch(
  now: Moment,
  rider: Rider,
  height: number,
  speed: number,
  sideways: number,
  climb: number,
): void {
  const { along, across } = placeOf(rider);
  const thrown = climb >= THROWN.lowestMps;
  rider.tally.falls++;
  rider.condition = { kind: 'flying', since: now.world.tick, along, across, height, speed, sideways, climb, thrown };
}

function letGo({ handling, engine, fight, bike }: Rider): void {
  handling.steer = handling.lean = handling.laidOverS = handling.tilt = handling.scrape = 0;
  handling.grip = 1;
  engine.buildUp = engine.throttle = engine.nitroTicks = 0;
  fight.attack = 'none';
  fight.kickedTick = LONG_AGO;
  bike.sideways = 0;
}

function slideOff(now: Moment, rider: Rider, side: number): void {
  const { bike } = rider;
  const climb = Math.min(bike.climb, 1) + SLIDE_OFF_CLIMB_MPS;
  launch(now, rider, bike.height + SEAT_M, bike.speed * BODY_CARRIES, side * PARTING_MPS, climb);
}

function throwClear(now: Moment, rider: Rider, side: number, solidMps: number): void {
  const { bike } = rider;
  const closing = bike.speed - solidMps;
  const carried = Math.max(0, solidMps);
  const climb = clamp(closing * THROWN.climbShare, THROWN.lowestMps, THROWN.highestMps);
  const speed = carried * CAR_CARRIES.body + Math.min(bike.speed * THROWN.forwardShare, THROWN.fastestMps);
  launch(now, rider, bike.height + SEAT_M, speed, (side * PARTING_MPS) / 2, climb);
  bike.speed = carried * CAR_CARRIES.bike;
}

function credit(now: Moment, attacker: Rider, victim: Rider, detail: Rider['fight']['attack']): void {
  attacker.tally.knockOffs++;
  report(now, 'knock-off', attacker, 1, victim.index, detail === 'none' ? '' : detail);
}

/** `side` is the way that they go down. `solidMps` is the speed along the road of anything met nose first. */
export function crash(now: Moment, rider: Rider, cause: CrashCause, side: number, solidMps = 0): void {
  if (rider.outcome !== 'racing') return;
  const { bike, fight } = rider;
  const force = bike.speed / now.race.entrants[rider.index].bike.topMps;
  if (cause === 'lowside' || cause === 'wall') {
    slideOff(now, rider, side);
    bike.speed *= DOWNED_CARRIES;
  } else {
    throwClear(now, rider, side, solidMps);
  }
  report(now, 'crash', rider, force, NOBODY, cause);
  if (now.world.tick - fight.kickedTick <= KICK_BLAME_TICKS)
    credit(now, now.world.riders[fight.kickedBy], rider, 'boot');
  letGo(rider);
  bike.fallen = side;
  bike.shove = side * PARTING_MPS;
  // A bike that is riding itself is never wrecked (F3).
  bike.health = Math.max(rider.controls & AWAY ? 1 : 0, bike.health - DAMAGE[cause]);
  if (bike.health === 0) settle(now, rider, 'wrecked');
}

/** The bike is unharmed, and coasts on upright. */
export function knockOff(now: Moment, rider: Rider, attacker: Rider): void {
  slideOff(now, rider, attacker.fight.attackSide);
  credit(now, attacker, rider, attacker.fight.attack);
  letGo(rider);
  rider.bike.speed *= COASTING_CARRIES;
}

export function getOff(now: Moment, rider: Rider): void {
  const { bike } = rider;
  rider.tally.falls++;
  rider.condition = { kind: 'standing', since: now.world.tick, along: bike.along, across: bike.across };
  letGo(rider);
  bike.speed = bike.shove = 0;
  bike.across -= sideOf(bike.across) * GET_OFF_M;
}
