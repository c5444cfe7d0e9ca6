// The bones of a rider and bike, and the standing body that the skin is made on.
// Everything faces -z with x to its right and stands on y = 0. Of a pair, the left comes first.

import { Matrix4, Quaternion, Vector3 } from 'three';

export const BONE = {
  pelvis: 0,
  waist: 1,
  chest: 2,
  head: 3,
  upperArm: 4,
  forearm: 6,
  thigh: 8,
  shin: 10,
  foot: 12,
  /** A club is the first of these. A chain bends over all of them. */
  weapon: 14,
  /** The bike's bones. The swingarm and the fork's sliders stay with the wheels as the chassis squats and dives. */
  swingarm: 18,
  chassis: 19,
  bars: 20,
  sliders: 21,
  frontWheel: 22,
  rearWheel: 23,
} as const;
export const BONES = 24;
export const CHAIN = { bones: 4, boneM: 0.25 };
export const SIDES = [-1, 1] as const;
export const HELMET_WIDTH_M = 0.28;

const pair = (x: number, y: number, z: number): Vector3[] => SIDES.map((side) => new Vector3(side * x, y, z));

export const JOINT = {
  pelvis: new Vector3(0, 0.95, 0),
  waist: new Vector3(0, 1.07, 0),
  chest: new Vector3(0, 1.23, 0),
  neck: new Vector3(0, 1.51, 0),
  helmet: new Vector3(0, 1.63, -0.02),
  shoulder: pair(0.215, 1.43, 0),
  elbow: pair(0.45, 1.235, 0.02),
  fist: pair(0.71, 1.02, -0.02),
  hip: pair(0.1, 0.93, 0),
  knee: pair(0.17, 0.51, -0.02),
  ankle: pair(0.23, 0.1, 0.01),
};

/** A rigid movement: a point as it was modelled is turned about the origin, and then shifted. */
export class Bone {
  readonly turn = new Quaternion();
  readonly shift = new Vector3();

  carry(point: Vector3, into: Vector3): Vector3 {
    return into.copy(point).applyQuaternion(this.turn).add(this.shift);
  }

  /** Keeping its turn, brings the modelled point `joint` to `place`. */
  pin(joint: Vector3, place: Vector3): void {
    this.shift.copy(joint).applyQuaternion(this.turn).negate().add(place);
  }

  /** Follows a parent, with a further turn about a joint that they share. */
  hinge(parent: Bone, joint: Vector3, turn: Quaternion): void {
    this.turn.multiplyQuaternions(parent.turn, turn);
    this.pin(joint, parent.carry(joint, shared));
  }
}

const shared = new Vector3();
const along = new Vector3();
const third = new Vector3();
const basis = new Matrix4();

/** The turn that lays y along a limb, and x along the axis that it folds about. */
export function limbTurn(from: Vector3, to: Vector3, axis: Vector3, into: Quaternion): Quaternion {
  along.subVectors(to, from).normalize();
  return into.setFromRotationMatrix(basis.makeBasis(axis, along, third.crossVectors(axis, along)));
}

export function createBones(): Bone[] {
  return Array.from({ length: BONES }, () => new Bone());
}
