// An offline race as the player chose it. It is plain data, saved with the race so that it can be resumed.

import type { Setup } from '../../sim/setup.ts';

export interface CareerRide {
  kind: 'career';
  setup: Required<Setup>;
  /** The saved career's id, and how many races it had ridden before this one. */
  career: string;
  number: number;
}

export type Ride = { kind: 'arcade'; setup: Setup } | CareerRide;
