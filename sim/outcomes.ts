// How each rider's race ends, and when the whole race does (T3, P1, P4, K10, V14).

import { GO_TICK, raceSeconds, TICK_S, ticks } from './clock.ts';
import { AWAY, LEAVE } from './controls.ts';
import { NOBODY } from './events.ts';
import type { Outcome } from './frame.ts';
import { type Moment, report } from './moment.ts';
import { isRiding, placeOf, type Rider } from './world.ts';

const RUN_ON_TICKS = ticks(2.5);
const BUST_M = 12;
const STOPPED_MPS = 1;
/** Time to get going after a remount, or at the start, before being at rest counts as stopping. */
const GETAWAY_TICKS = ticks(1);

const EVENT = { finished: 'finish', wrecked: 'wreck', busted: 'bust', left: 'leave' } as const;

export function settle(now: Moment, rider: Rider, outcome: Exclude<Outcome, 'racing'>, by = NOBODY): void {
  rider.outcome = outcome;
  rider.seconds = Math.max(0, raceSeconds(now.world.tick + 1));
  rider.fight.attack = 'none';
  if (outcome !== 'out-of-time') report(now, EVENT[outcome], rider, 1, by);
}

function finish(now: Moment, rider: Rider): void {
  const { along, speed } = rider.bike;
  settle(now, rider, 'finished');
  // Two who cross in one tick are told apart by how far past the line they are.
  rider.seconds -= Math.min(TICK_S, (along - now.race.course.length) / Math.max(speed, STOPPED_MPS));
}

function arrestingCop({ race, world }: Moment, rider: Rider): number {
  const sinceTick = Math.max(rider.condition.since, GO_TICK);
  const moving = rider.bike.speed >= STOPPED_MPS || world.tick - sinceTick < GETAWAY_TICKS;
  if ((isRiding(rider) && moving) || rider.controls & AWAY) return NOBODY;
  const { along, across } = placeOf(rider);
  for (let index = race.competitors; index < world.riders.length; index++) {
    const cop = world.riders[index];
    const ahead = cop.bike.along - along;
    const aside = cop.bike.across - across;
    if (isRiding(cop) && ahead * ahead + aside * aside <= BUST_M * BUST_M) return index;
  }
  return NOBODY;
}

function judge(now: Moment, rider: Rider, isPerson: boolean): void {
  const cop = isPerson ? arrestingCop(now, rider) : NOBODY;
  if (rider.controls & LEAVE) settle(now, rider, 'left');
  else if (isRiding(rider) && rider.bike.along >= now.race.course.length) finish(now, rider);
  else if (cop !== NOBODY) settle(now, rider, 'busted', cop);
  else if (now.world.tick + 1 >= now.race.closingTick) settle(now, rider, 'out-of-time');
}

/** The race runs on a little after the last person is done, or with no people, the last NPC. */
export function judgeRace(now: Moment): void {
  const { race, world } = now;
  const people = race.setup.people.length;
  let awaited = 0;
  for (let index = 0; index < race.competitors; index++) {
    const rider = world.riders[index];
    if (rider.outcome === 'racing') judge(now, rider, index < people);
    if (rider.outcome === 'racing' && (index < people || people === 0)) awaited++;
  }
  if (awaited === 0) world.endTick = Math.min(world.endTick, world.tick + 1 + RUN_ON_TICKS);
}
