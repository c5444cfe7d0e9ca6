// Rides the real game from outside it. The page's worker is overheard, so a test sees what the page sees and sends.
import { createFrame } from '../../online/protocol/frames.ts';
import { createRace } from '../../sim/race.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { soloSetup } from '../../sim/setup.ts';
import { isOver } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';
import { allowRests } from './sparing.ts';

export function setupOf(road = 'ridge-road', level = 1, seed = 7, npcs = 14) {
  return { ...soloSetup(road, level, seed, 'Rider'), npcs };
}

export function linkTo({ road, level, seed, npcs }) {
  return `?race=${road}&level=${level}&seed=${seed}&npcs=${npcs}`;
}

/** The inputs of a race ridden in Node, up to the first frame that `until` accepts, or null if none does. */
export function rideUntil(setup, until, controls = (race, world) => botControls(race, world, 0)) {
  const race = createRace(setup);
  const world = createWorld(race);
  const { frame } = createFrame(race);
  const inputs = [];
  while (!isOver(world)) {
    const events = [];
    inputs.push(controls(race, world));
    step(race, world, inputs.slice(-1), events);
    writeFrame(race, world, frame);
    if (until(frame.riders[0], frame, events)) return inputs;
  }
  return null;
}

/** Keeps `heard.frame`, `heard.events` and `heard.controls` in each page of a context or page. */
export function overhear(target) {
  return target.addInitScript(() => {
    window.heard = { frame: [], events: [], controls: [], ridden: null };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          if (data.type !== 'frame') return;
          heard.frame = data.packed.slice(0, 64);
          heard.events.push(...data.events.filter(({ actor }) => actor === 0));
          heard.onFrame?.(data);
        });
      }
      postMessage(message, transfer) {
        if (message.type === 'controls') heard.controls.push(message.controls);
        const ridden = message.type === 'solo' && (heard.ridden ?? JSON.parse(sessionStorage.ridden ?? 'null'));
        if (message.type === 'solo') [heard.ridden, sessionStorage.ridden] = [null, 'null'];
        heard.onPost?.(message);
        super.postMessage(ridden ? { ...message, inputs: Uint16Array.from(ridden) } : message, transfer);
      }
    };
  });
}

/**
 * For pictures: holds the worker where it starts, so that a slow machine still catches the moment, unless
 * `sessionStorage.running` is set.
 */
export async function holdStill(target) {
  await allowRests(target);
  await target.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.type === 'solo' && sessionStorage.slowLoad) {
        window.load = () => postMessage.call(this, message, transfer);
      } else if (message.type !== 'resume' || sessionStorage.running) postMessage.call(this, message, transfer);
    };
  });
}

/** Opens a race with its first ticks already ridden. */
export async function joinLate(page, setup, inputs) {
  if (page.url() !== 'about:blank') {
    await page.evaluate((ridden) => sessionStorage.setItem('ridden', JSON.stringify(ridden)), inputs);
    return page.goto(new URL(linkTo(setup), page.url()).href);
  }
  await page.addInitScript((ridden) => (sessionStorage.ridden ??= JSON.stringify(ridden)), inputs);
  return page.goto(`/${linkTo(setup)}`);
}

const { frame: SAMPLE, slots: SLOTS } = createFrame(createRace(setupOf()));
/** Where a figure of the player's bike lies in a packed frame. */
export const bikeSlot = (name) => SLOTS.findIndex(({ view, key }) => view === SAMPLE.riders[0].bike && key === name);

/** The player's bike in the worker's latest frame, and the controls last sent. */
export async function seen(page) {
  const { frame, controls } = await page.evaluate(() => ({ frame: [...heard.frame], controls: heard.controls.at(-1) }));
  const figures = ['along', 'across', 'speed', 'sideways', 'steer'].map((name) => [name, frame[bikeSlot(name)]]);
  return { tick: frame[0] ?? 0, controls: controls ?? 0, ...Object.fromEntries(figures) };
}

/** Steers, brakes and punches with real key events until the result is on screen. */
export async function rideByKeys(page, setup) {
  const { tightBends } = createRace(setup).course;
  const down = new Set();
  async function hold(wanted) {
    const changes = Object.entries(wanted).filter(([key, on]) => on !== down.has(key));
    for (const [key, on] of changes) down[on ? 'add' : 'delete'](key);
    await Promise.all(changes.map(([key, on]) => page.keyboard[on ? 'down' : 'up'](key)));
  }
  while (!(await page.evaluate(() => document.querySelector('.result') !== null))) {
    const { along = 0, across = 0, speed = 0, sideways = 0 } = await seen(page);
    const bend = tightBends.find(({ from, to }) => along > from - 110 && along < to - 20);
    const tooFast = bend !== undefined && speed > Math.sqrt(24 * bend.radius);
    const drift = across + 0.35 * sideways - (bend ? 2 * bend.side : 3.5);
    await hold({ KeyW: !tooFast, KeyS: tooFast, KeyA: drift > 0.8, KeyD: drift < -0.8, KeyJ: along < 300 });
    await page.waitForTimeout(15);
  }
  await hold({ KeyW: false, KeyS: false, KeyA: false, KeyD: false, KeyJ: false });
}

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 1 };

/** Fingers, the tilt sensor and rotation, through DevTools. */
export async function holdPhone(page) {
  const devtools = await page.context().newCDPSession(page);
  return {
    touch: (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints }),
    lean: (beta, gamma) => devtools.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta, gamma }),
    dropSensor: () => devtools.send('DeviceOrientation.clearDeviceOrientationOverride'),
    notch: (insets) => devtools.send('Emulation.setSafeAreaInsetsOverride', { insets }),
    rotate: (type, angle, width, height) =>
      devtools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: true,
        screenOrientation: { type, angle },
      }),
  };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
