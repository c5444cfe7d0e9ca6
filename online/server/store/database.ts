// Opens SQLite or PostgreSQL and brings it up to date. The queries do not know which they run on.

import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteAdapter, SqliteDialect, SqliteIntrospector, sql } from 'kysely';
import { causeOf, Fault } from '../fault.ts';
import { migrate } from './migrations.ts';
import { type DatabasePlace, nameOfDatabase } from './place.ts';
import type { Database, Tables } from './schema.ts';

const CONNECT_MS = 5000;
const QUERY_MS = 30_000;

/** SQLite can undo a half-made migration, though Kysely assumes that it cannot. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function sqliteDialect(file: string): Promise<Dialect> {
  const { default: Sqlite } = await import('better-sqlite3');
  if (file !== ':memory:') {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  }
  const database = new Sqlite(file);
  database.pragma('journal_mode = wal');
  // A result that was said to count survives a power cut, and an erased rider leaves nothing in the file.
  database.pragma('synchronous = full');
  database.pragma('secure_delete = on');
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new AtomicSqliteAdapter() });
}

async function postgresDialect(url: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    // Only in this mode does pg close a connection that has timed out. Otherwise the pool hands it out again, still stuck.
    pipeline: true,
    // A node that vanishes mid-write must not keep the others waiting for its lock.
    idle_in_transaction_session_timeout: QUERY_MS,
  });
  // A lost connection fails the query that meets it. Unheard, its event would end the process as well.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

export async function openDatabase(place: DatabasePlace): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({
      dialect: await ('file' in place ? sqliteDialect(place.file) : postgresDialect(place.url)),
    });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Fault(`Cannot open the database at ${nameOfDatabase(place)}: ${causeOf(error)}.`);
  }
}

/** Writers take turns, across nodes too, so that each may read, decide and write with nothing changing between. */
export function writing<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await trx
      .updateTable('server')
      .set((row) => ({ last_rider: row.ref('last_rider') }))
      .execute();
    return work(trx);
  });
}

/** SQLite keeps old pages in its file and its log until a checkpoint, and so with them whatever was just erased. */
export async function scrub(db: Database): Promise<void> {
  if (db.introspection instanceof SqliteIntrospector) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Every query in `work` sees the database as of one moment. */
export function reading<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel('repeatable read').execute(work);
}
