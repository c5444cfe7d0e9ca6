// A race through a real browser: the waits to start, restart and resume, and from a key to the picture.
// Software WebGL is given only a page's first frame to draw, so these are the game's own costs and not a missing GPU's.
import { TICK_MS } from '../../sim/clock.ts';
import { MAX_NPCS } from '../../sim/setup.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { bikeSlot, joinLate, overhear, rideUntil, setupOf } from '../browser/rider.ts';
import { button } from '../browser/saves.ts';
import { drawSparingly, ONLY_THE_FIRST_MS } from '../browser/sparing.ts';
import { startProxy } from '../online/race/proxy.ts';
import { READING_MS, secondsToRace } from './press.ts';
import { percentile, row } from './row.ts';

const SIZES = { '15 riders': setupOf('ridge-road', 1, 7), '30 riders, level 5': setupOf('red-canyon', 5, 7, MAX_NPCS) };
const PRESSES = 40;
const PING_MS = 300;

/** From each key press to the first animation frame that is due to show the bars turned. */
async function keyToFrame(page, label) {
  const times = [];
  await page.keyboard.down('KeyW');
  await page.waitForFunction((slot) => heard.frame[slot] > 5, bikeSlot('speed'));
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForFunction((slot) => heard.frame[slot] === 0, bikeSlot('steer'));
    await page.waitForTimeout(Math.random() * TICK_MS);
    await page.evaluate((slot) => {
      let pressedMs;
      let frames = 0;
      let counting = requestAnimationFrame(function count() {
        counting = requestAnimationFrame(count);
        if (pressedMs) frames++;
      });
      addEventListener('keydown', ({ timeStamp }) => (pressedMs = timeStamp), { once: true, capture: true });
      window.shown = new Promise((resolve) => {
        // A rider who has been knocked off has no bars to turn.
        setTimeout(resolve, 1000, []);
        heard.onFrame = ({ packed }) =>
          packed[slot] !== 0 && requestAnimationFrame(() => resolve({ frames, ms: performance.now() - pressedMs }));
      }).finally(() => cancelAnimationFrame(counting));
    }, bikeSlot('steer'));
    const key = press % 2 ? 'KeyA' : 'KeyD';
    await page.keyboard.down(key);
    times.push(await page.evaluate(() => shown));
    await page.keyboard.up(key);
  }
  await page.keyboard.up('KeyW');
  const [counts, waits] = [({ frames }) => frames, ({ ms }) => ms / TICK_MS].map((read) => times.flat().map(read));
  return [
    row(`${label}: frames drawn from a key to the one that shows it, p95`, percentile(counts, 0.95), 'frames', 2),
    row(`${label}: time until that frame is done, median`, percentile(waits, 0.5), 'frames', 2),
    row(`${label}: the same, p95`, percentile(waits, 0.95), 'frames', 2),
  ];
}

async function openPage(browser) {
  const page = await browser.newPage({ viewport: { width: 568, height: 320 } });
  page.setDefaultTimeout(40_000);
  await overhear(page);
  await drawSparingly(page, ONLY_THE_FIRST_MS);
  return page;
}

async function ride(page, url, size, setup) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page
    .locator('.road')
    .nth(setup.level - 1)
    .click();
  await button(page, `Level ${setup.level}`).click();
  for (let npcs = 14; npcs < setup.npcs; npcs++) await page.locator('.grid-size button').last().click();
  await page.reload();
  await page.waitForTimeout(READING_MS);
  const tapS = await secondsToRace(button(page, 'Race'));
  const keys = await keyToFrame(page, size);
  const restarts = [];
  for (let restart = 0; restart < 5; restart++) {
    await page.keyboard.press('Escape');
    restarts.push(await secondsToRace(button(page, 'Restart')));
  }

  await joinLate(
    page,
    setup,
    rideUntil(setup, ({ bike, status }) => bike.along > 8000 || status.outcome !== 'racing').slice(0, -200),
  );
  await page.getByLabel('Speed').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Restart').waitFor();
  await page.goto(url);
  await page.waitForTimeout(READING_MS);
  const resumeS = await secondsToRace(button(page, 'Resume'), 'pause');
  await button(page, 'Restart').waitFor();
  const farRestartS = await secondsToRace(button(page, 'Restart'));
  await page.close();
  return [
    row(`${size}: tap on Race to the countdown`, tapS, 's', 1.5),
    row(`${size}: restart`, percentile(restarts, 0.5), 's', 0.3),
    row(`${size}: restart from near the finish`, farRestartS, 's', 0.3),
    row(`${size}: resuming near the finish, in a fresh page`, resumeS, 's'),
    ...keys,
  ];
}

async function rideOnline(page, url) {
  const proxy = await startProxy(Number(new URL(url).port), { tripMs: PING_MS }, 1, () => performance.now());
  const pump = setInterval(() => proxy.release(performance.now()), 4);
  try {
    await page.goto(proxy.url);
    await button(page, 'Friend room').click();
    await button(page, 'Start race').click();
    await page.getByRole('timer').filter({ hasText: 'GO' }).waitFor({ state: 'attached' });
    return await keyToFrame(page, `online at a ping of ${PING_MS} ms`);
  } finally {
    clearInterval(pump);
    proxy.close();
  }
}

export async function measure() {
  const game = await startGame(['--drain-seconds', '1']);
  const browser = await launchChromium();
  try {
    const rows = [];
    for (const [size, setup] of Object.entries(SIZES))
      rows.push(...(await ride(await openPage(browser), game.url, size, setup)));
    return [...rows, ...(await rideOnline(await openPage(browser), game.url))];
  } finally {
    await browser.close();
    await game.stop();
  }
}
