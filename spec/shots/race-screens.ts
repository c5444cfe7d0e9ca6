// Every screen of an offline race, from loading to the result, on a phone both ways up and on a desktop.
import { mkdirSync } from 'node:fs';
import { THROTTLE } from '../../sim/controls.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import {
  centreOf,
  holdPhone,
  holdStill,
  joinLate,
  linkTo,
  overhear,
  PHONE,
  rideUntil,
  setupOf,
} from '../browser/rider.ts';

export const SIZES = [
  { width: 844, height: 390, ...PHONE, columns: 2 },
  { width: 390, height: 844, ...PHONE, columns: 5 },
  { width: 360, height: 640, ...PHONE, columns: 5 },
  { width: 1280, height: 720, columns: 3 },
];
const SETUP = setupOf('ridge-road', 2, 7);

async function photograph(browser, url, { width, height, columns, ...device }, moments) {
  const context = await browser.newContext({ viewport: { width, height }, serviceWorkers: 'block', ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => console.error(error));
  await holdStill(page);
  await overhear(page);
  const pictures = [];
  const press = (name) => page.getByRole('button', { name }).first().dispatchEvent('click');
  async function snap(selector) {
    await page.locator(selector).first().waitFor({ state: 'attached' });
    await page.evaluate(() => rest(3));
    pictures.push(await page.screenshot({ type: 'jpeg', quality: 88, animations: 'disabled' }));
    await page.evaluate(() => (window.resting = false));
  }
  const flag = (name, value) => page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [name, value]);

  await page.goto(url);
  await flag('slowLoad', 'yes');
  await page.goto(url + linkTo(SETUP));
  await snap('.loading .remarks');
  await flag('slowLoad', '');
  await page.evaluate(() => window.load());
  if (device.hasTouch) {
    await snap('.steering-offer');
    await press(/^Touch/);
  }
  await snap('.lesson[data-lesson]');

  await joinLate(page, SETUP, moments.fight);
  await page.locator('.lesson[data-lesson]').waitFor();
  if (device.hasTouch) {
    const phone = await holdPhone(page);
    const { x, y } = await centreOf(page.locator('.stick'));
    await phone.touch('touchStart', [{ x, y }]);
    await phone.touch('touchMove', [{ x: x + 25, y: y - 30 }]);
    await snap('.dash');
    await phone.touch('touchEnd', []);
    await phone.lean(8, 8);
  } else await snap('.dash');
  await press('Pause or leave');
  await snap('.pause');
  await press('Settings');
  if (device.hasTouch) await press('Tilt');
  await snap('.settings');
  if (device.hasTouch) {
    await press('Back');
    await press('Resume');
    await page.locator('.race > .count').waitFor({ state: 'detached' });
    await snap('.pedals');
    await press('Pause or leave');
    await press('Settings');
    await press('Touch');
  }
  await flag('running', 'yes');
  for (const [setup, inputs] of moments.endings) {
    await joinLate(page, setup, inputs);
    await snap('.result');
  }

  const sheet = await browser.newPage({ viewport: { width: Math.min(2000, columns * (width + 6)), height: 200 } });
  const images = pictures.map((jpeg) => `<img width="100%" src="data:image/jpeg;base64,${jpeg.toString('base64')}">`);
  const grid = `display:grid;grid-template-columns:repeat(${columns},1fr);gap:6px;margin:0`;
  await sheet.setContent(`<body style="${grid}">${images.join('')}`);
  await sheet.screenshot({ path: `.shots/race-screens-${width}x${height}.png`, fullPage: true });
  await Promise.all([sheet.close(), context.close()]);
}

/** The whole of the first seeded race that ends as wanted. */
function ending(level, wanted, controls) {
  for (let seed = 1; ; seed++) {
    const setup = setupOf('ridge-road', level, seed);
    let done = 0;
    const inputs = rideUntil(setup, ({ status }) => wanted(status) && ++done > 140, controls);
    if (inputs) return [setup, inputs];
  }
}

export async function shoot(sizes = SIZES) {
  mkdirSync('.shots', { recursive: true });
  const moments = {
    fight: rideUntil(SETUP, ({ status, body }) => status.foeHostile && body.stamina < 90),
    endings: [
      ending(1, ({ outcome, place }) => outcome === 'finished' && place === 1),
      ending(
        1,
        ({ outcome }) => outcome === 'wrecked',
        () => THROTTLE,
      ),
    ],
  };
  const game = await startGame();
  const browser = await launchChromium();
  try {
    for (const size of sizes) await photograph(browser, game.url, size, moments);
  } finally {
    await browser.close();
    await game.stop();
  }
}
