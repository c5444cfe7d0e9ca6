// The little maths that the rules need, from operations that every engine rounds alike.
// Math.sin, Math.exp, ** and their kin differ between engines, so the linter bans them in sim/.

export const GRAVITY_MPS2 = 9.81;
export const MPS_PER_KMH = 1 / 3.6;
export const M_PER_MILE = 1609.344;
export const MPS_PER_MPH = 0.44704;

export function clamp(value: number, low: number, high: number): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves toward a target by at most `stride`. */
export function approach(value: number, target: number, stride: number): number {
  return value + clamp(target - value, -stride, stride);
}

/** Which side a value lies on; zero counts as the right. */
export function sideOf(value: number): -1 | 1 {
  return value < 0 ? -1 : 1;
}

/** The arctangent by its series: within 1e-5 for |x| ≤ 0.5, all that a turn byte can ask for. */
export function atan(x: number): number {
  const square = x * x;
  return x * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square * (1 / 9 - square / 11)))));
}
