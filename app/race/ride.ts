// An offline race as the player chose it. It is plain data, saved with the race so that it can be resumed.

import type { DailyLeader } from '../../online/protocol/api.ts';
import type { Setup } from '../../sim/setup.ts';
import type { SavedCareer } from '../save/career-record.ts';
import type { Challenge } from './challenge.ts';

export interface CareerRide {
  kind: 'career';
  setup: Required<Setup>;
  /** The career as the race began. */
  from: SavedCareer;
}

/** A ticket (L2), with the secret of the rider that it was issued to. */
export interface Pass {
  ticket: string;
  secret: string;
}

export type Ride =
  | { kind: 'arcade'; setup: Setup; pass?: Pass; challenge?: Challenge }
  | { kind: 'trial'; setup: Setup }
  | { kind: 'daily'; setup: Setup; date: string; leader?: DailyLeader }
  | CareerRide;
