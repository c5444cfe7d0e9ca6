// All that a client may say to the lobby: a hello as it connects, then one request in each `ask` event.

import * as v from 'valibot';
import { LEVELS, MAX_NPCS, ROAD_IDS } from '../../sim/setup.ts';
import { POOLS } from './lobby.ts';
import { CODE_PATTERN } from './lobby-codes.ts';
import { Name, Secret } from './rider.ts';

const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Npcs = v.pipe(Whole, v.maxValue(MAX_NPCS));
const course = { road: v.picklist(ROAD_IDS), level: v.picklist(LEVELS) };
const Vote = v.strictObject({ ...course, pool: v.picklist(POOLS), npcs: v.nullable(Npcs) });
const Plan = v.strictObject({ ...course, npcs: Npcs, traffic: v.boolean() });

export const Hello = v.object({ secret: Secret, name: Name, probe: v.optional(v.boolean()) });
export type Hello = v.InferOutput<typeof Hello>;

export const Request = v.variant('type', [
  v.strictObject({ type: v.literal('queue'), vote: Vote }),
  /** Also declines a match. */
  v.strictObject({ type: v.literal('unqueue') }),
  v.strictObject({ type: v.literal('accept') }),
  v.strictObject({ type: v.literal('host'), plan: Plan }),
  /** A link reopens a closed room with the plan in `reopen`. A typed code has none: it may be a slip. */
  v.strictObject({
    type: v.literal('join'),
    code: v.pipe(v.string(), v.regex(CODE_PATTERN)),
    reopen: v.nullable(Plan),
  }),
  v.strictObject({ type: v.literal('plan'), plan: Plan }),
  v.strictObject({ type: v.literal('start') }),
  v.strictObject({ type: v.literal('leave-room') }),
  /** The page has been hidden, or is back. */
  v.strictObject({ type: v.literal('away'), away: v.boolean() }),
  v.strictObject({ type: v.literal('name'), name: Name }),
  v.strictObject({ type: v.literal('give-up-seat') }),
  /** Follows one page of Live, or none. */
  v.strictObject({ type: v.literal('live'), page: v.nullable(Whole) }),
]);
export type Request = v.InferOutput<typeof Request>;
