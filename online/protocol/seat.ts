// What the lobby hands out: where a race is hosted, and the right to ride in it or to watch it.

import * as v from 'valibot';

export const RACE_NAMESPACE = '/race';

const NAME = v.pipe(v.string(), v.maxLength(200));

export const SeatSchema = v.object({
  /** The address of the node that hosts the race; '' for the server that the lobby is on. */
  node: NAME,
  race: NAME,
  /** The secret that claims and reclaims a rider's place; null to watch. */
  token: v.nullable(NAME),
});
export type Seat = v.InferOutput<typeof SeatSchema>;

export type RaceMode = 'npcs' | 'people' | 'friends';
