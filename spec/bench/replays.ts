// Replays and ghosts: their sizes, and in a real browser a seek, a refusal, and the shelf at ten times its usual size.
import { deflateSync } from 'node:zlib';
import { film } from '../../app/worker/film.ts';
import { MAX_REEL_BYTES, SIGNATURE } from '../../online/protocol/replay/reel.ts';
import { readReplay } from '../../online/protocol/replay/replay.ts';
import { toBase64Url } from '../../online/protocol/squeeze.ts';
import { ticks } from '../../sim/clock.ts';
import { random } from '../../sim/random.ts';
import { MAX_NPCS, ROAD_IDS, soloSetup } from '../../sim/setup.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { button, importFile } from '../browser/saves.ts';
import { drawSparingly } from '../browser/sparing.ts';
import { tapeOf } from '../online/protocol/replay/tapes.ts';
import { msToShow } from './press.ts';
import { percentile, row, timed } from './row.ts';

const SEEKS = 30;

const kBInTwoMinutes = (bytes, { footage }) => (bytes.length * ticks(120)) / footage.lastTick / 1000;

async function refusing({ reel }) {
  const bomb = Buffer.concat([reel.subarray(0, SIGNATURE.length + 1), deflateSync(Buffer.alloc(60 * MAX_REEL_BYTES))]);
  const ms = await timed(() => readReplay(new Uint8Array(bomb)).catch(() => {}));
  return row('Refusing a replay file that would unpack to 480 MB', ms, 'ms');
}

/** The clock is written after the frame has been drawn. */
function seek(page, share) {
  return page.getByLabel('Seek').evaluate(async (slider, to) => {
    const clock = () => slider.getAttribute('aria-valuetext');
    const [before, startMs] = [clock(), performance.now()];
    slider.valueAsNumber = (slider.valueAsNumber + slider.max * (0.1 + 0.8 * to)) % slider.max;
    slider.dispatchEvent(new Event('input'));
    await new Promise((resolve) =>
      new MutationObserver(() => clock() !== before && resolve()).observe(slider, { attributes: true }),
    );
    return performance.now() - startMs;
  }, share);
}

async function watching(page, size) {
  const openMs = await msToShow(page.getByRole('button', { name: /^Watch/ }).first(), '.transport');
  await button(page, 'Pause').click();
  const times = [];
  for (let index = 0; index < SEEKS; index++) {
    times.push(await seek(page, random(5, index)));
    // Lets the distance fill in, as it does when a player stops to look.
    await page.waitForTimeout(300);
  }
  await button(page, 'Back').click();
  return [
    row(`Opening a replay, ${size}`, openMs, 'ms'),
    row(`Seeking anywhere, to the first frame prepared, ${size}, p95`, percentile(times, 0.95), 'ms', 100),
  ];
}

async function shelf(browser, url, count, { label, reel }, size) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await drawSparingly(page);
  const packed = toBase64Url(reel);
  const replay = Array.from({ length: count }, (_, at) => ({ ...label, id: `${at}`, at, starred: true, reel: packed }));
  await page.goto(`${url}?screen=transfer`);
  await importFile(page, JSON.stringify({ format: 'hard-shoulder-save', version: 1, records: { replay } }));
  // Once to fetch its code, and then with nothing left in memory.
  await page.goto(`${url}?screen=replays`);
  await page.locator('.tape').first().waitFor();
  await button(page, 'Back').click();
  await page.waitForTimeout(1500);
  const rows = [row(`Opening a shelf of ${count} replays`, await msToShow(button(page, 'Replays'), '.tape'), 'ms')];
  if (size) rows.push(...(await watching(page, size)));
  await page.close();
  return rows;
}

export async function measure() {
  const usual = [];
  for (const [index, road] of ROAD_IDS.entries()) usual.push(await tapeOf(soloSetup(road, 1, 9100 + index, 'Rider')));
  const largest = await tapeOf({ ...soloSetup('gold-town', 5, 9200, 'Rider'), npcs: MAX_NPCS });
  const worst = (part) => Math.max(...usual.map((tape) => kBInTwoMinutes(tape[part], tape)));
  const rows = [
    row('Two minutes of replay, level 1, 15 riders, worst of five roads', worst('reel'), 'kB', 150),
    row('Two minutes of replay, level 5, 30 riders', kBInTwoMinutes(largest.reel, largest), 'kB', 150),
    row('Two minutes of ghost, worst of five roads', worst('ghost'), 'kB', 10),
    row('Recording a race from its inputs', await timed(() => film(usual[0].cast.setup, usual[0].inputs)), 'ms'),
    await refusing(largest),
  ];
  const game = await startGame();
  const browser = await launchChromium();
  try {
    rows.push(...(await shelf(browser, game.url, 10, usual[3])));
    rows.push(...(await shelf(browser, game.url, 100, usual[3], 'level 1, 15 riders')));
    rows.push(...(await shelf(browser, game.url, 1, largest, 'level 5, 30 riders')).slice(1));
  } finally {
    await browser.close();
    await game.stop();
  }
  return rows;
}
