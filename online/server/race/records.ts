// A race as the store keeps it, and the store's grudges as a race needs them. The store names riders by number.

import { isPractice } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import { blankTally, type Tally } from '../../protocol/tally.ts';
import type { Grudge, RaceRecord } from '../store/store.ts';
import type { RaceOrder } from './order.ts';

export function recordOf({ id, setup, riders }: RaceOrder, standings: Standing[], knockOffs: Tally): RaceRecord {
  return {
    id,
    endedAt: Date.now(),
    road: setup.road,
    level: setup.level,
    practice: isPractice(setup),
    results: standings
      .filter(({ kind }) => kind === 'person')
      .map(({ rider, place, outcome, seconds }) => ({ rider: riders[rider], place, outcome, seconds })),
    grudges: riders
      .flatMap((attacker, a) => riders.map((victim, b) => ({ attacker, victim, knockOffs: knockOffs[a][b] })))
      .filter((grudge) => grudge.knockOffs > 0),
  };
}

export function tallyOf({ riders }: RaceOrder, grudges: Grudge[]): Tally {
  const tally = blankTally(riders.length);
  for (const { attacker, victim, knockOffs } of grudges) {
    tally[riders.indexOf(attacker)][riders.indexOf(victim)] = knockOffs;
  }
  return tally;
}
