// Seawall Highway: fast and bright, over a surf beat.

import { type Song, strum } from './song.ts';

const RIFF = `A2+:3 A2+ A2.:2 C#3 E3 F#3 E3 | D3+:3 D3+ D3.:2 F#3 E3 D3 B2 |
  A2+:3 A2+ A2.:2 C#3 E3 F#3 A3 | G2+:3 G2+ G2.:2 E2+:4 F#2:2 G#2`;
const SURF = { kick: 'x.......x.x.....', snare: '....x.x.....x...', cymbal: 'r.r.r.r.r.r.r.r.' };

export const SALT_AND_CHROME: Song = {
  title: 'Salt and Chrome',
  key: 'A major',
  bpm: 172,
  swing: 0.5,
  drive: 13,
  tone: 'surf',
  parts: {
    intro: {
      bars: 4,
      riff: strum('@+:12 @.:2 @.', 'A2 G2 D3 E2'),
      lead: `A5:1 A5 A5 A5 E5 E5 E5 E5 C#5 C#5 C#5 C#5 E5 E5 E5 E5 | G5 G5 G5 G5 D5 D5 D5 D5 B4 B4 B4 B4 D5 D5 D5 D5 |
        F#5 F#5 F#5 F#5 D5 D5 D5 D5 A4 A4 A4 A4 F#4 F#4 F#4 F#4 | E4:16`,
      beat: { kick: 'x...x...x...x...', snare: 'l.llm.l.l.llm.l.', cymbal: '................' },
      fill: 'xxxxxxxx',
    },
    riff: { bars: 8, riff: RIFF, beat: SURF, fill: 'x.xxx.hl' },
    verse: {
      bars: 8,
      riff: strum('@+:2 @. @. @+ @. @. @+ @.', 'A2 A2 F#2 F#2 D3 D3 E2 E2'),
      lead: `E4:2 E4 r E4 F#4 A4:4 C#5:2 | B4:4 A4:8 r:4 | F#4:2 F#4 r F#4 A4 C#5:4 E5:2 | C#5:4 A4:8 r:4 |
        D5:4 C#5:2 D5:4 C#5:2 A4:4 | F#4:6 A4 D5:4 | B4^:6 G#4 E4:4 | B4:8 r:2 B4 C#5 E5`,
      beat: { kick: 'x.......x.x.....', snare: '....x.......x...', cymbal: 'x.x.x.x.x.x.x.o.' },
      fill: 'x.x.xxxx',
    },
    chorus: {
      bars: 8,
      riff: strum('@+:4 @+:2 @+:4 @+:2 @+ @+', 'D3 E3 A2 F#2 D3 E3 A2 A2'),
      bass: strum('@:2 @ @ @ @ @ @ @', 'D2 E2 A1 F#1 D2 E2 A1 A1'),
      lead: `F#5^:6 E5 D5:4 | E5:6 B4 E5:4 | E5:4 C#5:2 E5:4 F#5:2 E5:4 | C#5:6 B4:2 A4:8 |
        F#5^:6 E5 D5:4 | E5:6 F#5 G#5:4 | A5:6 E5 C#5:4 | B4:2 A4:14`,
      beat: { kick: 'x.x...x.x.x.....', snare: '....x.......x...', cymbal: 'o.o.o.o.o.o.o.o.' },
      fill: 'hhmmllxx',
    },
    break: {
      bars: 4,
      riff: 'F#2+:16 | G2+ | D3+ | E2+:2 E2+ E2+ E2+ E2+ E2+ E2+ E2+',
      bass: 'F#1:2 F#1 A1 C#2 F#2 C#2 A1 F#1 | G1 G1 B1 D2 G2 D2 B1 G1 | D2 D2 F#2 A2 F#2 D2 A1 F#1 | E1 E1 E1 E1 E2 E2 E2 E2',
      beat: { kick: 'x...x...x...x...', snare: 'mllmllmlmllmllhl', cymbal: '................' },
      fill: 'xggxggxgxxxxxxxx',
    },
    solo: {
      bars: 8,
      riff: strum('@+:2 @. @. @+ @. @. @+ @.', 'A2 A2 D3 D3 F#2 G2 E2 E2'),
      lead: `C#5^:2 E5 A5 C#5^ E5 A5 C#5^ E5 | F#5:1 E5 C#5 B4 A4:2 F#4 A4:8 |
        D5:1 D5 D5 D5 F#5 F#5 F#5 F#5 A5 A5 A5 A5 F#5 F#5 F#5 F#5 | B5^:6 A5:2 F#5 E5 D5:4 |
        C#5:3 F#5 A5:2 C#5:3 F#5 A5:2 | B4:3 D5 G5:2 B4:3 D5 G5:2 | G#5^:8 E5:2 B4 G#4 B4 | E5:16`,
      beat: SURF,
      fill: 'xxhhxxll',
    },
  },
  order: ['intro', 'chorus', 'verse', 'riff', 'verse', 'chorus', 'solo', 'break', 'riff', 'chorus', 'chorus'],
};
