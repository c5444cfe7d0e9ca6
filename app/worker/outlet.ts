// The worker's end of the line to the page: messages, frames in reused buffers, and the player's controls.

import { packFrame, type SlottedFrame } from '../../online/protocol/frames.ts';
import { type Controls, held, PLAYER_BITS, PRESSES } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { FromWorker } from './messages.ts';

const spare: Float64Array[] = [];
let controls: Controls = 0;

export function post(message: FromWorker): void {
  postMessage(message);
}

/** The clock that page and worker share. */
export function nowMs(): number {
  return performance.timeOrigin + performance.now();
}

export function postFrame(race: number, slotted: SlottedFrame, dueMs: number, events: RaceEvent[]): void {
  const reused = spare.pop();
  const packed = reused?.length === slotted.slots.length ? reused : new Float64Array(slotted.slots.length);
  packFrame(slotted, packed);
  postMessage({ type: 'frame', race, packed, dueMs, events } satisfies FromWorker, [packed.buffer]);
}

export function recycle(packed: Float64Array[]): void {
  spare.push(...packed);
}

export function setControls(latest: Controls): void {
  controls = (latest & PLAYER_BITS) | (controls & PRESSES);
}

/** The controls for the next tick. Each press is given out once. */
export function takeControls(): Controls {
  const taken = controls;
  controls = held(controls);
  return taken;
}
