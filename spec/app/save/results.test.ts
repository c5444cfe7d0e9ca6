import { expect, test } from 'vitest';
import { ROAD_IDS } from '../../../sim/setup.ts';
import { openPage, race } from './device.ts';

const TWO_PEOPLE = [
  { name: 'Me', leathers: 0 },
  { name: 'You', leathers: 1 },
];

test('S4 third place qualifies and fourth does not, offline or online', async () => {
  const page = await openPage();
  expect(await page.recordResult(race({ place: 4 }))).toMatchObject({ word: 'Placed', gained: false });
  expect(await page.recordResult(race({ place: 3 }))).toMatchObject({ word: 'Qualified', gained: true });
  expect(await page.recordResult(race({ place: 1 }))).toMatchObject({ word: 'Qualified', gained: false });
  await page.recordResult(race({ level: 2, kind: 'online' }));
  expect(await page.all('qualification')).toEqual([
    { road: 'ridge-road', level: 1 },
    { road: 'ridge-road', level: 2 },
  ]);
});

test('S4 the fifth road completes the level', async () => {
  const page = await openPage();
  const complete = [];
  for (const road of ROAD_IDS) complete.push((await page.recordResult(race({ road }))).levelComplete);
  expect(complete).toEqual([false, false, false, false, true]);
});

test.each(['wrecked', 'busted'])('S5 ending %s loses and names that level, and no other', async (outcome) => {
  const page = await openPage();
  for (const stage of [{}, { road: 'gold-town' }, { level: 2 }]) await page.recordResult(race(stage));
  expect((await page.recordResult(race({ road: 'red-canyon', outcome }))).lost).toEqual(['ridge-road', 'gold-town']);
  expect(await page.all('qualification')).toEqual([{ road: 'ridge-road', level: 2 }]);
});

test('S5 practice, trials, leaving, running out of time and a stopped race cost nothing', async () => {
  const page = await openPage();
  await page.recordResult(race());
  const endings = [
    { outcome: 'wrecked', npcs: 2 },
    { outcome: 'wrecked', kind: 'trial' },
    { outcome: 'left' },
    { outcome: 'out-of-time' },
    { outcome: 'busted', stopped: true },
  ];
  const words = [];
  for (const ending of endings) words.push((await page.recordResult(race(ending))).word);
  expect(words).toEqual(['Wrecked', 'Wrecked', 'Left', 'Out of time', 'Race stopped']);
  expect(await page.all('qualification')).toHaveLength(1);
});

test('G3 practice is recorded and earns nothing, while two people or a grid of four make a real race', async () => {
  const page = await openPage();
  const grids = [{ npcs: 2 }, { people: TWO_PEOPLE, traffic: false }, { people: TWO_PEOPLE, npcs: 0 }, { npcs: 3 }];
  const words = [];
  for (const grid of grids) words.push((await page.recordResult(race(grid))).word);
  expect(words).toEqual(['Placed', 'Placed', 'Qualified', 'Qualified']);
  expect(await page.all('result')).toHaveLength(4);
});

test('a best time is the fastest finish over the full distance in traffic', async () => {
  const page = await openPage();
  const rides = [
    { seconds: 130 },
    { seconds: 131 },
    { seconds: 125, place: 9 },
    { seconds: 9, length: 300 },
    { seconds: 99, traffic: false },
  ];
  const bests = [];
  for (const ride of rides) bests.push((await page.recordResult(race(ride))).best);
  expect(bests).toEqual([true, false, true, false, false]);
  expect(await page.all('best')).toMatchObject([{ seconds: 125 }]);
});

test('a wreck reported twice gives the same verdict, and costs nothing the second time', async () => {
  const page = await openPage();
  await page.recordResult(race());
  const wreck = race({ outcome: 'wrecked' });
  const verdict = await page.recordResult(wreck);
  await page.recordResult(race());
  expect(await page.recordResult(wreck)).toEqual(verdict);
  expect(await page.all('qualification')).toHaveLength(1);
  expect(await page.all('result')).toHaveLength(3);
});
