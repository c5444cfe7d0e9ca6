// All that passes between the page and the worker. In either mode, the worker takes controls and gives frames.

import type { Footage } from '../../online/protocol/replay/footage.ts';
import type { Controls } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import type { FromLobby, ToLobby } from './lobby-messages.ts';
import type { FromShared, ToShared } from './shared-messages.ts';

/** The page numbers each race that it starts, so that a late message from the last one is never taken for it. */
export interface Numbered {
  race: number;
}

export type ToSolo =
  /** Builds a race, replays `inputs` if it is being resumed, posts one frame, and waits paused. */
  | ({ type: 'solo'; setup: Setup; inputs?: Uint16Array } & Numbered)
  | { type: 'pause' }
  | { type: 'resume' }
  /** Ends the race as `left`. */
  | { type: 'quit' };

export type ToWorker =
  | ToSolo
  | ToShared
  | ToLobby
  /** Asks for the footage of an offline race. The answer carries the same `order`. */
  | { type: 'film'; order: number; setup: Setup; inputs: Uint16Array }
  /** What is held now, with any new presses. The worker keeps a press until a tick has used it. */
  | { type: 'controls'; controls: Controls }
  /** Hands frames' buffers back to be used again. */
  | { type: 'recycle'; packed: Float64Array[] }
  /** Forgets the race, whichever kind it is. */
  | { type: 'close' };

export interface FrameMessage extends Numbered {
  type: 'frame';
  packed: Float64Array;
  /** When this frame is due on screen, by `performance.timeOrigin + performance.now()`. */
  dueMs: number;
  /** Each event comes once. */
  events: RaceEvent[];
}

export type FromSolo = Numbered &
  /** All inputs so far: each second, on pausing, and with standings as soon as the rider's own outcome is settled. */
  (
    | { type: 'progress'; inputs: Uint16Array; standings?: Standing[] }
    | { type: 'over'; inputs: Uint16Array; standings: Standing[]; hash: number }
  );

export type FromWorker =
  | FrameMessage
  | FromSolo
  | FromShared
  | FromLobby
  | { type: 'footage'; order: number; footage: Footage | null }
  | { type: 'failed'; cause: string };
