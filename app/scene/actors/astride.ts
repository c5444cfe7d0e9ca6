// Poses on the bike, in the chassis's space: riding, fighting (V15), recoiling (K13), and the ends of a race (V14).

import { Quaternion, Vector3 } from 'three';
import { ATTACK, RAISED_S, SNATCH_S } from '../../../sim/fight/attacks.ts';
import type { AttackView } from '../../../sim/frame.ts';
import { type Design, GRIP_X, gripZ, PEG } from './designs.ts';
import type { Machine } from './machine.ts';
import { type Pose, ramp, toward } from './pose.ts';
import { BONE, type Bone, SIDES } from './skeleton.ts';

/** How a rider is sitting, each from 0 to 1, and `hang` from -1 to 1. */
export interface Seat {
  tuck: number;
  hang: number;
  stopped: number;
  aloft: number;
}

const unturn = new Quaternion();
const grip = new Vector3();

export function ride(
  pose: Pose,
  { tuck, hang, stopped, aloft }: Seat,
  machine: Machine,
  design: Design,
  bones: Bone[],
): void {
  const chassis = bones[BONE.chassis];
  const upright = (design.barsM - 0.92) * 1.7;
  const { surge, bump, roll } = machine;
  pose.root.turn.copy(chassis.turn);
  pose.root.shift.copy(chassis.shift);
  unturn.copy(chassis.turn).invert();
  pose.hips.set(
    hang * 0.15,
    0.93 + aloft * 0.13 - Math.abs(hang) * 0.025 - bump * 0.03,
    0.31 + tuck * 0.06 - aloft * 0.08,
  );
  pose.seat.set(0.56 - upright + tuck * 0.22 - stopped * 0.1 + bump * 0.15, -hang * 0.12, hang * 0.12);
  pose.spine.set(0.42 + tuck * 0.16 + surge * 0.1, hang * 0.2, hang * 0.14);
  pose.gaze.set(0.06 + bump * 0.2, hang * 0.3, -roll * 0.55);
  for (let at = 0; at < 2; at++) {
    const side = SIDES[at];
    const inside = Math.max(0, hang * side);
    bones[BONE.bars].carry(grip.set(side * GRIP_X, design.barsM + 0.01, gripZ(design)), pose.fists[at]);
    pose.fists[at].sub(chassis.shift).applyQuaternion(unturn);
    pose.elbows[at].set(side, -0.08 - tuck * 0.1 - inside * 0.4, 0.2);
    pose.ankles[at].set(side * (PEG.x + 0.02), PEG.y + 0.125, PEG.z + 0.06);
    pose.knees[at].set(side * (0.5 + inside * 1.3), 0.2, -1);
    pose.feet[at].set(0.4, side * (0.22 + inside * 0.3), 0);
  }
  toward(pose.ankles[0], stopped, -0.4, 0.12, 0.16);
  toward(pose.feet[0], stopped, 0.1, -0.3, 0);
  pose.hips.x -= stopped * 0.04;
}

/** A weapon at rest stands out from the bars, where everyone can see who has one. A chain hangs and streams. */
export function carry(pose: Pose, weapon: AttackView['weapon'], side: number, wind: number, clockS: number): void {
  if (weapon === 'club') pose.weapon.set(side * 0.55, 0.8, 0.3);
  else pose.weapon.set(side * 0.7, -0.6, 0.2);
  pose.trail.set(side * 0.1 + Math.sin(clockS * 13) * 0.25 * wind, wind * 0.5 - 1, 0.3 + wind);
}

/** As far up as one hand on the bars allows. */
function sitUp(pose: Pose, share: number, side: number, twist: number): void {
  toward(pose.hips, share, side * 0.06, 0.93, 0.16);
  toward(pose.seat, share, 0.46, 0, side * 0.04);
  toward(pose.spine, share, 0.26, side * twist, side * 0.06);
  toward(pose.gaze, share, 0.05, side * 0.9, 0);
}

function punch(pose: Pose, side: number, at: number, seconds: number): void {
  const { landsS, holdsUntilS, readyS } = ATTACK.fist;
  const held = 1 - ramp(seconds, holdsUntilS, readyS);
  const cocked = ramp(seconds, -0.02, landsS * 0.45) * held;
  const out = ramp(seconds, landsS * 0.4, landsS - 0.004) * held;
  sitUp(pose, cocked, side, 0.3);
  toward(pose.fists[at], cocked, side * 0.36, 1.34, -0.2);
  toward(pose.fists[at], out, side * 1.02, 1.31, -0.1);
  toward(pose.elbows[at], cocked, side * 0.4, -0.5, 1);
}

function kick(pose: Pose, side: number, at: number, seconds: number): void {
  const { landsS, holdsUntilS, readyS } = ATTACK.boot;
  const drawn = ramp(seconds, -0.02, landsS * 0.5) * (1 - ramp(seconds, holdsUntilS + 0.08, readyS - 0.05));
  const out = ramp(seconds, landsS * 0.3, landsS - 0.004) * (1 - ramp(seconds, holdsUntilS, holdsUntilS + 0.14));
  toward(pose.hips, drawn, side * 0.16, 0.96, 0.24);
  toward(pose.seat, drawn, 0.45, 0, -side * 0.34);
  toward(pose.spine, drawn, 0.3, 0, -side * 0.05);
  toward(pose.gaze, drawn, 0.25, side * 0.9, 0);
  toward(pose.ankles[at], drawn, side * 0.55, 0.66, 0.16);
  toward(pose.ankles[at], out, side * 1.15, 0.76, 0.12);
  toward(pose.knees[at], drawn, side * 0.3, 1, -0.8);
  toward(pose.feet[at], drawn, -0.7, 0, -side * 1.2);
}

/** Raised by the helmet, drawn right back while it can be snatched, swept out, and lowered. */
function swing(pose: Pose, side: number, at: number, { seconds, kind }: AttackView): void {
  const { landsS, holdsUntilS, readyS } = ATTACK.club;
  const held = 1 - ramp(seconds, holdsUntilS, readyS);
  const raised = ramp(seconds, 0, RAISED_S) * held;
  const back = ramp(seconds, RAISED_S, landsS - SNATCH_S) * held;
  const out = ramp(seconds, landsS - SNATCH_S * 0.7, landsS - 0.004) * held;
  const past = ramp(seconds, landsS, holdsUntilS + 0.05) * held;
  const fist = pose.fists[at];
  sitUp(pose, raised, side, 0.15 + back * 0.4 - out * 0.25);
  toward(fist, raised, side * 0.42, 1.58, -0.08);
  toward(fist, back, side * 0.56, 1.74, 0.22);
  toward(fist, out, side * 1.02, 1.32, -0.1);
  toward(fist, past, side * 0.85, 1.2, -0.25);
  toward(pose.elbows[at], raised, side * 0.7, -0.7, 0.4);
  toward(pose.weapon, raised, side * 0.1, 1, 0.15);
  toward(pose.weapon, back, -side * 0.45, 0.8, 0.45);
  toward(pose.weapon, out, side, 0.02, 0);
  toward(pose.weapon, past, side * 0.8, -0.3, -0.45);
  if (kind === 'club') return;
  pose.weapon.y += out * 0.25;
  const whirl = seconds * 24;
  toward(pose.trail, raised, side * Math.cos(whirl), 0.1, Math.sin(whirl));
  toward(pose.trail, back, -side, -0.1, 0.5);
  toward(pose.trail, Math.min(1, out * 2), 0, 1, 0.3);
  toward(pose.trail, out * out, side, -0.3, 0.3);
  toward(pose.trail, past, side * 0.4, -0.7, -0.6);
}

export function strike(pose: Pose, attack: AttackView): void {
  const { kind, side, seconds } = attack;
  const at = side < 0 ? 0 : 1;
  if (kind === 'fist') punch(pose, side, at, seconds);
  else if (kind === 'boot') kick(pose, side, at, seconds);
  else if (kind !== 'none') swing(pose, side, at, attack);
}

export const SNATCH_POSE_S = 0.7;

/** The arm is already out, and comes back with the prize held high. */
export function snatch(pose: Pose, side: number, seconds: number): void {
  const at = side < 0 ? 0 : 1;
  const held = 1 - ramp(seconds, SNATCH_POSE_S - 0.2, SNATCH_POSE_S);
  sitUp(pose, held, side, 0.3);
  toward(pose.fists[at], held, side, 1.6, 0);
  toward(pose.fists[at], ramp(seconds, 0.1, 0.3) * held, side * 0.45, 1.85, 0);
  toward(pose.weapon, held, side * 0.3, 1, 0);
}

export function flinch(pose: Pose, recoil: number): void {
  const amount = Math.abs(recoil);
  pose.hips.x += recoil * 0.06;
  pose.hips.z -= amount * 0.08;
  pose.seat.x -= amount * 0.1;
  pose.seat.z += recoil * 0.2;
  pose.spine.z += recoil * 0.4;
  pose.gaze.y += recoil * 0.6;
  pose.gaze.z += recoil * 0.75;
}

/** Both hands leave the bars: a V of fists for the winner, or bent at the elbow in surrender. */
export function raiseHands(pose: Pose, share: number, cheering: boolean, clockS: number): void {
  const pump = Math.sin(clockS * 7) * 0.04;
  toward(pose.seat, share, 0.08, 0, 0);
  toward(pose.spine, share, cheering ? -0.12 : 0.15, 0, 0);
  toward(pose.gaze, share, cheering ? -0.25 : 0.35, 0, 0);
  for (let at = 0; at < 2; at++) {
    const side = SIDES[at];
    if (cheering) toward(pose.fists[at], share, side * 0.56, 1.93 + pump, 0.24);
    else toward(pose.fists[at], share, side * 0.5, 1.72, 0.15);
    toward(pose.elbows[at], share, side, -0.6, 0.6);
  }
}

/** Past the line: sitting up, with the left hand on the thigh. */
export function relax(pose: Pose, share: number): void {
  sitUp(pose, share, -1, 0.3);
  toward(pose.gaze, share, 0, -0.3, 0);
  toward(pose.fists[0], share, -0.24, 1, 0.08);
}

export const MOUNT_S = 0.7;

/** Hauls the bike up by its bars from `side`, then swings the far leg over. `fallen` is the bike's angle to the road. */
export function mount(pose: Pose, side: number, seconds: number, fallen: number): void {
  const standing = 1 - ramp(seconds, 0.3, MOUNT_S);
  const swung = Math.sin(Math.PI * ramp(seconds, 0.25, MOUNT_S));
  const cos = Math.cos(fallen);
  const sin = Math.sin(fallen);
  const out = side * (0.45 + Math.abs(sin) * 0.75);
  const crouch = 0.9 - Math.abs(sin) * 0.3;
  toward(pose.hips, standing, out * cos - crouch * sin, out * sin + crouch * cos, 0.15);
  toward(pose.seat, standing, 0.5, 0, -fallen - side * 0.3);
  toward(pose.gaze, standing, 0.4, 0, -fallen);
  for (let at = 0; at < 2; at++) {
    const x = out + SIDES[at] * 0.14;
    toward(pose.ankles[at], standing, x * cos - 0.1 * sin, x * sin + 0.1 * cos, 0.2);
    toward(pose.feet[at], standing, 0, 0, -fallen);
    if (SIDES[at] !== side) toward(pose.ankles[at], swung, -side * 0.2, 1.2, 0.95);
  }
}
