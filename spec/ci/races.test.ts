import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { SEAT_HELD_MS } from '../../online/protocol/race-news.ts';
import { LEVELS, ROAD_IDS } from '../../sim/setup.ts';
import { bundled } from '../bundled.ts';
import { type Joined, setupFor } from '../online/race/rig.ts';

const { testRig } = await bundled('spec/online/race/fixtures.ts');
const LINKS = [{ tripMs: 40 }, { tripMs: 150, jitterMs: 30 }, { tripMs: 300, jitterMs: 30, stalls: true }];

test('200 seeded bot races end the same on all sides, with no hash mismatch', async () => {
  const rig = await testRig({ stepMs: 25 });
  let blows = 0;
  for (let first = 0; first < 200; first += 10) {
    const rooms: Joined[][] = [];
    for (let seed = first; seed < first + 10; seed++) {
      const [road, level] = [ROAD_IDS[seed % 5], LEVELS[Math.floor(seed / 5) % 5]];
      const { seats } = await rig.open(
        setupFor(seed % 20 ? 2 : 8, { seed, road, level, npcs: seed % 11, length: 600 }),
      );
      const link = LINKS[seed % LINKS.length];
      rooms.push(await Promise.all(seats.map((seat, person) => rig.join(seat, { link, seed: 8 * seed + person }))));
    }
    await rig.until(() => rooms.flat().every(({ status }) => status.counted));
    for (const bots of rooms) {
      blows += bots[0].events.filter(({ kind }) => kind === 'blow').length;
      for (const bot of bots) {
        expect([bot.status.standings, bot.mirror.parted]).toEqual([bots[0].status.standings, false]);
        bot.quit();
      }
    }
  }
  expect([rig.records.length, rig.lines('mismatch'), rig.lines('race-failed')]).toEqual([200, [], []]);
  expect(blows).toBeGreaterThan(200);
});

test('memory is flat after 1,000 rooms have come and gone', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const rig = await testRig({ stepMs: 100 });
  const { riders } = await rig.open(setupFor(1));

  async function heapAfter(rooms: number) {
    for (let done = 0; done < rooms; done += 50) {
      const bots: Joined[] = [];
      for (let room = 0; room < 50; room++) {
        const { seats } = await rig.open(setupFor(1, { seed: done + room, npcs: 3, length: 200 }), [...riders]);
        bots.push(await rig.join(seats[0]));
      }
      bots[49].client.leave();
      await rig.until(() => bots.every(({ status }) => status.counted));
      for (const bot of bots) bot.quit();
    }
    await rig.pass(SEAT_HELD_MS);
    await rig.run(1000);
    expect([rig.records.splice(0).length >= rooms, rig.io.engine.clientsCount]).toEqual([true, 0]);
    rig.logged.length = 0;
    collect();
    return process.memoryUsage().heapUsed;
  }

  const warm = await heapAfter(200);
  // One room that was kept would be tens of kilobytes, and a mere husk of each over two megabytes in all.
  expect((await heapAfter(1000)) - warm).toBeLessThan(1_500_000);
  expect(rig.host.counts()).toEqual({ races: 0, racers: 0, watchers: 0 });
});
