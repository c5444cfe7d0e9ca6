// Plays parts a bar at a time, and mixes them. What rings past a bar line carries into the next bar.

import type { Part, Song } from '../../../assets/songs/song.ts';
import { drumsAt, type Kit } from './drums.ts';
import { bassGuitar, type Guitar, leadGuitar, rhythmGuitar } from './guitar.ts';
import { type Note, readLine, STEPS_PER_BAR } from './score.ts';
import { add, noise, roundOff, type Signal, type Stereo, samples } from './signal.ts';

const RHYTHM_LEVEL = 0.155;
/** The rhythm guitars make room for a melody. */
const UNDER_LEAD_LEVEL = 0.125;
const RHYTHM_PAN = 0.85;
const LEAD_LEVEL = 0.085;
const BASS_LEVEL = 0.25;
const DRUM_LEVEL = 1.1;
/** The lead's echoes: sixteenths later, level and side. */
const ECHOES = [
  [3, 0.26, -0.8],
  [6, 0.14, 0.8],
];
const LATEST_PICK_S = 0.009;
const TAIL_S = 3;
const KNEE = 0.6;
const CEILING = 0.95;

export type Style = Pick<Song, 'bpm' | 'swing' | 'drive' | 'tone'>;

function barOf(line: string, bar: number): Note[] {
  const bars = readLine(line);
  return bars[bar % bars.length];
}

export class Band {
  private readonly length: number;
  private readonly desk: Stereo;
  private readonly rhythm: [Guitar, Guitar];
  private readonly lead: Guitar;
  private readonly bass = bassGuitar();
  private readonly chance = noise(3);

  constructor(
    private readonly style: Style,
    private readonly kit: Kit,
  ) {
    this.length = samples((4 * 60) / style.bpm);
    const room = this.length + samples(TAIL_S);
    this.desk = [new Float32Array(room), new Float32Array(room)];
    this.lead = leadGuitar(style.tone);
    this.rhythm = [rhythmGuitar(-1, style.drive), rhythmGuitar(1, style.drive)];
  }

  play(part: Part, bar: number): Stereo {
    const { length } = this;
    const loosely = (step: number): number => this.timeOf(step) + samples(Math.abs(this.chance()) * LATEST_PICK_S);
    const riff = barOf(part.riff, bar);
    const level = part.lead ? UNDER_LEAD_LEVEL : RHYTHM_LEVEL;
    this.mix(this.rhythm[0].play(riff, length, loosely), level, -RHYTHM_PAN);
    this.mix(this.rhythm[1].play(riff, length, loosely), level, RHYTHM_PAN);

    const bassLine = part.bass ? barOf(part.bass, bar) : riff.map((note) => ({ ...note, hz: note.hz / 2 }));
    this.mix(this.bass.play(bassLine, length, loosely), BASS_LEVEL, 0);

    const melody = this.lead.play(barOf(part.lead ?? 'r:16', bar), length, loosely);
    this.mix(melody, LEAD_LEVEL, 0);
    for (const [steps, share, pan] of ECHOES) this.mix(melody, LEAD_LEVEL * share, pan, this.timeOf(steps));

    for (let step = 0; step < STEPS_PER_BAR; step++) {
      const accent = (step % 4 === 0 ? 1 : 0.8) + 0.07 * this.chance();
      for (const drum of drumsAt(this.kit, part, bar, step)) {
        this.mix(drum.sound, DRUM_LEVEL * drum.level * accent, drum.pan, this.timeOf(step));
      }
    }
    return [this.take(this.desk[0]), this.take(this.desk[1])];
  }

  private timeOf(step: number): number {
    const { swing } = this.style;
    const eighths = (step % 4) / 2;
    const intoBeat = eighths <= 1 ? eighths * swing : swing + (eighths - 1) * (1 - swing);
    return Math.round(((Math.floor(step / 4) + intoBeat) * this.length) / 4);
  }

  private mix(signal: Signal, level: number, pan: number, start = 0): void {
    add(this.desk[0], signal, level * Math.sqrt(1 - pan), start);
    add(this.desk[1], signal, level * Math.sqrt(1 + pan), start);
  }

  private take(channel: Signal): Signal {
    const bar = channel.slice(0, this.length);
    for (let at = 0; at < bar.length; at++) bar[at] = roundOff(bar[at], KNEE, CEILING);
    channel.copyWithin(0, this.length).fill(0, channel.length - this.length);
    return bar;
  }
}

/** A song's bars from the top, round and round. */
export function* perform(song: Song, kit: Kit): Generator<Stereo, never> {
  const band = new Band(song, kit);
  for (;;) {
    for (const name of song.order) {
      for (let bar = 0; bar < song.parts[name].bars; bar++) yield band.play(song.parts[name], bar);
    }
  }
}
