// Which song each road has (H5), and the stings that end a race.

import type { RoadId } from '../../sim/setup.ts';
import { CLAIM_JUMPER } from './claim-jumper.ts';
import { RED_DUST } from './red-dust.ts';
import { SALT_AND_CHROME } from './salt-and-chrome.ts';
import type { Part, Song } from './song.ts';
import { THIN_AIR } from './thin-air.ts';
import { WINDFALL } from './windfall.ts';

export const SONGS: Record<RoadId, Song> = {
  'ridge-road': THIN_AIR,
  'seawall-highway': SALT_AND_CHROME,
  'orchard-valley': WINDFALL,
  'gold-town': CLAIM_JUMPER,
  'red-canyon': RED_DUST,
};

function sting(riff: string, lead: string): Part {
  const beat = { kick: 'x...............', snare: '................', cymbal: '................' };
  return { bars: 2, riff, lead, beat, fill: '' };
}

export const STING_SOUND = { bpm: 160, swing: 0.5, drive: 20, tone: 'singing' } as const;

export const STINGS = {
  won: sting('C3+:3 C3+ C3+:2 D3+:3 D3+ D3+:2 | E3+:16', 'G4:3 C5 E5:2 A4:3 D5 F#5:2 | G#5^:16'),
  finished: sting('G2+:6 D3+ D3+:4 | A2+:16', 'B4:6 A4 F#4:4 | A4^:16'),
  late: sting('E3.:2 r B2. r E3. r B2. r | A#2+:16', 'E5:2 r B4 r E5 r B4 r | A#4:16'),
  lost: sting('A#2+:6 A2+ F2+:4 | E2+:16', 'F4:6 E4 C4:4 | B3:16'),
};
