import { expect, test } from 'vitest';
import { FramePacer } from '../../../app/race/pacer.ts';

function drawnInASecond(phone, hertz) {
  const pacer = new FramePacer(phone);
  return Array.from({ length: hertz }, (_, frame) => pacer.admit((frame * 1000) / hertz)).filter((s) => s !== null)
    .length;
}

test('H6 a fast display is halved, and a slow one loses no frame', () => {
  expect([30, 60, 90, 120].map((hertz) => drawnInASecond(true, hertz))).toEqual([30, 60, 90, 60]);
  expect([60, 144, 240].map((hertz) => drawnInASecond(false, hertz))).toEqual([60, 144, 120]);
});

test('H8 time spent paused does not reach the picture', () => {
  const pacer = new FramePacer(true);
  pacer.admit(0);
  pacer.hold();
  expect([pacer.admit(9000), pacer.admit(9020)]).toEqual([0, 0.02]);
});
