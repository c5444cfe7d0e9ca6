// An offline race in a real browser: ridden, paused, interrupted, resumed and remembered.
import AxeBuilder from '@axe-core/playwright';
import { GO_TICK, TICKS_PER_SECOND } from '../../sim/clock.ts';
import { THROTTLE } from '../../sim/controls.ts';
import { raceLength } from '../../sim/road/build.ts';
import { ticketInHand } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { joinLate, linkTo, overhear, rideByKeys, rideUntil, seen, setupOf } from './rider.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const readout = async (page, name) => Number.parseFloat(await page.getByLabel(name, { exact: true }).innerText());
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;
const tick = async (page) => (await seen(page)).tick;
const SETUP = setupOf();
const underWay = () => rideUntil(SETUP, (_, frame) => frame.tick > GO_TICK + 5 * TICKS_PER_SECOND);

test.use({ viewport: { width: 480, height: 270 } });
test.beforeEach(({ context }) => overhear(context));

async function expectHeld(page) {
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await page.waitForTimeout(200);
  const held = await tick(page);
  await page.waitForTimeout(300);
  expect(await tick(page)).toBe(held);
  return held;
}

test('H4 a race is ridden to its result by keys, kept, and followed by another offline', async ({ page, context }) => {
  test.setTimeout(480_000);
  await page.setViewportSize({ width: 320, height: 180 });
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await ticketInHand(page);
  await button(page, 'Race').click();
  await expect(page.getByLabel('Position', { exact: true })).toHaveText(/^\d+\/15$/);
  await rideByKeys(page, SETUP);

  const standings = page.getByRole('region', { name: 'Standings' });
  await expect(standings.getByRole('row')).toHaveCount(16);
  const word = await page.getByRole('heading', { level: 1 }).textContent();
  expect(['Winner!', 'Qualified', 'Placed', 'Wrecked', 'Busted']).toContain(word);
  const { events } = await page.evaluate(() => ({ events: heard.events.map(({ kind }) => kind) }));
  expect(events).toContain('swing');
  expect((await seen(page)).along).toBeGreaterThan(500);
  await expect(page.getByText(/^Checked: \d+ points? on the leaderboard/)).toBeVisible();

  await context.setOffline(true);
  await page.reload();
  await button(page, 'History').click();
  await expect(page.getByText(word === 'Winner!' ? 'Qualified' : word, { exact: true }).first()).toBeVisible();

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

test('H8 Esc pauses, Restart returns to the count, and Leave ends as Left', async ({ page }) => {
  await page.goto(`/${linkTo(SETUP)}`);
  await expect(page.getByText('Hold W to ride')).toBeVisible();
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => readout(page, 'Speed')).toBeGreaterThan(60);
  await expect.poll(() => readout(page, 'Distance')).toBeGreaterThan(0);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await seen(page)).controls).toBe(0);
  await page.keyboard.press('F10');
  await expect(page.getByLabel('Speed', { exact: true })).toHaveCount(0);
  await button(page, 'Dash').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();

  await page.keyboard.press('Escape');
  await expectHeld(page);
  expect(await violations(page)).toEqual([]);
  await button(page, 'Restart').click();
  await expect.poll(async () => (await seen(page)).along).toBeLessThanOrEqual(0);
  await expect.poll(() => tick(page)).toBeGreaterThan(10);

  await page.evaluate(() => history.back());
  await expectHeld(page);
  await button(page, 'Leave').click();
  await expect(page.getByRole('heading', { name: 'Left' })).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.locator('.star').evaluate((star) => getComputedStyle(star).animationDuration)).toBe('0s');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Race again').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test('A6 a race pauses when hidden, and resumes within 2 s of where the page was killed', async ({ page, context }) => {
  await page.goto('/');
  await joinLate(page, SETUP, underWay());
  await page.keyboard.down('KeyW');
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  const held = await expectHeld(page);
  await setHidden(false);
  await page.keyboard.press('Escape');
  await expect.poll(() => tick(page)).toBeGreaterThan(held + 3.5 * TICKS_PER_SECOND);

  // A crashed page runs no handler on its way out.
  const devtools = await context.newCDPSession(page);
  const killedAt = await tick(page);
  devtools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');

  const reopened = await context.newPage();
  await reopened.goto('/');
  await button(reopened, 'Resume').click();
  const resumedAt = await expectHeld(reopened);
  expect(killedAt - resumedAt).toBeLessThanOrEqual(2 * TICKS_PER_SECOND);
  await button(reopened, 'Resume').click();
  await expect.poll(() => tick(reopened)).toBeGreaterThan(resumedAt + 20);
});

test('A5 a lost WebGL context pauses the race, and the picture comes back', async ({ page }) => {
  await page.goto(`/${linkTo(SETUP)}`);
  await expect.poll(() => tick(page)).toBeGreaterThan(10);
  await page.evaluate(() => {
    window.gl = document.querySelector('.race canvas').getContext('webgl2');
    window.loser = gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
  });
  await expect(button(page, 'Reload')).toBeVisible();
  await page.evaluate(() => {
    window.draws = 0;
    const { drawElements } = gl;
    gl.drawElements = (...args) => {
      draws++;
      drawElements.apply(gl, args);
    };
    loser.restoreContext();
  });
  const held = await expectHeld(page);
  await expect.poll(() => page.evaluate(() => draws)).toBeGreaterThan(0);
  await page.waitForTimeout(300);
  const whilePaused = await page.evaluate(() => draws);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => draws)).toBe(whilePaused);
  await button(page, 'Resume').click();
  await expect.poll(() => tick(page)).toBeGreaterThan(held + 20);
  await expect.poll(() => page.evaluate(() => draws)).toBeGreaterThan(whilePaused);
  expect(await page.evaluate(() => gl.isContextLost())).toBe(false);
});

test('A5 a race that cannot start says why, and starts on a retry', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' && !window.mended ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(`/${linkTo(SETUP)}`);
  await expect(page.getByRole('alert')).toContainText('no WebGL 2');
  await expect(page.getByRole('main')).toContainText(/Ridge Road\s*Level 1\s*8\.5 km/);
  expect(await violations(page)).toEqual([]);
  await page.evaluate(() => (window.mended = true));
  await button(page, 'Try again').click();
  await expect.poll(() => tick(page)).toBeGreaterThan(10);
});

test('R16 a key chosen in Settings swaps, is saved, is shown in hints and rides', async ({ page }) => {
  await page.goto('/?screen=settings');
  await button(page, 'Throttle W').click();
  await page.keyboard.press('KeyM');
  await expect(page.getByText('M is kept for the music.')).toBeVisible();
  await page.keyboard.press('KeyJ');
  await expect(button(page, 'Punch W')).toBeVisible();
  await button(page, 'mph').click();
  expect(await violations(page)).toEqual([]);

  await page.goto(`/${linkTo(SETUP)}`);
  await expect(page.getByText('Hold J to ride')).toBeVisible();
  await expect(page.getByLabel('Speed', { exact: true })).toContainText('mph');
  await page.keyboard.down('KeyJ');
  expect((await seen(page)).controls).toBe(THROTTLE);
});
