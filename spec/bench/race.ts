// What the whole page spends on each frame as the field leaves the grid, and what it keeps from one race to the next.
import { randomInt } from 'node:crypto';
import { MAX_NPCS, ROAD_IDS } from '../../sim/setup.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { linkTo, overhear, setupOf } from '../browser/rider.ts';
import { button } from '../browser/saves.ts';
import { drawSparingly, ONLY_THE_FIRST_MS } from '../browser/sparing.ts';
import { choosePhoneDetail, countCompiles, frameRows, traceFrames } from './frames.ts';
import { secondsToRace } from './press.ts';
import { row } from './row.ts';

const SIZES = { '15 riders': [1, 14], '30 riders, level 5': [5, MAX_NPCS] };
const RACES = 10;
/** What the engine itself keeps as it warms up: compiled code and caches. */
const HEAP_NOISE_KB = 50;

async function openPage(browser) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  page.setDefaultTimeout(120_000);
  await drawSparingly(page, ONLY_THE_FIRST_MS);
  return page;
}

async function scriptPerFrame(page, url) {
  await countCompiles(page);
  await choosePhoneDetail(page, url);
  const rows = [];
  for (const [size, [level, npcs]] of Object.entries(SIZES)) {
    for (const road of ROAD_IDS) {
      await page.goto(url + linkTo(setupOf(road, level, randomInt(2 ** 31), npcs)));
      await page.getByRole('timer').filter({ hasText: '2' }).waitFor({ state: 'attached' });
      rows.push(...frameRows(`${road}, ${size}`, await traceFrames(page)));
    }
  }
  await page.close();
  return rows;
}

async function heapGrowth(page, url) {
  const devtools = await page.context().newCDPSession(page);
  await overhear(page);
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await secondsToRace(button(page, 'Race'));
  const heapsKb = [];
  for (let race = 1; race <= 2 * RACES; race++) {
    await page.keyboard.press('Escape');
    await button(page, 'Leave').dispatchEvent('click');
    await page.locator('.result').waitFor();
    if (race % RACES === 0) {
      await devtools.send('HeapProfiler.collectGarbage');
      heapsKb.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1000);
    }
    await secondsToRace(button(page, 'Race again'));
  }
  await page.close();
  return row('heap growth over ten races, per race', (heapsKb[1] - heapsKb[0]) / RACES, 'kB', HEAP_NOISE_KB);
}

export async function measure() {
  const game = await startGame();
  const browser = await launchChromium();
  try {
    const frames = await scriptPerFrame(await openPage(browser), game.url);
    return [...frames, await heapGrowth(await openPage(browser), game.url)];
  } finally {
    await browser.close();
    await game.stop();
  }
}
