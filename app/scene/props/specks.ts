// Dust, smoke, spray, sparks and splinters: a fixed pool of specks that fly in road coordinates.

import { GRAVITY_MPS2, lerp } from '../../../sim/maths.ts';
import type { Batch, Vantage } from './batch.ts';
import { sunAt } from './stains.ts';

export interface Stuff {
  lifeS: number;
  /** Its radius when born and when it dies. */
  bornM: number;
  deadM: number;
  strength: number;
  /** The share of its source's speed that it keeps, and how much of that the air takes each second. */
  carried: number;
  drag: number;
  scatterMps: number;
  climbMps: number;
  /** As a share of gravity. */
  weight: number;
  /** 0 is a cloud and 1 a chip. */
  hardness: number;
  glow: number;
  /** It is drawn as the path of this much time, as the camera sees it. */
  streakS: number;
}

const CLOUD = { carried: 0.87, drag: 0.9, weight: 0, hardness: 0, glow: 0, streakS: 0 };
const GRIT = { carried: 0.93, drag: 0.5, weight: 1, hardness: 0.85, glow: 0, strength: 1 };

export const DUST: Stuff = {
  ...CLOUD,
  lifeS: 0.9,
  bornM: 0.26,
  deadM: 2,
  strength: 0.5,
  scatterMps: 2.4,
  climbMps: 0.7,
};
export const SMOKE: Stuff = { ...DUST, lifeS: 0.75, bornM: 0.22, deadM: 1.4, strength: 0.45, scatterMps: 1 };
export const FUMES: Stuff = { ...SMOKE, lifeS: 2.2, deadM: 1.2, scatterMps: 0.3, climbMps: 1.5, drag: 0.1 };
export const SPRAY: Stuff = {
  ...GRIT,
  lifeS: 0.55,
  bornM: 0.025,
  deadM: 0.035,
  scatterMps: 1.8,
  climbMps: 4,
  streakS: 0.014,
};
export const DEBRIS: Stuff = {
  ...GRIT,
  lifeS: 1.5,
  bornM: 0.055,
  deadM: 0.04,
  scatterMps: 4.5,
  climbMps: 5.5,
  streakS: 0.012,
};
export const SPARK: Stuff = {
  ...GRIT,
  lifeS: 0.55,
  bornM: 0.03,
  deadM: 0.014,
  scatterMps: 2.6,
  climbMps: 2.6,
  hardness: 0.4,
  glow: 1,
  streakS: 0.045,
};

export const MOST_SPECKS = 360;
const BOUNCE = 0.4;

const spread = (): number => Math.random() - Math.random();

export class Specks {
  /** Where the specks that follow set off from, and how fast that place is moving. */
  readonly source = { along: 0, across: 0, height: 0, speed: 0, sideways: 0 };
  private readonly pool = Array.from({ length: MOST_SPECKS }, () => ({
    ...this.source,
    climb: 0,
    stuff: DUST,
    colour: 0,
    age: 1,
    number: Math.random(),
  }));
  /** Both count up for ever. Every speck before `oldest` is dead. */
  private next = 0;
  private oldest = 0;

  clear(): void {
    this.oldest = this.next;
  }

  /** `count` may be a fraction, which is the chance of one more. They are born through the last `overS` seconds. */
  emit(stuff: Stuff, colour: number, count: number, overS = 0): void {
    const { source } = this;
    for (let left = Math.floor(count + Math.random()); left > 0; left--) {
      const speck = this.pool[this.next++ % MOST_SPECKS];
      this.oldest = Math.max(this.oldest, this.next - MOST_SPECKS);
      speck.speed = source.speed * stuff.carried + spread() * stuff.scatterMps;
      speck.sideways = source.sideways + spread() * stuff.scatterMps;
      speck.climb = stuff.climbMps * (0.3 + Math.random() * 0.7);
      speck.along = source.along + (speck.speed - source.speed) * overS * Math.random();
      speck.across = source.across;
      speck.height = source.height;
      speck.stuff = stuff;
      speck.colour = colour;
      speck.age = 0;
    }
  }

  fly(seconds: number): void {
    while (this.oldest < this.next && this.pool[this.oldest % MOST_SPECKS].age >= 1) this.oldest++;
    for (let index = this.oldest; index < this.next; index++) {
      const speck = this.pool[index % MOST_SPECKS];
      if (speck.age >= 1) continue;
      const { lifeS, drag, weight } = speck.stuff;
      speck.age += seconds / lifeS;
      speck.speed -= speck.speed * drag * seconds * speck.age;
      speck.climb -= GRAVITY_MPS2 * weight * seconds;
      speck.along += speck.speed * seconds;
      speck.across += speck.sideways * seconds;
      speck.height += speck.climb * seconds;
      if (speck.height >= 0) continue;
      speck.height = 0;
      speck.climb *= -BOUNCE;
      speck.speed *= 1 - BOUNCE / 4;
    }
  }

  /** Oldest first. `cameraMps` is the camera's speed along the road. */
  draw(batch: Batch, vantage: Vantage, cameraMps: number): void {
    for (let index = this.oldest; index < this.next; index++) {
      const { along, across, height, speed, sideways, climb, stuff, colour, age, number } =
        this.pool[index % MOST_SPECKS];
      if (age >= 1) continue;
      const { bornM, deadM, strength, hardness, glow, streakS } = stuff;
      const radius = lerp(bornM, deadM, age) * (0.6 + 0.8 * number);
      // A cloud sits on the ground rather than being cut by it.
      batch
        .add(vantage, along, across, height + radius * 0.45, radius)
        .paint(colour, strength * Math.min(1, (1 - age) * (1 + 4 * hardness)))
        .style(hardness, glow, lerp(0.3, 1, sunAt(vantage, along, across)), 0)
        .pose(-sideways * streakS, -climb * streakS, (speed - cameraMps) * streakS, number);
    }
  }
}
