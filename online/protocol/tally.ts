// Knock-offs between people (O3): `tally[a][b]` is how often person a has unseated person b.

import type { RaceEvent } from '../../sim/events.ts';

export type Tally = number[][];

export function blankTally(people: number): Tally {
  return Array.from({ length: people }, () => Array<number>(people).fill(0));
}

/** Counts the event if it is one person unseating another. */
export function countKnockOff(tally: Tally, { kind, actor, target }: RaceEvent): void {
  if (kind === 'knock-off' && tally[actor]?.[target] !== undefined) tally[actor][target]++;
}
