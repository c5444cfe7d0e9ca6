import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { setControls } from '../../../app/worker/outlet.ts';
import { SoloRace } from '../../../app/worker/solo.ts';
import { HAND, THROTTLE } from '../../../sim/controls.ts';
import { setupOf } from '../../sim/scene.ts';

const setup = setupOf({ npcs: 14, length: 600 });
let posted;
const last = (type) => posted.findLast((message) => message.type === type);

beforeEach(() => {
  posted = [];
  vi.useFakeTimers();
  vi.stubGlobal('postMessage', (message) => posted.push(message));
  setControls(THROTTLE);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('D1 the race runs 60 ticks a second and ends the same at 30, 60 or 120 Hz', () => {
  const hashes = [30, 60, 120].map((hz) => {
    posted = [];
    new SoloRace(1, setup).resume();
    let frames = 0;
    for (; !last('over'); frames++) {
      setControls(THROTTLE);
      vi.advanceTimersByTime(1000 / hz);
    }
    expect(last('over').inputs.length / (frames / hz)).toBeCloseTo(60, 0);
    return last('over').hash;
  });
  expect(new Set(hashes).size).toBe(1);
});

test('a press between two ticks is used once, even if it is let go before the next', () => {
  const race = new SoloRace(1, setup);
  race.resume();
  setControls(HAND);
  setControls(THROTTLE);
  vi.advanceTimersByTime(100);
  race.pause();
  expect([...last('progress').inputs].filter((controls) => controls & HAND)).toEqual([HAND | THROTTLE]);
});

test('H8 a paused race stands still, and one rebuilt from its inputs ends the same', () => {
  const race = new SoloRace(1, setup);
  race.resume();
  vi.advanceTimersByTime(7000);
  race.pause();
  const { inputs } = last('progress');
  const count = posted.length;
  vi.advanceTimersByTime(5000);
  expect(posted).toHaveLength(count);
  const ends = [race, new SoloRace(2, setup, inputs)].map((each) => {
    each.resume();
    vi.advanceTimersByTime(60_000);
    return last('over');
  });
  expect(ends[1]).toEqual({ ...ends[0], race: 2 });
});

test('quitting ends the race as left', () => {
  new SoloRace(1, setup).quit();
  expect(last('over').standings.at(-1)).toMatchObject({ rider: 0, outcome: 'left' });
});
