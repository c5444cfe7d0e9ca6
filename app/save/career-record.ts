// A career as it is stored and as it travels, and what happens when two copies of one meet (S1, A7).

import * as v from 'valibot';
import { cleanName } from '../../online/protocol/rider.ts';
import { SHOP } from '../../sim/career/bikes.ts';
import { BUILDS } from '../../sim/career/builds.ts';
import type { Career } from '../../sim/career/career.ts';
import { RIVALS } from '../../sim/career/rivals.ts';
import { OUTCOMES } from '../../sim/frame.ts';
import { PEOPLE_LEATHERS } from '../../sim/leathers.ts';
import { LEVELS, MAX_SEED, ROAD_IDS } from '../../sim/setup.ts';

export interface CareerCopy {
  career: Career;
  /** Grows by a few random characters with each race and trade. A copy's trail starts with those of its past. */
  trail: string;
}

export interface SavedCareer extends CareerCopy {
  id: string;
  /** When it was last played or opened, by `Date.now()`. */
  at: number;
  /** Copies that were played differently on another device, and got less far. */
  spares: CareerCopy[];
}

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const whole = upTo(Number.MAX_SAFE_INTEGER);
const wholes = (length: number): v.GenericSchema<number[]> => v.pipe(v.array(whole), v.length(length));
const text = v.pipe(v.string(), v.maxLength(200));
const level = v.picklist(LEVELS);

const copy = {
  trail: v.string(),
  career: v.object({
    name: v.pipe(text, v.transform(cleanName)),
    leathers: upTo(PEOPLE_LEATHERS.length - 1),
    seed: upTo(MAX_SEED),
    build: v.picklist(BUILDS),
    state: v.picklist(['racing', 'won', 'broke']),
    level,
    cash: v.pipe(v.number(), v.safeInteger()),
    bike: v.picklist(SHOP.map(({ id }) => id)),
    places: wholes(ROAD_IDS.length),
    winnings: wholes(RIVALS.length + 1),
    grudges: wholes(RIVALS.length),
    beaten: wholes(RIVALS.length),
    races: whole,
    wins: whole,
    earned: whole,
    last: v.nullable(
      v.object({
        road: v.picklist(ROAD_IDS),
        level,
        outcome: v.picklist(OUTCOMES),
        place: whole,
        prize: whole,
        bill: whole,
        gained: v.boolean(),
        angered: v.array(upTo(RIVALS.length - 1)),
      }),
    ),
  }),
};

export const savedCareer = v.object({ id: text, at: whole, ...copy, spares: v.array(v.object(copy)) });

/** Money is never added across copies. The one with the most races goes on, and any that it grew from are dropped. */
export function mergeCareers(held: SavedCareer, arriving: SavedCareer): SavedCareer {
  const copies = [held, ...held.spares, arriving, ...arriving.spares];
  const isPast = ({ trail }: CareerCopy, index: number): boolean =>
    copies.some((other, at) => (other.trail === trail ? at < index : other.trail.startsWith(trail)));
  const [furthest, ...spares] = copies
    .filter((one, index) => !isPast(one, index))
    .map(({ trail, career }) => ({ trail, career }))
    .sort((a, b) => b.career.races - a.career.races);
  return { ...held, ...furthest, at: Math.max(held.at, arriving.at), spares };
}

/** Whether `saved` is still waiting for the race that began at `from`. */
export function awaits(saved: SavedCareer, from: SavedCareer): boolean {
  return saved.id === from.id && saved.trail.startsWith(from.trail) && saved.career.races === from.career.races;
}
