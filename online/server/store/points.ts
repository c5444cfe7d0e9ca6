// The points boards (N12, L1): a day's, a week's and all time's, each for the world, a country and a city.
// A rider has one score for each period, and takes it along when they move.

import { type BoardPage, PERIODS, type Period, pointsFor, SCOPES, type Scope, type Score } from '../../protocol/api.ts';
import { DAY_MS, dateOf } from '../../protocol/daily.ts';
import { type Board, digits, pageOf, putOn, scoresOf, takeOff } from './ladder.ts';
import type { Database } from './schema.ts';
import type { BoardRequest, Place, Rider, RiderResult } from './store.ts';

const WEEK_MS = 7 * DAY_MS;
const A_MONDAY = Date.UTC(2001, 0, 1);
const PODIUM_PLACES = 3;
const FIGURE_DIGITS = 8;
/** Figures of which more is better are counted down from this, so that the best sorts first. */
const CEILING = 10 ** FIGURE_DIGITS - 1;
const NO_SCORE: Score = { points: 0, wins: 0, podiums: 0, races: 0 };
const WORLD = ' world';

export function writeScore({ points, wins, podiums, races }: Score): string {
  return [CEILING - points, CEILING - wins, CEILING - podiums, races]
    .map((figure) => digits(figure, FIGURE_DIGITS))
    .join('');
}

function readScore(score: string): Score {
  const figure = (index: number): number => Number(score.slice(index * FIGURE_DIGITS, (index + 1) * FIGURE_DIGITS));
  return { points: CEILING - figure(0), wins: CEILING - figure(1), podiums: CEILING - figure(2), races: figure(3) };
}

/** The day or week that holds a moment. Both turn at UTC midnight, and weeks begin on Monday. */
function spanOf(period: Period, time: number): Board {
  if (period === 'all') return { name: period, until: null };
  const length = period === 'day' ? DAY_MS : WEEK_MS;
  const start = A_MONDAY + Math.floor((time - A_MONDAY) / length) * length;
  return { name: `${period} ${dateOf(start)}`, until: start + length };
}

/** Null where the rider has no such place. */
function boardOf(span: Board, scope: Scope, { country, city }: Place): Board | null {
  const suffix = { world: WORLD, country: country && ` in ${country}`, city: city && ` in ${country} ${city}` }[scope];
  return suffix ? { name: span.name + suffix, until: span.until } : null;
}

function boardsOf(span: Board, place: Place): Board[] {
  return SCOPES.flatMap((scope) => boardOf(span, scope, place) ?? []);
}

export async function addResult(trx: Database, rider: Rider, result: RiderResult, endedAt: number): Promise<void> {
  const scores = await scoresOf(trx, rider.number);
  const finished = result.outcome === 'finished';
  const entries = PERIODS.flatMap((period) => {
    const span = spanOf(period, endedAt);
    const before = scores.get(span.name + WORLD);
    const { points, wins, podiums, races } = before ? readScore(before) : NO_SCORE;
    const score = writeScore({
      points: points + pointsFor(result.outcome, result.place),
      wins: wins + Number(finished && result.place === 1),
      podiums: podiums + Number(finished && result.place <= PODIUM_PLACES),
      races: races + 1,
    });
    return boardsOf(span, rider).map((board) => ({ board, score }));
  });
  await putOn(trx, rider.number, entries);
}

export async function moveRider(trx: Database, rider: number, from: Place, to: Place): Promise<void> {
  for (const [name, score] of await scoresOf(trx, rider)) {
    const [, period, date] = /^(day|week|all) ?([\d-]*) world$/.exec(name) ?? [];
    if (!period) continue;
    const span = spanOf(period as Period, Date.parse(date));
    const left = boardsOf(span, from).map((board) => board.name);
    const joined = boardsOf(span, to).map((board) => ({ board, score }));
    await takeOff(trx, rider, left);
    await putOn(trx, rider, joined);
  }
}

export async function pointsPage(db: Database, { period, scope, page, asker, now }: BoardRequest): Promise<BoardPage> {
  const span = spanOf(period, now);
  const board = boardOf(span, scope, asker ?? { country: null, city: null });
  return {
    ...(await pageOf(db, board?.name ?? '', page, asker?.number ?? null, readScore)),
    place: scope === 'world' ? null : (asker?.[scope] ?? null),
    resetsAt: span.until,
    now,
  };
}
