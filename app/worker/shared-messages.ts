// What the page and the worker say about shared races. Frames and controls travel as they do offline.

import type { RaceStatus } from '../../online/protocol/race-status.ts';
import type { Seat } from '../../online/protocol/seat.ts';
import type { Setup } from '../../sim/setup.ts';

/** A seat's `url` is a full address here. */
export type ToShared = { type: 'shared' } & (
  | { action: 'join'; seat: Seat }
  /** Once the page knows the set-up, it asks for frames, under its own number for the race. */
  | { action: 'draw'; race: number }
  | { action: 'progress'; share: number }
  | { action: 'say'; line: number }
  | { action: 'leave' }
  | { action: 'frame-times'; usualMs: number; worstMs: number }
  /** Follows a race from afar, beside whatever else the worker is running (N5). Null stops. */
  | { action: 'preview'; seat: Seat | null }
);

/** One racer, for the preview. */
export interface Dot {
  name: string;
  isPerson: boolean;
  suit: number;
  yoke: number;
  place: number;
  along: number;
  across: number;
  isDown: boolean;
}

export type FromShared =
  | { type: 'shared-status'; race: string; status: RaceStatus }
  | { type: 'shared-said'; race: string; person: number; line: number }
  | { type: 'shared-preview'; race: string; setup: Setup; tick: number; dots: Dot[] };
