import { expect, test } from 'vitest';
import { Governor } from '../../../app/scene/detail.ts';

/** Runs a device whose frames cost `costS` for the quality shown, and come on its display's beat. */
function run(governor, seconds, costS, hertz = 60) {
  const seen = [];
  for (let clock = 0; clock < seconds; ) {
    const gap = Math.ceil(costS(governor.quality) * hertz) / hertz;
    governor.observe(gap);
    clock += gap;
    if (seen.at(-1) !== governor.quality) seen.push(governor.quality);
  }
  return seen;
}

test('H6 a slow device sheds detail until it is smooth, and then stays put', () => {
  const governor = new Governor('desktop');
  const cost = ({ pixels }) => pixels / 40e6;
  run(governor, 10, cost);
  expect(governor.quality).toEqual({ detail: 'low', pixels: 520_000 });
  expect(run(governor, 120, cost)).toHaveLength(1);
});

test('H6 a fast device rises to the finest picture', () => {
  const governor = new Governor('phone');
  run(governor, 30, () => 0.004);
  expect(governor.quality).toEqual({ detail: 'high', pixels: 3_700_000 });
});

test('H6 a display capped at 30 Hz keeps its detail', () => {
  const governor = new Governor('phone');
  const first = governor.quality;
  run(governor, 10, () => 0.004, 30);
  expect(run(governor, 120, () => 0.004, 30)).toEqual([first]);
});

test('H6 a display capped at 30 Hz that is also overloaded sheds detail until it holds 30', () => {
  const governor = new Governor('desktop');
  const cost = ({ pixels }) => pixels / 30e6;
  run(governor, 20, cost, 30);
  expect(run(governor, 60, cost, 30)).toEqual([{ detail: 'medium', pixels: 900_000 }]);
});

test('H6 a passing slowdown is forgiven later', () => {
  const governor = new Governor('desktop');
  run(governor, 3, () => 0.045);
  expect(governor.quality.detail).not.toBe('high');
  run(governor, 300, () => 0.004);
  expect(governor.quality.detail).toBe('high');
});

test('H6 hitches and pauses change nothing', () => {
  const governor = new Governor('phone');
  const first = governor.quality;
  for (let frame = 0; frame < 200; frame++) governor.observe(frame % 50 === 0 ? 0.3 : frame % 77 === 0 ? 20 : 1 / 60);
  expect(governor.quality).toBe(first);
});

test('H6 a software renderer starts low, and a choice made by hand holds', () => {
  const governor = new Governor('software');
  expect(governor.quality.detail).toBe('low');
  governor.choose('high');
  expect(run(governor, 20, () => 0.1).map(({ detail }) => detail)).toEqual(['high']);
});
