// One browser in a shared race with bots. The lobby's own spec has two browsers race each other.
import { AWAY, BRAKE, THROTTLE } from '../../sim/controls.ts';
import { acceptAll, visit } from '../online/lobby/visitor.ts';
import { startBot } from '../online/race/bot.ts';
import { startTestServer } from '../online/server/start.ts';
import { raceOf } from '../online/server/store/races.ts';
import { test as base, expect } from './fixtures.ts';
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
});

test('N5 someone who is queued sees the newest race move', async ({ page }) => {
  const server = await startTestServer();
  const racer = await visit(server.url, 'Jackdaw');
  await racer.queue();
  await page.goto(server.url);
  await page.getByRole('button', { name: 'People only' }).click();
  const bot = startBot((await acceptAll([racer]))[0]);
  const preview = page.locator('.race-preview');
  await expect(preview).toContainText(/Ridge Road · Jackdaw \d+\w+ of 15/, PATIENT);
  const grid = await preview.locator('div').innerHTML();
  await expect.poll(() => preview.locator('div').innerHTML(), PATIENT).not.toBe(grid);
  await page.close();
  bot.stop();
  racer.client.disconnect();
  await server.stop();
});
