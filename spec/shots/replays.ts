// Replays, the time trial, the daily race and the boards, at the sizes that the game must fit.
import { mkdirSync } from 'node:fs';
import { dailySetup, dateOf, TRIAL_SEED } from '../../online/protocol/daily.ts';
import { writeInputs } from '../../online/protocol/inputs.ts';
import { random } from '../../sim/random.ts';
import { ROAD_IDS, soloSetup } from '../../sim/setup.ts';
import { launchChromium } from '../browser/chromium.ts';
import { closeRide, finishingRide, lateRide, openReplay, skipAhead } from '../browser/finish.ts';
import { linkTo, overhear, PHONE, setupOf } from '../browser/rider.ts';
import { allowRests } from '../browser/sparing.ts';
import { tapeOf } from '../online/protocol/replay/tapes.ts';
import { startTestServer } from '../online/server/start.ts';
import { addRider, raceOf } from '../online/server/store/races.ts';

const SIZES = [
  { width: 360, height: 640, ...PHONE, columns: 5 },
  { width: 844, height: 390, ...PHONE, columns: 2 },
  { width: 1920, height: 1080, columns: 3 },
];
const NAMES = ['Dusty Coyote', 'Mad Piston', 'Neon Gecko', 'Sly Magpie', 'WWWWWWWWWWWWWWWW', 'Iron Mule', 'Red Rivet'];
const COUNTRIES = ['US', 'GB', null, 'IN', 'BR', 'US'];

async function crowd({ store }, date, inputs) {
  for (let index = 0; index < 70; index++) {
    const rider = await addRider(store, NAMES[index % NAMES.length], COUNTRIES[index % COUNTRIES.length]);
    for (let race = 0; race <= index % 5; race++) {
      await store.recordRace(raceOf([[rider, 1 + Math.floor(8 * random(index, race))]], { endedAt: Date.now() }));
    }
    const entry = { date, rider: rider.number, seconds: 110 + 40 * random(index, 9), inputs, postedAt: Date.now() };
    if (index < 30) await store.enterDaily(entry);
  }
}

async function boards({ page, press, snap }, { url, daily, store }) {
  const [signedIn] = await Promise.all([page.waitForResponse('**/api/board*'), page.goto(`${url}leaderboard`)]);
  const rider = await store.findRider(signedIn.request().headers().authorization.split(' ')[1]);
  await store.recordRace(raceOf([[rider, 4]], { endedAt: Date.now() }));
  await page.goto(url);
  await snap('.modes');
  await press('Daily race');
  await snap('.ladder tbody');
  await skipAhead(page, daily);
  await press('Leader’s ghost');
  await snap('.result :text-matches("Checked|Not on the board")');
  await page.goto(`${url}leaderboard`);
  await page.locator('.ladder').waitFor();
  await press('This week');
  await snap('.ladder :text("Resets")');
  await press('Country');
  await snap('.ladder-empty');
  await press('Pick a country');
  await snap('.countries');
  await press('United States');
  await snap('.ladder tbody');
  await page.context().setOffline(true);
  await press('World');
  await snap('.ladder-stale');
  await press('Today');
  await snap('.notice .offline');
  await page.context().setOffline(false);
}

async function replays({ page, press, snap }, { url, tapes, trial }) {
  await page.goto(`${url}?screen=replays`);
  await snap('.notice .empty');
  for (const { reel } of tapes) {
    await openReplay(page, reel);
    await page.locator('.loading, .transport').waitFor();
    if (reel !== tapes.at(-1).reel) await page.goto(`${url}?screen=replays`);
  }
  await press('Pause');
  await press('Next knock-off');
  await page.getByLabel('Seek').press('PageUp');
  await snap('.transport');
  await press(/^Camera/);
  await press('Next knock-off');
  await page.getByLabel('Seek').evaluate((seek) => {
    seek.stepUp(5);
    seek.dispatchEvent(new Event('input'));
  });
  await snap('.transport');
  await press('Back');
  await press('Star');
  await snap('.tapes');

  await page.goto(url);
  await skipAhead(page, trial.inputs);
  await press('Time trial');
  await page.locator('.result :text-is("Replay"):enabled').waitFor();
  await skipAhead(page, trial.close);
  // Held where it starts, so that a slow machine still catches the ghost close by.
  await page.evaluate(() => {
    heard.onPost = (message) => {
      if (message.type === 'resume') message.type = 'pause';
    };
  });
  await press('Ride again');
  await snap('.to-beat b');
  await page.evaluate(() => (heard.onPost = null));
  await skipAhead(page, trial.late);
  await press('Restart now');
  await page.locator('.to-beat b').waitFor();
  await snap('.split .gap');
  await skipAhead(page, trial.inputs);
  await press('Restart now');
  await snap('.duel');
  await press('Challenge a friend');
  await snap('.challenge-link');
  await skipAhead(page, tapes[0].inputs);
  await page.goto(`${url}${linkTo(tapes[0].cast.setup)}&by=Sly+Magpie&time=140`);
  await snap('.duel');
}

async function photograph(browser, tour, { width, height, columns, ...device }, props) {
  const context = await browser.newContext({ viewport: { width, height }, serviceWorkers: 'block', ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => console.error(error));
  await overhear(page);
  await allowRests(page);
  const press = (name) => page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
  await page.goto(`${props.url}?screen=settings`);
  if (device.hasTouch) await press('Touch');
  await page.waitForTimeout(1000);
  const pictures = [];
  async function snap(selector) {
    await page.locator(selector).first().waitFor();
    await page.waitForTimeout(500);
    await page.evaluate(() => rest(0));
    pictures.push(await page.screenshot({ type: 'jpeg', quality: 88, animations: 'disabled' }));
    await page.evaluate(() => (window.resting = false));
  }
  try {
    await tour({ page, press, snap }, props);
  } finally {
    await context.close();
    const sheet = await browser.newPage({ viewport: { width: Math.min(2000, columns * (width + 6)), height: 200 } });
    const images = pictures.map((jpeg) => `<img width="100%" src="data:image/jpeg;base64,${jpeg.toString('base64')}">`);
    await sheet.setContent(
      `<body style="display:grid;grid-template-columns:repeat(${columns},1fr);gap:6px;margin:0">${images.join('')}`,
    );
    await sheet.screenshot({ path: `.shots/${tour.name}-${width}x${height}.png`, fullPage: true });
    await sheet.close();
  }
}

export async function shoot(sizes = [0, 1, 2], tours = ['boards', 'replays']) {
  mkdirSync('.shots', { recursive: true });
  const date = dateOf(Date.now());
  const daily = finishingRide(dailySetup(date, 'Rider'));
  const tapes = [];
  for (const [seed, road] of ROAD_IDS.slice(0, 4).entries())
    tapes.push(await tapeOf(soloSetup(road, 1, seed + 7, NAMES[seed])));
  const alone = setupOf('ridge-road', 1, TRIAL_SEED, 0);
  const trial = { inputs: finishingRide(alone), close: closeRide(alone), late: lateRide(alone) };
  const server = await startTestServer();
  const browser = await launchChromium();
  try {
    await crowd(server, date, writeInputs(daily));
    const props = { url: `${server.url}/`, daily, tapes, trial, store: server.store };
    for (const size of sizes) {
      for (const name of tours) await photograph(browser, { boards, replays }[name], SIZES[size], props);
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
