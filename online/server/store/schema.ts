// The tables as they stand after every migration. Both databases hold the same types: flags are 0 or 1, and times
// are milliseconds since 1970.

import type { Kysely } from 'kysely';
import type { Outcome } from '../../../sim/frame.ts';

export interface Tables {
  /** One row. */
  server: { ticket_key: string; last_rider: number };
  riders: {
    number: number;
    secret_hash: string;
    name: string;
    name_fixed: number;
    probe: number;
    country: string | null;
    city: string | null;
  };
  races: { id: string; ended_at: number; road: string; level: number; practice: number; digest: string | null };
  results: { race: string; rider: number; place: number; outcome: Outcome; seconds: number | null };
  grudges: { attacker: number; victim: number; knock_offs: number };
  daily_rides: { date: string; rules: number; rider: number; seconds: number; inputs: string };
  usage: { date: string; name: string; total: number };
  /** See ladder.ts. */
  rungs: { board: string; rung: string; rider: number };
  shelves: { board: string; first_rung: string; size: number; until: number | null };
}

export type Database = Kysely<Tables>;
