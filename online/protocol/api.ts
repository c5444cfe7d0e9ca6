// Every HTTP route of the server: what to send, and what comes back. All bodies are JSON, and all times are
// milliseconds since 1970. A rider shows their secret as `Authorization: Bearer <secret>`. Any origin may call.
// Whatever is not a 200 carries a Refusal.

import * as v from 'valibot';
import type { Outcome } from '../../sim/frame.ts';
import { LEVELS, ROAD_IDS } from '../../sim/setup.ts';
import { dateOf } from './daily.ts';
import { Name, type RiderTag } from './rider.ts';

export interface Routes {
  /** Whether there is a server here, and whether it matches this app. */
  'GET /api/server': { reply: ServerInfo };
  /** Needs a secret. Makes the rider if the secret is new; call it before the routes below that need one. */
  'PUT /api/rider': { send: v.InferInput<typeof RiderChange>; reply: RiderProfile };
  /** Needs a secret. Erases the rider with their results, times and grudges (A9). Twice is the same as once. */
  'DELETE /api/rider': { reply: { erased: true } };
  /** A page of the points board (N12, L1), by query string. A secret, if shown, fills in `you`. */
  'GET /api/board': { send: v.InferInput<typeof BoardQuery>; reply: BoardPage };
  /** Needs a secret. Fetch one ahead, and ride `soloSetup(road, level, ticket.seed, name)` on any road (L2). */
  'POST /api/tickets': { reply: Ticket };
  /** Needs a secret. Spends a ticket. The same post again gets the same reply and counts once. */
  'POST /api/results': { send: v.InferInput<typeof TicketedRide>; reply: CheckedResult };
  /** Needs a secret. Enters a ride of `dailySetup(date, name)` (X3). A rider's best is kept, so repeats are safe. */
  'POST /api/daily': { send: v.InferInput<typeof DailyRide>; reply: DailyResult };
  /** A page of one day's times, by query string. A secret, if shown, fills in `you`. */
  'GET /api/daily': { send: v.InferInput<typeof DailyQuery>; reply: DailyPage };
  /** The day's fastest ride, by query string, from which to make a ghost. */
  'GET /api/daily/leader': { send: v.InferInput<typeof DailyQuery>; reply: { leader: DailyLeader | null } };
  /** Adds to the day's usage counts (A9). Send it with no secret, and only after the player has opted in. */
  'POST /api/usage': { send: v.InferInput<typeof Usage>; reply: { counted: true } };
}

export const MAX_BODY_BYTES = 256 * 1024;
export const PAGE_ROWS = 25;
const MAX_PAGE = 1_000_000;

/** By finishing place, from first (N12). */
export const POINTS = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] as const;

export function pointsFor(outcome: Outcome, place: number): number {
  return outcome === 'finished' ? (POINTS[place - 1] ?? 0) : 0;
}

/** Each reason's HTTP status. After a 429 or a 503 the same request may be sent later; the others are final. */
export const REFUSALS = {
  malformed: 400,
  'unknown-rider': 401,
  'not-found': 404,
  oversized: 413,
  'forged-ticket': 422,
  'reused-ticket': 422,
  'expired-ticket': 422,
  'other-riders-ticket': 422,
  'too-soon': 422,
  unfinished: 422,
  'other-rules': 422,
  'daily-not-open': 422,
  'daily-closed': 422,
  'too-many': 429,
  busy: 503,
  unavailable: 503,
} as const;
export type Reason = keyof typeof REFUSALS;

export interface Refusal {
  reason: Reason;
  /** A sentence for the player. */
  message: string;
}

export interface ServerInfo {
  version: string;
  /** To compare with PROTOCOL_VERSION and RULES_VERSION. */
  protocol: number;
  rules: number;
  now: number;
  /** The address to put in invites, when the host has one that others can open. */
  publicUrl: string | null;
  /** `proxy`: the server is told where riders are. `rider`: they may pick a country, and there is no city board. */
  placeFrom: 'proxy' | 'rider';
}

/** An ISO 3166 code. `Intl.DisplayNames` gives its name. */
export const Country = v.pipe(v.string(), v.trim(), v.toUpperCase(), v.regex(/^[A-Z]{2}$/, 'Use a two-letter code'));

/** What is left out stays as it was. */
export const RiderChange = v.object({
  name: v.optional(Name),
  /** Ignored when the server takes places from its proxy. */
  country: v.optional(v.nullable(Country)),
  /** For tests and bots: never listed, for good. */
  probe: v.optional(v.boolean()),
});

export interface RiderProfile extends RiderTag {
  country: string | null;
  city: string | null;
  probe: boolean;
}

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];
export const SCOPES = ['world', 'country', 'city'] as const;
export type Scope = (typeof SCOPES)[number];

/** From 1. A page past the end gives the last one. */
const PageNumber = v.optional(
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(1), v.maxValue(MAX_PAGE)),
  '1',
);

/** `country` and `city` are the asker's own; with no such place, the page is empty and its `place` is null. */
export const BoardQuery = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  scope: v.optional(v.picklist(SCOPES), 'world'),
  page: PageNumber,
});

export interface Ranked extends RiderTag {
  /** From 1. Riders level on everything share a rank. */
  rank: number;
  country: string | null;
}

export interface Page<Row> {
  rows: Row[];
  page: number;
  pages: number;
  /** How many are on the whole board. */
  riders: number;
  /** The asker's row, and the page that it is on. */
  you: (Row & { page: number }) | null;
}

export interface Score {
  points: number;
  wins: number;
  podiums: number;
  races: number;
}

export interface BoardPage extends Page<Ranked & Score> {
  /** The country code or the city's name; null for the world. */
  place: string | null;
  /** The next UTC midnight for `day`, the next Monday's for `week`, and null for `all`. */
  resetsAt: number | null;
  now: number;
}

export interface Ticket {
  /** Opaque, and posted back as it is. */
  ticket: string;
  seed: number;
  /** The result must arrive by then. */
  expiresAt: number;
}

const ride = {
  /** The RULES_VERSION that it was ridden under. */
  rules: v.pipe(v.number(), v.integer()),
  /** From `writeInputs`: tick 0 up to the end of the rider's race, or beyond. */
  inputs: v.string(),
};

export const TicketedRide = v.object({
  ...ride,
  ticket: v.string(),
  road: v.picklist(ROAD_IDS),
  level: v.picklist(LEVELS),
});

/** What the server's own re-run found. A ride that ends wrecked or busted counts as a race, for no points. */
export interface CheckedResult {
  outcome: Outcome;
  place: number;
  seconds: number | null;
  points: number;
}

const UtcDate = v.pipe(
  v.string(),
  v.check((date) => /^2\d{3}-\d\d-\d\d$/.test(date) && dateOf(Date.parse(date) || 0) === date, 'Use YYYY-MM-DD'),
);

export const DailyRide = v.object({ ...ride, date: UtcDate });

export interface DailyResult {
  /** This ride's time, and the rider's best of the day. */
  seconds: number;
  bestSeconds: number;
  /** Null for a probe. */
  rank: number | null;
}

/** The date is today's unless given. */
export const DailyQuery = v.object({ date: v.optional(UtcDate), page: PageNumber });

export interface DailyPage extends Page<Ranked & { seconds: number }> {
  date: string;
  closesAt: number;
  now: number;
}

export interface DailyLeader extends RiderTag {
  seconds: number;
  /** `readInputs` gives the controls to step `dailySetup(date, name)` with, if `rules` is the app's own. */
  inputs: string;
  rules: number;
}

const USAGE_COUNTS = [
  'races-started',
  'races-ended',
  'failed-starts',
  'scores-refused',
  'install-offers',
  'seconds-racing',
  'seconds-in-menus',
] as const;
export type UsageCount = (typeof USAGE_COUNTS)[number];
const MOST_IN_ONE_REPORT = 1_000_000;

/** How much to add to each count. */
export const Usage = v.record(
  v.picklist(USAGE_COUNTS),
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_IN_ONE_REPORT)),
);
