// What a kick does to the bike that takes it (C4).

import { ticks } from '../clock.ts';
import type { Moment } from '../moment.ts';
import type { Rider } from '../world.ts';

/** Time for the news of a kick to cross a network before the bike moves. */
const LEAVES_TICKS = ticks(0.15);
const KICK_MPS = 15;
const REELING_TICKS = ticks(1);
/** A crash this soon after a kick is the kicker's doing. */
export const KICK_BLAME_TICKS = LEAVES_TICKS + REELING_TICKS;

export function takeKick(now: Moment, victim: Rider, attacker: Rider): void {
  victim.fight.kickedTick = now.world.tick;
  victim.fight.kickedSide = attacker.fight.attackSide;
  victim.fight.kickedBy = attacker.index;
}

export function sendSideways(now: Moment, { fight, bike }: Rider): void {
  if (now.world.tick - fight.kickedTick === LEAVES_TICKS) bike.shove = fight.kickedSide * KICK_MPS;
}

/** While reeling, any wall is a crash. */
export function isReeling(now: Moment, { fight }: Rider): boolean {
  const since = now.world.tick - fight.kickedTick;
  return since >= LEAVES_TICKS && since <= KICK_BLAME_TICKS;
}
