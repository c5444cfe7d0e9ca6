// The store on a real PostgreSQL.

import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../online/server/store/database.ts';
import { rideTicket } from '../online/server/board/rides.ts';
import { call, signUp } from '../online/server/call.ts';
import { runCommand, scratchDir, startTestServer } from '../online/server/start.ts';
import { everyRow, storeContract } from '../online/server/store/contract.ts';
import { addRider, boardOf, linesOf, NOON, raceOf } from '../online/server/store/races.ts';
import { freePort, lineTo, startPostgres } from './services.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

async function node(databaseUrl: string | null, now = Date.now) {
  const server = await startTestServer({ databaseUrl }, now);
  onTestFinished(server.stop);
  return server;
}

describe('on PostgreSQL', () => storeContract(async () => openDatabase({ url: await postgres.newDatabase() })));

test('L2 makes a ticket from one node good once on either', async () => {
  const url = await postgres.newDatabase();
  let now = NOON;
  const [one, two] = await Promise.all([node(url, () => now), node(url, () => now)]);
  const secret = await signUp(one.url, 'Ann');
  const { post } = rideTicket(await call(one.url, 'POST /api/tickets', secret));
  now += 900_000;
  const [first, second] = await Promise.all([two, one].map((at) => call(at.url, 'POST /api/results', secret, post)));
  expect(first.status).toBe(200);
  expect(second).toEqual(first);
  expect((await call(one.url, 'POST /api/results', secret, { ...post, level: 2 })).reason).toBe('reused-ticket');
  expect((await call(two.url, 'GET /api/board', secret)).you?.races).toBe(1);
});

test('results written by two nodes through a restart of PostgreSQL all arrive, once', async () => {
  const url = await postgres.newDatabase();
  const nodes = [await node(url), await node(url)];
  const [ann, bo] = [await addRider(nodes[0].store, 'Ann'), await addRider(nodes[1].store, 'Bo')];
  const record = (count: number) =>
    Array.from({ length: count }, (_, index) =>
      nodes[index % 2].store.recordRace(
        raceOf([
          [ann, 1],
          [bo, 2],
        ]),
      ),
    );
  const landing = record(30);
  await Promise.race(landing);
  await postgres.stop();
  landing.push(...record(10));
  expect((await fetch(`${nodes[0].url}/healthz`)).status).toBe(200);
  expect((await fetch(`${nodes[0].url}/readyz`)).status).toBe(503);
  expect((await call(nodes[0].url, 'GET /api/board')).reason).toBe('unavailable');

  await postgres.start();
  await Promise.all(landing);
  expect(await linesOf(nodes[1].store)).toEqual([`1 Ann ${40 * 25}`, `2 Bo ${40 * 18}`]);
  expect((await fetch(`${nodes[0].url}/readyz`)).status).toBe(200);
});

test('a connection that has gone silent is not used again, and the result arrives by a new one', async () => {
  const line = await lineTo(await postgres.newDatabase());
  const { store, logged } = await node(`${line.url}?query_timeout=3000`);
  const ann = await addRider(store, 'Ann');
  line.goSilent();
  await store.recordRace(raceOf([[ann, 1]]));
  expect(logged.map(({ event }) => event)).toContain('result-delayed');
  expect(await linesOf(store)).toEqual(['1 Ann 25']);
}, 60_000);

test('move carries SQLite into PostgreSQL, and backup carries it out again, row for row', async () => {
  const { store, options } = await node(null);
  const riders = await Promise.all(
    Array.from({ length: 130 }, (_, index) => addRider(store, `R${index}`, 'FR', 'Lyon')),
  );
  for (const rider of riders) await store.recordRace(raceOf([[rider, 1 + (rider.number % 12)]]));
  await store.enterDaily({ postedAt: NOON, date: '2027-03-10', rider: 1, seconds: 131.5, inputs: 'A' });
  await store.addUsage('2027-03-10', { 'races-started': 1 });

  const env = { DATA_DIR: options.dataDir, DATABASE_URL: await postgres.newDatabase() };
  expect((await runCommand(['move'], env)).stdout).toContain('riders: 130, results: 130');
  expect((await runCommand(['move'], env)).stderr).toContain('already has riders');
  const file = join(scratchDir(), 'backup.sqlite');
  expect((await runCommand(['backup', file], env)).status).toBe(0);

  const places = [{ file: join(options.dataDir, 'hard-shoulder.sqlite') }, { url: env.DATABASE_URL }, { file }];
  const rows = [];
  for (const place of places) {
    const db = await openDatabase(place);
    rows.push(await everyRow(db).finally(() => db.destroy()));
  }
  expect(rows.slice(1)).toEqual([rows[0], rows[0]]);
  const moved = await node(env.DATABASE_URL);
  const request = { page: 4, asker: riders[77] };
  expect(await boardOf(moved.store, request)).toEqual(await boardOf(store, request));
  expect((await addRider(moved.store, 'Next')).number).toBe(131);
});

test('a database that cannot be reached gets one line, without the password', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const { status, stderr } = await runCommand(['serve'], {
    PORT: '0',
    DATABASE_URL: `postgres://a:hunter2@${address}/b`,
  });
  expect(status).toBe(1);
  expect(stderr).toBe(`Cannot open the database at postgres://${address}/b: connect ECONNREFUSED ${address}.\n`);
});
