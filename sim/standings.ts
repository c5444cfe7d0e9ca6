// Who is where, during a race and at its end.

import type { Outcome } from './frame.ts';
import type { Race } from './race.ts';
import type { Rider, World } from './world.ts';

/** Finishing this high qualifies a rider, in Arcade and in Career (S4). */
export const QUALIFYING_PLACES = 3;

export interface Standing {
  rider: number;
  name: string;
  kind: 'person' | 'npc';
  place: number;
  /** An NPC that is still on the road when the race is over is `racing`, and placed by how far it got. */
  outcome: Outcome;
  /** From GO to the finish, for those who reached it. */
  seconds: number | null;
  knockOffs: number;
  /** In Career, toward the player: it is carried to the next race (B6). */
  grudge?: number;
}

export function isOver(world: World): boolean {
  return world.tick >= world.endTick;
}

const TIER: Record<Outcome, number> = { finished: 0, racing: 1, 'out-of-time': 1, wrecked: 2, busted: 2, left: 3 };

function byPlace(a: Rider, b: Rider): number {
  if (a.outcome !== b.outcome && TIER[a.outcome] !== TIER[b.outcome]) return TIER[a.outcome] - TIER[b.outcome];
  return (a.outcome === 'finished' ? a.seconds - b.seconds : 0) || a.rank - b.rank;
}

/** People and NPCs, the leader first. */
export function ranking(race: Race, world: World): Rider[] {
  return world.order
    .filter((index) => index < race.competitors)
    .map((index) => world.riders[index])
    .sort(byPlace);
}

export function standings(race: Race, world: World): Standing[] {
  return ranking(race, world).map(({ index, outcome, seconds, tally, mind }, ahead) => ({
    rider: index,
    name: race.entrants[index].name,
    kind: index < race.setup.people.length ? 'person' : 'npc',
    place: ahead + 1,
    outcome,
    seconds: outcome === 'finished' ? Math.round(seconds * 1000) / 1000 : null,
    knockOffs: tally.knockOffs,
    ...(race.setup.career && { grudge: mind.grudges[0] }),
  }));
}
