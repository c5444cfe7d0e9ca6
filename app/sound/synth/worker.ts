// The thread that does all synthesis: every clip once, then a bar of music whenever the page asks.

import { SONGS } from '../../../assets/songs/songs.ts';
import type { RoadId } from '../../../sim/setup.ts';
import { perform } from './band.ts';
import { type ClipName, makeClips } from './clips.ts';
import { buildKit } from './drums.ts';
import type { Signal, Stereo } from './signal.ts';

/** Asks for the next bar. A new `take` starts from the top. */
export interface ToSynth {
  road: RoadId;
  take: number;
}

export type FromSynth = { clip: ClipName; channels: [Signal] } | { take: number; channels: Stereo };

function send(message: FromSynth): void {
  postMessage(message, { transfer: message.channels.map((channel) => channel.buffer) });
}

const kit = buildKit();
let playing: { take: number; bars: Generator<Stereo, never> } | undefined;

addEventListener('message', ({ data: { road, take } }: MessageEvent<ToSynth>): void => {
  if (playing?.take !== take) playing = { take, bars: perform(SONGS[road], kit) };
  send({ take, channels: playing.bars.next().value });
});

for (const [clip, signal] of makeClips(kit)) send({ clip, channels: [signal] });
