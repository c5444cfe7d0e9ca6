// Copy, hash and keyframe. Each walks the world as it is, so none can forget a field.

import { mix, purpose } from './random.ts';
import type { World } from './world.ts';

type Branch = Record<string, unknown>;

function copyBranch(from: Branch, into: Branch): void {
  for (const key in from) {
    const value = from[key];
    if (typeof value !== 'object') into[key] = value;
    else if (Array.isArray(value)) copyList(value, into[key] as unknown[]);
    // A tagged union in another case has other fields. Its cases hold no objects.
    else if ((value as Branch).kind !== (into[key] as Branch).kind) into[key] = { ...value };
    else copyBranch(value as Branch, into[key] as Branch);
  }
}

function copyList(from: unknown[], into: unknown[]): void {
  if (typeof from[0] === 'object') {
    for (let index = 0; index < from.length; index++) copyBranch(from[index] as Branch, into[index] as Branch);
  } else {
    for (let index = 0; index < from.length; index++) into[index] = from[index];
  }
}

/** Both worlds must be of the same race. */
export function copyWorld(from: World, into: World): void {
  copyBranch(from as unknown as Branch, into as unknown as Branch);
}

const bits = new DataView(new ArrayBuffer(8));

function hashValue(hash: number, value: unknown): number {
  if (typeof value === 'string') return mix(hash, purpose(value));
  if (typeof value !== 'object') {
    // Adding zero turns -0 into 0, as a keyframe does. No rule can tell them apart.
    bits.setFloat64(0, Number(value) + 0);
    return mix(mix(hash, bits.getInt32(0)), bits.getInt32(4));
  }
  if (Array.isArray(value)) return value.reduce(hashValue, hash);
  return Object.values(value as Branch).reduce(hashValue, hash);
}

export function hashWorld(world: World): number {
  return hashValue(0, world) >>> 0;
}

/** Lossless: JSON writes every finite double so that it reads back the same. */
export function writeKeyframe(world: World): string {
  return JSON.stringify(world);
}

export function readKeyframe(keyframe: string, into: World): void {
  copyWorld(JSON.parse(keyframe), into);
}
