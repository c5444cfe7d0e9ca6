// The points board over HTTP, on SQLite, at 100,000 results and at a million.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PAGE_ROWS, pointsFor, type Score } from '../../online/protocol/api.ts';
import { openDatabase } from '../../online/server/store/database.ts';
import { rungOf, SHELF_RUNGS } from '../../online/server/store/ladder.ts';
import { writeScore } from '../../online/server/store/points.ts';
import { random } from '../../sim/random.ts';
import { DEFAULT_GRID } from '../../sim/setup.ts';
import { call } from '../online/server/call.ts';
import { scratchDir, startTestServer } from '../online/server/start.ts';
import { raceOf } from '../online/server/store/races.ts';
import { percentile, type Row, row } from './row.ts';

const RESULTS_A_RIDER = 10;
const QUERIES = 400;
const WARM_UP = 100;
const WRITES = 100;

const secretOf = (rider: number) => `the-secret-of-rider-number-${rider}`;

/** Written in bulk, with each shelf at its emptiest after a split: one race at a time would take many minutes. */
async function fill(results: number) {
  const dataDir = scratchDir();
  const file = join(dataDir, 'hard-shoulder.sqlite');
  await (await openDatabase({ file })).destroy();
  const db = new Sqlite(file);
  db.pragma('cache_size = -400000');
  const riders = results / RESULTS_A_RIDER;
  const scores = Array.from({ length: riders }, (): Score => ({ points: 0, wins: 0, podiums: 0, races: 0 }));
  const add = (table: string, values: string) => db.prepare(`insert into ${table} values (${values})`);
  const [race, result] = [add('races', "?, 0, 'ridge-road', 1, 0, null"), add('results', "?, ?, ?, 'finished', 130")];
  const [rider, rung] = [add('riders', "?, ?, 'Rider', 0, 0, null, null"), add('rungs', "'all world', ?, ?")];
  const shelf = add('shelves', "'all world', ?, ?, null");
  db.transaction(() => {
    for (let index = 0; index < results; index++) {
      // Everyone has raced, and a few have raced a great deal.
      const who = index < riders ? index : Math.floor(random(1, index) ** 3 * riders);
      const place = 1 + Math.floor(random(2, index) * DEFAULT_GRID);
      race.run(`race ${index}`);
      result.run(`race ${index}`, who + 1, place);
      scores[who].points += pointsFor('finished', place);
      scores[who].wins += Number(place === 1);
      scores[who].podiums += Number(place <= 3);
      scores[who].races++;
    }
    const rungs = scores.map((score, index) => rungOf(writeScore(score), index + 1));
    for (const [index, text] of rungs.entries()) {
      const hash = createHash('sha256').update(secretOf(index + 1));
      rider.run(index + 1, hash.digest('hex'));
      rung.run(text, index + 1);
    }
    rungs.sort();
    for (let at = 0; at < riders; at += SHELF_RUNGS / 2) shelf.run(rungs[at], Math.min(SHELF_RUNGS / 2, riders - at));
  })();
  db.close();
  return { riders, server: await startTestServer({ dataDir }), times: [] as number[] };
}

export async function measure(): Promise<Row[]> {
  const sizes = [await fill(100_000), await fill(1_000_000)];
  for (let query = -WARM_UP; query < QUERIES; query++) {
    for (const { riders, server, times } of sizes) {
      const page = 1 + Math.floor((random(3, query) * riders) / PAGE_ROWS);
      const secret = secretOf(1 + Math.floor(random(4, query) * riders));
      const startMs = performance.now();
      const { rows, you } = await call(server.url, 'GET /api/board', secret, { page });
      if (query >= 0) times.push(performance.now() - startMs);
      if (rows.length !== PAGE_ROWS || !you) throw new Error(`Page ${page} is not whole.`);
    }
  }
  const [small, large] = sizes;
  const startMs = performance.now();
  for (let number = 1; number <= WRITES; number++) await large.server.store.recordRace(raceOf([[{ number }, 1]]));
  const writeMs = (performance.now() - startMs) / WRITES;
  for (const { server } of sizes) await server.stop();

  const ratio = percentile(large.times, 0.5) / percentile(small.times, 0.5);
  return [
    row('Board, any page with own rank, 100,000 results, p95', percentile(small.times, 0.95), 'ms'),
    row('Board, any page with own rank, a million results, p95', percentile(large.times, 0.95), 'ms', 20),
    row('Board, a million results against 100,000, medians', ratio, 'times', 2),
    row('Storing one more result durably, after a million', writeMs, 'ms'),
  ];
}
