// How a song is written down. app/sound/README.md explains the notation.

/** One bar for each drum, a character for each sixteenth. */
export interface Beat {
  kick: string;
  snare: string;
  cymbal: string;
}

export interface Part {
  bars: number;
  /** Both rhythm guitars. A line shorter than its part goes round again. */
  riff: string;
  /** Without a line of its own, the bass plays the riff an octave down. */
  bass?: string;
  lead?: string;
  beat: Beat;
  /** Snare and toms, which take over the end of the last bar. */
  fill: string;
}

export type PartName = 'intro' | 'riff' | 'verse' | 'chorus' | 'break' | 'solo';

export interface Song {
  title: string;
  key: string;
  bpm: number;
  /** The share of a beat that its first eighth takes: a half is straight, two thirds a shuffle. */
  swing: number;
  /** How hard the rhythm guitars drive their amplifiers. */
  drive: number;
  /** The lead guitar's. */
  tone: 'singing' | 'surf' | 'warm' | 'wah' | 'fuzz';
  parts: Record<PartName, Part>;
  order: PartName[];
}

/** One bar of `rhythm` for each of `roots`, which takes the place of every `@`. */
export function strum(rhythm: string, roots: string): string {
  return roots
    .split(' ')
    .map((root) => rhythm.replaceAll('@', root))
    .join(' | ');
}
