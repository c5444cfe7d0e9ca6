import { expect, test } from '@playwright/test';
import { SONGS } from '../../assets/songs/songs.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { serveBooth } from '../app/sound/booth/open.ts';
import { secondsOf } from '../app/sound/measure.ts';

let server: Awaited<ReturnType<typeof serveBooth>>;
test.beforeAll(async () => {
  server = await serveBooth();
});
test.afterAll(() => server.close());
test.beforeEach(({ page }) => page.goto(server.url));

test('H5 no whole song clips or falls silent, and all five are within 2 dB', async ({ page }) => {
  const levels = [];
  for (const road of ROAD_IDS) {
    // On past the end, to where it starts again.
    const seconds = Math.ceil(secondsOf(SONGS[road])) + 2;
    const { peak, level, quietest } = await page.evaluate(
      async ({ road, seconds }) => {
        const { takes, levelDb, peakOf, cut } = booth;
        const [left, right] = await takes.song(road, seconds);
        const halves = Array.from({ length: 2 * seconds }, (_, at) => levelDb(cut(left, at / 2, (at + 1) / 2)));
        return { peak: Math.max(peakOf(left), peakOf(right)), level: levelDb(right), quietest: Math.min(...halves) };
      },
      { road, seconds },
    );
    expect(peak, road).toBeLessThan(0.85);
    expect(quietest, road).toBeGreaterThan(-40);
    levels.push(level);
  }
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(2);
});

test('H5 the worst pile-up under music does not clip', async ({ page }) => {
  const { peak, level, squashed } = await page.evaluate(async () => {
    const [left, right] = await booth.takes.pileUp();
    const squashed = right.filter((value) => Math.abs(value) > 0.95).length / right.length;
    return { peak: Math.max(booth.peakOf(left), booth.peakOf(right)), level: booth.levelDb(right), squashed };
  });
  expect(peak).toBeLessThan(0.99);
  expect(squashed).toBeLessThan(0.0005);
  expect(level).toBeGreaterThan(-16);
});

test('K13 the one loud blow is club on helmet', async ({ page }) => {
  const [club, ...others] = await page.evaluate(async () => {
    const blows = (['club', 'fist', 'boot', 'chain'] as const).map((attack) => booth.eventOf('blow', attack));
    const [left] = await booth.takes.events(blows);
    return blows.map((_, index) => booth.levelDb(booth.cut(left, index, index + 1)));
  });
  expect(Math.min(...others)).toBeGreaterThan(-60);
  expect(club - Math.max(...others)).toBeGreaterThan(8);
});

test('K13 each touch stands out from the engine and wind at speed', async ({ page }) => {
  const [riding, ...touches] = await page.evaluate(async () => {
    const { takes, eventOf, levelDb, cut } = booth;
    const kinds = ['rub', 'shunt', 'car-flank', 'wall'] as const;
    const [left] = await takes.events(kinds.map((kind) => eventOf(kind)));
    const [riding] = await takes.ride({});
    return [levelDb(cut(riding, 0.4, 1)), ...kinds.map((_, index) => levelDb(cut(left, index + 0.31, index + 0.41)))];
  });
  for (const touch of touches) expect(touch).toBeGreaterThan(riding);
});

test('R8 nitro roars, and rough ground and a wall are heard over the engine', async ({ page }) => {
  const [plain, ...louder] = await page.evaluate(async () => {
    const levels = [];
    for (const changes of [{}, { nitro: true }, { surface: 'shoulder' }, { scrape: -1 }, { lean: 1 }]) {
      levels.push(booth.levelDb(booth.cut((await booth.takes.ride(changes))[0], 0.4, 1)));
    }
    return levels;
  });
  for (const level of louder) expect(level - plain).toBeGreaterThan(0.5);
});

test('B1 the engine note drops as the gearbox changes up', async ({ page }) => {
  const [before, after] = await page.evaluate(async () => {
    // Second gear gives way to third at 2.5 s. Four cylinders fire at 372 Hz just before, and at 295 soon after.
    const [sweep] = await booth.takes.sweep('super', 4);
    return [2.35, 2.7].map((from) => booth.centsFrom(booth.cut(sweep, from, from + 0.13), 331, 260));
  });
  expect(before).toBeGreaterThan(100);
  expect(after).toBeLessThan(-100);
});

test('H5 the engine fires at the rate of its revs, and a passing bike pans and drops in pitch', async ({ page }) => {
  const heard = await page.evaluate(async () => {
    const { takes, centsFrom, cut, levelDb } = booth;
    // Four cylinders at 10,000 rpm, then at nine tenths of the dial.
    const [own] = await takes.ride({ revs: 1 });
    const [left, right] = await takes.pass('bike');
    return {
      own: centsFrom(cut(own, 0.5, 1), 333.3),
      coming: centsFrom(cut(right, 1.2, 1.5), 304.3, 250),
      going: centsFrom(cut(right, 2.5, 2.8), 304.3, 250),
      rightwardDb: levelDb(cut(right, 1.95, 2.1)) - levelDb(cut(left, 1.95, 2.1)),
    };
  });
  expect(Math.abs(heard.own)).toBeLessThan(10);
  expect(heard.coming).toBeGreaterThan(100);
  expect(heard.going).toBeLessThan(-100);
  expect(heard.rightwardDb).toBeGreaterThan(4);
});

test('ten races leave as many audio nodes as the first', async ({ page }) => {
  await page.click('button');
  const idle = await page.evaluate(() => booth.plugged.size);
  for (const races of [1, 9]) {
    const busy = await page.evaluate(async (races) => {
      let busy = 0;
      for (let count = 0; count < races; count++) {
        const race = booth.scene(15, 4);
        const before = booth.bars.length;
        await booth.sound.loadSound(race.cast);
        await booth.play(race, (frames) => frames > 5 && booth.bars.length >= before + 3);
        busy = booth.plugged.size;
        booth.sound.stopSound();
      }
      return busy;
    }, races);
    expect(busy).toBeGreaterThan(idle + 8);
    await expect.poll(() => page.evaluate(() => booth.plugged.size)).toBe(idle);
  }
});

test('H5 the song goes on without frames, bar against bar, and a pause holds it', async ({ page }) => {
  await page.click('button');
  await page.evaluate(async () => {
    const race = booth.scene(1, 0, 'wasp', 'seawall-highway');
    await booth.sound.loadSound(race.cast);
    await booth.play(race, () => booth.bars.length > 0);
  });
  await expect.poll(() => page.evaluate(() => booth.bars.length)).toBeGreaterThan(3);
  const [, , [start, seconds], [next]] = await page.evaluate(() => booth.bars);
  expect(next).toBeCloseTo(start + seconds, 6);
  for (const paused of [true, false]) {
    await page.evaluate((paused) => booth.sound.pauseSound(paused), paused);
    await expect
      .poll(() => page.evaluate(() => [...booth.contexts].at(-1)?.state))
      .toBe(paused ? 'suspended' : 'running');
  }
});

for (const state of ['interrupted', 'running']) {
  test(`a context that is ${state} with its clock stopped is replaced after a tap`, async ({ page }) => {
    await page.click('button');
    await page.evaluate((state) => {
      Object.defineProperties([...booth.contexts][0], { state: { value: state }, currentTime: { value: 0 } });
    }, state);
    await page.mouse.click(200, 200);
    await expect.poll(() => page.evaluate(() => [...booth.contexts][1]?.currentTime ?? 0)).toBeGreaterThan(0);
    await page.evaluate(async () => {
      const race = booth.scene(2, 0);
      await booth.sound.loadSound(race.cast);
      await booth.play(race, () => booth.bars.length > 0);
    });
  });
}

test('a race runs where audio cannot start', async ({ page }) => {
  const nodes = await page.evaluate(async () => {
    Object.assign(globalThis, { AudioContext: undefined });
    const race = booth.scene(2, 1);
    await booth.sound.loadSound(race.cast);
    await booth.play(race, (frames) => frames > 2);
    booth.sound.pauseSound(true);
    booth.sound.setVolumes({ music: 0, effects: 1 });
    booth.sound.playMatchFound();
    booth.sound.stopSound();
    return booth.plugged.size;
  });
  expect(nodes).toBe(0);
});
