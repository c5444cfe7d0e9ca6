// Everything but controls that a client may say to a host. Clients import only the types.

import * as v from 'valibot';
import { Versions } from './greeting.ts';
import { CHAT_LINES } from './race-news.ts';

const Word = v.pipe(v.string(), v.maxLength(200));

export const Hello = v.strictObject({ ...Versions.entries, race: Word, token: v.optional(Word) });
export type Hello = v.InferOutput<typeof Hello>;

export const Ask = v.variant('type', [
  v.strictObject({ type: v.literal('progress'), share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) }),
  v.strictObject({ type: v.literal('say'), line: v.picklist([...CHAT_LINES.keys()]) }),
  v.strictObject({ type: v.literal('leave') }),
  /** The client's world has parted from the host's. */
  v.strictObject({ type: v.literal('keyframe') }),
]);
export type Ask = v.InferOutput<typeof Ask>;
