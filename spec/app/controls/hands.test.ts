import { expect, test } from 'vitest';
import { Hands } from '../../../app/controls/hands.ts';
import { BRAKE, GET_OFF, HAND, lockOf, NITRO, THROTTLE } from '../../../sim/controls.ts';

function riding(autoThrottle = false) {
  const sent = [];
  let nowMs = 1000;
  const hands = new Hands(
    (controls) => sent.push(controls),
    () => nowMs,
  );
  hands.arrange({ resting: false, autoThrottle });
  function wait(ms) {
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      nowMs += 10;
      hands.update();
    }
  }
  return { hands, sent, wait, lock: () => lockOf(hands.controls) };
}

test('R15 a key steers at once, ramps to full lock, and lets go at once', () => {
  const { hands, sent, wait, lock } = riding();
  hands.grip('KeyD', 'right');
  expect(sent.map(lockOf)).toEqual([4 / 15]);
  wait(90);
  expect(lock()).toBeCloseTo(0.62, 1);
  wait(90);
  expect(lock()).toBe(1);
  hands.grip('KeyD', null);
  expect(sent.at(-1)).toBe(0);
});

test('R15 of two opposite keys the newer steers, and two keys can hold one action', () => {
  const { hands, lock } = riding();
  hands.grip('KeyD', 'right');
  hands.grip('KeyA', 'left');
  expect(lock()).toBeLessThan(0);
  hands.grip('KeyA', null);
  expect(lock()).toBeGreaterThan(0);
  hands.releaseAll();
  hands.grip('KeyW', 'throttle');
  hands.grip('ArrowUp', 'throttle');
  hands.grip('KeyW', null);
  expect(hands.controls).toBe(THROTTLE);
});

test('R15 a thumb trembling between two notches sends nothing, yet reaches centre and full lock', () => {
  const { hands, sent, lock } = riding();
  for (let shake = 0; shake < 100; shake++) hands.steer('stick', (7.5 + 0.25 * Math.sin(shake)) / 15);
  expect(sent).toHaveLength(1);
  for (const [from, to] of [
    [14 / 15, 1],
    [1 / 15, 0],
  ]) {
    hands.steer('stick', from);
    hands.steer('stick', to);
    expect(lock()).toBe(to);
  }
});

test('R15 a held attack repeats once the last is over, and held nitro burns one charge', () => {
  const { hands, sent, wait } = riding();
  hands.grip('KeyJ', 'hand');
  hands.swinging = true;
  wait(440);
  expect(sent).toEqual([HAND]);
  hands.swinging = false;
  wait(10);
  expect(sent).toEqual([HAND, HAND]);
  hands.grip('KeyJ', null);
  hands.grip('KeyN', 'nitro');
  wait(2000);
  expect(sent).toEqual([HAND, HAND, NITRO]);
});

test('A8 the automatic throttle closes for the brake and for getting off', () => {
  const { hands, sent } = riding(true);
  for (const action of ['brake', null, 'getOff', null]) hands.grip('thumb', action);
  expect(sent).toEqual([THROTTLE, BRAKE, THROTTLE, GET_OFF, THROTTLE]);
});

test('H8 a throttle held through a pause is open on resuming', () => {
  const { hands, sent } = riding();
  hands.arrange({ resting: true, autoThrottle: false });
  hands.grip('KeyW', 'throttle');
  hands.grip('KeyJ', 'hand');
  hands.grip('KeyJ', null);
  expect(sent).toEqual([]);
  hands.arrange({ resting: false, autoThrottle: false });
  expect(sent).toEqual([THROTTLE]);
});
