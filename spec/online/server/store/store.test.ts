import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../../../online/server/store/database.ts';
import { MIGRATIONS } from '../../../../online/server/store/migrations.ts';
import { storeOn } from '../../../../online/server/store/queries.ts';
import { scratchDir, startTestServer } from '../start.ts';
import { storeContract } from './contract.ts';
import { addRider, linesOf, raceOf } from './races.ts';

describe('on SQLite', () => storeContract(() => openDatabase({ file: ':memory:' })));

function fixture(version: string) {
  const file = join(scratchDir(), 'hard-shoulder.sqlite');
  new Sqlite(file).exec(readFileSync(`spec/online/server/store/fixtures/${version}.sql`, 'utf8')).close();
  return file;
}

test.each(Object.keys(MIGRATIONS))('a database left by version %s opens with everything in it', async (version) => {
  const store = storeOn(await openDatabase({ file: fixture(version) }));
  const ann = await store.findRider('the-secret-of-the-first-rider');
  expect(ann).toMatchObject({ number: 1, name: 'Ann', country: 'FR', city: 'Lyon' });
  expect(await linesOf(store)).toEqual(['1 Ann 43', '2 Bo 18']);
  expect(await store.grudgesAmong([1, 2])).toEqual([{ attacker: 2, victim: 1, knockOffs: 3 }]);
  expect(await store.findTicket('ticket one')).toMatchObject({ result: { place: 2, points: 18 } });
  expect(await store.usage()).toEqual([{ date: '2027-03-10', name: 'races-started', total: 2 }]);
  await store.recordRace(raceOf([[await addRider(store, 'Cy'), 1]]));
  expect(await linesOf(store, { period: 'week' })).toEqual(['1 Ann 43', '2 Cy 25', '3 Bo 18']);
  await store.close();
});

test('a database from a newer release, or a file that is none, is refused and left alone', async () => {
  const newer = fixture('001');
  new Sqlite(newer).exec("insert into kysely_migration values ('999', '2099-01-01T00:00:00.000Z')").close();
  await expect(openDatabase({ file: newer })).rejects.toThrow('written by a newer Hard Shoulder');
  const letter = join(scratchDir(), 'letter');
  writeFileSync(letter, 'Dear all, '.repeat(100));
  await expect(openDatabase({ file: letter })).rejects.toThrow('file is not a database');
  expect(readFileSync(letter, 'utf8')).toBe('Dear all, '.repeat(100));
});

test('an erased rider is gone from the open database files, and not only from their tables', async () => {
  const file = join(scratchDir(), 'hard-shoulder.sqlite');
  const store = storeOn(await openDatabase({ file }));
  const isOnDisk = () => [file, `${file}-wal`].some((path) => readFileSync(path).includes('Quillfeather'));
  const rider = await addRider(store, 'Quillfeather');
  await store.recordRace(raceOf([[rider, 1]]));
  expect(isOnDisk()).toBe(true);
  await store.eraseRider(rider.number);
  expect(isOnDisk()).toBe(false);
  await store.close();
});

test('a result is tried again until the database takes it, and its files are private', async () => {
  const dataDir = join(scratchDir(), 'data');
  const server = await startTestServer({ dataDir });
  const file = join(dataDir, 'hard-shoulder.sqlite');
  expect([dataDir, file, `${file}-wal`].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0]);

  const race = raceOf([[await addRider(server.store, 'Ann'), 1]]);
  const saboteur = new Sqlite(file);
  saboteur.exec("create trigger jam before insert on results begin select raise(abort, 'disk full'); end");
  let landed = false;
  const landing = server.store.recordRace(race).then(() => {
    landed = true;
  });
  await expect
    .poll(() => server.logged.filter(({ event }) => event === 'result-delayed').length, { timeout: 60_000 })
    .toBeGreaterThan(1);
  expect(landed).toBe(false);
  saboteur.exec('drop trigger jam').close();
  await landing;
  expect(await linesOf(server.store)).toEqual(['1 Ann 25']);
  await server.stop();
});
