// How a frame is to be photographed.

import { TICK_S } from '../../sim/clock.ts';
import type { RiderView } from '../../sim/frame.ts';

export interface Shot {
  /** The rider that the camera follows. */
  rider: number;
  camera: 'chase' | 'roadside';
  /** Whether the dash covers the foot of the picture (H2). */
  dash: boolean;
  reducedMotion: boolean;
  /** A see-through rider to race against (X2). */
  ghost: RiderView | null;
}

/** A longer gap between frames is a jump in a replay. */
const LONGEST_STEP_S = 0.5;

/** The race time from one frame to the next, or Infinity across a cut, which settles all easing at once. */
export function stepBetween(lastTick: number, tick: number): number {
  const gapS = (tick - lastTick) * TICK_S;
  return Math.abs(gapS) < LONGEST_STEP_S ? Math.max(0, gapS) : Number.POSITIVE_INFINITY;
}
