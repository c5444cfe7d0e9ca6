// The game's main job, end to end: one whole race in real time, by real key events.
import { raceLength } from '../../sim/road/build.ts';
import { ticketInHand } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { joinLate, overhear, rideByKeys, rideUntil, seen, setupOf } from './rider.ts';
import { button } from './saves.ts';

test.use({ viewport: { width: 320, height: 180 } });

test('H4 a race is ridden to its result by keys, kept, and followed by another offline', async ({ page, context }) => {
  // Long enough for a race that runs out of time.
  test.setTimeout(600_000);
  await overhear(page);
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await ticketInHand(page);
  await button(page, 'Race').click();
  await expect(page.getByLabel('Position', { exact: true })).toHaveText(/^\d+\/15$/);
  await rideByKeys(page, setupOf());

  const standings = page.getByRole('region', { name: 'Standings' });
  await expect(standings.getByRole('row')).toHaveCount(16);
  // The seed is the player's own, so the rider's luck is too.
  const word = await page.getByRole('heading', { level: 1 }).textContent();
  expect(['Winner!', 'Qualified', 'Placed', 'Wrecked', 'Busted', 'Out of time']).toContain(word);
  expect(await page.evaluate(() => heard.events.map(({ kind }) => kind))).toContain('swing');
  expect((await seen(page)).along).toBeGreaterThan(100);
  await expect(page.getByText(/^Checked: /)).toBeVisible();
  await expect(button(page, 'Replay')).toBeEnabled();

  await context.setOffline(true);
  await page.reload();
  await button(page, 'History').click();
  await expect(page.getByRole('listitem')).toContainText(word === 'Winner!' ? 'Qualified' : word);

  const second = setupOf('seawall-highway');
  const nearlyOver = rideUntil(
    second,
    ({ bike, status }) => bike.along > raceLength(second) - 150 || status.outcome !== 'racing',
  );
  await joinLate(page, second, nearlyOver);
  await rideByKeys(page, second);
  await expect(standings).toContainText('Seawall Highway');
  await expect(standings.getByRole('row', { name: /\(you\)/ })).toHaveCount(1);
});
