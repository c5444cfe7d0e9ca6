// An offline race in a real browser: paused, interrupted and resumed.
import { GO_TICK, TICKS_PER_SECOND } from '../../sim/clock.ts';
import { THROTTLE } from '../../sim/controls.ts';
import { expectAccessible, expectSaved } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { joinLate, linkTo, overhear, rideUntil, seen, setupOf } from './rider.ts';
import { button } from './saves.ts';

const readout = async (page, name) => Number.parseFloat(await page.getByLabel(name, { exact: true }).innerText());
const tick = async (page) => (await seen(page)).tick;
const SETUP = setupOf();
const underWay = () => rideUntil(SETUP, (_, frame) => frame.tick > GO_TICK + 5 * TICKS_PER_SECOND);

test.use({ viewport: { width: 480, height: 270 } });
test.beforeEach(({ context }) => overhear(context));

/** Waits until `read` gives the same twice over a third of a second, and gives that. */
async function atRest(page, read) {
  let value;
  await expect(async () => {
    value = await read();
    await page.waitForTimeout(330);
    expect(await read()).toBe(value);
  }).toPass({ timeout: 20_000, intervals: [0] });
  return value;
}

async function expectHeld(page) {
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  return atRest(page, () => tick(page));
}

test('H8 H2 Esc pauses, Restart returns to the count, Leave ends as Left, and F10 and M are remembered', async ({
  page,
}) => {
  await page.goto(`/${linkTo(SETUP)}`);
  await expect(page.getByText('Hold W to ride')).toBeVisible();
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => readout(page, 'Speed')).toBeGreaterThan(60);
  await expect.poll(() => readout(page, 'Distance')).toBeGreaterThan(0);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await seen(page)).controls).toBe(0);
  const f5 = () =>
    !document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'F5', key: 'F5', cancelable: true }));
  expect(await page.evaluate(f5)).toBe(true);
  await page.keyboard.press('F10');
  await expect(page.getByLabel('Speed', { exact: true })).toHaveCount(0);
  await button(page, 'Dash').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();

  await page.keyboard.press('Escape');
  await expectHeld(page);
  await expectAccessible(page);
  await page.keyboard.down('KeyW');
  const restarted = page.evaluate(
    () => new Promise((resolve) => (heard.onFrame = ({ packed }) => packed[0] === 0 && resolve())),
  );
  await button(page, 'Restart').click();
  await restarted;
  await expect.poll(async () => (await seen(page)).controls).toBe(THROTTLE);

  await page.evaluate(() => history.back());
  await expectHeld(page);
  await button(page, 'Leave').click();
  await expect(page.getByRole('heading', { name: 'Left' })).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.locator('.star').evaluate((star) => getComputedStyle(star).animationDuration)).toBe('0s');
  await expectAccessible(page);
  await expect(page.getByRole('row').filter({ hasText: 'km to go' })).toHaveCount(14);
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Race again', 'Menu']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await button(page, 'Race again').click();
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('KeyM');
  await page.keyboard.press('F10');
  await page.keyboard.press('Escape');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/?screen=settings');
  for (const name of ['Music', 'Dash']) await expect(otherTab.getByRole('switch', { name })).not.toBeChecked();
});

test('A6 a race pauses when hidden, and resumes within 2 s of where the page was killed', async ({ page, context }) => {
  await page.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => ({ count: ++awake, release: () => awake-- });
  });
  const expectAwake = (locks) => expect.poll(() => page.evaluate(() => awake)).toBe(locks);
  await joinLate(page, SETUP, underWay());
  await page.keyboard.down('KeyW');
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await expectAwake(1);
  await setHidden(true);
  const held = await expectHeld(page);
  await expectAwake(0);
  await setHidden(false);
  await page.keyboard.press('Escape');
  await expectAwake(1);
  await expect.poll(() => tick(page)).toBeGreaterThan(held + 3.5 * TICKS_PER_SECOND);

  // A crashed page runs no handler on its way out.
  const devtools = await context.newCDPSession(page);
  const killedAt = await tick(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;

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
  await page.keyboard.press('Escape');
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
  const whilePaused = await atRest(page, () => page.evaluate(() => draws));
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
  await expectAccessible(page);
  await page.evaluate(() => (window.mended = true));
  await button(page, 'Try again').click();
  await expect.poll(() => tick(page)).toBeGreaterThan(10);
});

test('A5 a worker that cannot be fetched is named, and is fetched again on a retry', async ({ newPlayer }) => {
  for (const [file, cause] of [
    ['**/assets/main-*.js', 'The simulation could not be loaded.'],
    ['**/assets/worker-*.js', 'The scenery could not be loaded.'],
  ]) {
    const page = await newPlayer({ viewport: { width: 480, height: 270 }, serviceWorkers: 'block' });
    await overhear(page);
    await page.context().route(file, (route) => route.abort());
    await page.goto(`/${linkTo(SETUP)}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.context().unroute(file);
    await button(page, 'Try again').click();
    await expect.poll(() => tick(page)).toBeGreaterThan(10);
    await page.close();
  }
});

test('R16 a key chosen in Settings swaps, is saved, is shown in hints and rides', async ({ page }) => {
  await page.goto('/?screen=settings');
  await button(page, 'Throttle W').click();
  await page.keyboard.press('KeyM');
  await expect(page.getByText('M is kept for the music.')).toBeVisible();
  await page.keyboard.press('KeyJ');
  await expect(button(page, 'Punch W')).toBeVisible();
  await button(page, 'mph').click();
  await expectSaved(page, 'units', 'mph');
  await expectAccessible(page);

  await page.goto(`/${linkTo(SETUP)}`);
  await expect(page.getByText('Hold J to ride')).toBeVisible();
  await expect(page.getByLabel('Speed', { exact: true })).toContainText('mph');
  await page.keyboard.down('KeyJ');
  expect((await seen(page)).controls).toBe(THROTTLE);
});
