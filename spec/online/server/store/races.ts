// Small builders for what the store keeps.

import { randomUUID } from 'node:crypto';
import type { BoardRequest, RaceRecord, Rider, Store } from '../../../../online/server/store/store.ts';
import { newSecret } from '../start.ts';

/** A Wednesday. */
export const NOON = Date.UTC(2027, 2, 10, 12);

export function addRider(store: Store, name: string, country: string | null = null, city: string | null = null) {
  return store.saveRider(newSecret(), { name, place: { country, city } });
}

/** Each rider finishes in the place given, or is wrecked. */
export function raceOf(
  places: [Pick<Rider, 'number'>, number | 'wrecked'][],
  rest: Partial<RaceRecord> = {},
): RaceRecord {
  const results = places.map(([{ number: rider }, place]) =>
    place === 'wrecked'
      ? { rider, place: 2, outcome: place, seconds: null }
      : { rider, place, outcome: 'finished' as const, seconds: 120.25 + place },
  );
  return {
    id: randomUUID(),
    endedAt: NOON,
    road: 'ridge-road',
    level: 1,
    practice: false,
    results,
    grudges: [],
    ...rest,
  };
}

export function boardOf(store: Store, request: Partial<BoardRequest> = {}) {
  return store.board({ period: 'all', scope: 'world', page: 1, asker: null, now: NOON, ...request });
}

/** A page as `rank name points`. */
export async function linesOf(store: Store, request: Partial<BoardRequest> = {}) {
  return (await boardOf(store, request)).rows.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
}
