// The fourteen who race a whole career against the player, and the ten temperaments that they share (B4).

import type { Weapon } from '../frame.ts';
import type { Build } from './builds.ts';

export interface Temperament {
  /** Where its speed ceiling and its bike lie in the level's range, from 0 to 1. */
  speed: number;
  aggression: number;
  reachM: number;
  /** Where a grudge rests, what a blow adds, and what each second takes off. 50 is high. */
  restingGrudge: number;
  resentment: number;
  forgiveness: number;
  /** What it adds to its grudge when the player finishes ahead of it and on the podium. */
  envy: number;
}

type Row = [
  speed: number,
  aggression: number,
  reachM: number,
  rest: number,
  blow: number,
  second: number,
  envy: number,
];

function temperament([speed, aggression, reachM, restingGrudge, resentment, forgiveness, envy]: Row): Temperament {
  return { speed, aggression, reachM, restingGrudge, resentment, forgiveness, envy };
}

// biome-ignore format: a table
export const TEMPERAMENTS = {
  ace:          temperament([1,    0.08,  6,  0,  25, 0.08, 30]),
  'sore loser': temperament([0.86, 0.3,  12, 20,  40, 0.05, 35]),
  professional: temperament([0.7,  0.15,  8,  0,  20, 0.3,   0]),
  'show-off':   temperament([0.64, 0.5,  14, 30,  30, 0.15, 15]),
  schemer:      temperament([0.56, 0.35, 20, 10,  60, 0.01, 10]),
  hothead:      temperament([0.46, 0.7,  16, 35, 100, 0.6,   0]),
  bully:        temperament([0.36, 0.9,  20, 45,  40, 0.06,  0]),
  veteran:      temperament([0.26, 0.25, 10, 10,  35, 0.04,  0]),
  brawler:      temperament([0.14, 1,    18, 75,  25, 0.2,   0]),
  rookie:       temperament([0,    0.12,  6,  0,  15, 0.1,   0]),
};

export interface Rival {
  name: string;
  temperament: keyof typeof TEMPERAMENTS;
  build: Build;
  /** Multiplies the throttle. */
  skill: number;
  /** What they carry, and from which level. */
  weapon: Weapon;
  armedFrom: number;
}

function rival(
  name: string,
  temperament: Rival['temperament'],
  build: Build,
  skill: number,
  weapon: Weapon = 'none',
  armedFrom = 1,
): Rival {
  return { name, temperament, build, skill, weapon, armedFrom };
}

/** The fastest first. Rival i is rider i + 1 of every race. */
export const RIVALS: readonly Rival[] = [
  rival('Vesper', 'ace', 'light', 0.985),
  rival('Duke', 'sore loser', 'middle', 0.99, 'club', 3),
  rival('Imani', 'professional', 'middle', 1),
  rival('Kenji', 'professional', 'light', 0.97),
  rival('Rico', 'show-off', 'middle', 0.99, 'chain', 3),
  rival('Widow', 'schemer', 'light', 0.98, 'chain', 2),
  rival('Roxy', 'hothead', 'middle', 1, 'club', 2),
  rival('Fuse', 'hothead', 'light', 0.97, 'chain', 4),
  rival('Big Sal', 'bully', 'heavy', 1, 'club'),
  rival('Preacher', 'veteran', 'middle', 1, 'club', 4),
  rival('Mabel', 'veteran', 'middle', 0.98, 'club', 5),
  rival('Ox', 'brawler', 'heavy', 1, 'chain'),
  rival('Tank Top', 'brawler', 'heavy', 0.98, 'club'),
  rival('Pip', 'rookie', 'light', 0.98),
];
