// The installed app through a real browser: its download, a first visit on a slow link, each screen, and the save
// at a usual size and at ten times that.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { precachedFiles } from '../browser/precache.ts';
import { button, chooseFile, exportFile, madeUpSave } from '../browser/saves.ts';
import { percentile, row } from './row.ts';

const DOWNLOAD_BUDGET_KB = 500;
const USUAL_RACES = 500;
/** Lighthouse's "slow 4G". */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PARTS = { scripts: /\.js$/, styles: /\.css$/, type: /\.woff2$/, pictures: /\.(webp|svg|png)$/ };

function download() {
  const sizes = [...precachedFiles(), 'sw.js'].map((file) => [
    file,
    brotliCompressSync(readFileSync(`dist/site/${file}`)).length,
  ]);
  const kB = (pattern) =>
    sizes.filter(([file]) => pattern.test(file)).reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
  return [
    row('download: the whole game, brotli', kB(/./), 'kB', DOWNLOAD_BUDGET_KB),
    ...Object.entries(PARTS).map(([part, pattern]) => row(`download: ${part}`, kB(pattern), 'kB')),
  ];
}

async function firstVisit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(url, { waitUntil: 'commit' });
  const since = async (condition) => (await (await page.waitForFunction(condition)).jsonValue()) / 1000;
  const home = await since(() => document.querySelector('.race-button') && performance.now());
  // The service worker is registered once the race's own code has arrived.
  const whole = await since(() => navigator.serviceWorker.controller && performance.now());
  await page.reload({ waitUntil: 'commit' });
  const again = await since(() => document.querySelector('.race-button') && performance.now());
  await page.close();
  return [
    row('first visit on slow 4G: home screen', home, 's'),
    row('first visit on slow 4G: ready to play offline', whole, 's'),
    row('later visit: home screen', again, 's'),
  ];
}

/** From pressing the button to the frame after `selector` first matches, timed inside the page. */
function press(page, name, selector) {
  return button(page, name).evaluate(async (control, selector) => {
    const startMs = performance.now();
    control.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - startMs;
  }, selector);
}

/** From choosing a level to the moment that another tab hears it has been written. */
function saving(page) {
  return page.evaluate(async () => {
    const times = [];
    const otherTab = new BroadcastChannel('hard-shoulder-save');
    for (const level of [...document.querySelectorAll('.levels button')].reverse()) {
      const startMs = performance.now();
      level.click();
      await new Promise((resolve) => otherTab.addEventListener('message', resolve, { once: true }));
      times.push(performance.now() - startMs);
    }
    return times;
  });
}

async function withSave(browser, url, races) {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' });
  await page.goto(`${url}?screen=transfer`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await chooseFile(page, madeUpSave(races));
  const ms = { import: await press(page, 'Import', '.toast') };
  ms['export as a link'] = await press(page, 'Make a link', 'input[readonly]');
  const fileKb = (await exportFile(page)).length / 1000;
  ms['home screen'] = await press(page, 'Back', '.postcard .sticker');
  ms['saving a change'] = percentile(await saving(page), 0.5);
  for (const [door, selector] of Object.entries({
    History: '.past-races',
    Settings: '.slider',
    Privacy: '.toggle',
    'Move save': '.paste',
  })) {
    ms[`${door} screen`] = await press(page, door, selector);
    await press(page, 'Back', '.postcard .sticker');
  }
  await page.close();
  return [
    ...Object.entries(ms).map(([what, value]) => row(`${races} races saved: ${what}`, value, 'ms')),
    row(`${races} races saved: file`, fileKb, 'kB'),
  ];
}

export async function measure() {
  const game = await startGame();
  const browser = await launchChromium();
  try {
    return [
      ...download(),
      ...(await firstVisit(browser, game.url)),
      ...(await withSave(browser, game.url, USUAL_RACES)),
      ...(await withSave(browser, game.url, USUAL_RACES * 10)),
    ];
  } finally {
    await browser.close();
    await game.stop();
  }
}
