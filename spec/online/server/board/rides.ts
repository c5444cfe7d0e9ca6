// Honest solo rides, as a device would record them.

import type { Ticket } from '../../../../online/protocol/api.ts';
import { writeInputs } from '../../../../online/protocol/inputs.ts';
import { createRace } from '../../../../sim/race.ts';
import { botControls } from '../../../../sim/rivals/bot.ts';
import { type Setup, soloSetup } from '../../../../sim/setup.ts';
import { isOver, standings } from '../../../../sim/standings.ts';
import { step } from '../../../../sim/step.ts';
import { RULES_VERSION } from '../../../../sim/version.ts';
import { createWorld } from '../../../../sim/world.ts';

export function rideAsBot(setup: Setup) {
  const race = createRace(setup);
  const world = createWorld(race);
  const inputs: number[] = [];
  while (!isOver(world)) {
    inputs.push(botControls(race, world, 0));
    step(race, world, inputs.slice(-1), []);
  }
  const [own] = standings(race, world).filter(({ rider }) => rider === 0);
  return { inputs, own };
}

/** What to post for a ticket, and how the ride went on the device. */
export function rideTicket({ ticket, seed }: Ticket) {
  const { inputs, own } = rideAsBot(soloSetup('ridge-road', 1, seed, 'On the device'));
  return {
    inputs,
    own,
    post: { ticket, road: 'ridge-road', level: 1, rules: RULES_VERSION, inputs: writeInputs(inputs) },
  };
}
