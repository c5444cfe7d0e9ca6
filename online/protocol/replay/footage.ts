// What was drawn of a race. Each number of a frame is a track: a few keys, with straight lines between them.
// Channels carry their own names, grains and choices, so footage outlives changes to the frame as well as the rules.

import type { RaceEvent } from '../../../sim/events.ts';
import type { Field } from '../frames.ts';

/** Both are whole numbers, and the ticks rise. A value is counted in its channel's grains. */
export interface Track {
  ticks: number[];
  values: number[];
}

/** One field, such as `bike.lean`, with a track for each rider, car, walker or cone. */
export interface Channel extends Field {
  name: string;
  tracks: Track[];
}

export interface Footage {
  firstTick: number;
  lastTick: number;
  channels: Channel[];
  /** In order of tick. */
  events: RaceEvent[];
}

/** While riding, these are the bike's, and their tracks lie idle. */
export const BODY_PLACE = ['along', 'across', 'height'] as const;

/** The index of the last of some rising numbers that is at most `value`, or 0. */
export function lastAtMost(rising: readonly number[], value: number): number {
  let low = 0;
  let high = rising.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function valueAt({ ticks, values }: Track, blend: Field['blend'], tick: number): number {
  const key = lastAtMost(ticks, tick);
  if (blend === 'stepped' || key === ticks.length - 1 || tick <= ticks[key]) return values[key];
  const change = values[key + 1] - values[key];
  if (blend === 'timer' && change < 0) return values[key];
  return values[key] + (change * (tick - ticks[key])) / (ticks[key + 1] - ticks[key]);
}

/** What a ghost needs: one rider's body, bike and swings. */
export function footageOfRider(footage: Footage, rider: number): Footage {
  const channels = footage.channels
    .filter(({ name }) => /^(body|bike|attack)\./.test(name))
    .map((channel) => ({ ...channel, tracks: [channel.tracks[rider]] }));
  return { ...footage, channels, events: [] };
}
