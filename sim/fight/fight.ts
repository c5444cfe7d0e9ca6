// Swings, snatches and blows (C2, C3, C5, C6, C8, M1).

import { TICK_S, ticks } from '../clock.ts';
import { FOOT, HAND } from '../controls.ts';
import { type AttackKind, NOBODY } from '../events.ts';
import { knockOff } from '../falls/fall.ts';
import { sideOf } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { resent } from '../rivals/grudges.ts';
import { FULL, isInPlay, type Rider, type World } from '../world.ts';
import { ATTACK, SNATCH_S } from './attacks.ts';
import { sendSideways, takeKick } from './kick.ts';
import { closest, closestOpponent, handAttack, inReach } from './reach.ts';

const REST_TICKS = ticks(1);
const RECOVERY_PER_S = 20;
const BUILD_UP_LOST = 0.35;
const BLOW_TILT = 0.6;
const SNATCH_TICKS = ticks(SNATCH_S);

/** How many ticks until this rider's weapon lands, while it can be snatched; otherwise -1. */
export function snatchTicksLeft(world: World, { fight }: Rider): number {
  if (fight.attack !== 'club' && fight.attack !== 'chain') return -1;
  const left = fight.attackTick + ticks(ATTACK[fight.attack].landsS) - world.tick;
  return left >= 0 && left < SNATCH_TICKS ? left : -1;
}

/** Whoever is about to land a weapon on this rider. */
export function snatchable(world: World, rider: Rider): Rider | undefined {
  if (rider.fight.weapon !== 'none') return undefined;
  for (let side = -1; side <= 1; side += 2) {
    const other = closest(world, rider, ATTACK.chain.reachAlongM, ATTACK.chain.reachAcrossM, side);
    if (!other || snatchTicksLeft(world, other) < 0) continue;
    if (inReach(world, other, handAttack(other), other.fight.attackSide) === rider) return other;
  }
}

function snatch(now: Moment, rider: Rider, from: Rider): void {
  const weapon = handAttack(from);
  rider.fight.weapon = from.fight.weapon;
  from.fight.weapon = 'none';
  from.fight.attack = 'none';
  rider.tally.swings++;
  report(now, 'snatch', rider, 1, from.index, weapon);
  resent(now, from, rider);
}

function swing(now: Moment, rider: Rider, kind: AttackKind): void {
  const { fight } = rider;
  const target = closestOpponent(now.world, rider);
  fight.attack = kind;
  fight.attackTick = now.world.tick;
  if (target) fight.attackSide = sideOf(target.bike.across - rider.bike.across);
  rider.tally.swings++;
  report(now, 'swing', rider, 1, target?.index ?? NOBODY, kind);
}

function answerPresses(now: Moment, rider: Rider): void {
  if (rider.fight.attack !== 'none' || rider.bike.airborne) return;
  const armed = rider.controls & HAND ? snatchable(now.world, rider) : undefined;
  if (armed) snatch(now, rider, armed);
  else swing(now, rider, rider.controls & HAND ? handAttack(rider) : 'boot');
}

function land(now: Moment, rider: Rider, kind: AttackKind): void {
  const side = rider.fight.attackSide;
  const victim = inReach(now.world, rider, kind, side);
  if (!victim) return;
  const { fight, engine } = victim;
  report(now, 'blow', rider, 1, victim.index, kind);
  resent(now, victim, rider);
  victim.handling.tilt = side * (kind === 'boot' ? 1 : BLOW_TILT);
  engine.buildUp = Math.max(0, engine.buildUp - BUILD_UP_LOST);
  fight.struckTick = now.world.tick;
  fight.struckSide = side;
  fight.stamina = Math.max(0, fight.stamina - ATTACK[kind].stamina * now.race.entrants[rider.index].heft);
  if (kind === 'boot') takeKick(now, victim, rider);
  else if (fight.stamina === 0) knockOff(now, victim, rider);
}

function carryOn(now: Moment, rider: Rider): void {
  const { fight } = rider;
  const { tick } = now.world;
  sendSideways(now, rider);
  if (fight.stamina < FULL && tick - fight.struckTick >= REST_TICKS) {
    fight.stamina = Math.min(FULL, fight.stamina + RECOVERY_PER_S * TICK_S);
  }
  if (fight.attack === 'none') return;
  const { landsS, readyS } = ATTACK[fight.attack];
  if (tick - fight.attackTick === ticks(landsS)) land(now, rider, fight.attack);
  else if (tick + 1 - fight.attackTick >= ticks(readyS)) fight.attack = 'none';
}

/** Presses come first, so that a snatch on the very tick of the blow is in time. Needs the field in order. */
export function fight(now: Moment): void {
  for (const rider of now.world.riders)
    if (rider.controls & (HAND | FOOT) && isInPlay(rider)) answerPresses(now, rider);
  for (const rider of now.world.riders) if (isInPlay(rider)) carryOn(now, rider);
}
