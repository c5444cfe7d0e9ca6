// All that a screen needs to know about a shared race, apart from its frames.

import type { Standing } from '../../sim/standings.ts';
import type { LoadingCard, Welcome } from './race-news.ts';
import type { Tally } from './tally.ts';

/** `stopped` is the host's doing (N15); `lost` is an outage that outlasted the seat. */
export type Ending = 'over' | 'stopped' | 'lost' | 'replaced' | 'outdated';

export interface RaceStatus {
  welcome: Welcome | null;
  cards: LoadingCard[];
  started: boolean;
  reconnecting: boolean;
  pingMs: number | null;
  /** For each person, whether their bike is riding itself. */
  away: boolean[];
  /** Knock-offs between people, before this race and in it (O3). */
  grudges: Tally;
  knockOffs: Tally;
  /** As they stood when a person's race last ended. Final once the ending is `over`. */
  standings: Standing[];
  removed: 'idle' | 'absent' | null;
  ending: Ending | null;
  /** Whether the server has stored the result. */
  counted: boolean;
}

export const BLANK_STATUS: RaceStatus = {
  welcome: null,
  cards: [],
  started: false,
  reconnecting: false,
  pingMs: null,
  away: [],
  grudges: [],
  knockOffs: [],
  standings: [],
  removed: null,
  ending: null,
  counted: false,
};
