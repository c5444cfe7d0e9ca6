// Each menu screen and its states, at the sizes that the game must fit: one sheet for each size.
import { mkdirSync } from 'node:fs';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { button, chooseFile, importFile, madeUpSave } from '../browser/saves.ts';

const SIZES = [
  { width: 360, height: 640, columns: 5 },
  { width: 390, height: 844, columns: 5 },
  { width: 844, height: 390, columns: 2 },
  { width: 1920, height: 1080, columns: 2 },
];
const SHEET_PX = 1900;

async function tour(page, url, snap) {
  const back = () => button(page, 'Back').click();
  await page.goto(url);
  await button(page, 'Race').waitFor();
  await snap();
  await button(page, 'History').click();
  await snap();
  await back();
  await button(page, 'Move save').click();
  await snap();
  await chooseFile(page, madeUpSave(14));
  await page.getByRole('dialog').waitFor();
  await snap();
  await button(page, 'Cancel').click();
  await importFile(page, madeUpSave(14));
  await page.goto(url);
  await page.getByRole('button', { name: 'Seawall Highway' }).click();
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await snap();
  for (const door of ['History', 'Settings', 'Privacy']) {
    await button(page, door).click();
    await button(page, 'Back').waitFor();
    await snap();
    await back();
  }
  await page.goto(`${url}?race=ridge-rode`);
  await page.getByRole('alert').waitFor();
  await snap();
}

export async function shoot() {
  mkdirSync('.shots', { recursive: true });
  const game = await startGame();
  const browser = await launchChromium();
  try {
    for (const { width, height, columns } of SIZES) {
      const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
      const pictures = [];
      await tour(page, game.url, async () => {
        await page.waitForTimeout(300);
        const path = pictures.length === 0 ? `.shots/home-${width}x${height}.png` : undefined;
        pictures.push(
          `<img width="100%" src="data:image/png;base64,${(await page.screenshot({ path })).toString('base64')}">`,
        );
      });
      await page.goto('about:blank');
      await page.setViewportSize({ width: Math.min(SHEET_PX, (width + 8) * columns), height: 100 });
      await page.setContent(
        `<body style="margin:0;display:grid;gap:8px;grid-template-columns:repeat(${columns},1fr)">${pictures.join('')}`,
      );
      await page.screenshot({ path: `.shots/screens-${width}x${height}.png`, fullPage: true });
      await page.close();
    }
  } finally {
    await browser.close();
    await game.stop();
  }
}
