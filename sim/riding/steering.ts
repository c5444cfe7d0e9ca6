// Steering, the pull of a bend, and leaning (R1, R3, R9).

import { TICK_S } from '../clock.ts';
import { approach, lerp } from '../maths.ts';
import type { Racer } from '../race.ts';
import type { Rider } from '../world.ts';

/** Sideways speed at full lock: near rest, and flat out. */
const SLOW_LOCK_MPS = 2.5;
const FAST_LOCK_MPS = 8.5;
/** The share of the way to the wanted sideways speed made in a tick: 95% in 0.2 s. */
const SETTLE = 0.22;
const CARRY_S = 0.2;
/** How fast the kicked-out rear takes a bike sideways, flat out with no grip. */
const SLIDE_MPS = 2.4;

const UPRIGHT_LEAN = 0.35;
const HARD_LOCK = 0.9;
const LAY_OVER_FROM = 0.92;
const LAY_OVER_S = 0.8;
const LEAN_PER_S = 3;
const LAID_OVER_TURN = 0.8;
const LOWSIDE_S = 0.6;

/** How fast a bend carries a bike across the road: outward, so leftward in a right-hander. */
export function carryMps(curvature: number, speed: number, tyre = 1): number {
  return (-CARRY_S * speed * speed * curvature) / tyre;
}

export function fullLockMps({ bike }: Racer, speed: number): number {
  return lerp(SLOW_LOCK_MPS, FAST_LOCK_MPS, Math.min(1, speed / bike.topMps));
}

/** The speed at which holding a line round a bend takes `share` of full lock. */
export function cornerMps({ bike, drivetrain }: Racer, radiusM: number, share: number): number {
  const carry = CARRY_S / radiusM / drivetrain.tyre;
  const gain = (share * (FAST_LOCK_MPS - SLOW_LOCK_MPS)) / bike.topMps;
  return (gain + Math.sqrt(gain * gain + 4 * carry * share * SLOW_LOCK_MPS)) / (2 * carry);
}

function lean(racer: Racer, rider: Rider): void {
  const { handling } = rider;
  const { steer } = handling;
  const hard = Math.abs(steer) >= HARD_LOCK && steer * handling.lean >= 0;
  if (hard && rider.bike.speed >= LAY_OVER_FROM * racer.drivetrain.cap(rider)) {
    const past = Math.abs(handling.lean) >= UPRIGHT_LEAN;
    const rate = past ? (1 - UPRIGHT_LEAN) / (LAY_OVER_S - UPRIGHT_LEAN / LEAN_PER_S) : LEAN_PER_S;
    handling.lean = approach(handling.lean, Math.sign(steer), rate * TICK_S);
  } else {
    handling.lean = approach(handling.lean, steer * UPRIGHT_LEAN, LEAN_PER_S * TICK_S);
  }
  handling.laidOverS = Math.abs(handling.lean) < 1 ? 0 : handling.laidOverS + TICK_S * (handling.grip < 1 ? 2 : 1);
}

export function steer(racer: Racer, rider: Rider, lock: number, curvature: number): void {
  const { bike, handling } = rider;
  handling.steer = lock;
  lean(racer, rider);
  const laidOver = Math.max(0, Math.abs(handling.lean) - UPRIGHT_LEAN) / (1 - UPRIGHT_LEAN);
  const turning = lock * fullLockMps(racer, bike.speed) * (1 + LAID_OVER_TURN * laidOver) * handling.grip;
  const sliding = slideOf(rider) * SLIDE_MPS * (bike.speed / racer.bike.topMps);
  bike.sideways = lerp(
    bike.sideways,
    turning + sliding + carryMps(curvature, bike.speed, racer.drivetrain.tyre),
    SETTLE,
  );
}

export function slideOf({ handling }: Rider): number {
  return handling.slideSide * (1 - handling.grip);
}

export function hasLowsided({ handling }: Rider): boolean {
  return handling.laidOverS >= LOWSIDE_S;
}
