// The races that every engine must agree on.
import { createRace } from '../../sim/race.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { hashWorld } from '../../sim/snapshot.ts';
import { isOver, standings } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { createWorld } from '../../sim/world.ts';

/** One on each road and level: the usual field twice, then the largest. */
export const PINNED_SETUPS = ROAD_IDS.map((road, index) => ({
  road,
  level: index + 1,
  seed: 1996 + index,
  people: Array.from({ length: index < 2 ? 1 : 8 }, (_, leathers) => ({ name: 'Bot', leathers })),
  npcs: index < 2 ? 14 : 29,
  traffic: true,
}));

export function rideWithBots(setup) {
  const race = createRace(setup);
  const world = createWorld(race);
  const inputs = [];
  while (!isOver(world)) {
    inputs.push(setup.people.map((_, index) => botControls(race, world, index)));
    step(race, world, inputs[world.tick], []);
  }
  const order = standings(race, world).map(({ rider }) => rider);
  return { inputs, ticks: world.tick, order: order.join(' '), hash: hashWorld(world) };
}
