// Orchard Valley: an easy strut, with gaps in the riff and a cowbell in them.

import { type Song, strum } from './song.ts';

const CALL = 'G2+:3 r:1 G2+:2 r A#2:1 B2 D3:2 E3 D3';
const RIFF = `${CALL} | F2+:3 r:1 F2+:2 C3+:6 A#2:2 G2 | ${CALL} | F3:2 E3:1 D3 C3:2 A#2 C3+:4 F2+:2 F#2+`;
const STRUT = { kick: 'x.....x...x.....', snare: '....x....g..x..g', cymbal: 'b...b...b...b...' };

export const WINDFALL: Song = {
  title: 'Windfall',
  key: 'G mixolydian',
  bpm: 124,
  swing: 0.5,
  drive: 9,
  tone: 'warm',
  parts: {
    intro: {
      bars: 4,
      riff: RIFF,
      bass: 'r:16 | r | G1:16 | F1:8 C2:4 F1:2 F#1',
      beat: { kick: 'x...x...x...x...', snare: '................', cymbal: 'b...b...b...b.b.' },
      fill: 'x..xx.l.',
    },
    riff: { bars: 4, riff: RIFF, beat: STRUT, fill: 'xgxl' },
    verse: {
      bars: 8,
      riff: strum('@+:3 @.:1 @.:2 @+:4 @.:2 @. @.', 'G2 G2 F2 C3 G2 G2 F2 D3'),
      bass: `G1:6 G1:2 B1 D2 E2 D2 | G1:6 G1:2 D2 B1 A1 G1 | F1:6 F1:2 A1 C2 A1 B1 | C2:6 C2:2 E2 C2 A1 F#1 |
        G1:6 G1:2 B1 D2 E2 D2 | G1:6 G1:2 D2 B1 A1 G1 | F1:6 F1:2 A1 C2 A1 C2 | D2:6 D2:2 D2 A1 D2 D2`,
      lead: `r:2 D4 E4 G4 B4^:4 A4:2 G4 | E4 G4:10 r:4 | r:2 C4 F4 A4 C5:4 A4:2 G4 | E4:3 D4:1 C4:8 r:4 |
        r:2 D4 E4 G4 B4^:4 D5:2 E5 | D5:6 B4:2 G4:8 | A4^:4 G4:2 F4 A4:4 C5 | D5^:12 r:4`,
      beat: { kick: 'x.....x.x.......', snare: '....x..g....x...', cymbal: 'x.x.x.x.x.x.x.o.' },
      fill: 'x.gxh.l.',
    },
    chorus: {
      bars: 8,
      riff: strum('@+:4 @+:3 @+ @+:2 @+:4', 'C3 G2 F2 C3 C3 E2 F2 D3'),
      lead: `G4:2 C5 E5^:6 D5:2 C5 D5 | B4:6 G4:2 D5:8 | C5:3 A4 F4:2 A4:4 C5 | G4:12 r:4 |
        G4:2 C5 E5^:6 D5:2 E5 G5 | G5:6 E5:2 B4:8 | C5:3 D5 F5:2 E5:4 C5 | D5:16`,
      beat: { kick: 'x......xx.x.....', snare: '....x.......x...', cymbal: 'r.r.r.r.r.r.r.r.' },
      fill: 'x.hhm.ll',
    },
    break: {
      bars: 4,
      riff: 'G2+:2 r:14 | F2+:2 C3+ r:12 | G2+:2 r:14 | D3+:4 D3+ D3+:2 D3+ D3+ D3+',
      bass: 'G1:4 r:2 G1 r F1 G1:4 | F1:2 C2:6 C2:2 A#1 G1 F1 | G1:4 r:2 G1 r F1 G1:4 | D2:2 D2 D2 D2 D2 D2 D2 D2',
      lead: 'r:2 G4:1 A#4 D5^:4 C5:1 A#4 G4:6 | r:4 F4:1 G4 A#4:2 G4:8 | r:2 D5:1 F5 G5^:4 F5:1 D5 C5:2 A#4 G4 | A4:16',
      beat: STRUT,
      fill: 'x.x.xxhl',
    },
    solo: {
      bars: 8,
      riff: strum('@+:4 @.:2 @+:4 @.:2 @+:4', 'G2 F2 C3 G2 G2 F2 C3 D3'),
      lead: `B4^:4 D5:2 G5 E5:1 D5 B4 A4 G4:4 | A4^:3 A4^ G4:2 F4 G4:1 A4 C5:4 |
        E5^:2 G5:1 E5 D5 C5 E5^:2 G5:1 E5 D5 C5 A4:2 G4 | A#4:1 B4 D5 E5 G5:12 |
        B5^:6 A5:1 G5 E5:2 G5 D5:4 | A5^:6 G5:1 F5 C5:2 F5 A4:4 | G4:1 A4 C5 D5 E5 D5 C5 D5 E5:2 G5 E5 C5 | D5^:16`,
      beat: { kick: 'x.....x...x..x..', snare: '....x..g....x...', cymbal: 'o.o.o.o.o.o.o.o.' },
      fill: 'xxghhgll',
    },
  },
  order: ['intro', 'verse', 'riff', 'verse', 'chorus', 'riff', 'solo', 'break', 'verse', 'chorus'],
};
