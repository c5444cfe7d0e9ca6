// A rider's body as one skin: muscles are melted together in a distance field, and a net is drawn tight over it.

import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { clamp } from '../../../sim/maths.ts';
import { BONE, JOINT } from './skeleton.ts';

/** A tapered sausage on the right half of the body. It melts into what came before it over `melt` metres. */
interface Muscle {
  bone: number;
  from: Vector3;
  span: Vector3;
  radius: number;
  endRadius: number;
  melt: number;
}

type Place = Vector3 | [x: number, y: number, z: number];

function muscle(bone: number, start: Place, radius: number, end: Place, endRadius: number, melt: number): Muscle {
  const [from, to] = [start, end].map((place) => new Vector3(...place));
  return { bone, from, span: to.sub(from), radius, endRadius, melt };
}

const [shoulder, elbow, fist, hip, knee, ankle] = (['shoulder', 'elbow', 'fist', 'hip', 'knee', 'ankle'] as const).map(
  (name) => JOINT[name][1],
);
const between = (from: Vector3, to: Vector3, share: number): Vector3 => from.clone().lerp(to, share);

const MUSCLES = [
  muscle(BONE.pelvis, [0.055, 0.95, 0], 0.115, [0.045, 1.02, 0], 0.108, 0.01),
  muscle(BONE.waist, [0.042, 1.11, 0], 0.102, [0.06, 1.19, 0], 0.108, 0.03),
  muscle(BONE.chest, [0.07, 1.28, 0], 0.116, [0.095, 1.37, -0.005], 0.122, 0.03),
  // The slope of the shoulders, the hump of a racing suit, and the neck.
  muscle(BONE.chest, [0.03, 1.46, 0.02], 0.065, [0.17, 1.44, 0.01], 0.06, 0.04),
  muscle(BONE.chest, [0, 1.43, 0.075], 0.07, [0, 1.27, 0.08], 0.05, 0.04),
  muscle(BONE.head, [0, 1.53, 0], 0.062, [0, 1.58, -0.01], 0.06, 0.02),
  muscle(BONE.pelvis, [0.075, 0.93, 0.04], 0.098, [0.08, 0.91, 0.04], 0.096, 0.03),
  muscle(BONE.upperArm, [0.215, 1.43, 0], 0.077, between(shoulder, elbow, 0.35), 0.071, 0.035),
  muscle(BONE.upperArm, between(shoulder, elbow, 0.5), 0.067, between(shoulder, elbow, 0.92), 0.055, 0.015),
  muscle(BONE.forearm, between(elbow, fist, 0.12), 0.06, between(elbow, fist, 0.72), 0.042, 0.015),
  muscle(BONE.forearm, between(elbow, fist, 0.6), 0.056, between(elbow, fist, 0.75), 0.043, 0.005),
  muscle(BONE.forearm, between(elbow, fist, 0.93), 0.054, fist, 0.063, 0.015),
  muscle(BONE.thigh, between(hip, knee, 0.2), 0.102, between(hip, knee, 0.92), 0.072, 0.025),
  muscle(BONE.shin, [0.175, 0.48, -0.03], 0.068, [0.19, 0.37, 0.012], 0.072, 0.015),
  muscle(BONE.shin, [0.195, 0.33, 0.008], 0.072, between(knee, ankle, 0.92), 0.053, 0.01),
  muscle(BONE.foot, [0.23, 0.062, 0.025], 0.06, [0.235, 0.048, -0.15], 0.047, 0.03),
];

const LOW = new Vector3(-0.86, -0.1, -0.3);
const HIGH = new Vector3(0.86, 1.76, 0.28);
/** How far a bone's pull fades past its own muscles. */
const PULL_M = 0.022;
const PULLING_BONES = 3;
/** A coarse net would let thin limbs through, so no muscle is thinner than this share of its mesh. */
const THINNEST = 0.62;
/** The corners of a small tetrahedron, the fewest readings that give a slope. */
const PROBES = [new Vector3(1, 1, 1), new Vector3(1, -1, -1), new Vector3(-1, 1, -1), new Vector3(-1, -1, 1)].map(
  (corner) => corner.multiplyScalar(0.006),
);

function gapTo({ from, span, radius, endRadius }: Muscle, x: number, y: number, z: number, least: number): number {
  const dx = Math.abs(x) - from.x;
  const dy = y - from.y;
  const dz = z - from.z;
  const share = clamp((dx * span.x + dy * span.y + dz * span.z) / span.lengthSq(), 0, 1);
  const apart = Math.sqrt((dx - span.x * share) ** 2 + (dy - span.y * share) ** 2 + (dz - span.z * share) ** 2);
  return apart - Math.max(least, radius + (endRadius - radius) * share);
}

function field(x: number, y: number, z: number, least: number): number {
  let gap = 1;
  for (const each of MUSCLES) {
    const next = gapTo(each, x, y, z, least);
    const overlap = Math.max(0, each.melt - Math.abs(gap - next));
    gap = Math.min(gap, next) - (overlap * overlap) / (4 * each.melt);
  }
  return gap;
}

/** Moves a point onto the skin, and gives the way that the skin faces there. */
function settle(point: Vector3, least: number): Vector3 {
  const normal = new Vector3();
  for (let pass = 0; pass < 2; pass++) {
    let gap = 0;
    normal.set(0, 0, 0);
    for (const probe of PROBES) {
      const reading = field(point.x + probe.x, point.y + probe.y, point.z + probe.z, least);
      normal.addScaledVector(probe, reading);
      gap += reading / PROBES.length;
    }
    point.addScaledVector(normal.normalize(), -gap);
  }
  return normal;
}

/** The bones that move a point of skin, each as its number plus half its share of the pull. */
function pullsOn({ x, y, z }: Vector3): number[] {
  const pulls = new Map<number, number>();
  for (const each of MUSCLES) {
    const bone = each.bone + (each.bone >= BONE.upperArm && x > 0 ? 1 : 0);
    pulls.set(bone, Math.max(pulls.get(bone) ?? 0, Math.exp(-gapTo(each, x, y, z, 0) / PULL_M)));
  }
  const strongest = [...pulls].sort((a, b) => b[1] - a[1]).slice(0, PULLING_BONES);
  const total = strongest.reduce((sum, [, pull]) => sum + pull, 0);
  return strongest.map(([bone, pull]) => bone + pull / total / 2);
}

/** A surface net: a point in each cell that the skin crosses, and a quad across each edge that it cuts. */
export function bodyGeometry(meshM: number): BufferGeometry {
  const least = meshM * THINNEST;
  const [wide, tall, deep] = HIGH.clone().sub(LOW).divideScalar(meshM).ceil().addScalar(1);
  const strides = [1, wide, wide * tall];
  const cornerOf = (at: number, into: Vector3): Vector3 =>
    into
      .set((at % wide) - (wide - 1) / 2, Math.floor(at / wide) % tall, Math.floor(at / strides[2]) - (deep - 1) / 2)
      .multiplyScalar(meshM)
      .setY(into.y + LOW.y);
  const point = new Vector3();
  const inside = new Uint8Array(wide * tall * deep);
  for (let at = 0; at < inside.length; ) {
    const { x, y, z } = cornerOf(at, point);
    const gap = field(x, y, z, least);
    inside[at] = gap < 0 ? 1 : 0;
    // Empty air is crossed in strides, as far as the end of the row.
    at += clamp(Math.floor((gap * 0.9) / meshM), 1, wide - (at % wide));
  }
  const places: number[] = [];
  const normals: number[] = [];
  const pulls: number[] = [];
  const corners: number[] = [];
  const points = new Map<number, number>();
  function pointIn(cell: number): number {
    if (!points.has(cell)) {
      points.set(cell, points.size);
      normals.push(...settle(cornerOf(cell, point).addScalar(meshM / 2), least));
      places.push(...point);
      pulls.push(...pullsOn(point));
    }
    return points.get(cell) as number;
  }
  for (let at = 0; at < inside.length - strides[2]; at++) {
    const here = inside[at];
    for (let axis = 0; axis < 3; axis++) {
      if (here === inside[at + strides[axis]]) continue;
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const [a, b, c, d] = (here ? [0, u, u + v, v] : [0, v, u + v, u]).map((back) => pointIn(at - back));
      corners.push(a, b, c, a, c, d);
    }
  }
  return new BufferGeometry()
    .setIndex(corners)
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('pulls', new Float32BufferAttribute(pulls, PULLING_BONES));
}
