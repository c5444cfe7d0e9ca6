// Riders, known by the hash of their secret.

import { createHash } from 'node:crypto';
import { cleanName } from '../../protocol/rider.ts';
import { writing } from './database.ts';
import { scoresOf, takeOff } from './ladder.ts';
import { moveRider } from './points.ts';
import type { Database, Tables } from './schema.ts';
import type { Rider, RiderDetails } from './store.ts';

type RiderRow = Tables['riders'];

/** A secret is long and random, so a plain hash cannot be turned back. */
function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function riderOf({ number, name, country, city, probe }: RiderRow): Rider {
  return { number, name, country, city, probe: probe === 1 };
}

function findRow(db: Database, secret: string): Promise<RiderRow | undefined> {
  return db.selectFrom('riders').selectAll().where('secret_hash', '=', hashOf(secret)).executeTakeFirst();
}

export async function findRider(db: Database, secret: string): Promise<Rider | null> {
  const row = await findRow(db, secret);
  return row ? riderOf(row) : null;
}

export async function ridersAmong(db: Database, numbers: number[]): Promise<Map<number, Rider>> {
  if (numbers.length === 0) return new Map();
  const rows = await db.selectFrom('riders').selectAll().where('number', 'in', numbers).execute();
  return new Map(rows.map((row) => [row.number, riderOf(row)]));
}

async function addRow(trx: Database, secret: string): Promise<RiderRow> {
  const { last_rider } = await trx
    .updateTable('server')
    .set((server) => ({ last_rider: server('last_rider', '+', 1) }))
    .returning('last_rider')
    .executeTakeFirstOrThrow();
  return trx
    .insertInto('riders')
    .values({ number: last_rider, secret_hash: hashOf(secret), name: cleanName(''), name_fixed: 0, probe: 0 })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function changed(row: RiderRow, { name, place, probe }: RiderDetails): RiderRow {
  return {
    ...row,
    ...place,
    name: name === undefined || row.name_fixed ? row.name : cleanName(name),
    probe: probe ? 1 : row.probe,
  };
}

async function unlist(trx: Database, rider: number): Promise<void> {
  await takeOff(trx, rider, [...(await scoresOf(trx, rider)).keys()]);
}

export async function saveRider(db: Database, secret: string, details: RiderDetails): Promise<Rider> {
  // Most who sign in have changed nothing, and need not wait their turn to write.
  const known = await findRow(db, secret);
  if (known && JSON.stringify(changed(known, details)) === JSON.stringify(known)) return riderOf(known);

  return writing(db, async (trx) => {
    const before = (await findRow(trx, secret)) ?? (await addRow(trx, secret));
    const after = changed(before, details);
    await trx.updateTable('riders').set(after).where('number', '=', after.number).execute();
    if (after.probe) await unlist(trx, after.number);
    else if (after.country !== before.country || after.city !== before.city) {
      await moveRider(trx, after.number, before, after);
    }
    return riderOf(after);
  });
}

export async function renameRider(trx: Database, rider: number, name: string): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('riders')
    .set({ name: cleanName(name), name_fixed: 1 })
    .where('number', '=', rider)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function eraseRider(trx: Database, rider: number): Promise<boolean> {
  await unlist(trx, rider);
  await trx.deleteFrom('results').where('rider', '=', rider).execute();
  await trx.deleteFrom('daily_rides').where('rider', '=', rider).execute();
  await trx.deleteFrom('grudges').where('attacker', '=', rider).execute();
  await trx.deleteFrom('grudges').where('victim', '=', rider).execute();
  const { numDeletedRows } = await trx.deleteFrom('riders').where('number', '=', rider).executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}
