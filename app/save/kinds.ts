// Every kind of record that a device keeps. The database, the transfer and its summary all read this table, so a
// new kind is one entry here. Changing the shape of an existing one needs a migration (migrations.ts).

import * as v from 'valibot';
import type { BoardPage, DailyPage, Routes } from '../../online/protocol/api.ts';
import { Label, stage, text } from '../../online/protocol/replay/label.ts';
import { fromBase64Url, toBase64Url } from '../../online/protocol/squeeze.ts';
import type { Pass, Ride } from '../race/ride.ts';
import { mergeCareers, type SavedCareer, savedCareer } from './career-record.ts';
import { DEVICE_SETTINGS, isValidSetting } from './preferences.ts';

export interface Kind<Value> {
  /** Where the record goes in the store. Records with one key are the same record. */
  key(value: Value): string;
  /** Joins two copies of a record. Joining `arriving` a second time must change nothing. */
  merge(held: Value, arriving: Value): Value;
  /** Absent for what never leaves the device. */
  travel?: {
    /** What a link carries, a file carries too. */
    by: 'link' | 'file';
    /** Checks a record read from a file, and gives the value to store. */
    schema: v.GenericSchema<unknown, Value>;
    /** The record as JSON can hold it, if not as it is. Undefined leaves it behind. */
    pack?(value: Value, server: string): unknown;
    /** Fits a checked record to the device that it has come to. */
    arrive?(value: Value, server: string): Value;
    /** For the summary shown before an import. */
    noun: [one: string, many: string];
  };
}

const WORDS = ['Qualified', 'Placed', 'Wrecked', 'Busted', 'Out of time', 'Left', 'Race stopped'] as const;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const seconds = v.pipe(v.number(), v.finite(), v.minValue(0));
/** By `Date.now()`, within what a Date can hold. */
const at = v.pipe(whole, v.maxValue(8.64e15));
const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const setting = v.pipe(
  // One that the game picked, such as the first name, is not `chosen`.
  v.object({ name: text, value: v.unknown(), chosen: v.boolean() }),
  v.check(({ name, value }) => isValidSetting(name, value) && !DEVICE_SETTINGS.includes(name), 'Not a valid setting'),
);
const qualification = v.object(stage);
const best = v.object({ ...stage, seconds, at, rules: whole });
const result = v.object({
  id: text,
  at,
  kind: text,
  ...stage,
  seed: whole,
  word: v.picklist(WORDS),
  place: whole,
  riders: whole,
  seconds: v.nullable(seconds),
  knockOffs: whole,
  practice: v.boolean(),
  gained: v.boolean(),
  lost: v.array(stage.road),
  best: v.boolean(),
});
const rider = v.object({
  server: v.pipe(v.string(), v.maxLength(2000)),
  secret,
  raced: v.boolean(),
  spares: v.pipe(v.array(secret), v.maxLength(1000)),
});
/** A recording, which a save file holds as text. */
const reel = v.pipe(
  v.string(),
  v.regex(/^[\w-]+$/),
  v.check(({ length }) => length % 4 !== 1),
  v.transform(fromBase64Url),
);
const replay = v.object({ ...Label.entries, starred: v.boolean(), reel });
const ghost = v.object({ ...stage, seconds, rules: whole, reel });

export type KeptReplay = v.InferOutput<typeof replay>;
export type KeptGhost = v.InferOutput<typeof ghost>;
export type Stage = v.InferOutput<typeof qualification>;
export type Best = v.InferOutput<typeof best>;
export type Result = v.InferOutput<typeof result>;
export type Rider = v.InferOutput<typeof rider>;

export interface PausedRace {
  ride: Ride;
  inputs: Uint16Array;
  /** The RULES_VERSION that the inputs were ridden under. */
  rules: number;
  at: number;
}

export interface HeldTicket extends Pass {
  server: string;
  seed: number;
  /** When it was fetched, by this device's clock. */
  at: number;
}

/** A ride on its way to a board. */
export interface Entry {
  id: string;
  road: Stage['road'];
  at: number;
  server: string;
  post:
    | { secret: string; ticketed: Routes['POST /api/results']['send'] }
    | { daily: Routes['POST /api/daily']['send'] };
  /** Why the server would not have it. It is kept until the player has seen that. */
  refusal?: string;
}

/** The last page seen of one board. */
export interface BoardCopy {
  board: string;
  at: number;
  page: BoardPage | DailyPage;
}

export function stageKey({ road, level }: Stage): string {
  return `${road}/${level}`;
}

export function rideKey({ kind, setup }: { kind: string; setup: Ride['setup'] }): string {
  return `${kind}/${stageKey(setup)}/${setup.seed}/${setup.npcs}`;
}

/** The arriving rider takes over, unless it has never raced. One that has raced is never dropped, only set aside. */
function mergeRiders(held: Rider, arriving: Rider): Rider {
  if (held.raced && !arriving.raced) return held;
  const others = new Set([...(held.raced ? [held.secret] : []), ...held.spares, ...arriving.spares]);
  others.delete(arriving.secret);
  return { ...arriving, spares: [...others].sort() };
}

const kind = <Value>(rules: Kind<Value>): Kind<Value> => rules;
const keepHeld = <Value>(held: Value): Value => held;
const packReel = (record: KeptReplay | KeptGhost): unknown => ({ ...record, reel: toBase64Url(record.reel) });

export const KINDS = {
  setting: kind<v.InferOutput<typeof setting>>({
    key: ({ name }) => name,
    merge: (held, arriving) => (held.chosen ? held : arriving),
    travel: {
      by: 'link',
      schema: setting,
      pack: (record) => (v.is(setting, record) ? record : undefined),
      noun: ['setting', 'settings'],
    },
  }),
  qualification: kind<Stage>({
    key: stageKey,
    merge: keepHeld,
    travel: { by: 'link', schema: qualification, noun: ['qualification', 'qualifications'] },
  }),
  best: kind<Best>({
    key: stageKey,
    merge: (held, arriving) => (arriving.seconds < held.seconds ? arriving : held),
    travel: { by: 'link', schema: best, noun: ['best time', 'best times'] },
  }),
  result: kind<Result>({
    key: ({ id }) => id,
    merge: keepHeld,
    travel: { by: 'link', schema: result, noun: ['past race', 'past races'] },
  }),
  rider: kind<Rider>({
    key: ({ server }) => server,
    merge: mergeRiders,
    travel: {
      by: 'link',
      schema: rider,
      // Only this server's secret leaves, and it is the rider wherever it lands, since a server's address can change.
      pack: (record, server) => (record.server === server ? record : undefined),
      arrive: (record, server) => ({ ...record, server }),
      noun: ['online rider', 'online riders'],
    },
  }),
  career: kind<SavedCareer>({
    key: ({ id }) => id,
    merge: mergeCareers,
    travel: { by: 'link', schema: savedCareer, noun: ['career', 'careers'] },
  }),
  replay: kind<KeptReplay>({
    key: ({ id }) => id,
    merge: (held, arriving) => (arriving.starred && !held.starred ? { ...held, starred: true } : held),
    travel: { by: 'file', schema: replay, pack: packReel, noun: ['replay', 'replays'] },
  }),
  ghost: kind<KeptGhost>({
    key: stageKey,
    // One from older rules may be unbeatable, so any newer run replaces it.
    merge: (held, arriving) => ((arriving.rules - held.rules || held.seconds - arriving.seconds) > 0 ? arriving : held),
    travel: { by: 'file', schema: ghost, pack: packReel, noun: ['ghost', 'ghosts'] },
  }),
  ticket: kind<HeldTicket>({ key: ({ server }) => server, merge: keepHeld }),
  entry: kind<Entry>({ key: ({ id }) => id, merge: keepHeld }),
  copy: kind<BoardCopy>({ key: ({ board }) => board, merge: keepHeld }),
  paused: kind<PausedRace>({ key: ({ ride }) => rideKey(ride), merge: keepHeld }),
};

export type KindName = keyof typeof KINDS;
export type ValueOf<Name extends KindName> = Parameters<(typeof KINDS)[Name]['key']>[0];

export function rulesOf<Name extends KindName>(name: Name): Kind<ValueOf<Name>> {
  return KINDS[name] as Kind<ValueOf<Name>>;
}
