// Hosts this node's races on the race namespace.

import type { Server } from 'socket.io';
import type { Setup } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import type { LivePerson, Mode } from '../../protocol/lobby.ts';
import type { Gate } from '../gate.ts';
import type { Log } from '../log.ts';
import type { Store } from '../store/store.ts';

export interface Timings {
  /** Milliseconds on any steady clock. A faster clock makes faster races. */
  now(): number;
  shortestLoadMs: number;
  longestLoadMs: number;
}

export interface RaceOrder {
  /** Unique across nodes and restarts. Whoever knows it may watch. */
  id: string;
  mode: Mode;
  setup: Setup;
  /** Rider numbers, in the order of `setup.people`. */
  riders: number[];
}

export interface RunningRace extends RaceOrder {
  /** Since GO; negative before it. */
  seconds: number;
  /** `racing` while the seat is held; false once they have finished, are out or have left. */
  people: (LivePerson & { rider: number; racing: boolean })[];
  watchers: number;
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
}

export interface RaceHost {
  /** Returns each rider's token. A rider who held a seat elsewhere on this node leaves it (F3). */
  open(order: RaceOrder): string[];
  list(): RunningRace[];
  heldSeat(rider: number): { race: string; mode: Mode; token: string } | null;
  leave(rider: number): void;
  /** Whether to turn away a race of so many people: the node is draining, has no room, or is running late. */
  isFull(people?: number): boolean;
  counts(): { races: number; racers: number; watchers: number };
  /** Resolves when the last running race has ended and been stored. */
  drain(): Promise<void>;
  /** Ends every race as stopped (N15). */
  stop(): Promise<void>;
}

export function createRaceHost(_io: Server, _parts: HostParts): RaceHost {
  return {
    open: (order) => order.riders.map(String),
    list: () => [],
    heldSeat: () => null,
    leave: () => {},
    isFull: () => false,
    counts: () => ({ races: 0, racers: 0, watchers: 0 }),
    drain: async () => {},
    stop: async () => {},
  };
}
