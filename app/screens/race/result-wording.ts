// How a result is put into words (H4, V19, S4, S5).

import type { Outcome } from '../../../sim/frame.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import type { Verdict } from '../../save/results.ts';
import { listed } from '../kit/wording.ts';

const PLACES = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const TEENS = 'thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth'.split(' ');
const TENS = ['twent', 'thirt', 'fort'];

export const OUTCOME_WORDS: Record<Outcome, string> = {
  racing: 'On the road',
  finished: 'Finished',
  wrecked: 'Wrecked',
  busted: 'Busted',
  'out-of-time': 'Out of time',
  left: 'Left',
};

export function placeInWords(place: number): string {
  if (place < 20) return [...PLACES, ...TEENS][place - 1];
  const tens = TENS[Math.floor(place / 10) - 2];
  return place % 10 === 0 ? `${tens}ieth` : `${tens}y-${PLACES[(place % 10) - 1]}`;
}

/** What the race won or cost. */
export function consequences(verdict: Verdict): string[] {
  const { word, level, road, kind, lost, gained, practice, levelComplete } = verdict;
  // A career keeps its own account.
  if (kind === 'career') return [];
  if (lost.length > 0) {
    const roads = listed(lost.map((gone) => ROADS[gone].name));
    return [`You lose your level ${level} ${lost.length > 1 ? 'qualifications' : 'qualification'} on ${roads}.`];
  }
  if (kind === 'trial') return [];
  if (practice) return ['Practice: nothing won, nothing lost.'];
  if (word === 'Qualified') {
    const stage = `${ROADS[road].name} at level ${level}`;
    const held = gained ? `Qualified on ${stage}.` : `Qualified again on ${stage}.`;
    return levelComplete ? [held, `That is all five roads: level ${level} is complete!`] : [held];
  }
  return [word === 'Placed' ? 'The top three qualify.' : 'No qualification lost.'];
}
