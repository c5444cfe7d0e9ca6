// What one tick of the rules costs, in whole races on fresh seeds, with the people's inputs recorded beforehand.
import { randomInt } from 'node:crypto';
import { createRace } from '../../sim/race.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { createWorld } from '../../sim/world.ts';
import { rideWithBots } from '../sim/pinned.ts';
import { percentile, row } from './row.ts';

const SIZES = [
  { level: 1, people: 1, npcs: 14 },
  { level: 5, people: 8, npcs: 29 },
];
const ROUNDS = 3;

function time(road, { level, people, npcs }) {
  const riders = Array.from({ length: people }, (_, leathers) => ({ name: 'Bot', leathers }));
  const setup = { road, level, seed: randomInt(2 ** 32), people: riders, npcs, traffic: true };
  const { inputs } = rideWithBots(setup);
  const startMs = performance.now();
  const race = createRace(setup);
  const world = createWorld(race);
  const builtMs = performance.now();
  const events = [];
  for (const controls of inputs) step(race, world, controls, events);
  return { buildMs: builtMs - startMs, micros: (1000 * (performance.now() - builtMs)) / inputs.length };
}

export function measure() {
  const roads = Array.from({ length: ROUNDS }, () => ROAD_IDS).flat();
  const pairs = roads.map((road) => SIZES.map((size) => time(road, size)));
  const median = (size, key) =>
    percentile(
      pairs.map((pair) => pair[size][key]),
      0.5,
    );
  return [
    row('tick: 15 riders, level 1', median(0, 'micros'), 'µs', 20),
    row('tick: 37 riders, level 5', median(1, 'micros'), 'µs', 50),
    row('tick: 37 riders against 15', median(1, 'micros') / median(0, 'micros'), 'times', 3),
    row('tick: laying out a level 5 race', median(1, 'buildMs'), 'ms'),
  ];
}
