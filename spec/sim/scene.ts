// A small scene for a rule's test: an empty straight road, with riders and things put just where they are wanted.

import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, ticks } from '../../sim/clock.ts';
import { THROTTLE } from '../../sim/controls.ts';
import { createRace } from '../../sim/race.ts';
import { layCourse } from '../../sim/road/build.ts';
import { straight, through } from '../../sim/road/legs.ts';
import { isOver } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld, sortField } from '../../sim/world.ts';

export const kmh = (mps) => mps * 3.6;

export function setupOf(changes = {}) {
  const people = Array.from({ length: changes.people ?? 1 }, (_, index) => ({ name: `P${index}`, leathers: index }));
  return { road: 'ridge-road', level: 3, seed: 1, npcs: 0, traffic: true, ...changes, people };
}

/**
 * `people`, `npcs` and `cops` each list `{ along, across, speed, weapon }`; `along` counts from 1 km down the road.
 * `cars` lists `{ along, across, speed, direction }`, and `course` overrides the empty lists of hazards.
 */
export function scene({
  people = [{}],
  npcs = [],
  cops = [],
  cars = [],
  legs,
  wall = 'fence',
  course = {},
  ...rest
} = {}) {
  const setup = setupOf({ ...rest, people: people.length, npcs: npcs.length, traffic: cops.length > 0 });
  const laid = layCourse(setup, [through('farmland', wall), straight(900), ...(legs ?? []), straight(12_000)]);
  const empty = { obstacles: [], patches: [], cones: [], sideRoads: [], walkers: [], roadblock: null };
  const race = createRace(setup, { ...laid, ...empty, littered: laid.littered.fill(1), ...course });
  race.entrants = race.entrants.slice(0, race.competitors + cops.length);
  race.cars = cars.map(({ along, across, speed, direction = 1 }) => ({
    kind: 'sedan',
    crossing: false,
    direction,
    start: { along: 1000 + along, across },
    startSpeed: speed,
    cruiseMps: speed,
    leavesTick: Number.MAX_SAFE_INTEGER,
    parksAt: null,
  }));
  const world = createWorld(race);
  world.tick = GO_TICK + ticks(10);
  [...people, ...npcs, ...cops].forEach(({ along = 0, across = 1.75, speed = 0, weapon, buildUp = 0 }, index) => {
    const rider = world.riders[index];
    Object.assign(rider.bike, { along: 1000 + along, across, speed });
    rider.fight.weapon = weapon ?? (index < race.competitors ? 'none' : 'club');
    rider.engine.buildUp = buildUp;
  });
  sortField(world);
  return stage(race, world);
}

/** A real race from its grid, with the same handles. */
export function realRace(changes) {
  const race = createRace(setupOf(changes));
  return stage(race, createWorld(race));
}

function stage(race, world) {
  const events = [];
  const { frame } = createFrame(race);
  /** One tick. Each person's controls are a value or a function that gives one; the default is full throttle. */
  const tick = (...controls) => {
    const inputs = race.setup.people.map((_, index) => controls[index] ?? THROTTLE);
    step(
      race,
      world,
      inputs.map((input) => (typeof input === 'function' ? input() : input)),
      events,
    );
  };
  /** Returns the seconds that it took. */
  const until = (done, ...controls) => {
    const from = world.tick;
    while (!done()) {
      if (world.tick > race.closingTick) throw new Error('It never happened');
      tick(...controls);
    }
    return (world.tick - from) / 60;
  };
  return {
    race,
    world,
    events,
    riders: world.riders,
    me: world.riders[0],
    tick,
    until,
    run(seconds, ...controls) {
      for (let left = ticks(seconds); left > 0; left--) tick(...controls);
    },
    finish(watch = () => {}) {
      until(() => {
        watch();
        return isOver(world);
      });
    },
    all: (kind) => events.filter((event) => event.kind === kind),
    view() {
      writeFrame(race, world, frame);
      return frame;
    },
  };
}
