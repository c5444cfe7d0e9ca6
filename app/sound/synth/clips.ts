// Every ready-made sound, by name.

import { STING_SOUND, STINGS } from '../../../assets/songs/songs.ts';
import { Band } from './band.ts';
import type { Kit } from './drums.ts';
import { HITS, type HitName, TONES } from './hits.ts';
import { LOOPS, type LoopName } from './loops.ts';
import { add, fadeOut, normalise, type Signal } from './signal.ts';
import { thicken } from './strike.ts';

const HIT_DRIVE = 3;

export type StingName = keyof typeof STINGS;
export type ClipName = HitName | LoopName | StingName;

function sting(name: StingName, kit: Kit): Signal {
  const band = new Band(STING_SOUND, kit);
  const bars = [band.play(STINGS[name], 0), band.play(STINGS[name], 1)];
  const { length } = bars[0][0];
  const signal = new Float32Array(length * bars.length);
  for (const [index, bar] of bars.entries()) for (const side of bar) add(signal, side, 1, index * length);
  return fadeOut(normalise(signal), 1);
}

/** One at a time, with those that a race needs first at the front. */
export function* makeClips(kit: Kit): Generator<[ClipName, Signal]> {
  for (const [name, make] of Object.entries({ ...TONES, ...LOOPS })) yield [name as ClipName, make()];
  for (const [name, make] of Object.entries(HITS)) yield [name as ClipName, thicken(make(), HIT_DRIVE)];
  for (const name of Object.keys(STINGS) as StingName[]) yield [name, sting(name, kit)];
}
