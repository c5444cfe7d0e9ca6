// How something on the road sounds from the rider's place: how loud, on which side, and how shifted in pitch.

import { clamp } from '../../sim/maths.ts';

const SOUND_MPS = 343;
/** The full shift between racing speeds is more than an octave, and sounds like a cartoon. */
const DOPPLER_SHARE = 0.55;
const WIDEST_PAN = 0.85;

export interface Spot {
  along: number;
  across: number;
}

export interface Ear extends Spot {
  speed: number;
}

export interface Bearing {
  level: number;
  pan: number;
  pitch: number;
}

export const ON_BOARD: Bearing = { level: 1, pan: 0, pitch: 1 };

export function distance(ear: Spot, spot: Spot): number {
  const along = spot.along - ear.along;
  const across = spot.across - ear.across;
  return Math.sqrt(along * along + across * across);
}

/** `speed` is along the road. A sound is at half its level `carryM` away. */
export function bearingOf(ear: Ear, spot: Spot, speed: number, carryM: number): Bearing {
  const metres = distance(ear, spot);
  const parting = ((speed - ear.speed) * (spot.along - ear.along)) / (metres + 1);
  return {
    level: 1 / (1 + (metres / carryM) ** 1.5),
    pan: clamp((1.5 * (spot.across - ear.across)) / (metres + 1), -WIDEST_PAN, WIDEST_PAN),
    pitch: SOUND_MPS / (SOUND_MPS + DOPPLER_SHARE * parting),
  };
}

/**
 * Gives each seat the index of one of the nearest things, or -1. A thing keeps its seat for as long as it is among
 * the nearest, so that its voice does not jump.
 */
export function seatNearest(seats: number[], count: number, metresTo: (index: number) => number, rangeM: number): void {
  const metres = seats.map((index) => (index < 0 || index >= count ? rangeM : metresTo(index)));
  for (let seat = 0; seat < seats.length; seat++)
    if (metres[seat] >= rangeM) [seats[seat], metres[seat]] = [-1, rangeM];
  let furthestM = Math.max(...metres);
  for (let index = 0; index < count; index++) {
    const awayM = metresTo(index);
    if (awayM >= furthestM || seats.includes(index)) continue;
    const seat = metres.indexOf(furthestM);
    seats[seat] = index;
    metres[seat] = awayM;
    furthestM = Math.max(...metres);
  }
}
