// What the lobby tells a client, and the figures that both ends show. Requests are in lobby-requests.ts.

import type { Level, RoadId } from '../../sim/setup.ts';
import type { Seat } from './seat.ts';

export const LOBBY_NAMESPACE = '/lobby';

export const POOLS = ['npcs', 'people'] as const;
export type Pool = (typeof POOLS)[number];
export type Mode = Pool | 'friends';

/** How long Match Found waits for everyone (N9). */
export const ACCEPT_MS = 10_000;
export const LIVE_PAGE_RACES = 24;

/** What one person asks of a pool. `npcs` is null for no preference. */
export interface Vote {
  pool: Pool;
  road: RoadId;
  level: Level;
  npcs: number | null;
}

/** The next race of a friend room, as its host has set it. */
export interface Plan {
  road: RoadId;
  level: Level;
  npcs: number;
  traffic: boolean;
}

/** Where a race runs: all that a watcher needs. */
export interface Venue extends Seat {
  node: string;
}

/** A rider's own place in a race. */
export interface Booking extends Venue {
  token: string;
  mode: Mode;
}

/** Times are spans from the moment of sending, so the two clocks need not agree. */
export type QueueView =
  | { phase: 'waiting'; pool: Pool; waitedMs: number; people: number; formsInMs: number | null }
  | { phase: 'found'; pool: Pool; leftMs: number; accepted: boolean[]; you: number };

export interface Member {
  rider: number;
  name: string;
  leathers: number;
  away: boolean;
  points: number;
  knockOffs: number;
}

export interface RoomView {
  code: string;
  host: number;
  plan: Plan;
  members: Member[];
  /** How many races have been run to their end. */
  races: number;
  running: Venue | null;
}

export interface LivePerson {
  name: string;
  leathers: number;
  pingMs: number | null;
  gone: boolean;
}

export interface LiveRace extends Venue {
  road: RoadId;
  level: Level;
  mode: Mode;
  /** Since GO; negative before it. */
  seconds: number;
  people: LivePerson[];
  npcs: number;
  watchers: number;
}

/** Newest first. `page` counts from 0, and is the last one if a later one was asked for. */
export interface LivePage {
  races: LiveRace[];
  page: number;
  total: number;
}

/** Who is about (S8). */
export interface Crowd {
  online: number;
  queued: Record<Pool, number>;
  racing: Record<Pool, number>;
  /** The newest public race, for those who wait (N5). */
  newest: Venue | null;
  /** The nodes that are up. A race on any other has stopped. */
  nodes: string[];
}

export type Refusal =
  | 'closed'
  | 'elsewhere'
  | 'fell-through'
  | 'full'
  | 'lapsed'
  | 'malformed'
  | 'no-room'
  | 'not-host'
  | 'racing'
  | 'room-full'
  | 'too-many';

export type Notice =
  | { type: 'welcome'; rider: number }
  /** Each time `open` comes true the lobby may be a new one, and the client says again what it wants. */
  | { type: 'lobby'; open: boolean }
  | { type: 'crowd'; crowd: Crowd }
  | { type: 'queue'; queue: QueueView | null; vote: Vote | null }
  | { type: 'room'; room: RoomView | null }
  | { type: 'booking'; booking: Booking | null }
  /** Of all the rider's tabs, this is the one that is to ride that race. */
  | { type: 'called'; race: string }
  | { type: 'live'; live: LivePage }
  | { type: 'refused'; why: Refusal };

/** Why a connection was turned away: the message of its `connect_error`. */
export type Rebuff = 'outdated' | 'malformed' | 'too-many' | 'unavailable';
