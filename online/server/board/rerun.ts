// Rides a solo race again from its inputs.

import type { RaceEvent } from '../../../sim/events.ts';
import type { Outcome } from '../../../sim/frame.ts';
import { createRace, type Race } from '../../../sim/race.ts';
import type { Setup } from '../../../sim/setup.ts';
import { standings } from '../../../sim/standings.ts';
import { step } from '../../../sim/step.ts';
import { createWorld, type World } from '../../../sim/world.ts';
import { InputsError, readInputs } from '../../protocol/inputs.ts';

export interface Ridden {
  /** `racing` if the inputs ran out first. */
  outcome: Outcome;
  place: number;
  seconds: number | null;
  /** How many it took, the count included. */
  ticks: number;
}

export type Rerun = Ridden | { unreadable: string };

/**
 * It stops when the person's race does: those still riding cannot pass someone who has finished. The loop stands
 * alone because Node would compile a world's making into it, get lists of another kind, and compile the rules anew.
 */
function play(race: Race, world: World, inputs: Uint16Array): void {
  const controls = [0];
  const events: RaceEvent[] = [];
  while (world.tick < inputs.length && world.riders[0].outcome === 'racing') {
    controls[0] = inputs[world.tick];
    step(race, world, controls, events);
  }
}

function ride(setup: Setup, inputs: Uint16Array): Ridden {
  const race = createRace(setup);
  const world = createWorld(race);
  play(race, world, inputs);
  const [{ outcome, place, seconds }] = standings(race, world).filter(({ rider }) => rider === 0);
  return { outcome, place, seconds, ticks: world.tick };
}

export function rerun(setup: Setup, inputs: string): Rerun {
  try {
    return ride(setup, readInputs(inputs));
  } catch (error) {
    if (error instanceof InputsError) return { unreadable: error.message };
    throw error;
  }
}
