// Numbered steps from an empty database to today's. A released step is never edited: add the next one, and a
// fixture of what it leaves.

import { randomBytes } from 'node:crypto';
import { type ColumnDefinitionBuilder, type Migration, Migrator } from 'kysely';
import { Fault } from '../fault.ts';
import type { Database } from './schema.ts';

const TICKET_KEY_BYTES = 32;

function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

async function createTables(db: Database): Promise<void> {
  const tables = [
    db.schema.createTable('server').addColumn('ticket_key', 'text', required).addColumn('last_rider', 'integer'),
    db.schema
      .createTable('riders')
      .addColumn('number', 'integer', (column) => column.primaryKey())
      .addColumn('secret_hash', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('name_fixed', 'integer', required)
      .addColumn('probe', 'integer', required)
      .addColumn('country', 'text')
      .addColumn('city', 'text'),
    db.schema
      .createTable('races')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('ended_at', 'double precision', required)
      .addColumn('road', 'text', required)
      .addColumn('level', 'integer', required)
      .addColumn('practice', 'integer', required)
      .addColumn('digest', 'text'),
    db.schema
      .createTable('results')
      .addColumn('race', 'text', required)
      .addColumn('rider', 'integer', required)
      .addColumn('place', 'integer', required)
      .addColumn('outcome', 'text', required)
      .addColumn('seconds', 'double precision')
      .addPrimaryKeyConstraint('results_key', ['race', 'rider']),
    db.schema
      .createTable('grudges')
      .addColumn('attacker', 'integer', required)
      .addColumn('victim', 'integer', required)
      .addColumn('knock_offs', 'integer', required)
      .addPrimaryKeyConstraint('grudges_key', ['attacker', 'victim']),
    db.schema
      .createTable('daily_rides')
      .addColumn('date', 'text', required)
      .addColumn('rules', 'integer', required)
      .addColumn('rider', 'integer', required)
      .addColumn('seconds', 'double precision', required)
      .addColumn('inputs', 'text', required)
      .addPrimaryKeyConstraint('daily_rides_key', ['rider', 'date', 'rules']),
    db.schema
      .createTable('usage')
      .addColumn('date', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('total', 'double precision', required)
      .addPrimaryKeyConstraint('usage_key', ['date', 'name']),
    db.schema
      .createTable('rungs')
      .addColumn('board', 'text', required)
      .addColumn('rung', 'text', required)
      .addColumn('rider', 'integer', required)
      .addPrimaryKeyConstraint('rungs_key', ['rider', 'board']),
    db.schema
      .createTable('shelves')
      .addColumn('board', 'text', required)
      .addColumn('first_rung', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('until', 'double precision')
      .addPrimaryKeyConstraint('shelves_key', ['board', 'first_rung']),
    db.schema.createIndex('rungs_in_order').on('rungs').columns(['board', 'rung']),
    db.schema.createIndex('results_by_rider').on('results').column('rider'),
    db.schema.createIndex('grudges_by_victim').on('grudges').column('victim'),
  ];
  for (const table of tables) await table.execute();
  const key = randomBytes(TICKET_KEY_BYTES).toString('hex');
  await db.insertInto('server').values({ ticket_key: key, last_rider: 0 }).execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001': { up: createTables },
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (String(error).includes('corrupted migrations')) {
    throw new Fault('it was written by a newer Hard Shoulder, and is left as it is');
  }
  if (error) throw error;
}
