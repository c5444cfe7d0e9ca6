// Copies a whole database into an empty one, from either kind to either kind.

import { type Kysely, sql } from 'kysely';
import { Fault } from '../fault.ts';
import { reading, writing } from './database.ts';
import type { Database, Tables } from './schema.ts';

const BATCH_ROWS = 1000;

/** Each table's primary key, by which it is read in batches. */
const KEYS: { [Table in keyof Tables]: (keyof Tables[Table] & string)[] } = {
  server: ['ticket_key'],
  riders: ['number'],
  races: ['id'],
  results: ['race', 'rider'],
  grudges: ['attacker', 'victim'],
  daily_rides: ['rider', 'date', 'rules'],
  usage: ['date', 'name'],
  rungs: ['rider', 'board'],
  shelves: ['board', 'first_rung'],
};

type AnyDatabase = Kysely<Record<string, Record<string, unknown>>>;

async function copyTable(from: AnyDatabase, to: AnyDatabase, table: string, key: string[]): Promise<number> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const inOrder = from.selectFrom(table).selectAll().orderBy(columns).limit(BATCH_ROWS);
  let copied = 0;
  for (let rows = await inOrder.execute(); rows.length > 0; ) {
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    const last = rows[rows.length - 1];
    rows = await inOrder.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`).execute();
  }
  return copied;
}

/** Takes the source as of one moment, even while it is in use, and writes all of it or none. Gives each table's rows. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return reading(source, (from) =>
    writing(target, async (to) => {
      const { last_rider } = await to.selectFrom('server').select('last_rider').executeTakeFirstOrThrow();
      if (last_rider > 0) throw new Fault('That database already has riders, so nothing was copied. Use an empty one.');
      await to.deleteFrom('server').execute();
      const copied: Record<string, number> = {};
      for (const [table, key] of Object.entries(KEYS)) {
        copied[table] = await copyTable(from as unknown as AnyDatabase, to as unknown as AnyDatabase, table, key);
      }
      return copied;
    }),
  );
}
