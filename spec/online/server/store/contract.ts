// What the store must do on any database. SQLite runs it from store.test.ts, and PostgreSQL from spec/ci.

import { afterEach, beforeEach, expect, test } from 'vitest';
import { PAGE_ROWS, POINTS } from '../../../../online/protocol/api.ts';
import { DAY_MS } from '../../../../online/protocol/daily.ts';
import { writing } from '../../../../online/server/store/database.ts';
import { digits, pageOf, putOn, SHELF_RUNGS, takeOff } from '../../../../online/server/store/ladder.ts';
import { storeOn } from '../../../../online/server/store/queries.ts';
import type { Database } from '../../../../online/server/store/schema.ts';
import type { Store } from '../../../../online/server/store/store.ts';
import { random } from '../../../../sim/random.ts';
import { newSecret } from '../start.ts';
import { addRider, boardOf, linesOf, NOON, raceOf } from './races.ts';

export async function everyRow(db: Database) {
  const tables = (await db.introspection.getTables()).map(({ name }) => name).sort();
  const rows: string[] = [];
  for (const table of tables) {
    for (const row of await db
      .selectFrom(table as 'riders')
      .selectAll()
      .execute()) {
      rows.push(`${table} ${JSON.stringify(row)}`);
    }
  }
  return rows.sort();
}

export function storeContract(openEmpty: () => Promise<Database>) {
  let db: Database;
  let store: Store;
  beforeEach(async () => {
    db = await openEmpty();
    store = storeOn(db);
  });
  afterEach(() => store.close());

  test('a secret is one rider however many tabs sign in at once, and only its hash is kept', async () => {
    const secret = newSecret();
    const riders = await Promise.all([1, 2, 3, 4].map(() => store.saveRider(secret, { name: "Ann'); drop--" })));
    expect(new Set(riders.map(({ number }) => number))).toEqual(new Set([1]));
    expect(await store.findRider(secret)).toMatchObject({ number: 1, name: "Ann'); drop--" });
    expect(await store.findRider(newSecret())).toBeNull();
    expect((await everyRow(db)).join()).not.toContain(secret);
  });

  test('N12 gives points by place, and lists those who scored nothing', async () => {
    for (let place = 1; place <= 11; place++) {
      await store.recordRace(raceOf([[await addRider(store, `P${place}`), place]]));
    }
    await store.recordRace(raceOf([[await addRider(store, 'Wreck'), 'wrecked']]));
    await addRider(store, 'Never raced');
    const { rows } = await boardOf(store);
    expect(rows.map(({ points }) => points)).toEqual([25, 18, 15, 12, 10, 8, 6, 4, 2, 1, 0, 0]);
    expect(rows.at(-1)).toMatchObject({ name: 'Wreck', rank: 11, podiums: 0, races: 1 });
  });

  test('N12 breaks ties by wins, then podiums, then fewest races', async () => {
    const careers = {
      Busy: [4, 4, 9, 10, 10, 9],
      Brief: [5, 5, 5],
      Podium: [2, 4],
      Podiums: [3, 3],
      Winner: [1, 8, 10],
    };
    for (const [name, places] of Object.entries(careers)) {
      const rider = await addRider(store, name);
      for (const place of places) await store.recordRace(raceOf([[rider, place]]));
    }
    expect(await linesOf(store)).toEqual(['1 Winner 30', '2 Podiums 30', '3 Podium 30', '4 Brief 30', '5 Busy 30']);
  });

  test('N12 never lists a probe, and the mark is for good', async () => {
    const secret = newSecret();
    const bot = await store.saveRider(secret, { name: 'Bot' });
    await store.recordRace(raceOf([[bot, 1]]));
    await store.saveRider(secret, { probe: true });
    expect(await store.saveRider(secret, { probe: false })).toMatchObject({ probe: true, name: 'Bot' });
    await store.recordRace(raceOf([[bot, 1]]));
    expect(
      (await store.enterDaily({ postedAt: NOON, date: '2027-03-10', rider: bot.number, seconds: 99, inputs: 'A' }))
        .rank,
    ).toBeNull();
    expect(await boardOf(store, { asker: bot })).toMatchObject({ rows: [], riders: 0, you: null });
    expect(await store.dailyLeader('2027-03-10')).toBeNull();
  });

  test('G3 keeps a practice race and gives nothing for it', async () => {
    await store.recordRace(raceOf([[await addRider(store, 'Ann'), 1]], { practice: true }));
    expect(await db.selectFrom('results').selectAll().execute()).toHaveLength(1);
    expect(await linesOf(store)).toEqual([]);
  });

  test('O3 adds up knock-offs across races, and a race recorded again counts once', async () => {
    const [ann, bo, cy] = [await addRider(store, 'Ann'), await addRider(store, 'Bo'), await addRider(store, 'Cy')];
    const grudges = [
      { attacker: 1, victim: 2, knockOffs: 2 },
      { attacker: 3, victim: 1, knockOffs: 1 },
    ];
    const race = raceOf(
      [
        [ann, 1],
        [bo, 2],
        [cy, 3],
      ],
      { grudges },
    );
    await Promise.all([race, race, race, { ...race, id: 'rematch' }].map((each) => store.recordRace(each)));
    expect(await store.grudgesAmong([1, 2])).toEqual([{ attacker: 1, victim: 2, knockOffs: 4 }]);
    expect(await store.grudgesAmong([])).toEqual([]);
    expect(await linesOf(store)).toEqual(['1 Ann 50', '2 Bo 36', '3 Cy 30']);
  });

  test('L1 turns days and weeks at UTC midnight, across a new year', async () => {
    const ann = await addRider(store, 'Ann');
    const at = (time: string) => Date.parse(`${time}Z`);
    const ends = ['2026-12-27T23:59:59.999', '2026-12-28T00:00', '2026-12-31T23:59:59.999', '2027-01-01T00:00'];
    for (const end of ends) await store.recordRace(raceOf([[ann, 1]], { endedAt: at(end) }));
    const seen = async (period: 'day' | 'week' | 'all', time: string) => {
      const { rows, resetsAt } = await boardOf(store, { period, now: at(time) });
      return [rows[0]?.races ?? 0, resetsAt && new Date(resetsAt).toISOString()];
    };
    expect(await seen('day', '2026-12-31T23:59:59.999')).toEqual([1, '2027-01-01T00:00:00.000Z']);
    expect(await seen('day', '2027-01-01T00:00')).toEqual([1, '2027-01-02T00:00:00.000Z']);
    expect(await seen('week', '2027-01-03T23:59:59.999')).toEqual([3, '2027-01-04T00:00:00.000Z']);
    expect(await seen('week', '2027-01-04T00:00')).toEqual([0, '2027-01-11T00:00:00.000Z']);

    await store.sweep(at('2027-01-01T12:00'));
    expect((await db.selectFrom('rungs').select('board').execute()).map(({ board }) => board).sort()).toEqual([
      'all world',
      'day 2027-01-01 world',
      'week 2026-12-28 world',
    ]);
    expect(await seen('all', '2027-01-04T00:00')).toEqual([4, null]);
  });

  test('L1 has a board for each country and city, and a score follows its rider', async () => {
    const secret = newSecret();
    const rover = await store.saveRider(secret, { name: 'Rover' });
    const [paris, lyon] = [await addRider(store, 'Paris', 'FR', 'Paris'), await addRider(store, 'Lyon', 'FR', 'Lyon')];
    const texan = await addRider(store, 'Texan', 'US', 'Paris');
    await store.recordRace(
      raceOf([
        [rover, 1],
        [paris, 2],
        [lyon, 3],
        [texan, 4],
      ]),
    );
    expect(await linesOf(store, { scope: 'country', asker: paris })).toEqual(['1 Paris 18', '2 Lyon 15']);
    expect(await linesOf(store, { scope: 'city', asker: paris })).toEqual(['1 Paris 18']);
    expect(await boardOf(store, { scope: 'city', asker: rover })).toMatchObject({ place: null, rows: [] });

    await store.saveRider(secret, { place: { country: 'FR', city: 'Lyon' } });
    expect(await linesOf(store, { period: 'week', scope: 'city', asker: lyon })).toEqual(['1 Rover 25', '2 Lyon 15']);
    await store.saveRider(secret, { place: { country: 'US', city: null } });
    expect(await linesOf(store, { period: 'day', scope: 'country', asker: texan })).toEqual([
      '1 Rover 25',
      '2 Texan 12',
    ]);
    expect(await linesOf(store, { scope: 'country', asker: paris })).toEqual(['1 Paris 18', '2 Lyon 15']);
  });

  test('L1 gives every page and own rank as a plain sort would, while shelves split and empty', async () => {
    const count = SHELF_RUNGS + 100;
    const numbers = Array.from({ length: count }, (_, index) => index + 1);
    const riders = numbers.map((number) => ({ number, secret_hash: `${number}`, name: 'R', name_fixed: 0, probe: 0 }));
    await db.insertInto('riders').values(riders).execute();
    const board = { name: 'daily 2027-03-10 rules 0', until: null };
    const scores = new Map<number, number>();
    const place = (trx: Database, rider: number, score: number) => {
      scores.set(rider, score);
      return putOn(trx, rider, [{ board, score: digits(score, 4) }]);
    };
    const agrees = async () => {
      const sorted = [...scores].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      const plain = sorted.map(([number, score]) => ({
        number,
        score,
        rank: sorted.findIndex((other) => other[1] === score) + 1,
      }));
      for (let page = 1; (page - 1) * PAGE_ROWS < plain.length; page++) {
        const at = Math.floor(random(1, page) * plain.length);
        expect(await pageOf(db, board.name, page, plain[at].number, (score) => ({ score: +score }))).toMatchObject({
          rows: plain.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS),
          riders: plain.length,
          you: { ...plain[at], page: Math.floor(at / PAGE_ROWS) + 1 },
        });
      }
    };
    const shelves = async () => (await db.selectFrom('shelves').selectAll().execute()).length;

    await writing(db, async (trx) => {
      for (const rider of numbers) await place(trx, rider, 100 + Math.floor(random(2, rider) * 30));
    });
    expect(await shelves()).toBe(2);
    await agrees();
    await writing(db, async (trx) => {
      for (const [rider, score] of [...scores].filter((entry) => entry[1] >= 113)) {
        if (rider % 5 === 0) await place(trx, rider, score - 20);
        else if (scores.delete(rider)) await takeOff(trx, rider, [board.name]);
      }
    });
    expect(await shelves()).toBe(1);
    await agrees();
  });

  test('L1 gives the last page for one past the end', async () => {
    await store.recordRace(raceOf([[await addRider(store, 'Ann'), 1]]));
    expect(await boardOf(store, { page: 9 })).toMatchObject({ page: 1, pages: 1, rows: [{ points: POINTS[0] }] });
  });

  test('L2 gives a ticket to whichever ride spends it first', async () => {
    const ann = await addRider(store, 'Ann');
    const rides = [1, 2].map((place) => raceOf([[ann, place]], { id: 'ticket', digest: `ride ${place}` }));
    const [first, second] = await Promise.all(rides.map((ride) => store.spendTicket(ride)));
    expect(second).toEqual(first);
    expect((await boardOf(store)).rows).toMatchObject([{ races: 1, points: first?.result.points }]);
  });

  test("X3 ranks each rider's best time, and offers the leader's inputs", async () => {
    const date = '2027-03-10';
    const [ann, bo] = [await addRider(store, 'Ann'), await addRider(store, 'Bo')];
    const enter = (rider: number, seconds: number) =>
      store.enterDaily({ postedAt: NOON, date, rider, seconds, inputs: `at ${seconds}` });
    await enter(ann.number, 130.5);
    expect(await enter(bo.number, 140)).toEqual({ seconds: 140, bestSeconds: 140, rank: 2 });
    await enter(bo.number, 99.125);
    expect(await enter(bo.number, 150)).toEqual({ seconds: 150, bestSeconds: 99.125, rank: 1 });
    expect(await store.dailyLeader(date)).toMatchObject({ name: 'Bo', seconds: 99.125, inputs: 'at 99.125' });
    expect(await store.dailyBoard(date, 1, ann, NOON)).toMatchObject({ riders: 2, you: { rank: 2, seconds: 130.5 } });
    const copy = { date, rider: ann.number, seconds: 99.125, inputs: 'at 99.125', postedAt: NOON + 1 };
    expect(await store.enterDaily(copy)).toMatchObject({ bestSeconds: 99.125, rank: 2 });
    expect(await store.dailyLeader('2027-03-11')).toBeNull();

    await store.sweep(NOON + 29 * DAY_MS);
    expect(await store.dailyLeader(date)).not.toBeNull();
    await store.sweep(NOON + 30 * DAY_MS);
    expect((await everyRow(db)).join()).not.toContain('daily');
  });

  test('A9 erases every trace of a rider, and never reuses their number', async () => {
    const [ann, gone] = [await addRider(store, 'Ann'), await addRider(store, 'Gone', 'NZ', 'Nelson')];
    const grudges = [
      { attacker: 1, victim: 2, knockOffs: 1 },
      { attacker: 2, victim: 1, knockOffs: 1 },
    ];
    const race = raceOf(
      [
        [gone, 1],
        [ann, 2],
      ],
      { grudges },
    );
    await store.recordRace(race);
    await store.enterDaily({ postedAt: NOON, date: '2027-03-10', rider: gone.number, seconds: 99, inputs: 'A' });
    expect([await store.eraseRider(gone.number), await store.eraseRider(gone.number)]).toEqual([true, false]);
    await store.recordRace({ ...race, id: 'was still running' });
    expect((await everyRow(db)).join()).not.toMatch(/Gone|Nelson|"(rider|attacker|victim|number)":2/);
    expect(await boardOf(store)).toMatchObject({ riders: 1, rows: [{ rank: 1, name: 'Ann', points: 36 }] });
    expect((await addRider(store, 'Next')).number).toBe(3);
  });

  test('A9 keeps usage as one total a day', async () => {
    await store.addUsage('2027-03-10', { 'races-started': 2, 'seconds-racing': 200 });
    await store.addUsage('2027-03-10', { 'races-started': 1 });
    await store.addUsage('2027-03-10', {});
    expect(await store.usage()).toEqual([
      { date: '2027-03-10', name: 'races-started', total: 3 },
      { date: '2027-03-10', name: 'seconds-racing', total: 200 },
    ]);
  });

  test('a name that the host gave cannot be changed back', async () => {
    const secret = newSecret();
    const { number } = await store.saveRider(secret, { name: 'Rude' });
    await store.renameRider(number, 'Polite');
    expect((await store.saveRider(secret, { name: 'Rude' })).name).toBe('Polite');
  });
}
