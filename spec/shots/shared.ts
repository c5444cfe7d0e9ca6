// Every screen of a shared race with seven bots, on a phone both ways up and on a desktop.

import { launchChromium } from '../browser/chromium.ts';
import { PHONE } from '../browser/rider.ts';
import { visit } from '../online/lobby/visitor.ts';
import { startBot } from '../online/race/bot.ts';
import { startProxy } from '../online/race/proxy.ts';
import { startTestServer } from '../online/server/start.ts';
import { raceOf } from '../online/server/store/races.ts';

const SIZES = [
  { width: 844, height: 390, ...PHONE, columns: 3 },
  { width: 360, height: 640, ...PHONE, columns: 5 },
  { width: 1920, height: 1080, columns: 3 },
];
const SHEET_PX = 1900;
const NAMES = ['Mad Magpie', 'Rusty Gasket', 'WWWWWWWWWWWWWWWW', 'Jo', 'Neon Coyote', 'Iron Mule', 'Zoë'];

async function tour(page, server, stops, snap) {
  const press = (name) => page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  const friends = await Promise.all(NAMES.map((name) => visit(server.url, name)));
  for (const { client } of friends) stops.push(() => client.disconnect());
  const { code } = await friends[0].host({ road: 'seawall-highway', npcs: 7 });
  for (const friend of friends.slice(1)) await friend.join(code);
  const line = await startProxy(server.port, { tripMs: 60 }, 0, Date.now);
  const timer = setInterval(() => line.release(Date.now()), 4);
  stops.push(line.close, () => clearInterval(timer));
  await page.goto(`${line.url}/?room=${code}`);
  const { members } = await friends[0].sees(({ room }) => room?.members.length === 8 && room);
  const grudges = [
    { attacker: members[7].rider, victim: members[1].rider, knockOffs: 3 },
    { attacker: members[2].rider, victim: members[7].rider, knockOffs: 12 },
  ];
  await server.store.recordRace({ ...raceOf(members.map(({ rider }, at) => [{ number: rider }, at + 1])), grudges });
  friends[0].ask({ type: 'start' });
  const seats = await Promise.all(friends.map((friend) => friend.seat()));
  const bots = seats.map((seat, person) => startBot(seat, { progress: Math.min(1, 0.3 + person / 5) }));
  stops.push(...bots.map(({ stop }) => stop));
  if (await page.evaluate(() => navigator.maxTouchPoints)) await page.getByRole('button', { name: /^Touch/ }).tap();
  await snap('.loading-cards small');

  for (const bot of bots) bot.client.setProgress(1);
  await page.locator('.corner-list').waitFor();
  bots[3].client.leave();
  for (const person of [1, 2, 4]) bots[person].client.say(person + 1);
  await snap('.chat-lines p + p + p');
  await press('Say');
  await snap('.say-lines');
  await press('Say');
  line.setDown(true);
  await snap('.reconnecting');
  line.setDown(false);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await snap('.queue-bar');
  await press('Rejoin');
  await page.locator('.corner-list').waitFor();
  await press('Pause or leave');
  await snap('.leave-question');
  await press('Leave');
  await snap('.result');
  await press('Watch the rest');
  await snap('.watch-bar');
  await server.stop();
  await snap('text=Race stopped');
}

export async function shoot(sizes = SIZES) {
  const browser = await launchChromium();
  try {
    for (const { width, height, columns, ...device } of sizes) {
      const server = await startTestServer({ timings: { longestLoadMs: 120_000 } });
      const stops = [server.stop];
      const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: 'block', ...device });
      page.setDefaultTimeout(120_000);
      page.on('pageerror', (error) => console.error(error));
      const pictures = [];
      async function snap(selector) {
        await page.locator(selector).first().waitFor();
        await page.waitForTimeout(400);
        const picture = await page.screenshot({ type: 'jpeg', quality: 88, animations: 'disabled' });
        pictures.push(`<img width="100%" src="data:image/jpeg;base64,${picture.toString('base64')}">`);
      }
      try {
        await tour(page, server, stops, snap);
      } finally {
        await page.close();
        for (const stop of stops.reverse()) await stop();
      }
      const sheet = await browser.newPage({ viewport: { width: SHEET_PX, height: 100 } });
      await sheet.setContent(
        `<body style="margin:0;display:grid;gap:8px;grid-template-columns:repeat(${columns},1fr)">${pictures.join('')}`,
      );
      await sheet.screenshot({ path: `.shots/shared-${width}x${height}.png`, fullPage: true });
      await sheet.close();
    }
  } finally {
    await browser.close();
  }
}
