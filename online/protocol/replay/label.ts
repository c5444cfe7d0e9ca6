// What the shelf says of a replay, and the bounded checks that a recording's contents are read with.

import * as v from 'valibot';
import { OUTCOMES } from '../../../sim/frame.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';

export const MOST_RIDERS = 64;
const LAST_DATE_MS = 8.64e15;

export const whole = (most: number, least = 0): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const list = <In, Out>(item: v.GenericSchema<In, Out>, most: number): v.GenericSchema<In[], Out[]> =>
  v.pipe(v.array(item), v.maxLength(most));
export const text = v.pipe(v.string(), v.maxLength(200));
export const stage = { road: v.picklist(ROAD_IDS), level: v.picklist(LEVELS) };

export const Label = v.object({
  id: text,
  at: whole(LAST_DATE_MS),
  /** The kind of race, as in the history. */
  kind: text,
  ...stage,
  /** Whose replay it is, and how their race went. */
  rider: whole(MOST_RIDERS),
  name: text,
  outcome: v.picklist(OUTCOMES),
  place: whole(MOST_RIDERS),
  riders: whole(MOST_RIDERS),
  seconds: v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0))),
  knockOffs: whole(Number.MAX_SAFE_INTEGER),
});
export type Label = v.InferOutput<typeof Label>;
