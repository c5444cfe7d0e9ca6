// The race clock: fixed ticks, whatever the display does (D1).

export const TICKS_PER_SECOND = 60;
export const TICK_S = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The count runs from tick 0, and nothing moves before this one (V16). */
export const GO_TICK = 3 * TICKS_PER_SECOND;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Seconds since GO; negative during the count. */
export function raceSeconds(tick: number): number {
  return (tick - GO_TICK) / TICKS_PER_SECOND;
}
