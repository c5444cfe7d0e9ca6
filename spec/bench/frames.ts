// What the page's script spends on each frame of a race, from Chromium's own trace.
//
// Without a GPU the browser composes the screen in software, on a thread that outranks the page's and often stops it
// mid-frame. So the budget is held against the CPU time of the page's thread, with the clock time printed beside it.
import { button } from '../browser/saves.ts';
import { percentile, row } from './row.ts';

const SETTLING_MS = 2000;
const TRACED_MS = 5000;
const SCRIPT = new Set(['FunctionCall', 'RunMicrotasks']);

/** Software WebGL would choose less. */
export async function choosePhoneDetail(page, url) {
  await page.goto(`${url}?screen=settings`);
  await button(page.getByRole('group', { name: 'Detail' }), 'Medium').click();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(SETTLING_MS);
}

export function countCompiles(page) {
  return page.addInitScript(() => {
    const { compileShader } = WebGL2RenderingContext.prototype;
    window.compiles = 0;
    WebGL2RenderingContext.prototype.compileShader = function (shader) {
      compiles++;
      compileShader.call(this, shader);
    };
  });
}

/** All script from one frame's start to the next: the frame itself, messages, timers, events and collections in them. */
function scriptByFrame(events) {
  const { pid, tid } = events.find(({ name }) => name === 'FireAnimationFrame');
  const own = events.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const frames = [{ cpuMs: 0, clockMs: 0 }];
  let busyUntil = 0;
  for (const { name, ts, dur, tdur = 0 } of own) {
    if (name === 'FireAnimationFrame' && frames.at(-1).closed) frames.push({ cpuMs: 0, clockMs: 0 });
    if (name === 'PrePaint') frames.at(-1).closed = true;
    if (!SCRIPT.has(name) || !dur || ts < busyUntil) continue;
    busyUntil = ts + dur;
    frames.at(-1).cpuMs += tdur / 1000;
    frames.at(-1).clockMs += dur / 1000;
  }
  return frames.slice(2, -1);
}

/** Of the race that the page is starting, ridden at full throttle. The page must count compiles and draw sparingly. */
export async function traceFrames(page) {
  const browser = page.context().browser();
  await page.getByLabel('Position', { exact: true }).filter({ hasText: '/' }).waitFor();
  await page.keyboard.down('KeyW');
  const compiledAtStart = await page.evaluate(() => compiles);
  await page.waitForTimeout(SETTLING_MS);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await page.waitForTimeout(TRACED_MS);
  const frames = scriptByFrame(JSON.parse(await browser.stopTracing()).traceEvents);
  await page.keyboard.up('KeyW');
  const at = (measure, share) =>
    percentile(
      frames.map((frame) => frame[measure]),
      share,
    );
  return {
    medianMs: at('cpuMs', 0.5),
    p95Ms: at('cpuMs', 0.95),
    clockP95Ms: at('clockMs', 0.95),
    compiled: (await page.evaluate(() => compiles)) - compiledAtStart,
  };
}

export function frameRows(label, { medianMs, p95Ms, clockP95Ms, compiled }) {
  return [
    row(`${label}: page script per frame, median`, medianMs, 'ms'),
    row(`${label}: page script per frame, p95`, p95Ms, 'ms', 2),
    row(`${label}: the same by the clock, with the compositor's interruptions`, clockP95Ms, 'ms'),
    row(`${label}: shaders compiled mid-race`, compiled, 'shaders', 0),
  ];
}
