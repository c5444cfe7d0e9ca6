// How a pool's votes become a race (N2, N4).

import { DEFAULT_GRID } from '../../../sim/setup.ts';
import type { Plan, Vote } from '../../protocol/lobby.ts';

/** A whole number from 0 up to, but not including, `below`. */
export type Dice = (below: number) => number;

function majority<Choice>(choices: Choice[], dice: Dice): Choice {
  const tally = new Map<Choice, number>();
  for (const choice of choices) tally.set(choice, (tally.get(choice) ?? 0) + 1);
  const most = Math.max(...tally.values());
  const tied = [...tally.keys()].filter((choice) => tally.get(choice) === most);
  return tied[dice(tied.length)];
}

function npcsFor(votes: Vote[]): number {
  if (votes[0].pool === 'people') return 0;
  const asked = votes.flatMap(({ npcs }) => npcs ?? []).sort((a, b) => a - b);
  if (asked.length === 0) return DEFAULT_GRID - votes.length;
  const middle = (asked.length - 1) / 2;
  return Math.round((asked[Math.floor(middle)] + asked[Math.ceil(middle)]) / 2);
}

export function countVotes(votes: Vote[], dice: Dice): Plan {
  const roads = votes.map(({ road }) => road);
  const levels = votes.map(({ level }) => level);
  return { road: majority(roads, dice), level: majority(levels, dice), npcs: npcsFor(votes), traffic: true };
}
