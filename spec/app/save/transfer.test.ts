import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SAVE_VERSION } from '../../../app/save/migrations.ts';
import { ParcelError, readFile, readLink, readParcel, writeLink } from '../../../app/save/parcel.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';
import { madeUpSave } from '../../browser/saves.ts';
import { openPage, race } from './device.ts';

const SAVE = madeUpSave(6, 'Zoë 雷 نور');
const edited = (edit) => {
  const json = JSON.parse(SAVE);
  edit(json);
  return JSON.stringify(json);
};
const move = async (from, to) => to.importSave(readParcel(await from.exportSave('file')));

async function deviceAfter(rides) {
  const page = await openPage();
  await page.loadSettings();
  await page.riderSecret();
  for (const ride of rides) await page.recordResult(race(ride));
  return page;
}

test('A7 a save moved to a fresh device is equal, rider and name included', async () => {
  const old = await deviceAfter([{}, { level: 3, place: 8 }]);
  old.changeSettings({ units: 'mph' });
  const fresh = await deviceAfter([]);
  await move(old, fresh);
  expect(await fresh.exportSave('file')).toBe(await old.exportSave('file'));
});

test('A7 twice equals once, and nothing already there is lost', async () => {
  const ride = fc.record({
    road: fc.constantFrom(...ROAD_IDS.slice(0, 2)),
    level: fc.constantFrom(...LEVELS.slice(0, 2)),
    place: fc.integer({ min: 1, max: 5 }),
    seconds: fc.integer({ min: 100, max: 140 }),
    outcome: fc.constantFrom('finished', 'finished', 'wrecked'),
  });
  const rides = fc.array(ride, { maxLength: 8 });
  const property = fc.asyncProperty(rides, rides, async (theirs, ours) => {
    const [there, here] = [await deviceAfter(theirs), await deviceAfter(ours)];
    here.changeSettings({ name: 'Kept' });
    const [qualified, bests] = [await here.all('qualification'), await here.all('best')];
    await move(there, here);
    expect(await move(there, here)).toBe(0);
    expect(await here.all('result')).toHaveLength(theirs.length + ours.length);
    expect(await here.all('qualification')).toEqual(expect.arrayContaining(qualified));
    expect(await here.all('setting')).toMatchObject([{ value: 'Kept' }]);
    for (const { road, level, seconds } of [...bests, ...(await there.all('best'))]) {
      expect((await here.read((save) => save.get('best', `${road}/${level}`))).seconds).toBeLessThanOrEqual(seconds);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 8 });
});

test('A7 the rider moves to another address, and one who raced there can be switched back to', async () => {
  const old = await deviceAfter([{}]);
  const moved = await openPage(undefined, 'https://elsewhere.test/game/');
  const local = await moved.riderSecret();
  await moved.recordResult(race());
  await move(old, moved);
  expect(await moved.riderSecret()).toBe(await old.riderSecret());
  await moved.switchRider();
  expect(await moved.riderSecret()).toBe(local);
});

test('A7 consent, paused races and the secrets of other servers stay on the device', async () => {
  const page = await deviceAfter([]);
  const otherSecret = await (await openPage(page.device, 'https://game.test/other/')).riderSecret();
  page.changeSettings({ shareUsage: true });
  await page.savePausedRace({ kind: 'arcade', setup: page.chosenSetup() }, Uint16Array.of(1));
  expect(await page.exportSave('file')).not.toMatch(new RegExp(`shareUsage|paused|${otherSecret}`));
});

test('A7 an import that cannot be stored changes nothing', async () => {
  const page = await deviceAfter([{}]);
  const before = await page.exportSave('file');
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key[1] === 'race-000004') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  await expect(page.importSave(readParcel(SAVE))).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await page.exportSave('file')).toBe(before);
});

test('A7 a byte-order mark, CRLF and indenting make no difference', async () => {
  const windows = `\ufeff${JSON.stringify(JSON.parse(SAVE), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(await readFile(new Blob([windows]))).toEqual(readParcel(SAVE));
});

test.each([
  ['cut short', SAVE.slice(0, -40), /cut short/],
  ['empty', '', /empty/],
  ['a picture', '\x89PNG\r\n', /not a Hard Shoulder save/],
  ['other JSON', '{"version":1,"records":{}}', /not a Hard Shoulder save/],
  ['of a newer version', edited((json) => Object.assign(json, { version: SAVE_VERSION + 1 })), /newer/],
  ['holding an unknown kind', edited((json) => Object.assign(json.records, { trophy: [{}] })), /newer/],
  [
    'holding an unknown setting',
    edited((json) => json.records.setting.push({ name: 'horn', value: 1, chosen: true })),
    /newer/,
  ],
  [
    'damaged',
    edited((json) => Object.assign(json.records.result[2], { level: 9 })),
    /past race 3 has no valid "level"/,
  ],
  [
    'giving consent',
    edited((json) => json.records.setting.push({ name: 'shareUsage', value: true, chosen: true })),
    /setting 2/,
  ],
  ['over 50 MB', new Uint8Array(50_000_001), /over 50 MB/],
])('A7 a file that is %s is refused with the cause', async (_, contents, cause) => {
  await expect(readFile(new Blob([contents]))).rejects.toThrow(cause);
});

test('A7 a link survives being wrapped and bracketed, and is refused if cut or if it unpacks past the limit', async () => {
  const link = await writeLink('https://game.test/', SAVE);
  expect(await readLink(` <${link.replace(/.{60}/g, '$&\r\n')}> `)).toEqual(readParcel(SAVE));
  for (const cut of [1, 2, 3, 4, 100]) await expect(readLink(link.slice(0, -cut))).rejects.toThrow(/cut short/);
  await expect(readLink('https://game.test/')).rejects.toThrow(ParcelError);
  const swollen = deflateSync(Buffer.alloc(51_000_000)).toString('base64url');
  await expect(readLink(`#save=${swollen}`)).rejects.toThrow(/over 50 MB/);
});

test.each(Array.from({ length: SAVE_VERSION }, (_, index) => index + 1))(
  'a file of version %i opens',
  async (version) => {
    const page = await openPage();
    await page.importSave(readParcel(readFileSync(`spec/app/save/fixtures/save-${version}.json`, 'utf8')));
    await page.loadSettings();
    expect(page.$settings.get()).toMatchObject({ name: 'Zoë 雷', units: 'mph' });
    expect(await page.all('result')).toMatchObject([{ word: 'Qualified', place: 2, seconds: 121.5 }]);
    expect(await page.riderSecret()).toBe('5e'.repeat(32));
  },
);
