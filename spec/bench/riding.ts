// An offline race through a real browser: the waits to start, restart and resume, and from a key to the picture.
// Software WebGL is given only a page's first frame to draw, so these are the game's own costs and not a missing GPU's.
import { TICK_MS } from '../../sim/clock.ts';
import { MAX_NPCS } from '../../sim/setup.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { bikeSlot, joinLate, overhear, rideUntil, setupOf } from '../browser/rider.ts';
import { button } from '../browser/saves.ts';
import { drawSparingly, ONLY_THE_FIRST_MS } from '../browser/sparing.ts';
import { READING_MS, secondsToRace } from './press.ts';
import { percentile, row } from './row.ts';

const SIZES = { '15 riders': setupOf('ridge-road', 1, 7), '30 riders, level 5': setupOf('red-canyon', 5, 7, MAX_NPCS) };
const PRESSES = 24;

/** From each key press to the first animation frame that is due to show the bars turned. */
async function keyToFrame(page) {
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForFunction((slot) => heard.frame[slot] === 0, bikeSlot('steer'));
    await page.waitForTimeout(Math.random() * TICK_MS);
    await page.evaluate((slot) => {
      let pressedMs;
      addEventListener('keydown', ({ timeStamp }) => (pressedMs = timeStamp), { once: true, capture: true });
      window.shown = new Promise((resolve) => {
        // A rider who has been knocked off has no bars to turn.
        setTimeout(resolve, 1000, []);
        heard.onFrame = ({ packed }) =>
          packed[slot] !== 0 && requestAnimationFrame(() => resolve(performance.now() - pressedMs));
      });
    }, bikeSlot('steer'));
    const key = press % 2 ? 'KeyA' : 'KeyD';
    await page.keyboard.down(key);
    times.push(await page.evaluate(() => shown));
    await page.keyboard.up(key);
  }
  return times.flat();
}

async function ride(browser, url, size, setup) {
  const page = await browser.newPage({ viewport: { width: 568, height: 320 } });
  page.setDefaultTimeout(40_000);
  await overhear(page);
  await drawSparingly(page, ONLY_THE_FIRST_MS);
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
  await page.keyboard.down('KeyW');
  await page.waitForFunction((slot) => heard.frame[slot] > 5, bikeSlot('speed'));
  const keyMs = await keyToFrame(page);
  await page.keyboard.up('KeyW');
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
  await page.close();
  return [
    row(`${size}: tap on Race to the countdown`, tapS, 's', 1.5),
    row(`${size}: restart`, percentile(restarts, 0.5), 's', 0.3),
    row(`${size}: resuming near the finish, in a fresh page`, resumeS, 's'),
    row(`${size}: key to the frame that shows it, median`, percentile(keyMs, 0.5) / TICK_MS, 'frames', 2),
    row(`${size}: key to the frame that shows it, p95`, percentile(keyMs, 0.95) / TICK_MS, 'frames'),
  ];
}

export async function measure() {
  const game = await startGame();
  const browser = await launchChromium();
  try {
    const rows = [];
    for (const [size, setup] of Object.entries(SIZES)) rows.push(...(await ride(browser, game.url, size, setup)));
    return rows;
  } finally {
    await browser.close();
    await game.stop();
  }
}
