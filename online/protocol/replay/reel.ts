// The file that holds a replay or a ghost: a signature, a version byte, then deflated, one line of JSON and the
// tracks as varints. Whatever cannot be read whole is refused with a ReplayError, which tells the player why.

import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import { type Bytes, bytesOf, deflate, inflate, TooLargeError } from '../squeeze.ts';
import { Varints, writeVarints } from '../varints.ts';
import type { Footage, Track } from './footage.ts';
import { list, text, whole } from './label.ts';

export const SIGNATURE = 'HardShoulderReel';
export const REEL_VERSION = 1;
const MAX_MB = 8;
/** Packed or unpacked. */
export const MAX_REEL_BYTES = MAX_MB * 1_000_000;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;
const MAX_CHANNELS = 200;
const MAX_TRACKS = 2000;
const MAX_EVENTS = 50_000;
const MAX_GRAIN = 100;
const LINE_END = 10;
/** A slope is trusted to hold for this many times as long as it has been seen. */
const TRUSTED_SPANS = 16;

export class ReplayError extends Error {}

const DAMAGED = 'This replay is cut short or damaged. Ask for the file again.';
export const TOO_LARGE = `This holds over ${MAX_MB} MB, the most that a replay can be.`;

const Heading = v.object({
  about: v.unknown(),
  firstTick: whole(MAX_TICKS),
  lastTick: whole(MAX_TICKS),
  channels: list(
    v.object({
      name: text,
      blend: v.picklist(['smooth', 'timer', 'stepped']),
      grain: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_GRAIN)),
      choices: v.optional(v.array(v.unknown())),
      tracks: whole(MAX_TRACKS),
    }),
    MAX_CHANNELS,
  ),
  /** Ticks since the last event, kind, actor, target, detail, and force in tenths. */
  events: list(
    v.tuple([whole(MAX_TICKS), text, whole(MAX_TRACKS, -1), whole(MAX_TRACKS, -1), text, whole(10)]),
    MAX_EVENTS,
  ),
});

/** What a key's value is written as a difference from. Places along the road carry on at their last speed. */
function expected({ ticks, values }: Track, key: number, channel: string): number {
  const last = values[key - 1] ?? 0;
  if (key < 2 || !channel.endsWith('.along')) return last;
  const spans = (ticks[key] - ticks[key - 1]) / (ticks[key - 1] - ticks[key - 2]);
  return spans > TRUSTED_SPANS ? last : last + Math.round((last - values[key - 2]) * spans);
}

const fold = (signed: number): number => (signed < 0 ? -2 * signed - 1 : 2 * signed);
const unfold = (folded: number): number => (folded % 2 ? -(folded + 1) / 2 : folded / 2);

/** `about` is any JSON. Its fractions are kept to three places. */
export async function writeReel(about: unknown, footage: Footage): Promise<Bytes> {
  const numbers: number[] = [];
  // Like stands beside like, which deflates better.
  for (const { name, tracks } of footage.channels) {
    for (const { ticks } of tracks) {
      numbers.push(ticks.length - 1);
      for (const [key, tick] of ticks.entries()) numbers.push(tick - (ticks[key - 1] ?? -1) - 1);
    }
    for (const track of tracks) {
      for (const [key, value] of track.values.entries()) numbers.push(fold(value - expected(track, key, name)));
    }
  }
  const heading: v.InferInput<typeof Heading> = {
    ...footage,
    about: JSON.parse(JSON.stringify(about, (_, value) => (typeof value === 'number' ? +value.toFixed(3) : value))),
    channels: footage.channels.map((channel) => ({
      ...channel,
      choices: channel.choices?.slice(),
      tracks: channel.tracks.length,
    })),
    events: footage.events.map(({ tick, kind, actor, target, detail, force }, index, all) => {
      return [tick - (all[index - 1]?.tick ?? 0), kind, actor, target, detail, Math.round(force * 10)];
    }),
  };
  const body = await deflate([JSON.stringify(heading), '\n', writeVarints(numbers) as Bytes]);
  return bytesOf(new Blob([SIGNATURE, Uint8Array.of(REEL_VERSION), body]));
}

function readTracks(numbers: Varints, name: string, count: number): Track[] {
  const tracks = Array.from({ length: count }, (): Track => {
    const ticks: number[] = [];
    for (let left = numbers.next(MAX_TICKS); left >= 0; left--) ticks.push((ticks.at(-1) ?? -1) + 1 + numbers.next());
    return { ticks, values: [] };
  });
  for (const track of tracks) {
    for (const key of track.ticks.keys()) track.values.push(expected(track, key, name) + unfold(numbers.next()));
  }
  return tracks;
}

function readBody(body: Bytes): { about: unknown; footage: Footage } {
  const end = body.indexOf(LINE_END);
  const json = JSON.parse(new TextDecoder().decode(body.subarray(0, end)));
  const { about, ...heading } = v.parse(Heading, json, { abortEarly: true });
  const numbers = new Varints(body.subarray(end + 1));
  const channels = heading.channels.map((it) => ({ ...it, tracks: readTracks(numbers, it.name, it.tracks) }));
  if (!numbers.done || heading.lastTick <= heading.firstTick) throw new ReplayError(DAMAGED);
  let tick = 0;
  const events = heading.events.map(([gap, kind, actor, target, detail, tenths], count) => {
    tick += gap;
    return { tick, kind, actor, target, count, detail, force: tenths / 10 } as RaceEvent;
  });
  return { about, footage: { ...heading, channels, events } };
}

/** `make` checks what the reel is about, and throws if it is wrong. */
export async function readReel<Made>(bytes: Bytes, make: (about: unknown, footage: Footage) => Made): Promise<Made> {
  if (bytes.length === 0) throw new ReplayError('This file is empty.');
  const opening = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (!SIGNATURE.startsWith(opening)) throw new ReplayError('This is not a Hard Shoulder replay.');
  if (bytes[SIGNATURE.length] > REEL_VERSION) {
    throw new ReplayError('This replay comes from a newer Hard Shoulder. Update the game, then try again.');
  }
  try {
    const body = await inflate(bytes.subarray(SIGNATURE.length + 1), MAX_REEL_BYTES);
    const { about, footage } = readBody(await bytesOf(body));
    return make(about, footage);
  } catch (cause) {
    throw new ReplayError(cause instanceof TooLargeError ? TOO_LARGE : DAMAGED, { cause });
  }
}
