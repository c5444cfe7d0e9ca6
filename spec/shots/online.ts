// Every lobby screen and its states, with other people about: one sheet for each size.

import { launchChromium } from '../browser/chromium.ts';
import { button } from '../browser/saves.ts';
import { acceptAll, visit } from '../online/lobby/visitor.ts';
import { startBot } from '../online/race/bot.ts';
import { startTestServer } from '../online/server/start.ts';

const SIZES = [
  { width: 360, height: 640, columns: 6 },
  { width: 844, height: 390, columns: 3 },
  { width: 1920, height: 1080, columns: 3 },
];
const SHEET_PX = 2000;
const NAMES = ['Mad Magpie', 'Rusty Gasket', 'WWWWWWWWWWWWWWWW', 'Jo', 'Neon Coyote', 'Iron Mule', 'Sly Gecko', 'Zoë'];

async function tour(page, server, pass, snap) {
  const visitors = [];
  const bots = [];
  async function people(count) {
    const arrivals = await Promise.all(NAMES.slice(0, count).map((name) => visit(server.url, name)));
    visitors.push(...arrivals);
    return arrivals;
  }
  async function startRace(count, vote) {
    const riders = await people(count);
    for (const rider of riders) await rider.queue(vote);
    pass(10_000);
    const seats = await acceptAll(riders);
    bots.push(...seats.slice(0, 3).map((seat) => startBot(seat)));
  }

  await page.goto(`${server.url}/live`);
  await snap('The roads are quiet');
  await startRace(2, { road: 'red-canyon', level: 3, pool: 'people' });
  await startRace(8, { road: 'seawall-highway' });
  await startRace(1, { road: 'gold-town', level: 5 });
  await snap('3 races');
  await button(page, 'Back').click();
  await page.getByRole('button', { name: 'People only' }).click();
  await snap('Waiting for a second rider');
  const others = await people(4);
  for (const other of others) await other.queue({ pool: 'people' });
  pass(10_000);
  for (const other of others.slice(1)) await other.found().then(() => other.ask({ type: 'accept' }));
  await snap('5 riders');
  await button(page, 'Decline').click();

  await button(page, 'Join by code').click();
  await page.getByLabel('Code or link').fill('k7m 4xq');
  await button(page, 'Join').click();
  await snap('No room has that code');
  await button(page, 'Cancel').click();
  await button(page, 'Friend room').click();
  await snap('Nobody else yet');
  const code = await page.getByLabel('Room code').textContent();
  const friends = await people(5);
  for (const friend of friends) await friend.join(code);
  friends[3].ask({ type: 'away', away: true });
  await page.getByRole('switch').click();
  await snap('Away');
  await button(page, 'Back').click();
  await page.goto(`${server.url}/?room=${code}`);
  await snap('Waiting for');

  await page.context().setOffline(true);
  await snap('You are offline');
  await button(page, 'Back').click();
  await snap('Online play needs a network');
  await page.route('**/api/server', (route) => route.fulfill({ json: { protocol: 999, rules: 999 } }));
  await page.context().setOffline(false);
  await snap('This app is older');
  await page.goto(`${server.url}/?room=nope`);
  await snap('That is not a room code');
  for (const bot of bots) bot.stop();
  for (const visitor of visitors) visitor.client.disconnect();
}

export async function shoot() {
  const browser = await launchChromium();
  try {
    for (const { width, height, columns } of SIZES) {
      let nowMs = 0;
      const server = await startTestServer({ lobbyClock: () => nowMs });
      const page = await browser.newPage({
        viewport: { width, height },
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
      });
      const pictures = [];
      async function snap(words) {
        await page.getByText(words).first().scrollIntoViewIfNeeded();
        await page.waitForTimeout(400);
        pictures.push(`<img width="100%" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`);
      }
      await tour(page, server, (ms) => (nowMs += ms), snap).finally(server.stop);
      await page.goto('about:blank');
      await page.setViewportSize({ width: SHEET_PX, height: 100 });
      await page.setContent(
        `<body style="margin:0;display:grid;gap:8px;grid-template-columns:repeat(${columns},1fr)">${pictures.join('')}`,
      );
      await page.screenshot({ path: `.shots/online-${width}x${height}.png`, fullPage: true });
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
