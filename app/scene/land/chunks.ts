// The road is built in chunks, and each layer keeps a ring of those around the camera.

import { STEP_M } from '../../../sim/road/course.ts';

export const CHUNK_STEPS = 16;
export const CHUNK_M = CHUNK_STEPS * STEP_M;

/** The chunk's place in a ring. */
export function slotOf(chunk: number, slots: number): number {
  return ((chunk % slots) + slots) % slots;
}
