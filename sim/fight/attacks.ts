// The four attacks: their timing, reach and cost (C2, C3, C5, C6, V15). Poses read the same table.

import type { AttackKind } from '../events.ts';

export interface Attack {
  /** From the press: to full stretch, when it lands; to the start of the return; to being ready again. */
  landsS: number;
  holdsUntilS: number;
  readyS: number;
  reachAlongM: number;
  reachAcrossM: number;
  stamina: number;
}

/** A weapon is raised by the helmet until RAISED_S, then drawn back. It can be taken in the last SNATCH_S. */
export const RAISED_S = 0.25;
export const SNATCH_S = 0.12;

export const ATTACK: Record<AttackKind, Attack> = {
  fist: { landsS: 0.12, holdsUntilS: 0.34, readyS: 0.44, reachAlongM: 0.9, reachAcrossM: 1.6, stamina: 13 },
  boot: { landsS: 0.07, holdsUntilS: 0.3, readyS: 0.6, reachAlongM: 0.8, reachAcrossM: 1.7, stamina: 0 },
  club: { landsS: 0.61, holdsUntilS: 0.7, readyS: 0.9, reachAlongM: 1.1, reachAcrossM: 2.1, stamina: 16 },
  chain: { landsS: 0.61, holdsUntilS: 0.7, readyS: 0.9, reachAlongM: 1.3, reachAcrossM: 2.6, stamina: 15 },
};
