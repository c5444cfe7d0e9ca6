// What the lobby asks of the host, and what the host needs to carry it out.

import type { Setup } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import type { LiveRace, Mode } from '../../protocol/lobby.ts';
import type { Gate } from '../gate.ts';
import type { Log } from '../log.ts';
import type { Store } from '../store/store.ts';
import type { Timings } from './timings.ts';

export interface RaceOrder {
  /** Unique across nodes and restarts. Whoever knows it may watch. */
  id: string;
  mode: Mode;
  setup: Setup;
  /** Rider numbers, in the order of `setup.people`. */
  riders: number[];
}

/** A race as Live lists it, less the node that it is on. */
export type RunningRace = Omit<LiveRace, 'node' | 'url'>;

/** A seat that its rider may still claim. */
export interface HeldSeat {
  rider: number;
  race: string;
  token: string;
}

export interface HostParts {
  store: Pick<Store, 'recordRace' | 'grudgesAmong'>;
  gate: Pick<Gate, 'addressOf' | 'allow'>;
  log: Log;
  maxPeople: number;
  timings?: Partial<Timings>;
  /** A rider has given up their seat, or lost it, while the race goes on. */
  onLeave?(race: RaceOrder, rider: number): void;
  /** Once for each race, as it ends. No standings means that it was stopped. */
  onEnd?(race: RaceOrder, standings: Standing[] | null): void;
  /** How long after it was due each batch of ticks was stepped. */
  onLateness?(ms: number): void;
}
