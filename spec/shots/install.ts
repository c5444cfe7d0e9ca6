// Photographs the manifest's screenshots in the built game: `node .scripts/run.mjs spec/shots/install.ts`.
import { LESSONS } from '../../app/dash/lessons.ts';
import { GO_TICK, TICKS_PER_SECOND } from '../../sim/clock.ts';
import { MANIFEST } from '../../sw/manifest.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { holdStill, joinLate, overhear, PHONE, rideUntil, setupOf } from '../browser/rider.ts';
import { button, importFile, madeUpSave } from '../browser/saves.ts';

const FORMS = {
  wide: { road: 'seawall-highway', device: { viewport: { width: 1280, height: 720 } } },
  narrow: { road: 'ridge-road', device: { ...PHONE, viewport: { width: 405, height: 720 }, deviceScaleFactor: 4 / 3 } },
};
const SETTINGS = {
  steering: 'touch',
  fullScreen: false,
  taught: LESSONS.flatMap(({ name }) => [`keys ${name}`, `touch ${name}`]),
};

/** The first race in which the player lands a blow in the thick of the field. */
function brawl(road) {
  for (let seed = 1; ; seed++) {
    const setup = setupOf(road, 2, seed);
    const inputs = rideUntil(setup, ({ bike }, { tick, riders }, events) => {
      const ahead = riders.filter((other) => other.bike.along > bike.along && other.bike.along < bike.along + 25);
      const landed = events.some(({ kind, actor, detail }) => kind === 'blow' && actor === 0 && detail !== 'fist');
      return landed && ahead.length >= 3 && tick > GO_TICK + 8 * TICKS_PER_SECOND;
    });
    if (inputs) return [setup, inputs];
  }
}

const game = await startGame();
const browser = await launchChromium();
for (const [form, { road, device }] of Object.entries(FORMS)) {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block', reducedMotion: 'reduce' });
  page.setDefaultTimeout(120_000);
  const snap = (screen) => {
    const { src } = MANIFEST.screenshots.find((shot) => shot.src.includes(`${screen}-${form}`));
    return page.screenshot({ path: `app/public/${src}`, quality: 80 });
  };
  await overhear(page);
  await holdStill(page);
  await page.goto(`${game.url}?screen=transfer`);
  await importFile(page, madeUpSave(9, 'Dusty Coyote', SETTINGS));
  await page.goto(`${game.url}?screen=settings`);
  await button(page, 'High').click();
  await button(page, 'Back').click();
  await page.locator('.lamp.on').waitFor();
  await page.mouse.move(0, 0);
  await snap('home');
  await joinLate(page, ...brawl(road));
  await page.getByLabel('Speed').getByText(/[1-9]/).waitFor();
  await page.evaluate(() => rest(8));
  await snap('race');
  await page.close();
}
await browser.close();
await game.stop();
