// A stand-in for a person who weaves and fights, for bots and tests. It reads the world and changes nothing.

import { GO_TICK, ticks } from '../clock.ts';
import { type Controls, THROTTLE } from '../controls.ts';
import { NOBODY } from '../events.ts';
import { closest } from '../fight/reach.ts';
import type { Race } from '../race.ts';
import { purpose, random } from '../random.ts';
import { isInPlay, type Mind, type World } from '../world.ts';
import { bendPace } from './arcade-temper.ts';
import { dodge } from './dodge.ts';
import { holdFlank, strike } from './duel.ts';
import { follow } from './pilot.ts';

const WEAVING = purpose('weaving');
const MOODS = purpose('moods');
const WEAVE_TICKS = ticks(1.5);
const MOOD_TICKS = ticks(6);
const FIGHTING_SHARE = 0.6;
const NERVE = 0.8;

export function botControls(race: Race, world: World, index: number): Controls {
  const rider = world.riders[index];
  if (world.tick < GO_TICK || !isInPlay(rider)) return THROTTLE;
  const { seed } = race.setup;
  const fights = random(seed, MOODS, index, Math.floor(world.tick / MOOD_TICKS)) < FIGHTING_SHARE;
  const foe = fights ? closest(world, rider, 12, 8) : undefined;
  const mind: Mind = {
    ...rider.mind,
    foe: foe && foe.index < race.competitors ? foe.index : NOBODY,
    line: 6 * random(seed, WEAVING, index, Math.floor((world.tick + 17 * index) / WEAVE_TICKS)) - 1,
    pace: bendPace(race.course, race.entrants[index], rider.bike.along, NERVE),
  };
  if (mind.foe !== NOBODY) holdFlank(race, world, rider, mind);
  dodge(race, world, rider, mind);
  return follow(race, world, rider, mind) | strike(race, world, rider, mind);
}
