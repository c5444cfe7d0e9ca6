// Ridge Road: a gallop, with a chorus that climbs.

import { type Song, strum } from './song.ts';

const CALL = 'E2.:2 E2.:1 E2. G2+:2 E2.:1 E2. A2+:3 G2+ E2.:2';
const RIFF = `${CALL} | E2.:2 E2.:1 E2. D3+:2 E2.:1 E2. B2+:3 A2+ G2+:2 | ${CALL} | C3+:6 D3+ B2:1 A2 G2 F#2`;
const GALLOP = strum('@+:4 @.:2 @.:1 @. @.:2 @.:1 @. @.:2 @.:1 @.', 'E2 E2 C3 D3 E2 E2 C3 B2');
const CHARGE = { kick: 'x.xx..xxx.xx..xx', snare: '....x.......x...', cymbal: 'r...r...r...r...' };

export const THIN_AIR: Song = {
  title: 'Thin Air',
  key: 'E minor',
  bpm: 152,
  swing: 0.5,
  drive: 26,
  tone: 'singing',
  parts: {
    intro: {
      bars: 4,
      riff: RIFF,
      bass: 'r:16 | r | E1:16 | C2:6 D2:10',
      beat: { kick: 'x.......x.......', snare: '................', cymbal: 'x...x...x...x...' },
      fill: 'xxxxhhll',
    },
    riff: {
      bars: 4,
      riff: RIFF,
      beat: { kick: 'x.x...x.x..x..x.', snare: '....x.......x...', cymbal: 'o.o.o.o.o.o.o.o.' },
      fill: 'xxhl',
    },
    verse: {
      bars: 8,
      riff: GALLOP,
      lead: `r:4 B3:2 E4 G4:4 F#4:2 E4 | F#4:3 G4 E4:10 | r:4 C4:2 E4 G4:4 A4:2 G4 | F#4:6 D4:10 |
        r:4 B3:2 E4 G4:4 A4:2 B4 | B4^:6 A4:2 G4:8 | E4:3 G4 A4:2 C5:4 B4:2 A4 | B4:16`,
      beat: { kick: 'x.....xxx.....xx', snare: '....x.......x...', cymbal: 'x.x.x.x.x.x.x.x.' },
      fill: 'x.xxh.ll',
    },
    chorus: {
      bars: 8,
      riff: strum('@+:6 @+ @+:4', 'C3 G2 D3 E2 C3 G2 B2 B2'),
      bass: strum('@:2 @ @ @ @ @ @ @', 'C2 G1 D2 E2 C2 G1 B1 B1'),
      lead: `E5^:6 D5:2 C5:4 G4 | B4:6 C5:2 D5:8 | D5:3 C5 B4:2 A4:4 F#4 | G4:3 A4 B4:10 |
        E5^:6 D5:2 C5:4 E5 | G5:6 F#5:2 D5:8 | F#5^:6 E5:2 D#5:4 F#5 | B4:16`,
      beat: { kick: 'x.....x.x.x.....', snare: '....x.......x...', cymbal: 'r.r.r.r.r.r.r.r.' },
      fill: 'xxhhmmll',
    },
    break: {
      bars: 4,
      riff: 'E2+:3 E2+ r:10 | G2+:3 F#2+ r:10 | E2+:3 E2+ r:10 | B2.:2 B2. B2. B2. B2+ B2+ B2+ B2+',
      bass: 'E1:3 E1 E2:2 D2 B1 A1 B1 | G1:3 F#1 D2:2 B1 A1 G1 F#1 | E1:3 E1 E2:2 D2 B1 A1 G1 | B1 B1 B1 B1 B1 B1 B1 B1',
      beat: { kick: 'x..x....x.......', snare: '......l.l.m.l.ll', cymbal: 'x...x...x...x...' },
      fill: 'ggggggggxxxxxxxx',
    },
    solo: {
      bars: 8,
      riff: GALLOP,
      lead: `B4^:8 G4:1 A4 B4 D5 E5:4 | G5:1 E5 B4 E5 G5 E5 B4 E5 F#5:2 E5 D5 B4 |
        G5:1 E5 C5 E5 G5 E5 C5 E5 A5^:6 G5:2 | F#5:1 E5 D5 E5 D5 C5 B4 C5 A4:8 |
        E4:1 F#4 G4 A4 B4 A4 G4 A4 B4 C5 D5 E5 F#5:2 G5 | B5^:8 A5:2 G5 E5:4 |
        G5:3 E5 C5:2 G5:3 E5 C5:2 | D#5:2 E5 F#5^:12`,
      beat: CHARGE,
      fill: 'xxxxhhhhmmll',
    },
  },
  order: ['intro', 'riff', 'verse', 'chorus', 'riff', 'verse', 'chorus', 'break', 'solo', 'chorus', 'riff'],
};
