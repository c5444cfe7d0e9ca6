import { IDBObjectStore } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readParcel } from '../../../app/save/parcel.ts';
import { shopBike } from '../../../sim/career/bikes.ts';
import { newCareer, standingsFor } from '../../sim/career/campaign.ts';
import { openPage } from './device.ts';

async function open(device) {
  const page = { ...(await openPage(device)), ...(await import('../../../app/save/careers.ts')) };
  const saved = async () => (await page.all('career'))[0];
  const ride = async () => page.careerRide(await saved(), 'ridge-road');
  return {
    ...page,
    saved,
    ride,
    cash: async () => (await saved()).career.cash,
    race: async (place, outcome) => page.settleRace(await ride(), standingsFor(place, outcome)),
    takeFrom: async (other) => page.importSave(readParcel(await other.exportSave('link'))),
  };
}

async function started(changes) {
  const page = await open();
  await page.addCareer(newCareer(changes));
  return page;
}

/** The app dies at the nth write from now: that transaction is rolled back, and none follows. */
function killAtWrite(n) {
  let writes = 0;
  for (const name of ['put', 'delete']) {
    const write = IDBObjectStore.prototype[name];
    vi.spyOn(IDBObjectStore.prototype, name).mockImplementation(function (...args) {
      const request = write.apply(this, args);
      if (++writes >= n) throw new DOMException('The app was killed.', 'AbortError');
      return request;
    });
  }
  return () => writes >= n;
}

test('S1 killed at any write, a race is either still to be finished or paid exactly once', async () => {
  for (const [place, outcome, after] of [
    [1, 'finished', 2000],
    [15, 'busted', 400],
  ]) {
    let kills = 0;
    for (let killed = true; killed; kills++) {
      const page = await started();
      const ride = await page.ride();
      await page.savePausedRace(ride, Uint16Array.of(1, 2, 3));
      const wasKilled = killAtWrite(kills + 1);
      await page.settleRace(ride, standingsFor(place, outcome));
      killed = wasKilled();
      vi.restoreAllMocks();

      const reopened = await open(page.device);
      const underWay = reopened.raceUnderWay(await reopened.saved(), await reopened.all('paused'));
      expect([await reopened.cash(), underWay?.inputs.length]).toEqual(killed ? [1000, 3] : [after, undefined]);
      if (underWay) await reopened.settleRace(underWay.ride, standingsFor(place, outcome));
      expect(await reopened.cash()).toBe(after);
      expect(await reopened.all('result')).toHaveLength(1);
      expect(await reopened.all('paused')).toEqual([]);
    }
    expect(kills).toBeGreaterThan(3);
  }
});

test('S1 a purchase that is killed takes no money, and two tabs are paid and charged once', async () => {
  const page = await started({ cash: 3000 });
  const { id } = await page.saved();
  killAtWrite(1);
  await page.buyBike(id, shopBike('ferret'));
  vi.restoreAllMocks();
  const tabs = [await open(page.device), await open(page.device)];
  expect((await tabs[0].saved()).career).toMatchObject({ bike: 'stray', cash: 3000 });

  await Promise.all(tabs.map((tab) => tab.buyBike(id, shopBike('ferret'))));
  expect((await tabs[0].saved()).career).toMatchObject({ bike: 'ferret', cash: 1405 });
  const ride = await tabs[0].ride();
  const settled = await Promise.all(tabs.map((tab) => tab.settleRace(ride, standingsFor(1))));
  expect(settled.filter(({ paid }) => paid)).toHaveLength(1);
  expect(await tabs[1].cash()).toBe(2405);
});

test('S1 a prize won while the save cannot be opened is there once it can', async () => {
  const page = await started();
  const ride = await page.ride();
  await page.savePausedRace(ride, Uint16Array.of(1));
  page.disconnect();
  vi.spyOn(page.device, 'open').mockImplementation(() => {
    throw new DOMException('The connection was lost.', 'UnknownError');
  });
  expect((await page.settleRace(ride, standingsFor(1))).paid.career.cash).toBe(2000);
  vi.restoreAllMocks();
  page.disconnect();
  await page.change(() => {});
  const reopened = await open(page.device);
  expect(await reopened.all('career')).toMatchObject([{ career: { cash: 2000, races: 1 }, spares: [] }]);
  expect(await reopened.all('paused')).toEqual([]);
});

test('S1 a new career is the latest, even beside one played by a clock that ran ahead', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2090, 0));
  const page = await started();
  vi.restoreAllMocks();
  await page.addCareer(newCareer({ name: 'New' }));
  expect((await page.all('career')).sort((a, b) => b.at - a.at)[0].career.name).toBe('New');
});

test('S1 the shop is shut while a race is under way, and deleting a career takes its race too', async () => {
  const page = await started({ cash: 3000 });
  const { id } = await page.saved();
  await page.savePausedRace(await page.ride(), Uint16Array.of(1));
  await page.buyBike(id, shopBike('ferret'));
  expect(await page.cash()).toBe(3000);
  await page.addCareer(newCareer({ name: 'Other' }));
  await page.deleteCareer(id);
  expect(await page.all('career')).toMatchObject([{ career: { name: 'Other' } }]);
  expect(await page.all('paused')).toEqual([]);
});

test('S1 a Career race wins and loses no Arcade qualification, best time or board entry', async () => {
  const page = await started();
  await page.change((save) => save.put('qualification', { road: 'gold-town', level: 1 }));
  expect((await page.race(1)).verdict).toMatchObject({ word: 'Qualified', gained: false, best: false });
  expect((await page.race(15, 'busted')).verdict).toMatchObject({ word: 'Busted', lost: [] });
  expect(await page.all('qualification')).toEqual([{ road: 'gold-town', level: 1 }]);
  expect([...(await page.all('best')), ...(await page.all('entry'))]).toEqual([]);
});

test('A7 a career moves with the save, the later copy wins either way, and a race left behind pays nothing', async () => {
  const [phone, laptop] = [await started(), await open()];
  await phone.race(1);
  await laptop.takeFrom(phone);
  expect(await laptop.saved()).toEqual(await phone.saved());
  const stale = await phone.ride();
  await laptop.race(2);
  expect(await laptop.takeFrom(phone)).toBe(0);
  await phone.takeFrom(laptop);
  expect(await phone.saved()).toMatchObject({ career: { cash: 2800, races: 2 }, spares: [] });
  expect((await phone.settleRace(stale, standingsFor(1))).paid).toBeNull();
  expect(await phone.cash()).toBe(2800);
});

test('A7 a career played on two devices loses neither copy, and adds no money', async () => {
  const places = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(places, places, async (here, there) => {
    const [phone, laptop] = [await started(), await open()];
    await laptop.takeFrom(phone);
    for (const place of here) await phone.race(place);
    for (const place of there) await laptop.race(place);
    const both = [(await phone.saved()).career, (await laptop.saved()).career];
    await phone.takeFrom(laptop);
    expect(await phone.takeFrom(laptop)).toBe(0);
    expect((await phone.saved()).career).toEqual(both[Number(there.length > here.length)]);
    await phone.keepSpares((await phone.saved()).id);
    const kept = (await phone.all('career')).map(({ career }) => career);
    expect(kept).toHaveLength(2);
    expect(kept).toEqual(expect.arrayContaining(both));
  });
  await fc.assert(property, { seed: 7, numRuns: 6 });
});

test('A7 a career with a bike that the shop never sold is refused, by name', async () => {
  const text = await (await started()).exportSave('file');
  expect(() => readParcel(text.replace('"stray"', '"tractor"'))).toThrow('career 1 has no valid "career.bike"');
});
