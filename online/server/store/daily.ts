// The daily race's board (X3): each rider's best checked time of the day, and the inputs that made it.

import { RULES_VERSION } from '../../../sim/version.ts';
import type { DailyLeader, DailyPage, DailyResult } from '../../protocol/api.ts';
import { DAY_MS, dailyClosesAt, dateOf } from '../../protocol/daily.ts';
import { type Board, digits, pageOf, putOn, rankOf, scoresOf } from './ladder.ts';
import { ridersAmong } from './riders.ts';
import type { Database } from './schema.ts';
import type { DailyEntry, Rider, Store } from './store.ts';

const KEPT_MS = 30 * DAY_MS;
const RIDE_DIGITS = 8;
const POSTED_DIGITS = 9;

/** Other rules make another race, so each version has its own board. */
function boardOf(date: string, rules: number = RULES_VERSION): Board {
  return { name: `daily ${date} rules ${rules}`, until: Date.parse(date) + KEPT_MS };
}

/** Of two equal times the first posted leads, so that a copy of the leader's inputs takes nothing from them. */
function scoreOf({ date, seconds, postedAt }: DailyEntry): string {
  return digits(Math.round(seconds * 1000), RIDE_DIGITS) + digits(postedAt - Date.parse(date), POSTED_DIGITS);
}

function readTime(score: string): { seconds: number } {
  return { seconds: Number(score.slice(0, RIDE_DIGITS)) / 1000 };
}

export async function enterDaily(trx: Database, entry: DailyEntry): Promise<DailyResult> {
  const { date, rider, inputs } = entry;
  const score = scoreOf(entry);
  const { seconds } = readTime(score);
  const entrant = (await ridersAmong(trx, [rider])).get(rider);
  if (!entrant || entrant.probe) return { seconds, bestSeconds: seconds, rank: null };

  const board = boardOf(date);
  let best = (await scoresOf(trx, rider)).get(board.name);
  if (best === undefined || score < best) {
    best = score;
    await putOn(trx, rider, [{ board, score }]);
    await trx
      .insertInto('daily_rides')
      .values({ date, rules: RULES_VERSION, rider, seconds, inputs })
      .onConflict((clash) => clash.columns(['rider', 'date', 'rules']).doUpdateSet({ seconds, inputs }))
      .execute();
  }
  return { seconds, bestSeconds: readTime(best).seconds, rank: await rankOf(trx, board.name, best) };
}

export async function findDaily(
  db: Database,
  rider: number,
  { date, rules, inputs }: Parameters<Store['findDaily']>[1],
): Promise<DailyResult | null> {
  const { name } = boardOf(date, rules);
  const best = (await scoresOf(db, rider)).get(name);
  if (best === undefined) return null;
  const kept = await db
    .selectFrom('daily_rides')
    .select('inputs')
    .where((row) => row.and({ rider, date, rules }))
    .executeTakeFirst();
  if (kept?.inputs !== inputs) return null;
  const { seconds } = readTime(best);
  return { seconds, bestSeconds: seconds, rank: await rankOf(db, name, best) };
}

export async function dailyBoard(
  db: Database,
  date: string,
  page: number,
  asker: Rider | null,
  now: number,
): Promise<DailyPage> {
  const ranked = await pageOf(db, boardOf(date).name, page, asker?.number ?? null, readTime);
  return { ...ranked, date, closesAt: dailyClosesAt(date), now };
}

export async function dailyLeader(db: Database, date: string): Promise<DailyLeader | null> {
  const first = db.selectFrom('rungs').select('rider').where('board', '=', boardOf(date).name).orderBy('rung').limit(1);
  const leader = await db
    .selectFrom('daily_rides')
    .innerJoin('riders', 'riders.number', 'daily_rides.rider')
    .select(['number', 'name', 'seconds', 'inputs', 'rules'])
    .where('rider', '=', first)
    .where('date', '=', date)
    .where('rules', '=', RULES_VERSION)
    .executeTakeFirst();
  return leader ?? null;
}

export async function sweepDailyRides(trx: Database, now: number): Promise<void> {
  await trx
    .deleteFrom('daily_rides')
    .where('date', '<=', dateOf(now - KEPT_MS))
    .execute();
}
