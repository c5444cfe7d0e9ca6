// Rides a solo race again from its inputs.

import type { Outcome } from '../../../sim/frame.ts';

export interface Ridden {
  /** `racing` if the inputs ran out first. */
  outcome: Outcome;
  place: number;
  seconds: number | null;
  /** How many it took, the count included. */
  ticks: number;
}

export type Rerun = Ridden | { unreadable: string };
