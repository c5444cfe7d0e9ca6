// Strings played through an amplifier and a cabinet: the two rhythm guitars, the lead and the bass.

import type { Song } from '../../../assets/songs/song.ts';
import { OCTAVER, type Stage, Tremolo, volume, Wah } from './pedals.ts';
import type { Note } from './score.ts';
import { Filter, noise, type Signal } from './signal.ts';
import { GuitarString, type Touch } from './string.ts';

/** A power chord. Its fifth is pure, so that distortion adds the octave below rather than beating. */
const CHORD = [1, 1.5, 2];
/** An uneven curve adds the even harmonics of a valve. */
const BIAS = 0.25;

/** Overdrive by x / √(1 + x²), averaged between samples, which keeps most aliasing out. */
class Valve implements Stage {
  private last = BIAS;

  constructor(private readonly drive: number) {}

  run(signal: Signal): Signal {
    const idle = BIAS / Math.hypot(1, BIAS);
    let { last } = this;
    let lastRoot = Math.hypot(1, last);
    for (let at = 0; at < signal.length; at++) {
      const input = signal[at] * this.drive + BIAS;
      const root = Math.sqrt(1 + input * input);
      signal[at] = (input + last) / (root + lastRoot) - idle;
      last = input;
      lastRoot = root;
    }
    this.last = last;
    return signal;
  }
}

export class Guitar {
  private readonly strings: GuitarString[];
  private readonly chance: () => number;

  constructor(
    seed: number,
    private readonly tuning: number[],
    private readonly open: Touch,
    private readonly muted: Touch,
    private readonly rig: Stage[],
  ) {
    this.chance = noise(seed);
    this.strings = tuning.map(() => new GuitarString(this.chance));
  }

  /** One bar. `timeOf` gives the sample on which a sixteenth is played. */
  play(notes: readonly Note[], length: number, timeOf: (step: number) => number): Signal {
    const signal = new Float32Array(length);
    let from = 0;
    for (const note of notes) {
      const to = timeOf(note.step);
      for (const string of this.strings) string.sound(signal, from, to);
      this.fret(note);
      from = to;
    }
    for (const string of this.strings) string.sound(signal, from, length);
    for (const stage of this.rig) stage.run(signal);
    return signal;
  }

  private fret({ hz, style }: Note): void {
    const touch = style === 'muted' ? this.muted : this.open;
    const struck = hz === 0 ? 0 : { plain: 1, bent: 1, muted: 2, chord: 3 }[style];
    this.strings.forEach((string, index) => {
      const level = touch.level * (1 + 0.15 * this.chance());
      if (index < struck) string.pluck(hz * this.tuning[index], { ...touch, level }, style === 'bent');
      else string.damp();
    });
  }
}

function amplifier(drive: number, middleHz: number): Stage[] {
  return [
    new Filter('high', 120, 0.5),
    new Filter('peak', middleHz, 0.7, 7),
    new Filter('low', 3600),
    new Valve(drive / 2),
    new Filter('high', 60, 0.5),
    new Filter('low', 6000, 0.5),
    new Valve(-2.5),
  ];
}

function cabinet(scoopDb: number, presenceHz: number): Stage[] {
  return [
    new Filter('high', 95, 1.1),
    new Filter('peak', 550, 0.8, -scoopDb),
    new Filter('peak', presenceHz, 1.3, 5),
    new Filter('low', 4600, 1),
    new Filter('low', 6200, 0.6),
  ];
}

/** The two sides differ in pick, tuning, amplifier and cabinet: the same sound twice would sit in the middle. */
export function rhythmGuitar(side: -1 | 1, drive: number): Guitar {
  const tuning = CHORD.map((ratio, index) => ratio * (1 + side * 0.0012 + (index - 1) * 0.0007));
  const open = { ringS: 4, brightHz: 6500, pickHz: 3500, level: 0.6, vibrato: 0 };
  const muted = { ringS: 0.24, brightHz: 1100, pickHz: 900, level: 0.4, vibrato: 0 };
  const rig = [...amplifier(drive, 850 + side * 150), ...cabinet(5, 2500 + side * 350)];
  return new Guitar(5 + side, tuning, open, muted, rig);
}

/** Each volume brings its rig to the same loudness. */
const LEAD_RIGS: Record<Song['tone'], () => Stage[]> = {
  singing: () => [...amplifier(30, 900), ...cabinet(-2, 1900)],
  surf: () => [...amplifier(3, 2200), ...cabinet(4, 3200), new Tremolo(), volume(3)],
  warm: () => [...amplifier(11, 520), ...cabinet(-4, 1200), new Filter('low', 2100), volume(0.82)],
  wah: () => [...amplifier(22, 1100), new Wah(), ...cabinet(0, 2200), volume(1.9)],
  fuzz: () => [OCTAVER, ...amplifier(70, 600), ...cabinet(3, 1500), volume(1.28)],
};

export function leadGuitar(tone: Song['tone']): Guitar {
  const touch = { ringS: 5, brightHz: 11_000, pickHz: 3000, level: 0.7, vibrato: 0.012 };
  return new Guitar(1, [1], touch, touch, LEAD_RIGS[tone]());
}

export function bassGuitar(): Guitar {
  const open = { ringS: 3, brightHz: 2000, pickHz: 900, level: 0.9, vibrato: 0 };
  const rig = [new Valve(2.2), new Filter('high', 42), new Filter('peak', 800, 1, 4), new Filter('low', 2200)];
  return new Guitar(2, [1], open, { ...open, ringS: 0.7 }, rig);
}
