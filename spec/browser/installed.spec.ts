import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { ROADS } from '../../sim/road/roads.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { ticketInHand } from './checks.ts';
import { launchOptions } from './chromium.ts';
import { expect, test } from './fixtures.ts';
import { precachedFiles } from './precache.ts';
import { button } from './saves.ts';
import { startStaticHost } from './static-host.ts';

test.use({ viewport: { width: 480, height: 270 } });

const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const speed = async (page) => Number.parseInt(await page.getByLabel('Speed').textContent(), 10);

async function startRace(page) {
  await button(page, 'Race').click();
  await page.getByLabel('Speed').waitFor();
}

async function getMoving(page) {
  await page.keyboard.down('KeyW');
  await expect.poll(() => speed(page)).toBeGreaterThan(20);
}

async function leaveRace(page) {
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await button(page, 'Menu').click();
}

async function expectRacesInHistory(page, count) {
  await button(page, 'History').click();
  await expect(page.getByRole('listitem')).toHaveCount(count);
}

/** Visits once, takes the network and the browser's own cache away, starts a race on each road and opens each screen. */
async function playOffline(page, url, roads, unplug) {
  const context = page.context();
  const failed = [];
  context.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounded = this.context instanceof AudioContext && this.context.state === 'running';
      start.apply(this, args);
    };
  });
  await page.goto(url);
  await stored(page);
  await unplug();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
  // Left attached, it would tell each new page that it is online.
  await devTools.detach();
  await context.setOffline(true);
  context.on('requestfailed', (request) => failed.push(request.url()));
  await page.reload();
  for (const road of roads) {
    await button(page, ROADS[road].name).click();
    await page.evaluate(() => (window.sounded = false));
    await startRace(page);
    await page.waitForFunction(() => window.sounded);
    await leaveRace(page);
  }
  for (const door of ['Career', 'Daily race', 'Leaderboard', 'Replays', 'Settings']) {
    await button(page, door).click();
    await button(page, 'Back').click();
  }
  await expect(page.locator('.postcard img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
    .toEqual(['loaded', 'loaded']);
  expect(failed).toEqual([]);
}

test('A1 every built file is precached, but for what only installing or a static host needs', () => {
  const built = readdirSync('dist/site', { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  const needed = built.filter((file) => file.includes('.') && !/^install\/|^sw\.js|\.(br|gz)$/.test(file));
  expect(precachedFiles().sort()).toEqual(needed.sort());
});

test('A1 Chromium finds the game installable, and every picture in its manifest is there', async ({ game }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const [page] = context.pages();
  await page.goto(game.url);
  await stored(page);
  const devTools = await context.newCDPSession(page);
  expect((await devTools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }
  // The server's own pages are not swallowed.
  expect((await page.goto(`${game.url}healthz`)).fromServiceWorker()).toBe(false);
  await context.close();
});

test('A1 offline after one visit, every road starts with sound and type, and no request fails', async ({
  page,
  game,
}) => {
  // With the ticket in hand, no request is still on its way.
  await playOffline(page, game.url, ROAD_IDS, () => ticketInHand(page));
});

test('A1 the same from a sub-path of a plain static host, with online play shown as unavailable', async ({ page }) => {
  const host = await startStaticHost();
  await playOffline(page, host.url, ['red-canyon'], async () => {
    await expect(page.locator('.lamp.none')).toBeVisible();
    await expect(button(page, 'Live')).toBeDisabled();
    host.stop();
  });
  expect(host.missed).toEqual([]);
});

test('A4 a second build arrives mid-race with two tabs open, waits for the race, and loses nothing', async ({
  page,
  context,
}, info) => {
  // Every file gets another name, as after a real change.
  const outDir = resolve(info.outputPath('second'));
  await build({
    logLevel: 'silent',
    build: { outDir, rolldownOptions: { output: { hashCharacters: 'hex' } } },
    plugins: [{ name: 'second', transformIndexHtml: (html) => html.replace('<body', '<body data-build="second"') }],
  });
  const host = await startStaticHost();
  const menus = await context.newPage();
  await menus.goto(host.url);
  await stored(menus);
  await button(menus, 'Level 2').click();
  await page.goto(host.url);
  await startRace(page);
  await getMoving(page);

  host.folder = outDir;
  await menus.evaluate(() => dispatchEvent(new Event('online')));
  await button(menus, 'Update').click();
  await expect(menus.getByText('your other tab')).toBeVisible();
  const distance = await page.getByLabel('Distance').textContent();
  await page.keyboard.down('KeyW');
  await expect(page.getByLabel('Distance')).not.toHaveText(distance);
  for (const tab of [page, menus]) await expect(tab.locator('body')).not.toHaveAttribute('data-build');

  await leaveRace(page);
  for (const tab of [page, menus]) await expect(tab.locator('body')).toHaveAttribute('data-build', 'second');
  await expect(button(page, 'Level 2')).toHaveAttribute('aria-pressed', 'true');
  await expectRacesInHistory(menus, 1);
  host.stop();
});

test('a chunk that has gone from the host is tried once more, and then named', async ({
  newPlayer,
  expectedErrors,
}) => {
  expectedErrors.push(/settings-screen.*\.js/);
  const page = await newPlayer({ serviceWorkers: 'block' });
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  await page.route('**/settings-screen*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/?screen=settings', { waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await expect(page.getByRole('alert')).toContainText('Could not load the settings');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  expect(loads).toBe(3);
});

test('a screen whose code arrives between its first render and its first effect still opens', async ({ newPlayer }) => {
  const page = await newPlayer({ serviceWorkers: 'block' });
  await page.clock.install({ time: 0 });
  const held = new Promise((resolve) => page.route('**/settings-screen*.js', resolve));
  await page.goto('/');
  const chunk = await held;
  // Effects wait for a timer, and rendering does not.
  await page.clock.pauseAt(3_600_000);
  await button(page, 'Settings').click();
  await expect(page.getByText('Loading the settings')).toBeVisible();
  await chunk.continue();
  await page.evaluate((url) => import(url).then(() => {}), chunk.request().url());
  await page.clock.resume();
  await expect(page.getByRole('heading', { name: 'Settings', exact: true })).toBeVisible();
});

test('A1 a first download that breaks off is tried again when the network is back', async ({ page }) => {
  const host = await startStaticHost();
  host.withheld = /career-screen/;
  await page.goto(host.url);
  await expect.poll(() => host.missed).not.toEqual([]);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  host.withheld = null;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  host.stop();
});

test('a browser that is too old is told so, whether or not it can read the game’s script', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/SyntaxError|Unexpected/);
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('This browser is too old');
  await page.route('**/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'class {#' }));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This browser is too old');
});

test('S9 full storage is reported, and the game still plays', async ({ page, context, game, expectedErrors }) => {
  // The quota is set from a page that has no icon and stores nothing.
  expectedErrors.push(/favicon/);
  const devTools = await context.newCDPSession(page);
  await page.goto('/api/server');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(game.url).origin, quotaSize: 1 });
  await page.goto('/');
  await expect(page.getByText('this device is out of storage')).toBeVisible();
  await startRace(page);
  await leaveRace(page);
  await expectRacesInHistory(page, 1);
});

test('S9 refused storage is reported, and the game still plays', async ({ page }) => {
  await page.addInitScript(() => {
    for (const storage of ['indexedDB', 'sessionStorage', 'localStorage']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/');
  await expect(page.getByText('the browser refused storage')).toBeVisible();
  await startRace(page);
  await leaveRace(page);
  await expectRacesInHistory(page, 1);
});

test('A6 a race paused under other rules is offered again from the start, at no cost', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Race').waitFor();
  await page.evaluate(async () => {
    const setup = {
      road: 'gold-town',
      level: 2,
      seed: 8,
      people: [{ name: 'Me', leathers: 0 }],
      npcs: 3,
      traffic: true,
    };
    const paused = { ride: { kind: 'arcade', setup }, inputs: new Uint16Array(900).fill(32), rules: 0, at: 1 };
    const database = await new Promise((resolve) => {
      indexedDB.open('hard-shoulder').onsuccess = ({ target }) => resolve(target.result);
    });
    const transaction = database.transaction('records', 'readwrite');
    transaction.objectStore('records').put(paused, ['paused', 'arcade/gold-town/2/8/3']);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
  await page.reload();
  await expect(page.getByText('An update has changed the rules, so your race on Gold Town, level 2')).toBeVisible();
  await button(page, 'Start again').click();
  await expect(page.getByLabel('Distance')).toHaveText(/^0\.0/);
  await expect(button(page, 'Resume')).toBeHidden();
});
