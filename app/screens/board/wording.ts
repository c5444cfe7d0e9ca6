// Spans of time and places, as the boards write them.

import { counted } from '../kit/wording.ts';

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
