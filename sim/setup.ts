// A set-up and a list of inputs make a race. This is the set-up: plain data that can be saved or sent.

import type { CareerEntry } from './career/field.ts';

export const ROAD_IDS = ['ridge-road', 'seawall-highway', 'orchard-valley', 'gold-town', 'red-canyon'] as const;
export type RoadId = (typeof ROAD_IDS)[number];

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export const MAX_PEOPLE = 8;
export const MAX_NPCS = 29;
export const DEFAULT_GRID = 15;
export const MAX_SEED = 0xffffffff;

export interface Person {
  name: string;
  /** An index into PEOPLE_LEATHERS. */
  leathers: number;
}

export interface Setup {
  road: RoadId;
  level: Level;
  seed: number;
  /** Rider i of the race is person i, and takes input i. */
  people: Person[];
  npcs: number;
  /** Cars and cops. */
  traffic: boolean;
  /** Metres from start to finish, when not the level's own. */
  length?: number;
  /** Makes it a Career race. A server builds its own set-ups, and never one with this. */
  career?: CareerEntry;
}

export class SetupError extends Error {}

/** A race as a player names it, in a link or on the command line. */
export interface TypedSetup {
  road?: string | null;
  level?: string | null;
  seed?: string | null;
  npcs?: string | null;
}

const QUOTED_CHARACTERS = 40;

function refuse(what: string, typed: string, valid: string): never {
  throw new SetupError(`${JSON.stringify(typed.slice(0, QUOTED_CHARACTERS))} is not ${what}. Use ${valid}.`);
}

function readWhole(typed: string, what: string, low: number, high: number): number {
  const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  return value >= low && value <= high ? value : refuse(what, typed, `a whole number from ${low} to ${high}`);
}

function readRoad(typed: string): RoadId {
  const id = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
  return ROAD_IDS.find((road) => road === id) ?? refuse('a road', typed, `one of ${ROAD_IDS.join(', ')}`);
}

/** Lays what was typed over `defaults`. Throws a SetupError that names the valid values. */
export function readSetup(typed: TypedSetup, defaults: Setup): Setup {
  const fewestNpcs = defaults.people.length > 0 ? 0 : 1;
  return {
    ...defaults,
    road: typed.road == null ? defaults.road : readRoad(typed.road),
    level: typed.level == null ? defaults.level : (readWhole(typed.level, 'a level', 1, LEVELS.length) as Level),
    seed: typed.seed == null ? defaults.seed : readWhole(typed.seed, 'a seed', 0, MAX_SEED),
    npcs: typed.npcs == null ? defaults.npcs : readWhole(typed.npcs, 'a number of NPCs', fewestNpcs, MAX_NPCS),
  };
}

/** One person on the default grid. */
export function soloSetup(road: RoadId, level: Level, seed: number, name: string): Setup {
  return { road, level, seed, people: [{ name, leathers: 0 }], npcs: DEFAULT_GRID - 1, traffic: true };
}

/** Practice is shown and recorded, but earns and costs nothing (G3, T7). */
export function isPractice(setup: Setup): boolean {
  return !setup.traffic || (setup.people.length < 2 && setup.people.length + setup.npcs < 4);
}

/** 0 at the first level and 1 at the last, for figures that grow with it. */
export function levelShare(level: Level): number {
  return (level - 1) / (LEVELS.length - 1);
}
