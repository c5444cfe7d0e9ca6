// Spans of time, places and scores, as the boards write them.

import type { CheckedResult, DailyResult } from '../../../online/protocol/api.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import type { Entry } from '../../save/kinds.ts';
import { counted, ordinal, raceTime } from '../kit/wording.ts';

const MINUTE_MS = 60_000;
const countries = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

/** To two units at most: `3 days 4 h`, `5 h 12 min`, `12 min`. */
export function span(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${counted(Math.floor(hours / 24), 'day')} ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return minutes >= 1 ? `${minutes} min` : 'under a minute';
}

/** Undefined for a code that names no country. */
export function countryName(code: string): string | undefined {
  return countries.of(code);
}

export function scoreInWords(result: CheckedResult | DailyResult): string {
  if ('points' in result) return `${counted(result.points, 'point')} on the leaderboard`;
  return `${result.rank ? ordinal(result.rank) : 'unlisted'} on the daily board, with ${raceTime(result.bestSeconds)}`;
}

export function rideInWords({ road, post }: Entry): string {
  return `Your ${'daily' in post ? 'daily ' : ''}race on ${ROADS[road].name}`;
}
