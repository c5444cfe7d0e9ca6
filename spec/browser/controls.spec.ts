// Tilt, thumbs and a gamepad, each moving the real bike.
import { GO_TICK } from '../../sim/clock.ts';
import { BRAKE, FOOT, HAND, lockOf, THROTTLE } from '../../sim/controls.ts';
import { expectAccessible } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { centreOf, holdPhone, joinLate, overhear, PHONE, seen, setupOf } from './rider.ts';

const SETUP = setupOf('ridge-road', 1, 7, 0);
const button = (page, name) => page.getByRole('button', { name });
const lock = async (page) => lockOf((await seen(page)).controls);
const swings = (page) => page.evaluate(() => heard.events.filter(({ kind }) => kind === 'swing').length);

async function startAtGo(page) {
  await overhear(page);
  await joinLate(page, SETUP, Array(GO_TICK).fill(0));
}

async function expectToTurn(page, side) {
  await expect.poll(async () => side * (await seen(page)).steer, { intervals: [20] }).toBeGreaterThan(0.4);
  await expect.poll(async () => side * (await seen(page)).sideways, { intervals: [20] }).toBeGreaterThan(0.5);
}

test('A2 tilt steers in both landscapes and in portrait, rotating mid-race', async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 270, height: 480 } });
  const phone = await holdPhone(page);
  await phone.lean(40, 0);
  await startAtGo(page);
  await button(page, /^Tilt/).tap();
  await expect(button(page, 'Brake')).toBeVisible();
  await expect.poll(async () => (await seen(page)).speed).toBeGreaterThan(5);

  // Each grip is [beta, gamma] for the right edge down, then the left.
  for (const [type, angle, width, height, right, left] of [
    ['portraitPrimary', 0, 270, 480, [40, 22], [40, -22]],
    ['landscapePrimary', 90, 480, 270, [17, -50], [-17, -50]],
    ['landscapeSecondary', 270, 480, 270, [-17, 50], [17, 50]],
  ]) {
    await phone.rotate(type, angle, width, height);
    await phone.lean(...right);
    await expectToTurn(page, 1);
    await expect.poll(() => lock(page)).toBeCloseTo(0.75, 0.7);
    await phone.lean(...left);
    await expectToTurn(page, -1);
    await phone.lean(angle ? 0 : 40, angle ? right[1] : 0);
    await expect.poll(() => lock(page)).toBe(0);
  }

  await phone.touch('touchStart', [await centreOf(button(page, 'Brake'))]);
  await expect.poll(async () => (await seen(page)).controls).toBe(BRAKE);
  await phone.touch('touchEnd', []);
  await expect.poll(async () => (await seen(page)).controls).toBe(THROTTLE);

  await phone.lean(17, 50);
  await expect.poll(() => lock(page)).toBeLessThan(-0.5);
  await page.keyboard.press('KeyW');
  await expect.poll(() => lock(page)).toBe(0);
});

test('A2 Settings asks for the sensor in a tap, recentres, inverts, and says why it cannot be had', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 360, height: 640 } });
  const phone = await holdPhone(page);
  await page.addInitScript(() => {
    window.asked = [];
    DeviceOrientationEvent.requestPermission = async () => {
      asked.push(navigator.userActivation.isActive);
      return sessionStorage.answer ?? 'granted';
    };
  });
  const expectMeter = (share) =>
    expect.poll(() => page.getByLabel('Tilt', { exact: true }).evaluate((meter) => meter.value)).toBeCloseTo(share, 1);
  await page.goto('/?screen=settings');
  await button(page, 'Tilt').tap();
  await expect(page.getByRole('alert')).toContainText('no tilt readings');
  await phone.lean(0, 22);
  await expectMeter(1);
  await page.getByRole('switch', { name: 'Invert tilt' }).tap();
  await expectMeter(-1);
  await button(page, 'Recentre').tap();
  await expectMeter(0);

  // As an iPhone that has forgotten its answer since the last launch.
  await page.evaluate(() => (sessionStorage.answer = 'denied'));
  await phone.dropSensor();
  await page.reload();
  await button(page, '16°').waitFor();
  expect(await page.evaluate(() => asked)).toEqual([]);
  await button(page, '16°').tap();
  await expect(page.getByRole('alert')).toContainText('not allowed');
  expect(await page.evaluate(() => asked)).toEqual([true]);
});

test('A2 over plain http the game plays by the stick, and says that tilt needs HTTPS', async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 480, height: 270 }, offline: true });
  // Loopback counts as secure, so the files are handed straight to the page under another name, with no network.
  await page.context().route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: `dist/site${pathname === '/' ? '/index.html' : pathname}` });
  });
  await page.goto('http://plain.test/');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, /^Race$/).tap();
  await expect(button(page, /^Tilt/)).toBeVisible();
  await expectAccessible(page);
  await button(page, /^Tilt/).tap();
  await expect(page.getByText('Tilt needs an HTTPS address. Steer with your thumb.')).toBeVisible();
  await expect(page.getByLabel('Steering stick')).toBeVisible();
  await expect(page.getByLabel('Speed', { exact: true })).toHaveText(/^[1-9]/);
  for (const name of ['Pause or leave', /^Leave$/, 'Menu', 'History']) await button(page, name).tap();
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('R15 two thumbs steer and punch at once, clear of the dash and the notch at every size', async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 568, height: 320 } });
  const phone = await holdPhone(page);
  await startAtGo(page);
  await button(page, /^Touch/).tap();
  const landed = { id: 0, x: 150, y: 200 };
  const fist = { id: 1, ...(await centreOf(button(page, 'Punch'))) };
  await phone.touch('touchStart', [landed]);
  expect((await seen(page)).controls).toBe(0);
  const pushed = { ...landed, y: landed.y - 30 };
  await phone.touch('touchMove', [pushed]);
  await expect.poll(async () => (await seen(page)).speed).toBeGreaterThan(5);

  const steered = { ...pushed, x: landed.x - 24 };
  await phone.touch('touchMove', [steered]);
  await phone.touch('touchStart', [steered, fist]);
  await expectToTurn(page, -1);
  expect(await lock(page)).toBeGreaterThan(-0.8);
  await expect.poll(() => swings(page)).toBeGreaterThanOrEqual(2);
  const sent = await page.evaluate(() => heard.controls);
  expect(sent.some((controls) => controls & HAND && controls & THROTTLE && lockOf(controls) < 0)).toBe(true);
  await phone.touch('touchCancel', []);
  await expect.poll(async () => (await seen(page)).controls).toBe(0);
  await expect(button(page, 'Nitro')).toBeHidden();
  for (const gesture of ['touchstart', 'contextmenu']) {
    const cancelled = (control, type) => !control.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    expect(await button(page, 'Punch').evaluate(cancelled, gesture), gesture).toBe(true);
  }
  await expect(page.locator('.race-picture')).toHaveCSS('touch-action', 'none');

  async function expectClear() {
    for (const [width, height, notch] of [
      [844, 390, { left: 47, right: 47, bottom: 21 }],
      [390, 844, { top: 47, bottom: 34 }],
      [360, 640],
      [568, 320],
    ]) {
      const safe = { left: 0, right: 0, top: 0, bottom: 0, ...notch };
      await phone.rotate(
        width > height ? 'landscapePrimary' : 'portraitPrimary',
        width > height ? 90 : 0,
        width,
        height,
      );
      await phone.notch(safe);
      await page.waitForFunction((wide) => innerWidth === wide, width);
      const faults = await page.evaluate((safe) => {
        const dash = document.querySelector('.dash').getBoundingClientRect();
        return [...document.querySelectorAll('.thumb, .stick')].flatMap((control) => {
          const { left, right, top, bottom, width } = control.getBoundingClientRect();
          const overDash = left < dash.right - 1 && right > dash.left + 1 && top < dash.bottom - 1 && bottom > dash.top;
          const overRoad = top < dash.top && left < innerWidth * 0.68 && right > innerWidth * 0.32;
          const offScreen = left < safe.left || right > innerWidth - safe.right || bottom > innerHeight - safe.bottom;
          return width > 0 && (overDash || overRoad || offScreen || width < 44) ? [control.className] : [];
        });
      }, safe);
      expect(faults, `${width} by ${height}`).toEqual([]);
    }
  }
  await expectClear();
  await button(page, 'Pause or leave').tap();
  await button(page, 'Settings').tap();
  await page.getByRole('switch', { name: 'Left-handed' }).tap();
  await button(page, 'Large').tap();
  await button(page, 'Back').tap();
  await page.evaluate(() => {
    addEventListener('click', ({ timeStamp }) => (heard.tappedMs = timeStamp), true);
    heard.onPost = ({ type }) => {
      if (type === 'resume') heard.bracedMs = performance.now() - heard.tappedMs;
    };
  });
  await button(page, 'Resume').tap();
  await expect.poll(() => page.evaluate(() => heard.bracedMs ?? 0)).toBeGreaterThan(1000);
  expect((await centreOf(button(page, 'Punch'))).x).toBeLessThan(100);
  expect((await centreOf(page.getByLabel('Steering stick'))).x).toBeGreaterThan(468);
  await expectClear();
});

test('A8 a gamepad rides, fights and pauses', async ({ newPlayer }) => {
  const page = await newPlayer({ viewport: { width: 480, height: 270 } });
  await page.addInitScript(() => {
    window.pad = { axes: [0.1, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    navigator.getGamepads = () => [null, pad];
  });
  const hold = (index, pressed) => page.evaluate(([at, on]) => (pad.buttons[at].pressed = on), [index, pressed]);
  await startAtGo(page);
  await expect(page.getByLabel('Speed', { exact: true })).toBeVisible();
  await hold(7, true);
  await expect.poll(async () => (await seen(page)).speed).toBeGreaterThan(5);
  expect((await seen(page)).controls).toBe(THROTTLE);

  await page.evaluate(() => (pad.axes[0] = -0.66));
  await expectToTurn(page, -1);
  expect(await lock(page)).toBeCloseTo(-0.6);
  await page.evaluate(() => (pad.axes[0] = 0));
  await hold(1, true);
  await expect.poll(() => swings(page)).toBeGreaterThan(0);
  expect(await page.evaluate((bit) => heard.controls.some((controls) => controls & bit), FOOT)).toBe(true);
  await hold(1, false);
  await hold(9, true);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Throttle' })).toContainText('RT');
});
