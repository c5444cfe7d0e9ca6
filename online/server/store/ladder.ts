// Sorted boards that give any rank or page without counting everyone above it.
//
// A rider's rung is their score and then their number, in fixed-width digits that sort best first. Each board's
// rungs are split into shelves that know their size, so a rank is a sum over shelves plus a count within one.

import { sql } from 'kysely';
import { PAGE_ROWS, type Page, type Ranked } from '../../protocol/api.ts';
import type { Database } from './schema.ts';

/** A shelf that outgrows this is split in two. */
export const SHELF_RUNGS = 1024;
const RIDER_DIGITS = 10;
/** Where a shelf starts that comes before every rung. */
const TOP = '';

export interface Board {
  name: string;
  /** When it may be swept away. */
  until: number | null;
}

export function digits(value: number, width: number): string {
  return String(value).padStart(width, '0');
}

export function rungOf(score: string, rider: number): string {
  return score + digits(rider, RIDER_DIGITS);
}

function scoreOf(rung: string): string {
  return rung.slice(0, -RIDER_DIGITS);
}

/** The rider's score on each board that they are on. */
export async function scoresOf(db: Database, rider: number): Promise<Map<string, string>> {
  const rows = await db.selectFrom('rungs').select(['board', 'rung']).where('rider', '=', rider).execute();
  return new Map(rows.map(({ board, rung }) => [board, scoreOf(rung)]));
}

/** Resizes the shelves that hold the rider's rungs, then splits the overfull and removes the empty. */
async function resizeShelves(trx: Database, rider: number, boards: string[], by: number): Promise<void> {
  const { rows } = await sql<{ board: string; first_rung: string; size: number; until: number | null }>`
    update shelves set size = size + ${by}
    where (board, first_rung) in (
      select board, (select max(first_rung) from shelves s where s.board = r.board and s.first_rung <= r.rung)
      from rungs r where rider = ${rider} and board in (${sql.join(boards)}))
    returning *`.execute(trx);
  for (const { board, first_rung, size, until } of rows) {
    if (size === 0) {
      await trx.deleteFrom('shelves').where('board', '=', board).where('first_rung', '=', first_rung).execute();
    } else if (size > SHELF_RUNGS) {
      const kept = size >> 1;
      const [middle] = await rungsFrom(trx, board, first_rung, kept, 1);
      await trx
        .insertInto('shelves')
        .values([
          { board, until, first_rung, size: kept },
          { board, until, first_rung: middle, size: size - kept },
        ])
        .onConflict((clash) => clash.columns(['board', 'first_rung']).doUpdateSet({ size: kept }))
        .execute();
    }
  }
}

export async function takeOff(trx: Database, rider: number, boards: string[]): Promise<void> {
  if (boards.length === 0) return;
  await resizeShelves(trx, rider, boards, -1);
  await trx.deleteFrom('rungs').where('rider', '=', rider).where('board', 'in', boards).execute();
}

export async function putOn(trx: Database, rider: number, entries: { board: Board; score: string }[]): Promise<void> {
  if (entries.length === 0) return;
  const boards = entries.map(({ board }) => board.name);
  await takeOff(trx, rider, boards);
  await trx
    .insertInto('shelves')
    .values(entries.map(({ board }) => ({ board: board.name, until: board.until, first_rung: TOP, size: 0 })))
    .onConflict((clash) => clash.doNothing())
    .execute();
  await trx
    .insertInto('rungs')
    .values(entries.map(({ board, score }) => ({ board: board.name, rider, rung: rungOf(score, rider) })))
    .execute();
  await resizeShelves(trx, rider, boards, 1);
}

export async function sweepBoards(trx: Database, now: number): Promise<void> {
  const old = trx.selectFrom('shelves').select('board').where('until', '<=', now);
  await trx.deleteFrom('rungs').where('board', 'in', old).execute();
  await trx.deleteFrom('shelves').where('until', '<=', now).execute();
}

async function rungsFrom(db: Database, board: string, first: string, skip: number, take: number): Promise<string[]> {
  const rows = await db
    .selectFrom('rungs')
    .select('rung')
    .where('board', '=', board)
    .where('rung', '>=', first)
    .orderBy('rung')
    .limit(take)
    .offset(skip)
    .execute();
  return rows.map(({ rung }) => rung);
}

/** How many rungs sort before this text, which may be a rung or a bare score. */
async function countBefore(db: Database, board: string, text: string): Promise<number> {
  const shelf = sql`(select max(first_rung) from shelves where board = ${board} and first_rung <= ${text})`;
  const { rows } = await sql<{ total: number }>`
    select (select coalesce(sum(size), 0) from shelves where board = ${board} and first_rung < ${shelf})
      + (select count(*) from rungs where board = ${board} and rung >= ${shelf} and rung < ${text}) as total`.execute(
    db,
  );
  return Number(rows[0].total);
}

export async function rankOf(db: Database, board: string, score: string): Promise<number> {
  return (await countBefore(db, board, score)) + 1;
}

async function rungsAt(db: Database, board: string, position: number): Promise<string[]> {
  const { rows } = await sql<{ first_rung: string; above: number }>`
    select first_rung, above from (
      select first_rung, sum(size) over (order by first_rung rows unbounded preceding) - size as above, size
      from shelves where board = ${board}) s
    where above + size > ${position} limit 1`.execute(db);
  return rows.length ? rungsFrom(db, board, rows[0].first_rung, position - Number(rows[0].above), PAGE_ROWS) : [];
}

/** `read` turns a score back into figures. Call it within `reading`. */
export async function pageOf<Figures>(
  db: Database,
  board: string,
  wanted: number,
  asker: number | null,
  read: (score: string) => Figures,
): Promise<Page<Ranked & Figures>> {
  const { total } = await db
    .selectFrom('shelves')
    .select((shelves) => shelves.fn.sum('size').as('total'))
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  const riders = Number(total);
  const pages = Math.max(1, Math.ceil(riders / PAGE_ROWS));
  const page = Math.min(wanted, pages);
  const start = (page - 1) * PAGE_ROWS;
  const rungs = await rungsAt(db, board, start);
  if (rungs.length === 0) return { rows: [], page, pages, riders, you: null };

  const numberOf = (rung: string): number => Number(rung.slice(-RIDER_DIGITS));
  const named = await db
    .selectFrom('riders')
    .select(['number', 'name', 'country'])
    .where('number', 'in', [...rungs.map(numberOf), asker ?? 0])
    .execute();
  const rowOf = (rung: string, rank: number): Ranked & Figures => ({
    rank,
    ...named[named.findIndex(({ number }) => number === numberOf(rung))],
    ...read(scoreOf(rung)),
  });

  let rank = await rankOf(db, board, scoreOf(rungs[0]));
  const rows = rungs.map((rung, index) => {
    if (index > 0 && scoreOf(rung) !== scoreOf(rungs[index - 1])) rank = start + index + 1;
    return rowOf(rung, rank);
  });

  const score = asker === null ? undefined : (await scoresOf(db, asker)).get(board);
  if (asker === null || score === undefined) return { rows, page, pages, riders, you: null };
  const rung = rungOf(score, asker);
  const ownPage = Math.floor((await countBefore(db, board, rung)) / PAGE_ROWS) + 1;
  return { rows, page, pages, riders, you: { ...rowOf(rung, await rankOf(db, board, score)), page: ownPage } };
}
