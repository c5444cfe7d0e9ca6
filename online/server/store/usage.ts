// Usage counts (A9): one total for each name and day, with nothing about who added to it.

import type { Database } from './schema.ts';
import type { UsageRow } from './store.ts';

export async function addUsage(trx: Database, date: string, counts: Record<string, number | undefined>): Promise<void> {
  const rows = Object.entries(counts).flatMap(([name, total]) => (total ? { date, name, total } : []));
  if (rows.length === 0) return;
  await trx
    .insertInto('usage')
    .values(rows)
    .onConflict((clash) =>
      clash
        .columns(['date', 'name'])
        .doUpdateSet((row) => ({ total: row('usage.total', '+', row.ref('excluded.total')) })),
    )
    .execute();
}

export function usage(db: Database): Promise<UsageRow[]> {
  return db.selectFrom('usage').selectAll().orderBy('date').orderBy('name').execute();
}
