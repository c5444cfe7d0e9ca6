// The words that roads are written in. A road is a list of legs, read from the start line on.

import type { Country, Landmark, Side, Wall } from './course.ts';

export type Leg =
  | { kind: 'straight'; metres: number }
  | { kind: 'bend'; side: Side; radiusM: number; degrees: number; name: string }
  | { kind: 'hump' }
  | { kind: 'brow' }
  // These take no length: they say how the road goes on.
  | { kind: 'climb'; percent: number }
  | { kind: 'country'; country: Country; left: Wall; right: Wall }
  | { kind: 'landmark'; landmark: Landmark['kind']; side: Side };

export interface Road {
  name: string;
  /** A line about it, for the sign-up board. */
  line: string;
  legs: readonly Leg[];
}

export const LEFT = -1;
export const RIGHT = 1;

export const straight = (metres: number): Leg => ({ kind: 'straight', metres });

export function left(radiusM: number, degrees: number, name = ''): Leg {
  return { kind: 'bend', side: LEFT, radiusM, degrees, name };
}

export function right(radiusM: number, degrees: number, name = ''): Leg {
  return { kind: 'bend', side: RIGHT, radiusM, degrees, name };
}

/** Throws a fast bike metres into the air (R10). */
export const hump = (): Leg => ({ kind: 'hump' });

/** Tips a climb over into a descent, sharply enough to lift the wheels. */
export const brow = (): Leg => ({ kind: 'brow' });

/** Eases toward a slope; negative is downhill. */
export const climb = (percent: number): Leg => ({ kind: 'climb', percent });

export function through(country: Country, leftWall: Wall = 'fence', rightWall: Wall = leftWall): Leg {
  return { kind: 'country', country, left: leftWall, right: rightWall };
}

export const pass = (landmark: Landmark['kind'], side: Side): Leg => ({ kind: 'landmark', landmark, side });
