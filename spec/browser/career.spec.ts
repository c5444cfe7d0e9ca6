// A career in a real browser, with no network: started, raced, killed, resumed, paid, spent and reloaded.
import { shopBike } from '../../sim/career/bikes.ts';
import { afterRace, careerSetup, costOf } from '../../sim/career/career.ts';
import { GO_TICK } from '../../sim/clock.ts';
import { THROTTLE } from '../../sim/controls.ts';
import { newCareer } from '../sim/career/campaign.ts';
import { playRace } from '../sim/player.ts';
import { holdRaces, openCareer, raceButton, raceFrom } from './careers.ts';
import { expectAccessible } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { holdPhone, overhear, PHONE, seen } from './rider.ts';
import { button } from './saves.ts';

const cash = (page) => page.getByLabel('Cash');
const dollars = (amount) => `$${amount.toLocaleString('en')}`;

/** The first seed whose opening race the scripted player finishes on the podium. */
function goodStart() {
  for (let seed = 1; ; seed++) {
    const ridden = playRace(careerSetup(newCareer({}, seed), 'ridge-road'), 'skilled', 'analogue');
    if (ridden.qualified) return { seed, ...ridden };
  }
}

function pressPad(page, index) {
  return page.evaluate(async (held) => {
    // Down for exactly one frame, so that however slow a frame is, the press never repeats.
    for (const pressed of [false, true, false]) {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed && at === held, value: 0 }));
      navigator.getGamepads = () => [{ buttons, axes: [0, 0] }];
      dispatchEvent(new Event('gamepadconnected'));
      await new Promise(requestAnimationFrame);
    }
  }, index);
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('S1 offline, a career is started, resumed mid-race, paid once, spent on a bike and reloaded', async ({
  page,
  context,
}) => {
  const { seed, inputs, standings, mine } = goodStart();
  const paid = afterRace(newCareer({}, seed), 'ridge-road', standings);
  const left = paid.cash - costOf(paid, shopBike('ferret'));
  await overhear(context);
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();

  await button(page, 'Career').click();
  await page.getByLabel('Name').fill('  <b>Zoë</b> ');
  await expectAccessible(page);
  await page.evaluate((fixed) => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (into) => (into instanceof Uint32Array ? into.fill(fixed) : draw(into));
  }, seed);
  await button(page, 'Start career').click();
  await expect(cash(page)).toHaveText('$1,000');
  await expect(page.getByRole('rowheader', { name: '<b>Zoë</b>' })).toBeVisible();
  await expectAccessible(page);

  // The race is held just short of the line, and the app is killed there.
  await holdRaces(page);
  const nearlyThere = inputs.slice(0, GO_TICK + Math.floor(mine.seconds * 60) - 6);
  await raceFrom(page, nearlyThere);
  await expect(page.locator('.dash-gear')).toHaveText(/^[1-5]$/);
  const watcher = await context.newPage();
  await watcher.goto('/?screen=career');
  await expect(raceButton(watcher)).toHaveText('Resume Ridge Road');
  await expect(raceButton(watcher)).toBeDisabled();
  await page.goto('/');
  await expect(raceButton(watcher)).toBeEnabled();
  await watcher.close();
  await expect(page.getByText('Your race on Ridge Road, level 1 is paused.')).toBeVisible();
  await button(page, 'Later').click();
  await button(page, 'Career').click();
  await expect(cash(page)).toHaveText('$1,000');
  await raceButton(page).click();
  await button(page, 'Leave').click();
  await expect(page.getByRole('dialog')).toContainText('Leaving costs $600, as much as');
  await button(page, 'Stay in').click();
  await expect(button(page, 'Restart')).toBeHidden();
  expect((await seen(page)).tick).toBe(nearlyThere.length);
  await button(page, 'Resume').click();
  await expect(page.locator('.statement')).toHaveText(`Prize+${dollars(paid.last.prize)}Cash${dollars(paid.cash)}`);
  await expectAccessible(page);

  await button(page, 'Garage').click();
  await page.getByRole('button', { name: /^Ferret/ }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Buy/ }).click();
  await expect(page.getByRole('alert')).toContainText('one bad race from ruin');
  await button(page, 'Risk it').click();
  await expect(cash(page)).toHaveText(dollars(left));
  await page.reload();
  await expect(cash(page)).toHaveText(dollars(left));
  await expect(page.getByText('Ferret 350 · 1 of 5 roads won')).toBeVisible();

  await raceButton(page).click();
  await expect(page.locator('.dash')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await expect(page.getByRole('dialog')).toContainText('it ends your career');
  await button(page, 'Leave anyway').click();
  await expect(page.getByText('You cannot pay. Your career is over.')).toBeVisible();
  await button(page, 'Go on').click();
  await expect(page.getByRole('heading', { name: 'Broke' })).toBeVisible();
  await expectAccessible(page);
});

test('A8 arrow keys and a gamepad reach the rivals, and buy a bike', async ({ page, baseURL }) => {
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];
  await page.setViewportSize({ width: 844, height: 390 });
  await openCareer(page, baseURL, { cash: 9000, bike: 'anvil' });
  await expect(page.getByRole('heading', { name: 'Career' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(raceButton(page)).toBeFocused();
  await button(page, 'Garage').focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('progressbar')).toHaveCount(14);
  await expectAccessible(page);
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Longhorn 900' })).toBeVisible();
  for (const index of [DOWN, A]) await pressPad(page, index);
  await expect(page.getByRole('dialog')).toBeVisible();
  await pressPad(page, B);
  await expect(page.getByRole('dialog')).toBeHidden();
  await pressPad(page, A);
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const index of [RIGHT, A]) await pressPad(page, index);
  await expect(cash(page)).toHaveText('$1,990');
});

test('R8 nitro fires by touch, under tilt, by key and by gamepad, and the dash counts it', async ({
  newPlayer,
  baseURL,
}) => {
  const page = await newPlayer({ ...PHONE, viewport: { width: 568, height: 320 } });
  await overhear(page);
  const phone = await holdPhone(page);
  await phone.lean(0, 0);
  await openCareer(page, baseURL, { bike: 'banshee' });
  await raceFrom(page, Array(GO_TICK).fill(THROTTLE));
  await button(page, /^Touch/).tap();
  /** A press is not heard while the last charge burns, so it is repeated. */
  async function expectToBurn(charges, press) {
    await expect(page.locator('.dash-nitro')).toHaveText(`Nitro ×${charges}`);
    await expect(async () => {
      await press();
      await expect(page.locator('.dash-nitro')).toHaveText(`Nitro ×${charges - 1}`, { timeout: 500 });
    }).toPass({ intervals: [0], timeout: 60_000 });
  }
  const tap = () => button(page, 'Nitro').tap();
  await expectToBurn(10, tap);
  await button(page, 'Pause or leave').tap();
  await button(page, 'Settings').tap();
  await button(page, 'Tilt').tap();
  await phone.lean(1, 0);
  await button(page, 'Back').tap();
  await button(page, 'Resume').tap();
  await expect(page.getByLabel('Steering stick')).toBeHidden();
  await expectToBurn(9, tap);
  await expectToBurn(8, () => page.keyboard.press('KeyN'));
  await expectToBurn(7, () => pressPad(page, 3));
});
