// The drum kit, and the drummer: a part's beat, a crash to open it and a fill to close it.

import type { Part } from '../../../assets/songs/song.ts';
import { STEPS_PER_BAR } from './score.ts';
import { Filter, type Signal } from './signal.ts';
import { after, clang, hiss, layers, ring, thicken } from './strike.ts';

export interface Drum {
  sound: Signal;
  level: number;
  /** From -1, the left, to 1. */
  pan: number;
}

/** For each line of a beat, the drum that each character strikes. */
export type Kit = Record<'kick' | 'snare' | 'cymbal', Record<string, Drum>>;

function tom(hz: number, pan: number): Drum {
  const sound = layers(ring(hz, 0.55, 1, 1.6), ring(hz * 1.6, 0.2, 0.35, 1.4), hiss(2200, 0.7, 0.06, 0.6));
  return { sound, level: 0.42, pan };
}

function cymbal(seconds: number, lowestHz: number, bell: number): Signal {
  const wash = [hiss(9000, 0.8, seconds * 0.8, 1), hiss(5200, 3, seconds, 0.5), hiss(7300, 9, seconds, 0.4)];
  return new Filter('high', lowestHz).run(layers(...wash, clang(2830, seconds * 0.6, bell), hiss(6000, 1, 0.02, 0.8)));
}

export function buildKit(): Kit {
  const kick = layers(ring(56, 0.3, 1, 3.2), ring(120, 0.08, 0.35, 2), hiss(3200, 0.9, 0.03, 0.7));
  const room = after(0.018, hiss(1500, 0.5, 0.6, 0.22, 0.01));
  const skin = layers(ring(188, 0.22, 0.8, 1.4), ring(335, 0.14, 0.4, 1.2), hiss(2600, 0.45, 0.32, 1.6), room);
  const snare = thicken(skin, 2.2);
  const cowbell = layers(ring(587, 0.22, 1), ring(872, 0.18, 0.8), ring(1790, 0.08, 0.4), hiss(2500, 2, 0.02, 0.6));
  return {
    kick: { x: { sound: thicken(kick, 1.6), level: 0.45, pan: 0 } },
    snare: {
      x: { sound: snare, level: 0.5, pan: 0 },
      g: { sound: snare, level: 0.14, pan: 0 },
      h: tom(165, -0.4),
      m: tom(124, 0.1),
      l: tom(88, 0.4),
    },
    cymbal: {
      x: { sound: cymbal(0.11, 6000, 0.2), level: 0.22, pan: -0.35 },
      o: { sound: cymbal(0.5, 4500, 0.2), level: 0.17, pan: -0.35 },
      r: { sound: cymbal(1.1, 3000, 0.55), level: 0.11, pan: 0.4 },
      c: { sound: cymbal(2.8, 2000, 0.15), level: 0.3, pan: 0.25 },
      b: { sound: cowbell, level: 0.2, pan: 0.2 },
    },
  };
}

/** What is struck on one sixteenth of one bar. */
export function drumsAt(kit: Kit, part: Part, bar: number, step: number): Drum[] {
  const fillFrom = bar === part.bars - 1 ? STEPS_PER_BAR - part.fill.length : STEPS_PER_BAR;
  const crash = step === 0 && (bar % 4 === 0 || part.fill === '');
  const struck =
    step >= fillFrom
      ? [kit.snare[part.fill[step - fillFrom]], kit.kick[step % 4 === 0 ? 'x' : '.']]
      : [
          kit.snare[part.beat.snare[step]],
          kit.kick[part.beat.kick[step]],
          kit.cymbal[crash ? 'c' : part.beat.cymbal[step]],
        ];
  return struck.filter(Boolean);
}
