// Offline races that were under way when the page last ran (A6). A ride and its inputs are all that it takes.

import { RULES_VERSION } from '../../sim/version.ts';
import type { Ride } from '../race/ride.ts';
import { rideKey } from './kinds.ts';
import { change, shelf } from './store.ts';

export const $pausedRaces = shelf('paused');

/** Call with each `progress` message. Riding one race lets go of any other, unless a career is waiting on it. */
export function savePausedRace(ride: Ride, inputs: Uint16Array): Promise<void> {
  return change(async (save): Promise<void> => {
    const isNew = !(await save.get('paused', rideKey(ride)));
    for (const older of isNew ? await save.all('paused') : []) {
      if (older.ride.kind !== 'career') save.remove('paused', rideKey(older.ride));
    }
    save.put('paused', { ride, inputs, rules: RULES_VERSION, at: Date.now() });
  });
}

export function forgetPausedRace(ride: Ride): Promise<void> {
  return change((save) => save.remove('paused', rideKey(ride)));
}
