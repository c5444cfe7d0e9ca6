// What makes one computer rider differ from another. The set-up chooses it, and the behaviours never ask which.

import type { Race } from '../race.ts';
import type { Rider, World } from '../world.ts';

export interface Temper {
  /** 0 to 1: how readily it picks a fight, takes a cheap shot, snatches and baits a cop. */
  aggression: number;
  /** How far along the road it looks for a fight. */
  reachM: number;
  /** Its grudge toward each rider at the start. */
  firstGrudges: readonly number[];
  /** What a blow adds to a grudge; where a grudge rests; how far it drifts back there each second. */
  resentment: number;
  restingGrudge: number;
  forgiveness: number;
  /** The speed that it wants just now, bends considered. */
  pace(race: Race, world: World, rider: Rider): number;
  /** Whether it swings on this tick at a foe who is in reach. */
  swings(race: Race, world: World, rider: Rider, foe: Rider): boolean;
}
