// kill -9, again and again, while results are being written.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { issueTicket } from '../../online/server/board/tickets.ts';
import { openDatabase } from '../../online/server/store/database.ts';
import { storeOn } from '../../online/server/store/queries.ts';
import { random } from '../../sim/random.ts';
import { rideTicket } from '../online/server/board/rides.ts';
import { call } from '../online/server/call.ts';
import { newSecret, scratchDir, spawnServer } from '../online/server/start.ts';

const KILLS = 8;
const SENDERS = 3;
const RIDES_EACH_LIFE = 12;

test('after kill -9 at any moment, every result that was said to count is there, once', async () => {
  const dataDir = scratchDir();
  const place = { file: join(dataDir, 'hard-shoulder.sqlite') };
  const secret = newSecret();
  const before = storeOn(await openDatabase(place));
  const rider = await before.saveRider(secret, { name: 'Ann' });
  const key = await before.ticketKey();
  await before.close();

  // Tickets from an hour ago, so that the rides need not be waited for.
  const anHourAgo = Date.now() - 3_600_000;
  const unsent: object[] = [];
  let rides = 0;
  let counted = 0;
  async function send(url: string, onCounted: () => void) {
    for (let post = unsent.pop(); post; post = unsent.pop()) {
      const reply = await call(url, 'POST /api/results', secret, post).catch(() => null);
      if (!reply) return void unsent.push(post);
      expect(reply.status).toBe(200);
      counted++;
      onCounted();
    }
  }

  for (let life = 0; life <= KILLS; life++) {
    for (; unsent.length < RIDES_EACH_LIFE; rides++)
      unsent.push(rideTicket(issueTicket(key, rider.number, anHourAgo)).post);
    const server = await spawnServer([], { DATA_DIR: dataDir });
    const races = async () => (await call(server.url, 'GET /api/board', secret)).you?.races ?? 0;
    expect(await races()).toBeGreaterThanOrEqual(counted);
    const killSoon = () => life < KILLS && sleep(random(life, counted) * 150).then(server.stop);
    await Promise.all(Array.from({ length: SENDERS }, () => send(server.url, killSoon)));
    if (life === KILLS) expect([await races(), counted]).toEqual([rides, rides]);
    await server.stop();
  }

  const db = await openDatabase(place);
  expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: 'ok' }]);
  expect(await db.selectFrom('results').selectAll().execute()).toHaveLength(rides);
  await db.destroy();
});
