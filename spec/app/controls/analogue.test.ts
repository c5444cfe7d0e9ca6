import { Euler, MathUtils, Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { dipDeg, ThumbStick, tiltLock } from '../../../app/controls/analogue.ts';

const { degToRad, radToDeg } = MathUtils;

/** What the sensor reports of a phone raised toward its rider, with the picture's right edge then dipped. */
function sensed(screenDeg, raisedDeg, dippedDeg) {
  const pose = new Matrix4()
    .makeRotationY(degToRad(dippedDeg))
    .multiply(new Matrix4().makeRotationX(degToRad(raisedDeg)))
    .multiply(new Matrix4().makeRotationZ(degToRad(screenDeg)));
  const { x, y } = new Euler().setFromRotationMatrix(pose, 'ZXY');
  return [radToDeg(x), radToDeg(y)];
}

test('A2 the dip is read alike in all four rotations, from flat to past upright', () => {
  for (const screenDeg of [0, 90, 180, 270, -90]) {
    for (const raisedDeg of [0, 30, 60, 89, 90, 110]) {
      for (const dippedDeg of [-28, -5, 0, 12, 40]) {
        expect(dipDeg(...sensed(screenDeg, raisedDeg, dippedDeg), screenDeg)).toBeCloseTo(dippedDeg, 3);
      }
    }
  }
});

test('A2 tilt has a dead zone, reaches full lock at the chosen angle, and can be inverted', () => {
  for (const range of [28, 22, 16]) {
    expect([1.4, range, -60].map((angle) => tiltLock(angle, range, false))).toEqual([0, 1, -1]);
    expect(tiltLock(range - 1, range, false)).toBeLessThan(1);
    expect(tiltLock(range, range, true)).toBe(-1);
  }
});

test('R15 the stick follows a thumb that overshoots, so turning back is instant', () => {
  const stick = new ThumbStick(100, 100, 40);
  stick.moveTo(300, 100);
  expect(stick.lock).toBe(1);
  stick.moveTo(260, 100);
  expect(stick.lock).toBe(0);
  const pedals = [88, 96, 105, 125, 118, 110].map((y) => {
    stick.moveTo(260, y);
    return stick.pedal;
  });
  expect(pedals).toEqual(['throttle', 'throttle', null, 'brake', 'brake', null]);
});
