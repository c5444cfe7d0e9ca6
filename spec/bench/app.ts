// The installed app through a real browser: its download, a first visit on a slow link, each screen, and the save
// at a usual size and at ten times that.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { precachedFiles } from '../browser/precache.ts';
import { button, chooseFile, exportFile, madeUpSave } from '../browser/saves.ts';
import { newCareer } from '../sim/career/campaign.ts';
import { msToShow } from './press.ts';
import { percentile, row, timed } from './row.ts';

const DOWNLOAD_BUDGET_KB = 500;
const USUAL_RACES = 500;
const RACES_A_CAREER = 100;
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

/** Each door of the home screen, and what shows that its screen is whole. The `replays` topic fills that shelf. */
const SCREENS = {
  Career: '.season-board',
  'Daily race': '.ladder[aria-busy=false]',
  Leaderboard: '.ladder[aria-busy=false]',
  History: '.past-races',
  Settings: '.slider',
  Privacy: '.toggle',
  'Move save': '.paste',
  Live: '.sign.empty',
  'Friend room': '.qr',
};
const CAREER_TABS = { Rivals: '.rival-wall', Careers: '.licences', Garage: '.curves' };
/** A store keeps what it has read for a second after its screen has gone, which would flatter the next. */
const FORGOTTEN_MS = 1100;
const HOME = '.postcard .sticker';

function saveOf(races) {
  const save = JSON.parse(madeUpSave(races));
  save.records.career = Array.from({ length: races / RACES_A_CAREER }, (_, seed) => {
    return { id: `career-${seed}`, at: seed, trail: '', career: newCareer({}, seed), spares: [] };
  });
  return JSON.stringify(save);
}

async function withSave(browser, url, races) {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' });
  const tap = (name, selector) => msToShow(button(page, name), selector);
  await page.goto(`${url}?screen=transfer`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const save = saveOf(races);
  const ms = {};
  ms['reading a file'] = await timed(() => chooseFile(page, save).then(() => button(page, 'Import').waitFor()));
  ms.import = await tap('Import', '.toast');
  ms['export as a link'] = await tap('Make a link', 'input[readonly]');
  ms['export as a file'] = await timed(() => exportFile(page));
  ms['home screen'] = await tap('Back', HOME);
  ms['saving a change'] = percentile(await saving(page), 0.5);
  await page.reload({ waitUntil: 'commit' });
  const opened = await page.waitForFunction((home) => document.querySelector(home) && performance.now(), HOME);
  ms['opening the game'] = await opened.jsonValue();
  await page.locator('.lamp.on').waitFor();
  for (const [door, selector] of Object.entries(SCREENS)) {
    await page.waitForTimeout(FORGOTTEN_MS);
    ms[`${door} screen`] = await tap(door, selector);
    await tap('Back', HOME);
  }
  await tap('Career', SCREENS.Career);
  for (const [tab, selector] of Object.entries(CAREER_TABS)) ms[`Career’s ${tab} tab`] = await tap(tab, selector);
  await page.close();
  return [
    ...Object.entries(ms).map(([what, value]) => row(`${races} races saved: ${what}`, value, 'ms')),
    row(`${races} races saved: file`, save.length / 1000, 'kB'),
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
