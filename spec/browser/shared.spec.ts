// One browser in a shared race with bots. online.spec.ts has two browsers race each other.

import { AWAY, BRAKE, THROTTLE } from '../../sim/controls.ts';
import { acceptAll, visit } from '../online/lobby/visitor.ts';
import { startBot } from '../online/race/bot.ts';
import { startTestServer } from '../online/server/start.ts';
import { raceOf } from '../online/server/store/races.ts';
import { saved } from './checks.ts';
import { test as base, expect } from './fixtures.ts';
import { PHONE } from './rider.ts';
import { button } from './saves.ts';

const PATIENT = { timeout: 60_000 };

const test = base.extend({
  /** Starts a server, and a friend-room race between a bot called Jackdaw and the page. */
  meet: async ({ page }, use) => {
    const stops = [];
    await use(async (raceLength, plan, before = () => {}) => {
      const server = await startTestServer({ raceLength });
      const friend = await visit(server.url, 'Jackdaw');
      stops.push(server.stop, () => friend.client.disconnect());
      const { code } = await friend.host(plan);
      await page.goto(`${server.url}/?room=${code}`);
      const { members } = await friend.sees(({ room }) => room?.members.length === 2 && room);
      await before(server, members);
      friend.ask({ type: 'start' });
      const bot = startBot(await friend.seat(), { progress: 0.5 });
      stops.push(bot.stop);
      return { server, bot };
    });
    for (const stop of stops.reverse()) await stop();
  },
});
test.use({ viewport: { width: 560, height: 320 }, serviceWorkers: 'block' });

test('N6 N7 H8 F3 N15 a rider chats, reloads, leaves, watches on, and sees the race stopped', async ({
  page,
  meet,
  expectedErrors,
}) => {
  const { server, bot } = await meet(undefined, { npcs: 1, traffic: false });
  const list = page.locator('.corner-list').getByRole('listitem');
  const used = () => bot.mirror.worlds.inputs[1];
  bot.client.setProgress(1);
  await expect(list).toHaveCount(2, PATIENT);
  await expect(page.locator('.chat .round-trip')).toHaveText(/\d+ ms/);

  await page.keyboard.press('3');
  await expect.poll(() => bot.said, PATIENT).toEqual([[1, 2]]);
  bot.client.say(6);
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText('Jackdaw Eat my dust!');

  await page.reload();
  await expect(list).toHaveCount(2, PATIENT);
  await expect.poll(() => used() & AWAY, PATIENT).toBe(0);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('alertdialog', { name: 'Leave the race?' })).toBeVisible();
  await page.keyboard.down('ArrowDown');
  await expect.poll(used, PATIENT).toBe(BRAKE);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Left' })).toBeVisible();
  await expect.poll(() => bot.status.standings.at(-1), PATIENT).toMatchObject({ rider: 1, outcome: 'left' });

  await button(page, 'Watch the rest').click();
  const watching = page.locator('.watch-bar').getByRole('status');
  await expect(watching).toContainText('Jackdaw', PATIENT);
  await expect(list.first()).toHaveAttribute('aria-current', 'true');
  await expect(list.last()).toHaveAttribute('data-outcome', 'left');
  await page.keyboard.press('ArrowLeft');
  await expect(watching).toContainText(bot.mirror.race.entrants[2].name);

  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  await server.stop();
  await expect(page.getByRole('heading', { name: 'Race stopped' })).toBeVisible(PATIENT);
  expect(server.logged.filter(({ event }) => event === 'mismatch')).toEqual([]);
  expect(server.logged.filter(({ event }) => event === 'race-summary')[1].connections).toBe(2);
});

test('N10 O3 O7 an old victim is cold while loading, and a finish qualifies and counts', async ({ page, meet }) => {
  const { bot } = await meet(60, { npcs: 0, road: 'orchard-valley' }, ({ store }, [jackdaw, player]) => {
    const grudges = [{ attacker: player.rider, victim: jackdaw.rider, knockOffs: 3 }];
    return store.recordRace({
      ...raceOf([
        [{ number: player.rider }, 1],
        [{ number: jackdaw.rider }, 2],
      ]),
      grudges,
    });
  });
  await expect(page.locator('.loading-cards li').first()).toContainText('You 3–0', PATIENT);
  await expect(page.getByRole('progressbar', { name: 'Jackdaw loading' })).toHaveAttribute('aria-valuenow', '50');
  await expect(page.locator('.remark figcaption')).toHaveText('Jackdaw');
  bot.client.setProgress(1);
  await expect(page.locator('.corner-list')).toContainText('3–0', PATIENT);
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => bot.mirror.worlds.inputs[1], PATIENT).toBe(THROTTLE);
  await expect(page.getByText('on the leaderboard')).toBeVisible(PATIENT);
  await expect(page.getByText('Qualified on Orchard Valley at level 1.')).toBeVisible();
  await button(page, 'Back to the room').click();
  await expect(page.getByLabel('Room code')).toBeVisible();

  await expect.poll(() => saved(page, 'replay')).toMatchObject([{ kind: 'online', rider: 1, outcome: 'finished' }]);
  await page.goto(new URL('?screen=replays', page.url()).href);
  await button(page, 'Watch Orchard Valley').click();
  await button(page, 'Previous rider').click();
  await expect(page.getByLabel('Watching')).toHaveText('Jackdaw');
});

test('N5 N11 someone who is queued sees the newest race, watches it or rides solo, until a match is found', async ({
  page,
}) => {
  let nowMs = 0;
  const server = await startTestServer({ lobbyClock: () => nowMs });
  const [racer, second] = await Promise.all([visit(server.url, 'Jackdaw'), visit(server.url, 'Rook')]);
  await racer.queue();
  nowMs += 5000;
  const bot = startBot((await acceptAll([racer]))[0]);
  await page.goto(server.url);
  await page.getByRole('button', { name: 'People only' }).click();
  const preview = page.locator('.race-preview');
  await expect(preview).toContainText(/Ridge Road · Jackdaw \d+\w+ of 15/, PATIENT);
  const grid = await preview.locator('div').innerHTML();
  await expect.poll(() => preview.locator('div').innerHTML(), PATIENT).not.toBe(grid);

  const queue = page.getByRole('complementary', { name: 'Queue' });
  await button(page, 'Live').click();
  await page.getByRole('button', { name: /^Watch/ }).click();
  await expect(page.locator('.watch-bar')).toContainText('Jackdaw', PATIENT);
  await expect(queue).toContainText('Waiting for a second rider');
  await page.keyboard.press('Escape');

  await button(page, 'Ride solo').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible(PATIENT);
  await second.queue({ pool: 'people' });
  nowMs += 10_000;
  await expect(page.locator('.pause')).toBeAttached();
  await button(page, 'Accept').click();
  await acceptAll([second]);
  await expect(page.locator('.loading-cards')).toContainText('Rook', PATIENT);
  await page.close();
  bot.stop();
  for (const { client } of [racer, second]) client.disconnect();
  await server.stop();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('A2 a guest whose first race is online is asked how to steer, and gets the full screen', async ({
    page,
    meet,
  }) => {
    const { bot } = await meet(undefined, { npcs: 0, traffic: false });
    await page.getByRole('button', { name: /^Touch/ }).tap(PATIENT);
    bot.client.setProgress(1);
    await expect(button(page, 'Punch')).toBeVisible(PATIENT);
    await button(page, 'Punch').tap();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });
});
