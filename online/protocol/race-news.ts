// What a host and its clients say to each other in JSON, beside the binary stream. The host checks what it is sent
// against the schemas in race-asks.ts.

import type { Controls } from '../../sim/controls.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import type { Mode } from './lobby.ts';

/** The Socket.IO events that carry a News and an Ask. */
export const NEWS = 'news';
export const ASK = 'ask';

/** All that can be said (N7). */
export const CHAT_LINES = [
  'Good luck!',
  'Nice one!',
  'Ouch!',
  'Sorry!',
  'Out of my way!',
  "I'm coming for you.",
  'Eat my dust!',
  'Good race!',
] as const;
export const CHAT_GAP_MS = 1500;

/** How long a dropped rider's seat is held (F3). */
export const SEAT_HELD_MS = 120_000;
/** A press that misses its tick by no more than this takes the next one. */
export const LATE_PRESS_TICKS = 6;

export interface LoadingCard {
  /** From 0 to 1, which is ready. */
  progress: number;
  pingMs: number | null;
}

export interface Welcome {
  type: 'welcome';
  setup: Setup;
  mode: Mode;
  /** This client's person; null for a watcher. */
  you: number | null;
}

export type News =
  | Welcome
  /** `knockOffs[a][b]` is how often person a had unseated person b before this race (O3). */
  | { type: 'grudges'; knockOffs: number[][] }
  | { type: 'loading'; cards: LoadingCard[] }
  /** Tick 0 falls at `zeroMs` on the race's clock. Until GO, every rider runs `leadMs` ahead of it (N10). */
  | { type: 'start'; zeroMs: number; leadMs: number }
  /** The whole world, with the inputs of its last tick, and who has unseated whom so far. */
  | { type: 'keyframe'; world: string; inputs: Controls[]; knockOffs: number[][] }
  | { type: 'said'; person: number; line: number }
  /** The seat was taken away: for idling (G1), or after too long an absence (F3). */
  | { type: 'removed'; why: 'idle' | 'absent' }
  | { type: 'over'; standings: Standing[] }
  /** The result is on disk. */
  | { type: 'counted' }
  | { type: 'stopped' }
  /** Another connection has claimed this seat. */
  | { type: 'replaced' };

/** Why a connection was turned away: the message of its `connect_error`. */
export type RaceRebuff = 'outdated' | 'malformed' | 'too-many' | 'no-race' | 'no-seat';
