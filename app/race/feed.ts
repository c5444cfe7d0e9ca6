// Where a race view gets its frames: the worker (solo, shared or watched) or a replay.

import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';

export interface Feed {
  readonly cast: Cast;
  /** The frame for a `requestAnimationFrame` time, overwritten by the next call; null until there is one. */
  frameAt(timeMs: number): Frame | null;
  /** The events since the last call. */
  takeEvents(): RaceEvent[];
}
