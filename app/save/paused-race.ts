// Offline races that were under way when the page last ran (A6). A ride and its inputs are all that it takes.

import { RULES_VERSION } from '../../sim/version.ts';
import type { Ride } from '../race/ride.ts';
import { rideKey } from './kinds.ts';
import { change, shelf } from './store.ts';

export const $pausedRaces = shelf('paused');

/** Call with each `progress` message. */
export function savePausedRace(ride: Ride, inputs: Uint16Array): Promise<void> {
  return change((save) => save.put('paused', { ride, inputs, rules: RULES_VERSION, at: Date.now() }));
}

/** Call once the race's result is recorded, or when it is restarted. */
export function forgetPausedRace(ride: Ride): Promise<void> {
  return change((save) => save.remove('paused', rideKey(ride)));
}
