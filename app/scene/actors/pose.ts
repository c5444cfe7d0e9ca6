// A rider's pose as a few places and angles that blend freely, and the bones that follow from it.

import { Euler, Quaternion, Vector3 } from 'three';
import { clamp } from '../../../sim/maths.ts';
import { BONE, Bone, CHAIN, JOINT, limbTurn, SIDES } from './skeleton.ts';

const two = (): Vector3[] => [new Vector3(), new Vector3()];

/** All in the space of `root`. Angles are (bow forward, turn right, tip right) in radians. */
export class Pose {
  readonly root = new Bone();
  readonly hips = new Vector3();
  /** The pelvis's angles, the spine's on top of those, and the head's own. */
  readonly seat = new Vector3();
  readonly spine = new Vector3();
  readonly gaze = new Vector3();
  readonly fists = two();
  readonly ankles = two();
  /** The ways that the elbows and knees point. */
  readonly elbows = two();
  readonly knees = two();
  /** Each foot's angles. */
  readonly feet = two();
  /** The way that a weapon leaves the fist, and the way that a chain's end trails. */
  readonly weapon = new Vector3(0, 1, 0);
  readonly trail = new Vector3(0, 1, 0);
  private readonly parts = [
    [this.root.shift, this.hips, this.seat, this.spine, this.gaze, this.weapon, this.trail],
    [this.fists, this.ankles, this.elbows, this.knees, this.feet].flat(),
  ].flat();

  blend(other: Pose, share: number): void {
    this.root.turn.slerp(other.root.turn, share);
    for (let index = 0; index < this.parts.length; index++) this.parts[index].lerp(other.parts[index], share);
  }
}

export function toward(part: Vector3, share: number, x: number, y: number, z: number): void {
  part.x += (x - part.x) * share;
  part.y += (y - part.y) * share;
  part.z += (z - part.z) * share;
}

/** 0 until `from`, 1 from `to`, and smooth between. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

const euler = new Euler(0, 0, 0, 'YZX');

export function turnOf(bow: number, right: number, tip: number, into: Quaternion): Quaternion {
  return into.setFromEuler(euler.set(-bow, -right, -tip));
}

const start = new Vector3();
const middle = new Vector3();
const end = new Vector3();
const reach = new Vector3();
const point = new Vector3();
const axis = new Vector3();
const turn = new Quaternion();
const UP = new Vector3(0, 1, 0);

/** Two bones that fold at a joint. */
class Limb {
  private readonly upperM: number;
  private readonly lowerM: number;
  private readonly unturnUpper = new Quaternion();
  private readonly unturnLower = new Quaternion();

  constructor(
    private readonly top: Vector3,
    private readonly joint: Vector3,
    tip: Vector3,
    private readonly upper: number,
    private readonly lower: number,
  ) {
    this.upperM = top.distanceTo(joint);
    this.lowerM = joint.distanceTo(tip);
    axis.subVectors(tip, top).cross(point.subVectors(joint, top)).normalize();
    limbTurn(top, joint, axis, this.unturnUpper).invert();
    limbTurn(joint, tip, axis, this.unturnLower).invert();
  }

  /** Leaves in `end` the nearest that it came to the target. */
  reach(bones: Bone[], parent: Bone, root: Bone, target: Vector3, pointing: Vector3): void {
    const { upperM, lowerM } = this;
    parent.carry(this.top, start);
    root.carry(target, reach).sub(start);
    const span = clamp(reach.length(), 0.12, upperM + lowerM - 0.002);
    reach.normalize();
    axis.crossVectors(reach, point.copy(pointing).applyQuaternion(root.turn)).normalize();
    const ahead = (span * span + upperM * upperM - lowerM * lowerM) / (2 * span);
    middle.crossVectors(axis, reach).multiplyScalar(Math.sqrt(upperM * upperM - ahead * ahead));
    middle.addScaledVector(reach, ahead).add(start);
    end.copy(start).addScaledVector(reach, span);
    limbTurn(start, middle, axis, bones[this.upper].turn).multiply(this.unturnUpper);
    bones[this.upper].pin(this.top, start);
    limbTurn(middle, end, axis, bones[this.lower].turn).multiply(this.unturnLower);
    bones[this.lower].pin(this.joint, middle);
  }
}

const { shoulder, elbow, fist, hip, knee, ankle } = JOINT;
const ARMS = [0, 1].map((at) => new Limb(shoulder[at], elbow[at], fist[at], BONE.upperArm + at, BONE.forearm + at));
const LEGS = [0, 1].map((at) => new Limb(hip[at], knee[at], ankle[at], BONE.thigh + at, BONE.shin + at));

function orient(bone: Bone, root: Bone, angles: Vector3, joint: Vector3, place: Vector3): void {
  turnOf(angles.x, angles.y, angles.z, bone.turn).premultiply(root.turn);
  bone.pin(joint, place);
}

/** A weapon is modelled upright from the origin. It starts at `end`, where the arm left off. */
function wield(pose: Pose, bones: Bone[]): void {
  for (let link = 0; link < CHAIN.bones; link++) {
    const bone = bones[BONE.weapon + link];
    reach.lerpVectors(pose.weapon, pose.trail, link / (CHAIN.bones - 1)).normalize();
    bone.turn.setFromUnitVectors(UP, reach).premultiply(pose.root.turn);
    bone.pin(point.set(0, link * CHAIN.boneM, 0), end);
    end.addScaledVector(reach.applyQuaternion(pose.root.turn), CHAIN.boneM);
  }
}

/** `armed` is the side that holds a weapon, or 0. */
export function solve(pose: Pose, armed: number, bones: Bone[]): void {
  const { root, spine } = pose;
  const pelvis = bones[BONE.pelvis];
  const chest = bones[BONE.chest];
  orient(pelvis, root, pose.seat, JOINT.pelvis, root.carry(pose.hips, point));
  turnOf(spine.x / 2, spine.y / 2, spine.z / 2, turn);
  bones[BONE.waist].hinge(pelvis, JOINT.waist, turn);
  chest.hinge(bones[BONE.waist], JOINT.chest, turn);
  orient(bones[BONE.head], root, pose.gaze, JOINT.neck, chest.carry(JOINT.neck, point));
  for (let at = 0; at < 2; at++) {
    ARMS[at].reach(bones, chest, root, pose.fists[at], pose.elbows[at]);
    if (SIDES[at] === armed) wield(pose, bones);
    LEGS[at].reach(bones, pelvis, root, pose.ankles[at], pose.knees[at]);
    orient(bones[BONE.foot + at], root, pose.feet[at], ankle[at], end);
  }
}

/** Each bone that can touch the ground: a point of it, and the flesh round that point. */
const EXTREMES = [
  { bone: BONE.pelvis, joint: JOINT.pelvis, radius: 0.13 },
  { bone: BONE.head, joint: JOINT.helmet, radius: 0.15 },
  ...[0, 1].flatMap((at) => [
    { bone: BONE.chest, joint: shoulder[at], radius: 0.09 },
    { bone: BONE.shin + at, joint: knee[at], radius: 0.07 },
    { bone: BONE.shin + at, joint: ankle[at], radius: 0.09 },
    { bone: BONE.forearm + at, joint: fist[at], radius: 0.03 },
  ]),
];

/** Lifts the whole body, if any of it is under the road. */
export function clearGround(bones: Bone[]): void {
  let sunk = 0;
  for (let index = 0; index < EXTREMES.length; index++) {
    const { bone, joint, radius } = EXTREMES[index];
    sunk = Math.max(sunk, radius - bones[bone].carry(joint, point).y);
  }
  for (let bone = 0; bone < BONE.swingarm; bone++) bones[bone].shift.y += sunk;
}
