// What nodes and the lobby say to each other. Every node hears every message, its own too, and takes what concerns
// it. Any message may be lost, so whatever matters is said again in the next report or pulse.

import type { LiveRace, Notice, Plan, Pool } from '../../protocol/lobby.ts';
import type { Request } from '../../protocol/lobby-requests.ts';
import type { HeldSeat, RaceOrder } from '../race/order.ts';

/** Nodes and the lobby act on this beat. Silence is counted in beats, so a node's own stall is not held against others. */
export const BEAT_MS = 50;
export const BEATS_PER_SECOND = 1000 / BEAT_MS;
export const SILENT_BEATS = 4 * BEATS_PER_SECOND;

/** One connection. A rider has one for each open tab. */
export interface Guest {
  client: string;
  node: string;
  rider: number;
  name: string;
}

export interface Score {
  rider: number;
  points: number;
  knockOffs: number;
}

export interface RoomSeat {
  rider: number;
  name: string;
  leathers: number;
  /** Null while they are not connected. */
  guest: Guest | null;
  awaySinceMs: number | null;
}

/** A friend room as plain data. Every node keeps a copy, in case it has to take the lobby over. */
export interface Room {
  code: string;
  host: number;
  plan: Plan;
  seats: RoomSeat[];
  /** By rider, and kept for those who leave and come back. */
  scores: Record<number, Score>;
  races: number;
  /** The race last started, until it has been scored. */
  awaited: string | null;
}

export interface Report {
  node: string;
  url: string;
  /** Goes up each time the node has been cut off. */
  session: number;
  online: number;
  /** The biggest race that it would take now. */
  freeSeats: number;
  races: LiveRace[];
  seats: HeldSeat[];
  /** Friend races that ended lately. */
  ended: { race: string; scores: Score[] }[];
}

export type Message =
  | { kind: 'report'; report: Report }
  | { kind: 'ask'; guest: Guest; request: Request }
  | { kind: 'depart'; guest: Guest }
  /** The lobby is there. A node's link changes when the lobby has forgotten that node's guests. */
  | { kind: 'pulse'; links: Record<string, string>; queued: Record<Pool, number> }
  | { kind: 'tell'; clients: string[]; notice: Notice }
  | { kind: 'room'; code: string; room: Room | null }
  | { kind: 'open'; node: string; order: RaceOrder }
  | { kind: 'turned-away'; race: string }
  | { kind: 'leave'; rider: number };

export interface Bus {
  send(message: Message): void;
  /** Whether this node is the one to run the lobby. */
  leads(): boolean;
  session(): number;
  close(): Promise<void>;
}

/** A lone node talks only to itself, and always leads. */
export function loneBus(hear: (message: Message) => void): Bus {
  return {
    // Never at once: whoever sends may be in the middle of a change.
    send: (message: Message): void => queueMicrotask(() => hear(message)),
    leads: (): boolean => true,
    session: (): number => 0,
    close: async (): Promise<void> => {},
  };
}
