import { expect, test } from 'vitest';
import { cueOf, stingOf } from '../../../app/sound/cues.ts';
import { seatNearest } from '../../../app/sound/hearing.ts';
import { squealOf } from '../../../app/sound/saddle.ts';
import { LOOPS } from '../../../app/sound/synth/loops.ts';
import { EVENT_KINDS } from '../../../sim/events.ts';
import { peakOf } from './measure.ts';
import { eventOf, riderAt } from './scene.ts';

test('K13 rub, shunt, car flank and wall each have their own sound', () => {
  const clips = (['rub', 'shunt', 'car-flank', 'wall'] as const).map((kind) => cueOf(eventOf(kind))?.[0]);
  expect(new Set(clips.filter(Boolean)).size).toBe(4);
});

test('H5 every event sounds, except a rider leaving', () => {
  expect(EVENT_KINDS.filter((kind) => !cueOf(eventOf(kind)) && !stingOf(eventOf(kind), 1))).toEqual(['leave']);
});

test('R3 the squeal starts before full lean, and never in an ordinary bend', () => {
  const { bike } = riderAt(0, 0);
  const squeals = [0.35, -0.85, 1].map((lean) => squealOf({ ...bike, lean }));
  expect(squeals).toEqual([0, expect.closeTo(0.5), 1]);
});

test('a bike keeps its voice while others overtake it', () => {
  const seats = [-1, -1];
  seatNearest(seats, 3, (index) => [5, 9, 20][index], 50);
  expect(seats).toEqual([0, 1]);
  seatNearest(seats, 3, (index) => [30, 2, 8][index], 50);
  expect(seats).toEqual([2, 1]);
  seatNearest(seats, 3, (index) => [90, 2, 80][index], 50);
  expect(seats).toEqual([-1, 1]);
});

test('no loop jumps where it joins', () => {
  for (const [name, make] of Object.entries(LOOPS)) {
    const loop = make();
    const steps = loop.subarray(1).map((value, at) => value - loop[at]);
    expect(Math.abs(loop[0] - loop[loop.length - 1]), name).toBeLessThanOrEqual(peakOf(steps) * 1.01);
  }
});
