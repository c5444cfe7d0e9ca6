// Red Canyon: slow and heavy, the low string dropped, with a desert scale on top.

import { type Song, strum } from './song.ts';

const CALL = 'D2+:2 D2.:1 D2. D#2+:2 D2.:1 D2+:2 D2.:1 F2+:2 D2.:1 D2. G2+:2';
const RIFF = `${CALL} | D2+:2 D2.:1 D2. G#2+:3 G2+ F2+:2 D#2+:4 | ${CALL} | A#2+:3 A2+ G2+:2 D3:1 C3 A#2 A2 G2 F2 D#2:2`;
const STOMP = { kick: 'x.xx...x.x....x.', snare: '....x.......x...', cymbal: 'o.o.o.o.o.o.o.o.' };

export const RED_DUST: Song = {
  title: 'Red Dust',
  key: 'D phrygian',
  bpm: 106,
  swing: 0.5,
  drive: 36,
  tone: 'fuzz',
  parts: {
    intro: {
      bars: 2,
      riff: 'D2+:12 D#2+:4 | D2+:8 D2.:1 D2. D2. D2. D2. D2. D2. D2.',
      lead: 'A4:6 A#4:1 A4 G4:2 A4 D#4:4 | D4:16',
      beat: { kick: 'x..x....x..x....', snare: 'l..l..m.l..l..m.', cymbal: '................' },
      fill: 'hhmmllxx',
    },
    riff: { bars: 4, riff: RIFF, beat: STOMP, fill: 'xhml' },
    verse: {
      bars: 8,
      riff: strum('@+:3 @.:1 @. @. @.:2 @.:1 @. @+:2 @.:1 @. @.:2', 'D2 D2 D#2 D2 G2 G2 D#2 D2'),
      lead: `r:4 D4:2 F4 A4:6 G4:2 | A4:1 A#4 A4:10 r:4 | G4:4 A#4:2 G4 D#4:6 F4:2 | D4:12 r:4 |
        r:4 G4:2 A#4 D5^:6 C5:2 | D5:1 D#5 D5:6 A#4:4 G4 | A#4:6 A4:2 G4:4 D#4 | D4:16`,
      beat: { kick: 'x..x..x...x...x.', snare: '....x.......x..g', cymbal: 'x.x.x.x.x.x.x.x.' },
      fill: 'xxl.xxll',
    },
    chorus: {
      bars: 8,
      riff: strum('@+:3 @+ @+:6 @+:2 @+', 'A#2 F2 C3 D2 A#2 G2 D#2 D2'),
      lead: `D5^:6 F5:2 D5:4 A#4 | C5:6 A4:2 F4:8 | G4:3 C5 D5:2 D#5:4 D5:2 C5 | D5:12 A4:4 |
        D5^:6 F5:2 G5:4 F5 | G5^:6 D5:2 A#4:8 | D#5:3 D5 C5:2 A#4:4 D#5 | D5:16`,
      beat: { kick: 'x..x..x...x...xx', snare: '....x.......x...', cymbal: 'r.r.r.r.r.r.r.r.' },
      fill: 'xhhxmmll',
    },
    break: {
      bars: 4,
      riff: 'D2.:1 D2. D2. r D2. D2. r:2 D#2+:6 r:2 | D2.:1 D2. D2. r D2. D2. r:2 G#2+:4 G2+',
      beat: { kick: 'xxx.xx..x.......', snare: '........x.......', cymbal: 'o...o...o...o...' },
      fill: 'xxxxhhll',
    },
    solo: {
      bars: 8,
      riff: strum('@+:4 @.:1 @. @+:4 @.:1 @. @+:4', 'D2 D#2 D2 C3 A#2 G2 D#2 D2'),
      lead: `A4^:8 A#4:1 A4 G4 A4 D5:4 | D#5:1 D5 A#4 G4 D#5 D5 A#4 G4 G5^:8 |
        F5:1 D#5 D5 D#5 D5 C5 A#4 C5 A4:8 | G4:1 A4 A#4 C5 D5 C5 A#4 C5 G5^:8 |
        F5:1 D5 A#4 F5 D5 A#4 F5 D5 A#5:4 A5 | G5^:6 F5:2 D5:1 F5 D5 C5 A#4:4 |
        G5:1 D#5 A#4 G5 D#5 A#4 G5 D#5 F5:2 D#5 D5 C5 | D5^:16`,
      beat: { kick: 'x.x.x.x.x.x.x.xx', snare: '....x.......x...', cymbal: 'r.r.r.r.r.r.r.r.' },
      fill: 'xxhhmmll',
    },
  },
  order: ['intro', 'riff', 'break', 'verse', 'riff', 'chorus', 'solo', 'riff', 'chorus'],
};
