// Who is near enough to fight (C1, C3).

import type { AttackKind } from '../events.ts';
import { isInPlay, type Rider, type World } from '../world.ts';
import { ATTACK } from './attacks.ts';

const AIM_ALONG_M = 8;
const AIM_ACROSS_M = 5;
const ACROSS_WEIGHT = 1.5;
const REACH_HEIGHT_M = 1;

/** The closest rider in play within a box. With a side, only riders on that side count. Needs the field in order. */
export function closest(world: World, rider: Rider, alongM: number, acrossM: number, side = 0): Rider | undefined {
  const { riders, order } = world;
  const { bike } = rider;
  let found: Rider | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let way = -1; way <= 1; way += 2) {
    for (let rank = rider.rank + way; rank >= 0 && rank < order.length; rank += way) {
      const other = riders[order[rank]];
      const ahead = other.bike.along - bike.along;
      if (Math.abs(ahead) > alongM) break;
      const aside = other.bike.across - bike.across;
      if (Math.abs(aside) > acrossM || aside * side < 0 || !isInPlay(other)) continue;
      const distance = ahead * ahead + aside * aside * ACROSS_WEIGHT * ACROSS_WEIGHT;
      if (distance >= least) continue;
      found = other;
      least = distance;
    }
  }
  return found;
}

/** Whom an attack would aim at, and whom the dash names. */
export function closestOpponent(world: World, rider: Rider): Rider | undefined {
  return closest(world, rider, AIM_ALONG_M, AIM_ACROSS_M);
}

/** Whom an attack toward `side` would land on now. */
export function inReach(world: World, rider: Rider, kind: AttackKind, side: number): Rider | undefined {
  const { reachAlongM, reachAcrossM } = ATTACK[kind];
  const other = closest(world, rider, reachAlongM, reachAcrossM, side);
  return other && Math.abs(other.bike.height - rider.bike.height) < REACH_HEIGHT_M ? other : undefined;
}

export function handAttack({ fight }: Rider): AttackKind {
  return fight.weapon === 'none' ? 'fist' : fight.weapon;
}
