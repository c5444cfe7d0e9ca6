// The one way into the world: a small integer for each rider on each tick. People, NPCs, recordings and the
// network all use this value. Build one with `steering(-0.5) | THROTTLE | HAND`; zero is hands off.

import { clamp } from './maths.ts';

export type Controls = number;

/** Steering has this many notches each side of straight. */
export const STEER_NOTCHES = 15;
export const STEER_BITS = 0b11111;

// Held for as long as the bit is set.
export const THROTTLE = 1 << 5;
export const BRAKE = 1 << 6;
export const GET_OFF = 1 << 7;

// Presses: set for one tick for each press.
export const HAND = 1 << 8;
export const FOOT = 1 << 9;
export const NITRO = 1 << 10;
export const PRESSES = HAND | FOOT | NITRO;

/** Everything that a player's own device may set. */
export const PLAYER_BITS = STEER_BITS | THROTTLE | BRAKE | GET_OFF | PRESSES;

// Seat changes, set only by whoever hosts the race.
/** Held while a person is disconnected: the bike rides itself (F3). */
export const AWAY = 1 << 11;
/** One tick of this takes a person out of the race as `left`. */
export const LEAVE = 1 << 12;

/** The steering bits for a lock from -1 (left) to 1 (right). */
export function steering(lock: number): Controls {
  return Math.round(clamp(lock, -1, 1) * STEER_NOTCHES) & STEER_BITS;
}

export function lockOf(controls: Controls): number {
  return Math.max((controls << 27) >> 27, -STEER_NOTCHES) / STEER_NOTCHES;
}

/** What stays held after the presses have been spent. */
export function held(controls: Controls): Controls {
  return controls & ~PRESSES;
}
