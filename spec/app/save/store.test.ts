import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { SAVE_VERSION } from '../../../app/save/migrations.ts';
import { ROAD_IDS } from '../../../sim/setup.ts';
import { openPage, race } from './device.ts';

const VERSIONS = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);
const failWith = (name) => () => {
  throw new DOMException('', name);
};

/** A device as that release left it. The fixture lists the store's keys and values. */
async function deviceAt(version) {
  const device = new IDBFactory();
  vi.stubGlobal('indexedDB', device);
  const database = await openDB('hard-shoulder', version, { upgrade: (made) => made.createObjectStore('records') });
  const fixture = readFileSync(`spec/app/save/fixtures/database-${version}.json`, 'utf8');
  const records = JSON.parse(fixture, (name, value) => (name === 'inputs' ? Uint16Array.from(value) : value));
  for (const [key, value] of records) await database.put('records', value, key);
  database.close();
  return device;
}

test('S9 settings, results, the rider and a paused race are there after a reload', async () => {
  const first = await openPage();
  await first.loadSettings();
  first.changeSettings({ units: 'mph' });
  await first.recordResult(race());
  const ride = { kind: 'arcade', setup: first.chosenSetup() };
  await first.savePausedRace(ride, Uint16Array.of(32, 288));
  const secret = await first.riderSecret();

  const second = await openPage(first.device);
  await second.loadSettings();
  expect(second.$settings.get()).toEqual(first.$settings.get());
  expect(await second.riderSecret()).toBe(secret);
  expect(await second.all('result')).toHaveLength(1);
  expect(await second.all('paused')).toMatchObject([{ ride, inputs: Uint16Array.of(32, 288) }]);
});

test('a rider has another secret for each server', async () => {
  const here = await openPage();
  const there = await openPage(here.device, 'https://game.test/other/');
  expect(await here.riderSecret()).toMatch(/^[0-9a-f]{64}$/);
  expect(await there.riderSecret()).not.toBe(await here.riderSecret());
});

test('two tabs writing at once lose nothing, and each sees what the other set', async () => {
  const one = await openPage();
  const two = await openPage(one.device);
  await Promise.all([one.loadSettings(), two.loadSettings()]);
  one.changeSettings({ units: 'mph' });
  two.changeSettings({ level: 4 });
  await Promise.all(
    ROAD_IDS.flatMap((road) => [
      one.recordResult(race({ road, seconds: 100 })),
      two.recordResult(race({ road, seconds: 110 })),
    ]),
  );
  expect((await two.all('best')).map(({ seconds }) => seconds)).toEqual([100, 100, 100, 100, 100]);
  expect((await one.all('result')).filter(({ gained }) => gained)).toHaveLength(5);
  expect(new Set(await Promise.all([one.riderSecret(), two.riderSecret()])).size).toBe(1);
  for (const tab of [one, two]) await expect.poll(() => tab.$settings.get()).toMatchObject({ units: 'mph', level: 4 });
});

test('a dropped connection is opened again without a word', async () => {
  const page = await openPage();
  (await page.connect()).close();
  await page.recordResult(race());
  expect(page.$saveTrouble.get()).toBeNull();
  expect(await (await openPage(page.device)).all('result')).toHaveLength(1);
});

test('full storage is reported, play goes on, and all is written once there is room', async () => {
  const page = await openPage();
  await page.recordResult(race({ road: 'gold-town' }));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failWith('QuotaExceededError'));
  expect((await page.recordResult(race({ outcome: 'wrecked' }))).lost).toEqual(['gold-town']);
  expect((await page.recordResult(race())).gained).toBe(true);
  expect(page.$saveTrouble.get()).toBe('full');
  expect(await page.all('result')).toHaveLength(3);

  put.mockRestore();
  page.changeSettings({ level: 2 });
  await page.all('setting');
  expect(page.$saveTrouble.get()).toBeNull();
  const reloaded = await openPage(page.device);
  expect(await reloaded.all('result')).toHaveLength(3);
  expect(await reloaded.all('qualification')).toEqual([{ road: 'ridge-road', level: 1 }]);
});

test('full storage is known as such when the write itself fails, and not the commit', async () => {
  const page = await openPage();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    return this.transaction._execRequestAsync({ source: this, operation: failWith('QuotaExceededError') });
  });
  await page.recordResult(race());
  expect(page.$saveTrouble.get()).toBe('full');
});

test('what was played while the save could not be read does not overwrite it', async () => {
  const before = await openPage();
  before.changeSettings({ name: 'Mine' });
  await before.recordResult(race({ seconds: 100 }));
  const secret = await before.riderSecret();

  const open = vi.spyOn(before.device, 'open').mockImplementation(failWith('SecurityError'));
  const blind = await openPage(before.device);
  await blind.loadSettings();
  await blind.recordResult(race({ seconds: 140 }));
  expect(await blind.riderSecret()).toBe(await blind.riderSecret());
  expect(blind.$saveTrouble.get()).toBe('refused');

  open.mockRestore();
  expect(await blind.riderSecret()).toBe(secret);
  expect(await blind.all('best')).toMatchObject([{ seconds: 100 }]);
  expect(await blind.all('setting')).toMatchObject([{ value: 'Mine' }]);
  expect(await blind.all('result')).toHaveLength(2);
});

test('a save that never opens does not hold up the game', async () => {
  const page = await openPage();
  page.disconnect();
  vi.spyOn(page.device, 'open').mockImplementation(() => new IDBOpenDBRequest());
  vi.useFakeTimers();
  const verdict = page.recordResult(race());
  await vi.advanceTimersByTimeAsync(4000);
  expect((await verdict).word).toBe('Qualified');
  expect(page.$saveTrouble.get()).toBe('refused');
});

test('a save that opens late is read afresh, and the trouble is over', async () => {
  const page = await openPage();
  await page.recordResult(race());
  page.disconnect();
  const late = new IDBOpenDBRequest();
  vi.spyOn(page.device, 'open').mockImplementationOnce(() => late);
  vi.useFakeTimers();
  const stop = page.$qualifications.listen(() => {});
  await vi.advanceTimersByTimeAsync(4000);
  vi.useRealTimers();
  expect([page.$qualifications.get(), page.$saveTrouble.get()]).toEqual([[], 'refused']);

  const opening = page.device.open('hard-shoulder');
  opening.onsuccess = (event) => {
    Object.assign(late, { result: opening.result, readyState: 'done' });
    late.dispatchEvent(new event.constructor('success'));
  };
  await expect.poll(() => page.$qualifications.get()).toHaveLength(1);
  expect(page.$saveTrouble.get()).toBe(null);
  stop();
});

test('A6 only the latest unfinished race is kept, and its result removes it', async () => {
  const page = await openPage();
  const [first, second] = [race(), race({ road: 'gold-town' })];
  for (const ride of [first, second, second]) await page.savePausedRace(ride, new Uint16Array(60));
  expect((await page.all('paused')).map(({ ride }) => ride.setup.road)).toEqual(['gold-town']);
  await page.recordResult(second);
  expect(await page.all('paused')).toEqual([]);
});

test('an old tab lets a newer build upgrade, and then leaves its save alone', async () => {
  const old = await openPage();
  await old.recordResult(race());
  const newer = await openDB('hard-shoulder', SAVE_VERSION + 1);
  const stored = await newer.getAll('records');
  await old.recordResult(race({ outcome: 'wrecked' }));
  expect(old.$saveTrouble.get()).toBe('newer');
  expect(await newer.getAll('records')).toEqual(stored);
});

test.each(VERSIONS)('the database of version %i opens', async (version) => {
  const page = await openPage(await deviceAt(version));
  await page.loadSettings();
  expect(page.$settings.get()).toMatchObject({ name: 'Zoë 雷', units: 'mph' });
  expect(await page.all('qualification')).toEqual([{ road: 'gold-town', level: 2 }]);
  expect(await page.all('best')).toMatchObject([{ seconds: 121.5 }]);
  expect(await page.all('result')).toMatchObject([{ word: 'Qualified', place: 2 }]);
  expect(await page.all('paused')).toMatchObject([{ inputs: Uint16Array.of(32, 33, 288), rules: 1 }]);
  expect(await page.all('career')).toMatchObject([{ career: { cash: 1800, bike: 'stray' } }]);
  expect(await page.riderSecret()).toBe('5e'.repeat(32));
});

test('a migration rewrites the records, and one that fails leaves them as they were', async () => {
  const device = await deviceAt(SAVE_VERSION);
  const buildWith = (migrate) =>
    vi.doMock('../../../app/save/migrations.ts', () => ({ SAVE_VERSION: SAVE_VERSION + 1, migrate }));
  buildWith(failWith('DataError'));
  expect((await openPage(device)).$saveTrouble.get()).toBe('refused');
  buildWith((shelves) => ({ ...shelves, best: shelves.best.map((best) => ({ ...best, level: 5 })) }));
  const page = await openPage(device);
  vi.doUnmock('../../../app/save/migrations.ts');
  expect(await page.read((save) => save.get('best', 'gold-town/5'))).toMatchObject({ seconds: 121.5 });
  expect(await page.all('best')).toHaveLength(1);
  expect(await page.all('result')).toHaveLength(1);
});
