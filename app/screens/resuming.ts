// Taking up an unfinished race again (A6), in one tab at a time.

import { useEffect, useState } from 'preact/hooks';
import { RULES_VERSION } from '../../sim/version.ts';
import { shareLock, whenUnlocked } from '../../sw/locks.ts';
import { type PausedRace, rideKey } from '../save/kinds.ts';
import { $route, go } from './route.ts';

/** A race that is being ridden is saved as paused, but other tabs must not offer to resume it. */
export function claimRides(): void {
  let release: (() => void) | undefined;
  $route.subscribe((route): void => {
    release?.();
    release = route.screen === 'race' ? shareLock(rideKey(route.ride)) : undefined;
  });
}

/** Whether no tab is riding it. */
export function useAbandoned(paused: PausedRace | undefined): boolean {
  const [freeAt, setFreeAt] = useState<number>();
  // Asked again at each save, since another tab may have taken it up.
  useEffect(() => paused && whenUnlocked(rideKey(paused.ride), () => setFreeAt(paused.at)), [paused?.at]);
  return paused !== undefined && paused.at === freeAt;
}

/** From the start, if the rules have changed since. */
export function resume({ ride, inputs, rules }: PausedRace): void {
  go({ screen: 'race', ride, inputs: rules === RULES_VERSION ? inputs : undefined });
}
