// What the whole page spends on each frame of a race, and what it keeps from one race to the next.
import { GO_TICK } from '../../sim/clock.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { joinLate, overhear, rideUntil, setupOf } from '../browser/rider.ts';
import { percentile, row } from './row.ts';

const RACES = 10;
const TIMED_FRAMES = 300;
/** What the engine itself keeps as it warms up: compiled code and caches. */
const HEAP_NOISE_KB = 50;

/** Adds up the time in animation-frame callbacks, for each frame that draws. Can leave the drawing out. */
export function timeFrames() {
  window.timing = { scriptMs: new Map(), drawn: new Set(), compiles: 0, nowMs: 0, blind: false };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((timeMs) => {
      const beganMs = performance.now();
      timing.nowMs = timeMs;
      callback(timeMs);
      if (timing.on) timing.scriptMs.set(timeMs, (timing.scriptMs.get(timeMs) ?? 0) + performance.now() - beganMs);
    });
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced', 'compileShader']) {
    const real = gl[name];
    gl[name] = function (...args) {
      if (name === 'compileShader') timing.compiles++;
      else if (timing.on) timing.drawn.add(timing.nowMs);
      if (name === 'compileShader' || !timing.blind) real.apply(this, args);
    };
  }
}

/** Seconds from pressing a button until the race is drawn and its clock is set going, or the pause menu is up. */
export function timeButton(page, name, until = 'running') {
  return page.getByRole('button', { name, exact: true }).evaluate(async (button, wanted) => {
    const beganMs = performance.now();
    let running = false;
    heard.onPost = ({ type }) => (running ||= type === 'resume');
    button.click();
    while (!(wanted === 'running' ? running : document.querySelector('.pause')))
      await new Promise(requestAnimationFrame);
    return (performance.now() - beganMs) / 1000;
  }, until);
}

async function scriptPerFrame(page, label, setup) {
  await joinLate(
    page,
    setup,
    rideUntil(setup, (_, frame) => frame.tick > GO_TICK),
  );
  return frameRows(page, label);
}

/** Of the race that the page is starting. */
export async function frameRows(page, label) {
  await page.getByLabel('Speed', { exact: true }).waitFor();
  await page.keyboard.down('KeyW');
  // A software renderer would hold the page to a few frames a second, each with many frames' scenery to build.
  const compiledAtStart = await page.evaluate(() => Object.assign(timing, { blind: true }).compiles);
  await page.waitForTimeout(2000);
  await page.evaluate(() => (timing.on = true));
  await page.waitForFunction((frames) => timing.drawn.size >= frames, TIMED_FRAMES, { polling: 250 });
  const { times, compiles } = await page.evaluate(() => ({
    times: [...timing.drawn].map((frame) => timing.scriptMs.get(frame)),
    compiles: timing.compiles,
  }));
  await page.keyboard.up('KeyW');
  return [
    row(`page script per frame, median: ${label}`, percentile(times, 0.5), 'ms'),
    row(`page script per frame, p95: ${label}`, percentile(times, 0.95), 'ms', 2),
    row(`shaders compiled mid-race: ${label}`, compiles - compiledAtStart, 'shaders', 0),
  ];
}

async function heapKb(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
}

export async function measure() {
  const game = await startGame();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    page.setDefaultTimeout(120_000);
    const devtools = await page.context().newCDPSession(page);
    await overhear(page);
    await page.addInitScript(timeFrames);
    await page.goto(game.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.evaluate(() => (timing.blind = true));
    await timeButton(page, 'Race');

    const heaps = [];
    for (let race = 1; race <= 2 * RACES; race++) {
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Leave' }).dispatchEvent('click');
      await page.locator('.result').waitFor();
      if (race % RACES === 0) heaps.push(await heapKb(devtools));
      await timeButton(page, 'Race again');
    }
    return [
      ...(await scriptPerFrame(page, '30 riders, level 5', setupOf('gold-town', 5, 9013, 29))),
      ...(await scriptPerFrame(page, '15 riders, level 1', setupOf('ridge-road', 1, 9011))),
      row('heap growth over ten races, per race', (heaps[1] - heaps[0]) / RACES, 'kB', HEAP_NOISE_KB),
    ];
  } finally {
    await browser.close();
    await game.stop();
  }
}
