// Races of the largest field, with eight people who press anything, and what must hold all through them.
import fc from 'fast-check';
import { AWAY, BRAKE, GET_OFF, PLAYER_BITS, THROTTLE } from '../../sim/controls.ts';
import { createRace } from '../../sim/race.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { wallAt } from '../../sim/road/course.ts';
import { copyWorld, hashWorld, readKeyframe, writeKeyframe } from '../../sim/snapshot.ts';
import { isOver } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { createWorld, isRiding } from '../../sim/world.ts';
import { setupOf } from './scene.ts';

const anyControls = fc.integer({ min: 0, max: PLAYER_BITS });
/** Mostly moving, or nobody would meet anything. `null` rides like a bot for a spell. */
const spell = fc.oneof(
  { weight: 1, arbitrary: anyControls },
  { weight: 3, arbitrary: anyControls.map((controls) => (controls | THROTTLE) & ~(BRAKE | GET_OFF)) },
  { weight: 5, arbitrary: fc.constant(null) },
  { weight: 1, arbitrary: fc.constant(AWAY) },
);
export const unrulyPlay = fc.record({
  seed: fc.nat(),
  spellTicks: fc.integer({ min: 3, max: 60 }),
  spells: fc.array(spell, { minLength: 97, maxLength: 97 }),
});

export function unrulyRace(road, level, { seed, spellTicks, spells }, length = undefined) {
  const race = createRace(setupOf({ road, level, seed, people: 8, npcs: 29, length }));
  const world = createWorld(race);
  const inputsNow = () =>
    race.setup.people.map((_, index) => {
      const controls = spells[(Math.floor(world.tick / spellTicks) + index * 13) % spells.length];
      return controls ?? botControls(race, world, index);
    });
  return { race, world, inputsNow };
}

function fault(race, world, rider) {
  const { along, across, height, speed } = rider.bike;
  if (!Number.isFinite(along + across + height + speed)) return 'is nowhere';
  if (speed < 0 || speed > race.entrants[rider.index].bike.topMps) return `goes at ${speed}`;
  if (Math.abs(across) > wallAt(race.course, along, across < 0 ? -1 : 1)) return 'is through a wall';
  if (!isRiding(rider)) return undefined;
  for (let other = 0; other < rider.index; other++) {
    const { bike } = world.riders[other];
    const near = Math.abs(bike.along - along) < 2.1 && Math.abs(bike.across - across) < 0.8;
    if (near && isRiding(world.riders[other]) && Math.abs(bike.height - height) < 1.2) return `overlaps ${other}`;
  }
}

/** Rides to the end, and throws at the first impossible thing. Returns the last tick. */
export function rideChecked({ race, world, inputsNow }) {
  while (!isOver(world)) {
    step(race, world, inputsNow(), []);
    for (const rider of world.riders) {
      const found = fault(race, world, rider);
      if (found) throw new Error(`Rider ${rider.index} ${found} on tick ${world.tick}`);
    }
  }
  // JSON writes NaN and infinities as null.
  if (writeKeyframe(world).includes('null')) throw new Error('A number in the world is not finite');
  return world.tick;
}

/**
 * Rides three worlds side by side: one plainly; one that runs a wrong guess on every tick, is rolled back, and
 * re-runs it; and one that is rebuilt from a keyframe at `keyframeTick`. Returns each one's hash and events.
 */
export function rideThreeWays({ race, world, inputsNow }, keyframeTick) {
  const [rolled, saved, joined] = [createWorld(race), createWorld(race), createWorld(race)];
  const events = [[], [], []];
  while (!isOver(world)) {
    const inputs = inputsNow();
    if (world.tick === keyframeTick) {
      readKeyframe(writeKeyframe(world), joined);
      events[2] = [...events[0]];
    }
    if (world.tick >= keyframeTick) step(race, joined, inputs, events[2]);
    step(race, world, inputs, events[0]);
    copyWorld(rolled, saved);
    step(
      race,
      rolled,
      inputs.map((controls) => controls ^ PLAYER_BITS),
      [],
    );
    copyWorld(saved, rolled);
    step(race, rolled, inputs, events[1]);
  }
  return [world, rolled, joined].map((each, index) => ({ hash: hashWorld(each), events: events[index] }));
}
