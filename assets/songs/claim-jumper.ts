// Gold Town: a boogie shuffle, with a showdown for a chorus.

import { type Song, strum } from './song.ts';

const CALL = 'F#2+:2 F#2. A2 F#2. B2+ F#2. C3 C#3';
const RIFF = `${CALL} | E3+:4 C#3:2 B2+:4 A2:2 F#2 E2 | ${CALL} | A2+:4 A2.:2 B2+:4 B2.:2 E2+ F2+`;
const BOOGIE = '@+:2 @. @+ @. @+ @. @+ @.';
const SHUFFLE = { kick: 'x.....x.x.....x.', snare: '..g.x.....g.x...', cymbal: 'r.r.r.r.r.r.r.r.' };

export const CLAIM_JUMPER: Song = {
  title: 'Claim Jumper',
  key: 'F sharp minor',
  bpm: 140,
  swing: 2 / 3,
  drive: 16,
  tone: 'wah',
  parts: {
    intro: {
      bars: 4,
      riff: 'F#2+:16 | E2+ | D3+ | C#3+:4 C#3+ C#3+ C#3+',
      lead: 'F#4:4 C#5:12 | B4:2 C#5 B4:4 G#4:8 | A4:2 B4 A4:4 F#4:8 | G#4^:16',
      beat: { kick: 'x.......x.......', snare: 'g.g.x.g.g.g.x.g.', cymbal: '....x.......x...' },
      fill: 'x.x.h.l.',
    },
    riff: { bars: 8, riff: RIFF, beat: SHUFFLE, fill: 'x.x.x.l.' },
    verse: {
      bars: 8,
      riff: strum(BOOGIE, 'F#2 F#2 B2 F#2 B2 B2 D3 C#3'),
      bass: `F#1:4 A1 C#2 E2 | F#2 E2 C#2 C2 | B1 D2 F#2 A1 | F#1 A1 C#2 A1 |
        B1 D2 F#2 D2 | B1 A1 B1 C#2 | D2 A1 D2 D2 | C#2 G#1 C#2 G#1`,
      lead: `r:2 C#4 E4 F#4:4 F#4:2 A4 F#4 | E4 F#4:8 r:6 | r:2 F#4 A4 B4^:6 A4:2 F#4 | A4 F#4:8 r:6 |
        r:2 F#4 A4 B4:4 B4:2 C5 B4 | A4 B4:8 A4:2 B4 C#5 | D5:6 C#5:2 A4:4 F#4 | G#4^:12 r:4`,
      beat: { kick: 'x.......x.....x.', snare: '....x.....g.x...', cymbal: 'x.x.x.x.x.x.x.x.' },
      fill: 'h.h.l.x.',
    },
    chorus: {
      bars: 8,
      riff: strum('@+:6 @+:2 @+:4 @+', 'D3 A2 E2 F#2 D3 A2 C#3 C#3'),
      bass: strum('@:2 @ @ @ @ @ @ @', 'D2 A1 E1 F#1 D2 A1 C#2 C#2'),
      lead: `A4:4 D5 F#5^:8 | E5:6 C#5:2 A4:8 | B4:4 E5 G#4:6 B4:2 | C#5:6 A4:2 F#4:8 |
        A4:4 D5 F#5^:8 | A5:6 F#5:2 E5:8 | F5:6 C#5:2 G#4:4 B4 | C#5^:16`,
      beat: { kick: 'x.....x.x.......', snare: '....x.......x...', cymbal: 'o...o.o.o...o.o.' },
      fill: 'x.x.h.h.m.l.',
    },
    break: {
      bars: 4,
      riff: 'F#2+:2 r:12 E2+:2 | F#2+ r:12 A2+:2 | B2+ r:12 C3+:2 | C#3+:4 C#3+ C#3+ C#3+',
      bass: 'F#1:4 F#1 F#1:6 E1:2 | F#1:4 F#1 F#1:6 A1:2 | B1:4 B1 B1:6 C2:2 | C#2:4 C#2 C#2 C#2',
      lead: 'r:2 C#5 E5 C#5 B4 A4 r:4 | r:2 F#4 A4 C5 B4 A4 r:4 | r:2 F#5 E5 C#5 E5 F#5^:6 | G#5^:16',
      beat: { kick: 'x...x...x...x.x.', snare: '................', cymbal: '....x.......x...' },
      fill: 'x.x.x.x.h.h.l.l.',
    },
    solo: {
      bars: 8,
      riff: strum(BOOGIE, 'F#2 F#2 B2 B2 F#2 E2 D3 C#3'),
      lead: `C#5^:4 E5:2 F#5 C#5^:4 E5:2 F#5 | A5:1 F#5 E5:2 C#5:1 C5 B4:2 A4 F#4:6 |
        B4^:2 B4^ B4^ A4 B4 D5 F#5:4 | E5:1 F#5 E5:2 D5 B4:10 | F#5^:8 A5:2 F#5 A5 B5 |
        B5^:6 G#5:2 E5:4 B4 | A5:1 F#5 D5:2 A5:1 F#5 D5:2 A5:1 F#5 D5:2 A4:4 | G#4:2 B4 C#5^:12`,
      beat: SHUFFLE,
      fill: 'xxx.hhl.',
    },
  },
  order: ['intro', 'riff', 'verse', 'verse', 'chorus', 'solo', 'riff', 'break', 'chorus', 'riff'],
};
