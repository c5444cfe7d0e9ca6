// What the server keeps for everyone: riders, results, grudges and boards. `openStore` (open.ts) runs it in a
// thread of its own, on SQLite or PostgreSQL. Riders are named by their number.

import type { Outcome } from '../../../sim/frame.ts';
import type { Level, RoadId } from '../../../sim/setup.ts';
import type {
  BoardPage,
  CheckedResult,
  DailyLeader,
  DailyPage,
  DailyResult,
  Period,
  RiderProfile,
  Scope,
  UsageCount,
} from '../../protocol/api.ts';

export type Rider = RiderProfile;

export interface Place {
  country: string | null;
  city: string | null;
}

/** What is left out stays as it was. */
export interface RiderDetails {
  name?: string;
  place?: Place;
  /** Once true, true for good. */
  probe?: boolean;
}

export interface RiderResult {
  rider: number;
  /** Among the whole field, NPCs included. */
  place: number;
  outcome: Outcome;
  seconds: number | null;
}

/** How many times `attacker` has unseated `victim`. */
export interface Grudge {
  attacker: number;
  victim: number;
  knockOffs: number;
}

export interface RaceRecord {
  /** Unique across nodes and restarts. A second record with the same id changes nothing. */
  id: string;
  endedAt: number;
  road: RoadId;
  level: Level;
  /** Kept, but earns nothing and is not counted on any board (G3, T7). */
  practice: boolean;
  /** People only. */
  results: RiderResult[];
  grudges: Grudge[];
  /** For a ticketed race, a hash of what was posted, which tells a repeat from a reuse. */
  digest?: string;
}

export interface SpentTicket {
  digest: string;
  result: CheckedResult;
}

export interface DailyEntry {
  date: string;
  rider: number;
  seconds: number;
  inputs: string;
  postedAt: number;
}

export interface BoardRequest {
  period: Period;
  scope: Scope;
  page: number;
  asker: Rider | null;
  now: number;
}

export interface UsageRow {
  date: string;
  name: string;
  total: number;
}

export interface Store {
  findRider(secret: string): Promise<Rider | null>;
  /** Makes the rider if the secret is new. From a request, go through the gate's `signIn`, which limits that. */
  saveRider(secret: string, details: RiderDetails): Promise<Rider>;
  /** The host's choice of name, which the rider cannot change back. False if there is no such rider. */
  renameRider(rider: number, name: string): Promise<boolean>;
  eraseRider(rider: number): Promise<boolean>;

  /** Resolves once the race is on disk. Tried again until it is, so it rejects only if the store is closed first. */
  recordRace(race: RaceRecord): Promise<void>;
  /** Every tally whose attacker and victim are both among `riders` (O3). */
  grudgesAmong(riders: number[]): Promise<Grudge[]>;
  board(request: BoardRequest): Promise<BoardPage>;

  ticketKey(): Promise<string>;
  findTicket(id: string): Promise<SpentTicket | null>;
  /** Records a ticketed race, and answers with whichever ride spent the ticket first. */
  spendTicket(race: RaceRecord): Promise<SpentTicket | null>;

  enterDaily(entry: DailyEntry): Promise<DailyResult>;
  /** The answer for a ride that is already the rider's best of its day. */
  findDaily(rider: number, ride: { date: string; rules: number; inputs: string }): Promise<DailyResult | null>;
  dailyBoard(date: string, page: number, asker: Rider | null, now: number): Promise<DailyPage>;
  dailyLeader(date: string): Promise<DailyLeader | null>;

  addUsage(date: string, counts: Partial<Record<UsageCount, number>>): Promise<void>;
  usage(): Promise<UsageRow[]>;

  /** Drops the boards of days and weeks gone by. Results are kept. */
  sweep(now: number): Promise<void>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
