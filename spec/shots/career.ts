// Career's screens at three sizes, all fifteen bikes, every rival calm and angry, and the dash on nitro.
import { mkdirSync } from 'node:fs';
import { SHOP } from '../../sim/career/bikes.ts';
import { careerSetup, nextRoad } from '../../sim/career/career.ts';
import { RIVALS } from '../../sim/career/rivals.ts';
import { LEAVE } from '../../sim/controls.ts';
import { holdRaces, openCareer, raceFrom } from '../browser/careers.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { overhear } from '../browser/rider.ts';
import { button } from '../browser/saves.ts';
import { playCareer } from '../sim/career/campaign.ts';
import { playRace } from '../sim/player.ts';

const SIZES = [
  { width: 360, height: 640, columns: 5 },
  { width: 844, height: 390, columns: 2 },
  { width: 1920, height: 1080, columns: 2 },
];
const SHEET_PX = 1900;

async function tour(page, url, midway, snap) {
  await page.goto(`${url}?screen=career`);
  await button(page, 'Start career').waitFor();
  await snap();
  await openCareer(page, url, {
    ...midway,
    name: 'Lucky Magpie',
    state: 'broke',
    cash: -340,
    last: { ...midway.last, bill: 1200 },
  });
  await snap();
  await openCareer(page, url, { ...midway, name: 'Iron Gecko', leathers: 1, state: 'won', level: 5, bike: 'halcyon' });
  await snap();
  const career = await openCareer(page, url, midway);
  await snap();
  for (const tab of ['Rivals', 'Careers', 'Garage']) {
    await button(page, tab).click();
    await snap();
  }
  await page.getByRole('button', { name: /^Buy/ }).click();
  await snap();
  await button(page, 'Not now').click();
  await button(page, 'Season').click();
  await raceFrom(page, playRace(careerSetup(career, nextRoad(career)), 'skilled').inputs.slice(0, -10));
  await page.locator('.statement').waitFor();
  await snap();
  await openCareer(page, url, { ...midway, cash: 200 });
  await raceFrom(page, [LEAVE]);
  await page.locator('.statement').waitFor();
  await snap();
}

async function onNitro(page, url) {
  const career = await openCareer(page, url, { level: 5, bike: 'halcyon', cash: 9000 });
  const { inputs, events } = playRace(careerSetup(career, nextRoad(career)), 'skilled');
  const { tick } = events.find(({ kind, actor }) => kind === 'nitro' && actor === 0);
  await holdRaces(page);
  await raceFrom(page, inputs.slice(0, tick + 40));
  await page.locator('.dash-gear:not(:empty)').waitFor();
  await page.waitForTimeout(2000);
  await page.screenshot({ path: '.shots/career-nitro.png' });
}

async function closeUps(page, url, snap) {
  for (const grudge of [0, 100]) {
    await openCareer(page, url, { grudges: RIVALS.map(() => grudge) });
    await button(page, 'Rivals').click();
    await snap('rivals', page.locator('.rival-wall'));
  }
  await button(page, 'Garage').click();
  for (const { name } of SHOP) {
    await page.locator('.stock').getByText(name.split(' ')[0]).click();
    await snap('bikes', page.locator('.showroom'));
  }
}

async function writeSheet(browser, name, pictures, columns, width = SHEET_PX) {
  const page = await browser.newPage({ viewport: { width: Math.min(SHEET_PX, width), height: 100 } });
  const images = pictures.map((png) => `<img width="100%" src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(
    `<body style="margin:0;display:grid;gap:8px;grid-template-columns:repeat(${columns},1fr)">${images.join('')}`,
  );
  await page.screenshot({ path: `.shots/career-${name}.png`, fullPage: true });
  await page.close();
}

export async function shoot() {
  mkdirSync('.shots', { recursive: true });
  const midway = {
    ...playCareer('skilled', 2, { mostRaces: 8 }).career,
    name: 'Dusty Coyote',
    bike: 'mule',
    cash: 6500,
  };
  const game = await startGame();
  const browser = await launchChromium();
  async function openPage(viewport) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    await overhear(page);
    return page;
  }
  try {
    for (const { columns, ...viewport } of SIZES) {
      const page = await openPage(viewport);
      const pictures = [];
      await tour(page, game.url, midway, async () => {
        await page.waitForTimeout(400);
        pictures.push(await page.screenshot());
      });
      await page.close();
      await writeSheet(
        browser,
        `${viewport.width}x${viewport.height}`,
        pictures,
        columns,
        (viewport.width + 8) * columns,
      );
    }
    const page = await openPage({ width: 1280, height: 720 });
    const sheets = { rivals: [], bikes: [] };
    await closeUps(page, game.url, async (sheet, part) => {
      await page.waitForTimeout(400);
      sheets[sheet].push(await part.screenshot());
    });
    await onNitro(page, game.url);
    await page.close();
    await writeSheet(browser, 'rivals', sheets.rivals, 1, 1200);
    await writeSheet(browser, 'bikes', sheets.bikes, 5);
  } finally {
    await browser.close();
    await game.stop();
  }
}
