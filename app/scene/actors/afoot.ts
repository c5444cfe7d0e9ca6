// Poses off the bike, over the body's place on the road: flying, tumbling, getting up, running and standing (V13).

import { Quaternion } from 'three';
import type { BodyView, Outcome } from '../../../sim/frame.ts';
import { lerp } from '../../../sim/maths.ts';
import { type Pose, ramp, toward, turnOf } from './pose.ts';
import { SIDES } from './skeleton.ts';

/** How a body is moving over the road. */
export interface Motion {
  /** The side that it fell to. */
  side: number;
  speed: number;
  /** Radians: to the right of the road, about its own spine, and through a stride. */
  facing: number;
  rolled: number;
  stride: number;
  /** From 0 in the air to 1 on the ground. */
  landed: number;
}

const HIP_M = 0.95;
const RISE_S = 0.3;
const turn = new Quaternion();

/** The root is at the hips, so that the body turns about them. */
function stand(pose: Pose, facing: number): void {
  turnOf(0, facing, 0, pose.root.turn);
  pose.root.shift.set(0, HIP_M, 0);
  pose.hips.set(0, -0.02, 0);
  pose.seat.set(0, 0, 0);
  pose.spine.set(0.05, 0, 0);
  pose.gaze.set(0, 0, 0);
  pose.weapon.set(0, -0.6, -0.7);
  pose.trail.set(0, -1, 0.1);
  for (let at = 0; at < 2; at++) {
    const side = SIDES[at];
    pose.fists[at].set(side * 0.32, -0.13, -0.06);
    pose.elbows[at].set(side * 0.5, 0, 1);
    pose.ankles[at].set(side * 0.17, 0.1 - HIP_M, 0);
    pose.knees[at].set(side * 0.2, 0, -1);
    pose.feet[at].set(0, side * 0.2, 0);
  }
}

/** Spread-eagled and flailing in the air; on the ground, rolling with the limbs drawn in until it lies sprawled. */
export function tumble(
  pose: Pose,
  { seconds, height, thrown }: BodyView,
  { side, speed, facing, rolled, landed }: Motion,
): void {
  stand(pose, 0);
  const bow = thrown
    ? lerp(0.7, 2.5 * Math.PI, ramp(seconds, -0.25, 1.35))
    : lerp(0.7, Math.PI / 2, ramp(seconds, 0, 0.5));
  turnOf(bow, facing, 0, pose.root.turn).multiply(turnOf(0, rolled, 0, turn));
  pose.root.shift.y = height + 0.14;
  const rolling = landed * ramp(speed, 0, 8);
  const still = landed - rolling;
  pose.spine.set(lerp(-0.35, 0.4, rolling) + still * 0.3, 0, side * 0.2);
  pose.gaze.set(lerp(-0.5, 0.3, rolling) + still * 0.4, still * side, 0);
  for (let at = 0; at < 2; at++) {
    const out = SIDES[at];
    const flail = Math.sin(seconds * 13 + at * 2.4) * (1 - still);
    pose.fists[at].set(out * 0.7, 0.72 + flail * 0.22, flail * 0.15);
    pose.ankles[at].set(out * 0.45, -0.66 - flail * 0.08, 0.16 - flail * 0.22);
    pose.feet[at].set(0.7 + still * 0.6, out * 0.4, 0);
    toward(pose.fists[at], rolling, out * 0.3, 0.75 + flail * 0.25, -0.2);
    toward(pose.ankles[at], rolling, out * 0.18, -0.72, 0.1 + flail * 0.2);
    toward(pose.fists[at], still, out * 0.5, out === side ? 0.85 : 0.1, -0.08);
    toward(pose.ankles[at], still, out * 0.28, out === side ? -0.6 : -0.82, 0);
    toward(pose.knees[at], still, out, 0, -0.25);
    toward(pose.elbows[at], still, out, 0, 0.3);
  }
}

/** From lying face down to a sprinter's crouch. */
export function rise(pose: Pose, seconds: number, { facing }: Motion): void {
  stand(pose, facing);
  const up = ramp(seconds, 0, RISE_S);
  pose.root.shift.y = lerp(0.3, 0.55, up);
  pose.seat.x = lerp(1.4, 1, up);
  pose.spine.x = 0.3;
  pose.gaze.x = 0.6;
  for (let at = 0; at < 2; at++) {
    const ground = -pose.root.shift.y;
    pose.fists[at].set(SIDES[at] * 0.3, ground + 0.05, -0.5);
    pose.ankles[at].set(SIDES[at] * 0.16, ground + 0.14, lerp(0.7, at * 0.5, up));
    pose.knees[at].y = -0.5;
    pose.feet[at].x = 0.8;
  }
}

/** `stoop` bends down for the bike, over the last strides. */
export function run(pose: Pose, { facing, stride, speed }: Motion, stoop: number): void {
  stand(pose, facing);
  const effort = lerp(0.45, 1, ramp(speed, 2, 6));
  const sway = Math.sin(stride) * effort;
  pose.hips.y = (Math.abs(Math.sin(stride)) * 0.08 - 0.1) * effort - stoop * 0.15;
  pose.seat.set(0.3 * effort + stoop * 0.45, -sway * 0.18, 0);
  pose.spine.set(0.15 + stoop * 0.3, sway * 0.5, sway * 0.06);
  for (let at = 0; at < 2; at++) {
    const side = SIDES[at];
    const ahead = sway * side;
    const lift = Math.max(0, Math.cos(stride + 0.6) * side) * effort;
    pose.ankles[at].set(side * 0.12, 0.1 - HIP_M + lift * 0.46, 0.1 * effort - ahead * 0.5);
    pose.feet[at].x = lift * 0.9 - ahead * 0.35;
    pose.fists[at].set(side * 0.22 + sway * 0.1, 0.12 - ahead * 0.22, ahead * 0.32 - 0.22);
    pose.elbows[at].set(side * 0.25, -0.6, 1);
    toward(pose.fists[at], stoop, side * 0.25, -0.3, -0.65);
  }
}

/** Busted is on the knees with hands on the helmet. Any other end is hands on hips, and a shake of the head. */
export function wait(pose: Pose, outcome: Outcome, seconds: number, { facing }: Motion): void {
  stand(pose, facing);
  if (outcome === 'racing') return;
  const busted = outcome === 'busted';
  if (busted) pose.root.shift.y = 0.52;
  pose.spine.x = 0.16;
  pose.gaze.set(0.4, Math.sin(seconds * 5) * 0.3, 0);
  for (let at = 0; at < 2; at++) {
    const side = SIDES[at];
    pose.elbows[at].set(side, 0, 0.2);
    pose.fists[at].set(side * (busted ? 0.13 : 0.21), busted ? 0.76 : 0.07, busted ? -0.04 : 0);
    if (!busted) continue;
    pose.ankles[at].set(side * 0.15, -0.4, 0.4);
    pose.feet[at].x = 2.2;
  }
}
