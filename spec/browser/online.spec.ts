// Real browsers against each other, on a real server: through a pool, and through an invite.
import { TICK_MS } from '../../sim/clock.ts';
import { startTestServer } from '../online/server/start.ts';
import { brawlIn } from './brawler.ts';
import { test as base, expect } from './fixtures.ts';
import { button } from './saves.ts';
import { startStaticHost } from './static-host.ts';

const SMALL = { viewport: { width: 480, height: 270 }, serviceWorkers: 'block', reducedMotion: 'reduce' };

const test = base.extend({
  /** The lobby's clock moves only by `pass`, and loading waits for everyone, so that no page can be too slow. */
  serve: async ({ playwright: _ }, use) => {
    const servers = [];
    await use(async (raceLength) => {
      let nowMs = 0;
      const server = await startTestServer({
        raceLength,
        lobbyClock: () => nowMs,
        timings: { longestLoadMs: 200_000 },
      });
      servers.push(server);
      return { ...server, pass: (ms) => (nowMs += ms) };
    });
    for (const server of servers) await server.stop();
  },
});
test.use(SMALL);

const each = (pages, step) => Promise.all(pages.map(step));
const standingsOn = async (page) =>
  (await page.getByRole('region', { name: 'Standings' }).locator('tbody tr').allTextContents()).map((line) =>
    line.replace(' (you)', ''),
  );
const logged = (server, wanted) => server.logged.filter(({ event }) => event === wanted);

test('N3 N9 N10 N11 two browsers queue, start together, trade blows and agree, while a third watches', async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(260);
  const [watcher, ...riders] = await Promise.all([newPlayer(SMALL), newPlayer(SMALL), newPlayer(SMALL)]);
  await watcher.goto(`${server.url}/live`);
  await each(riders, async (page) => {
    await page.goto(server.url);
    await page.getByRole('button', { name: 'People only' }).click();
  });
  await each(riders, (page) => expect(page.getByRole('complementary', { name: 'Queue' })).toContainText('2 of 8'));
  const records = await each(riders, brawlIn);
  // A dialog that is open when the race comes must not keep it from being ridden.
  await button(riders[1], 'Join by code').click();
  server.pass(10_000);
  await button(riders[0], 'Accept').click();
  await expect(riders[1].getByRole('img', { name: '1 of 2 accepted' })).toBeVisible();
  await button(riders[1], 'Accept').click();
  await watcher.getByRole('button', { name: /^Watch/ }).click();

  await expect(watcher.locator('.watch-bar')).toContainText('Watching');
  await expect(riders[1].locator('dialog')).toHaveCount(0);
  await each(riders, (page) => expect(page.getByText('on the leaderboard')).toBeVisible({ timeout: 120_000 }));
  await expect(watcher.getByRole('heading', { name: 'Race over' })).toBeVisible();

  const [one, other] = await each(records, (read) => read());
  expect(Math.abs(one.goMs - other.goMs)).toBeLessThan(TICK_MS);
  for (const { blows } of [one, other]) expect(new Set(blows)).toEqual(new Set(['0 hit 1', '1 hit 0']));
  const [seen, ...ridden] = await each([watcher, ...riders], standingsOn);
  expect(seen).toEqual([expect.stringMatching(/^1.*\d:\d\d/), expect.stringMatching(/^2.*\d:\d\d/)]);
  expect(ridden).toEqual([seen, seen]);
  expect(logged(server, 'mismatch')).toEqual([]);
  await expect(button(watcher, 'Queue again')).toHaveCount(0);
  await button(riders[0], 'Queue again').click();
  await expect(riders[0].getByRole('complementary', { name: 'Queue' })).toContainText('Waiting for a second rider');
});

test('F1 F2 G3 two browsers meet by an invite link, race, and rematch with the scores kept', async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(40);
  const pair = await Promise.all([newPlayer(SMALL), newPlayer(SMALL)]);
  const [host, guest] = pair;
  await host.goto(server.url);
  await button(host, 'Friend room').click();
  await expect(host.getByText('Nobody else can open this link')).toBeVisible();
  await guest.goto(await host.getByLabel('Invite link', { exact: true }).textContent());
  await guest.getByLabel('Your name').fill('<b>Zoë</b>');
  const riders = (page) => page.getByRole('table', { name: 'Riders' });
  await expect(riders(host)).toContainText('<b>Zoë</b>');
  await expect(button(guest, 'Start race')).toHaveCount(0);
  for (let npcs = 7; npcs > 0; npcs--) await host.getByRole('button', { name: /Fewer/ }).click();
  await expect(guest.getByText('0 NPCs')).toBeVisible();

  for (const [races, [first, second]] of [pair, pair.toReversed()].entries()) {
    await button(host, 'Start race').click();
    for (const page of [first, second]) {
      await expect(page.locator('.corner-list')).toBeVisible();
      await page.keyboard.down('ArrowUp');
      await expect(page.locator('[aria-current][data-outcome=finished], .result').first()).toBeVisible();
      await page.keyboard.up('ArrowUp');
    }
    await expect(first.getByText('You score 25 points')).toBeVisible();
    await expect(second.getByText('You score 18 points')).toBeVisible();
    expect(await standingsOn(guest)).toEqual(await standingsOn(host));
    await each(pair, (page) => button(page, 'Back to the room').click());
    await each(pair, (page) => expect(riders(page)).toContainText(`After ${races + 1} race`));
  }
  await expect(riders(guest).locator('td:nth-of-type(1)')).toHaveText(['43', '43']);
});

test('with no server, or an outdated app, the online buttons say why and an invite is kept', async ({ page }) => {
  const host = await startStaticHost();
  const pool = page.getByRole('button', { name: 'With NPCs' });
  await page.goto(host.url);
  await expect(pool).toHaveAccessibleDescription(/has no server/);
  await expect(pool).toBeDisabled();

  await page.route('**/api/server', (route) => route.fulfill({ json: { protocol: 999, rules: 999 } }));
  await page.reload();
  await expect(pool).toHaveAccessibleDescription(/older than the server/);
  await page.goto(`${host.url}?room=K7M4XQ`);
  await expect(page.getByText('Your invite to room K7M4XQ is kept')).toBeVisible();
  await expect(button(page, 'Update')).toBeVisible();

  // A server that never answers holds nothing up.
  await page.route('**/api/server', () => {});
  await page.goto(host.url);
  await button(page, 'Race').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  host.stop();
});
