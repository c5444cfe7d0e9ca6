// Dice and noise for scenery. Both are keyed, so a stretch of road looks the same each time that it is built.

import { createNoise2D } from 'simplex-noise';
import { clamp, lerp } from '../../../sim/maths.ts';
import { pick, purpose, random } from '../../../sim/random.ts';

export class Dice {
  private readonly why: number;
  private rolls = 0;

  constructor(
    name: string,
    private readonly key = 0,
  ) {
    this.why = purpose(name);
  }

  roll(low = 0, high = 1): number {
    return lerp(low, high, random(this.key, this.why, this.rolls++));
  }

  pick<T>(items: readonly T[]): T {
    return pick(items, this.roll());
  }
}

const NOISE_DICE = new Dice('land');
const simplex = createNoise2D(() => NOISE_DICE.roll());

/** From 0 to 1, with bumps about `size` across. */
export function noise(x: number, y: number, size: number): number {
  return simplex(x / size + size, y / size) * 0.5 + 0.5;
}

/** From 0 to 1: rounded hills at `sharpness` 0, and knife-edged ridges at 1. */
export function relief(x: number, y: number, size: number, sharpness: number, octaves: number): number {
  let sum = 0;
  let whole = 0;
  for (let octave = 0, weight = 1, span = size; octave < octaves; octave++, span /= 2.13) {
    const round = noise(x, y, span);
    const ridge = 1 - Math.abs(2 * round - 1);
    sum += weight * lerp(round, ridge * Math.sqrt(ridge), sharpness);
    whole += weight;
    weight *= 0.36 + 0.1 * sharpness;
  }
  return sum / whole;
}

/** Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
