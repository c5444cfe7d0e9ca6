import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../../online/protocol/replay/replay.ts';
import { openPage } from './device.ts';

const reel = new Uint8Array(readFileSync('spec/online/protocol/replay/fixtures/reel-1.hsreplay'));
const { label } = await readReplay(reel);

async function openShelf() {
  const page = { ...(await openPage()), ...(await import('../../../app/save/replays.ts')) };
  const shelve = (at, starred) => page.shelveReplay({ ...label, id: `${at}`, at }, reel, starred);
  const kept = async () => (await page.all('replay')).map(({ at }) => at).sort((a, b) => a - b);
  return { ...page, shelve, kept };
}

test('X1 keeps the last ten races, and a starred one for good', async () => {
  const { shelve, kept, starReplay } = await openShelf();
  for (let at = 1; at <= 14; at++) {
    await shelve(at);
    if (at === 2) await starReplay('2', true);
  }
  expect(await kept()).toEqual([2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
  // Neither an opened file nor a star taken off pushes a race out.
  await shelve(0, true);
  await shelve(0, true);
  await starReplay('2', false);
  expect(await kept()).toHaveLength(12);
  // Nor is a new race the one to go when the clock has been put back.
  await shelve(3);
  expect(await kept()).toEqual([0, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
});

test('X2 only the fastest ghost of a road and level stays, and a save file carries ghosts and replays', async () => {
  const from = await openShelf();
  await from.shelve(1, true);
  const ghost = { road: 'gold-town', level: 2, seconds: 120, rules: 2, reel };
  for (const run of [{ seconds: 90, rules: 1 }, { seconds: 130 }, {}, { seconds: 125 }])
    await from.offerGhost({ ...ghost, ...run });
  const [file, link] = [await from.exportSave('file'), await from.exportSave('link')];
  expect(Object.keys(JSON.parse(link).records)).not.toContain('replay');

  const to = await openShelf();
  await to.shelve(1);
  await to.offerGhost({ ...ghost, seconds: 121, reel: reel.slice(0, 9) });
  expect([await to.importSave(to.readParcel(file)), await to.importSave(to.readParcel(file))]).toEqual([2, 0]);
  expect(await to.all('ghost')).toEqual([ghost]);
  expect(await to.all('replay')).toEqual([{ ...label, id: '1', at: 1, starred: true, reel }]);
});
