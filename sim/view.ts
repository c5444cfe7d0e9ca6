// Writes what can be seen of the world into a frame.

import { TICK_S } from './clock.ts';
import { CONE_FLAT_TICKS } from './contact/bumps.ts';
import { BRAKE, THROTTLE } from './controls.ts';
import { NOBODY } from './events.ts';
import { closestOpponent } from './fight/reach.ts';
import type { AttackView, BikeView, BodyView, Frame, StatusView } from './frame.ts';
import type { Race } from './race.ts';
import { slideOf } from './riding/steering.ts';
import { holdsGrudge } from './rivals/grudges.ts';
import { ranking } from './standings.ts';
import { viewWalker } from './traffic/walkers.ts';
import { firstRankBefore, isInPlay, isRiding, LONG_AGO, placeOf, type Rider, type World } from './world.ts';

const RECOIL_S = 0.35;
/** A rider who has been on the bike this long is simply riding, and the figure stops changing. */
const SETTLED_S = 2;
/** Walkers are seen from this far before them, and this far past. */
const WALKER_SEEN_M = { before: 500, past: 60 };

/** The world has just run a tick, and the frame shows that one. */
function secondsSince(world: World, tick: number): number {
  return (world.tick - 1 - tick) * TICK_S;
}

function viewBody(world: World, rider: Rider, view: BodyView): void {
  const { condition, fight, bike } = rider;
  const { along, across } = placeOf(rider);
  const seconds = secondsSince(world, condition.since);
  view.along = along;
  view.across = across;
  view.height = condition.kind === 'riding' ? bike.height : condition.kind === 'flying' ? condition.height : 0;
  view.condition = condition.kind;
  view.seconds = condition.kind === 'riding' ? Math.min(seconds, SETTLED_S) : seconds;
  view.thrown = condition.kind === 'flying' && condition.thrown;
  view.recoil = fight.struckSide * Math.max(0, 1 - secondsSince(world, fight.struckTick) / RECOIL_S);
  view.stamina = fight.stamina;
}

function viewBike(race: Race, rider: Rider, view: BikeView): void {
  const { bike, handling, engine, controls } = rider;
  const riding = isRiding(rider);
  view.along = bike.along;
  view.across = bike.across;
  view.height = bike.height;
  view.speed = bike.speed;
  view.sideways = bike.sideways + bike.shove;
  view.steer = handling.steer;
  view.lean = handling.lean;
  view.tilt = handling.tilt;
  view.slide = slideOf(rider);
  view.throttle = riding && (controls & (THROTTLE | BRAKE)) === THROTTLE;
  view.brake = riding && (controls & BRAKE) !== 0;
  view.revs = riding ? race.entrants[rider.index].drivetrain.revs(rider) : 0;
  view.gear = engine.gear;
  view.nitro = engine.nitroTicks > 0;
  view.nitroCharges = engine.nitroCharges;
  view.health = bike.health;
  view.surface = handling.surface;
  view.scrape = handling.scrape;
  view.fallen = bike.fallen;
}

function viewAttack(world: World, { fight }: Rider, view: AttackView): void {
  view.kind = fight.attack;
  view.side = fight.attackSide;
  view.seconds = fight.attack === 'none' ? 0 : secondsSince(world, fight.attackTick);
  view.weapon = fight.weapon;
}

function isAfter(race: Race, foe: Rider, rider: Rider): boolean {
  const { kind } = race.entrants[foe.index];
  return kind !== 'person' && (foe.mind.foe === rider.index || (kind === 'npc' && holdsGrudge(foe, rider)));
}

function viewStatus(race: Race, world: World, rider: Rider, view: StatusView): void {
  const foe = isInPlay(rider) ? closestOpponent(world, rider) : undefined;
  view.outcome = rider.outcome;
  view.foe = foe?.index ?? NOBODY;
  view.foeHostile = foe !== undefined && isAfter(race, foe, rider);
  view.siren = rider.mind.plan === 'chase';
}

function viewWalkers({ course }: Race, world: World, frame: Frame): void {
  course.walkers.forEach((walker, index) => {
    const rank = firstRankBefore(world, walker.along + WALKER_SEEN_M.past);
    const nearest = rank < world.order.length ? world.riders[world.order[rank]].bike.along : Number.NEGATIVE_INFINITY;
    const view = frame.walkers[index];
    // Out of sight they stand at their first place, which costs a recording nothing.
    const seen = walker.along - nearest < WALKER_SEEN_M.before;
    viewWalker(walker, seen ? world.tick : 0, seen ? world.walkerTicks[index] : LONG_AGO, view);
    if (!seen) view.pose = 'away';
  });
}

export function writeFrame(race: Race, world: World, frame: Frame): void {
  frame.tick = world.tick;
  for (const rider of world.riders) {
    const { body, bike, attack, status } = frame.riders[rider.index];
    viewBody(world, rider, body);
    viewBike(race, rider, bike);
    viewAttack(world, rider, attack);
    viewStatus(race, world, rider, status);
  }
  ranking(race, world).forEach(({ index, outcome }, ahead) => {
    frame.riders[index].status.place = ahead + 1;
    frame.riders[index].body.cheering = ahead === 0 && outcome === 'finished';
  });
  world.cars.forEach(({ along, across, speed }, index) => {
    const view = frame.cars[index];
    view.along = along;
    view.across = across;
    view.speed = speed;
  });
  world.coneTicks.forEach((hitTick, index) => {
    frame.cones[index].flat = world.tick - hitTick < CONE_FLAT_TICKS;
  });
  viewWalkers(race, world, frame);
}
