// The daily race (X3): one road, level and seed for everyone, from nothing but the UTC date.

import { purpose, random, shuffled } from '../../sim/random.ts';
import { LEVELS, MAX_SEED, ROAD_IDS, type Setup, soloSetup } from '../../sim/setup.ts';

export const DAY_MS = 86_400_000;
/** A time trial (X2) has the same traffic on every day. */
export const TRIAL_SEED = 1996;
const DAILY = purpose('daily');

/** The UTC date of a moment, as 2027-01-31. */
export function dateOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

/** Entries are taken until the following day ends. */
export function dailyClosesAt(date: string): number {
  return Date.parse(date) + 2 * DAY_MS;
}

/** The roads take turns, and each comes round at every level once in 25 days. */
export function dailySetup(date: string, name: string): Setup {
  const day = Date.parse(date) / DAY_MS;
  const road = day % ROAD_IDS.length;
  const visit = Math.floor(day / ROAD_IDS.length);
  const level = shuffled(LEVELS, road, DAILY)[visit % LEVELS.length];
  return soloSetup(ROAD_IDS[road], level, Math.floor(random(day, DAILY) * MAX_SEED), name);
}
