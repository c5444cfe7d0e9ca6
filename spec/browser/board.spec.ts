import { join } from 'node:path';
import { DAY_MS, dailySetup, dateOf } from '../../online/protocol/daily.ts';
import { issueTicket } from '../../online/server/board/tickets.ts';
import { openDatabase } from '../../online/server/store/database.ts';
import { storeOn } from '../../online/server/store/queries.ts';
import { expectAccessible, saved, ticketInHand } from './checks.ts';
import { finishingRide, skipAhead } from './finish.ts';
import { test as base, expect } from './fixtures.ts';
import { startGame } from './game.ts';
import { overhear, setupOf } from './rider.ts';
import { button } from './saves.ts';

const RUN_ON_TICKS = 150;
const PROXIED = ['--trust-proxy', 'loopback', '--country-header', 'x-country', '--city-header', 'x-city'];

/** A server with nobody else on its boards, and its own store. */
const test = base.extend({
  flags: [[], { option: true }],
  host: async ({ flags }, use) => {
    const game = await startGame(flags);
    const database = await openDatabase({ file: join(game.dataDir, 'hard-shoulder.sqlite') });
    await use({ url: game.url, store: storeOn(database) });
    await database.destroy();
    await game.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.beforeEach(({ context }) => overhear(context));

async function addWinners(store, count, place) {
  for (let index = 0; index < count; index++) {
    const { number } = await store.saveRider(`the-secret-of-rider-${index}`, { name: `Ace ${index}`, place });
    for (const id of [`${index} a`, `${index} b`]) {
      const results = [{ rider: number, place: 1, outcome: 'finished', seconds: 120 }];
      await store.recordRace({
        id,
        endedAt: Date.now(),
        road: 'gold-town',
        level: 1,
        practice: false,
        results,
        grudges: [],
      });
    }
  }
}

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('L2 N12 L1 a ticketed race reaches the paged board, which is still there offline', async ({
    page,
    context,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/422/, /ERR_INTERNET_DISCONNECTED/);
    await addWinners(host.store, 30, { country: 'US', city: null });
    await page.goto('/');
    const first = await ticketInHand(page);
    // The next ticket is as good as any, but an hour old: time enough to have ridden it.
    const { number, name } = await host.store.findRider(first.secret);
    const aged = issueTicket(await host.store.ticketKey(), number, Date.now() - DAY_MS / 24);
    await page.route('**/api/tickets', (route) => route.fulfill({ json: aged }), { times: 1 });

    await skipAhead(page, finishingRide(setupOf('ridge-road', 1, first.seed), RUN_ON_TICKS));
    await button(page, 'Race').click();
    await expect(
      page.getByText('Not on the board. The result arrived sooner than the race could have been ridden.'),
    ).toBeVisible();
    expect((await ticketInHand(page)).ticket).toBe(aged.ticket);
    await skipAhead(page, finishingRide(setupOf('ridge-road', 1, aged.seed), RUN_ON_TICKS));
    await button(page, 'Race again').click();
    const [points] = (await page.getByText(/^Checked: /).innerText()).match(/\d+/);

    await page.goto('/leaderboard');
    const own = page.locator('tr[aria-current]');
    await expect(own).toHaveText(new RegExp(`^31${name} #${number} \\(you\\)${points}[01][01]1$`));
    await expect(page.locator('tbody tr')).toHaveCount(25);
    await expectAccessible(page);
    await button(page, 'Find me').click();
    await expect(page.locator('tbody tr')).toHaveCount(6);
    await button(page, 'This week').click();
    await expect(page.getByText(/^Resets Monday 00:00 UTC, in /)).toBeVisible();
    await button(page, 'Today').click();
    await expect(page.getByText(/^Resets at 00:00 UTC, in /)).toBeVisible();

    await button(page, 'All time').click();
    await expect(button(page, 'City')).toHaveCount(0);
    await button(page, 'Country').click();
    await button(page, 'Pick a country').click();
    await page.getByLabel('Find').fill(' COTE d');
    await expectAccessible(page);
    await button(page, 'Côte d’Ivoire').click();
    await expect(page.getByRole('region', { name: 'Côte d’Ivoire · All time' })).toContainText('You are 1st of 1');

    await context.setOffline(true);
    await page.evaluate(
      () =>
        (Date.now = (
          (now) => () =>
            now() + 7_500_000
        )(Date.now)),
    );
    await button(page, 'World').click();
    await expect(page.getByText(/You are offline\. This copy is 2 h \d+ min old/)).toBeVisible();
    await expect(page.getByText('You are 31st of 31')).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe(() => {
  test.use({ flags: PROXIED, extraHTTPHeaders: { 'x-country': 'NZ', 'x-city': 'Dunedin' } });

  test('X3 L1 a daily race ridden offline is sent later and counts once, though its reply is lost', async ({
    page,
    context,
    host,
    expectedErrors,
  }) => {
    expectedErrors.push(/422/, /ERR_INTERNET_DISCONNECTED/, /WebSocket/);
    // A day that has been open for hours and will stay so, whenever this runs.
    const date = dateOf(Date.now() - DAY_MS / 2);
    await page.addInitScript(
      (noon) => {
        Date.now = () => Math.round(noon + performance.now());
        const send = fetch;
        window.fetch = async (url, request) => {
          const isEntry = request?.method === 'POST' && url.pathname === '/api/daily';
          const body =
            isEntry && sessionStorage.outdated
              ? JSON.stringify({ ...JSON.parse(request.body), rules: 0 })
              : request?.body;
          const reply = await send(url, { ...request, body });
          if (isEntry) sessionStorage.posts = Number(sessionStorage.posts ?? 0) + 1;
          if (isEntry && sessionStorage.posts === '1') throw new TypeError('The reply was lost.');
          return reply;
        };
      },
      Date.parse(date) + DAY_MS / 2,
    );
    const inputs = finishingRide(dailySetup(date, 'Rider'), RUN_ON_TICKS);
    await page.goto('/');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Daily race').click();
    await skipAhead(page, inputs);
    await button(page, 'Ride').click();
    await expect(page.getByText('Saved. It will be sent to the board when the server answers.')).toBeVisible();
    const [time] = (await page.locator('.result-place').innerText()).match(/\d:\d\d\.\d\d/);

    await page.reload();
    await expect(page.getByText(`Your best ${time}`)).toBeVisible();
    await context.setOffline(false);
    await expect(page.getByText(`has been checked: 1st on the daily board, with ${time}.`)).toBeVisible();
    await expect(page.locator('tbody tr')).toHaveText([new RegExp(`\\(you\\)NZ${time}$`)]);
    expect([await page.evaluate(() => sessionStorage.posts), await saved(page, 'entry')]).toEqual(['2', []]);
    await expectAccessible(page);

    // A refusal that comes after the result has gone waits on the home screen.
    await button(page, 'Leader’s ghost').click();
    await expect(page.getByLabel('Time to beat')).toContainText(time);
    await context.setOffline(true);
    await skipAhead(page, inputs);
    await page.keyboard.press('r');
    await expect(page.getByText(/^A dead heat with /)).toBeVisible();
    await page.evaluate(() => (sessionStorage.outdated = 'yes'));
    await page.goto('/');
    await context.setOffline(false);
    await expect(
      page.getByText(/^Your daily race on .* did not reach the board\. That race was ridden under other rules/),
    ).toBeVisible();
    await button(page, 'OK').click();
    await expect.poll(() => saved(page, 'entry')).toEqual([]);

    await addWinners(host.store, 2, { country: 'NZ', city: 'Dunedin' });
    await button(page, 'Leaderboard').click();
    await button(page, 'City').click();
    await expect(page.getByRole('region', { name: 'Dunedin · All time' }).locator('tbody tr')).toHaveCount(2);
  });
});
