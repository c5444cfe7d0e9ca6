// A rider, their helmet and weapons and a bike as one geometry, at three levels of detail. Each is built once.

import { BufferAttribute, BufferGeometry } from 'three';
import type { BikeShape } from '../../../sim/cast.ts';
import type { Finish } from '../props/model.ts';
import { buildBike } from './bike.ts';
import { bodyGeometry } from './body.ts';
import { Coachwork, FAR, HAS, NEAR } from './coachwork.ts';
import { DESIGNS } from './designs.ts';
import { BONE, BONES, CHAIN, HELMET_WIDTH_M, JOINT } from './skeleton.ts';

/** Follows the dyes of props/model.ts. */
export const LEATHER_DYE = 3;
export const BODY_MESH_M = [0.042, 0.078, 0.15];
const LEATHER_GLOSS = 0.3;
const WOOD: Finish = { colour: 0xe0ac62, gloss: 0.3 };
const STEEL: Finish = { colour: 0xe4e8f0, gloss: 0.7, glow: 0.25 };
/** Height, half width, half depth and how far back, against the helmet's half width. The chin bar juts. */
const HELMET = [
  [-0.95, 0.5, 0.7, -0.2],
  [-0.88, 0.8, 1.06, -0.14],
  [-0.5, 0.95, 1.17, -0.08],
  [0, 1, 1.13, 0],
  [0.4, 0.93, 1.03, 0.02],
  [0.72, 0.73, 0.8, 0.03],
  [0.93, 0.42, 0.46, 0.03],
  [1.02, 0, 0, 0.03],
];

function buildKit(shop: Coachwork): void {
  const { level } = shop;
  const size = HELMET_WIDTH_M / 2;
  const { y, z } = JOINT.helmet;
  const ovals = HELMET.filter((_, at) => level === NEAR || (level === FAR ? at % 2 === 1 : at !== 0 && at !== 6));
  shop.on(BONE.head).trunk(
    { colour: 0xffffff, gloss: 0.85 },
    [18, 9, 5][level],
    ovals.map(([up, wide, deep, back]) => [y + up * size, wide * size, deep * size, 0, z + back * size]),
  );
  if (level === FAR) return;
  shop.on(BONE.weapon, HAS.club).pipe(WOOD, [
    [0, -0.1, 0, 0.024],
    [0, 0.2, 0, 0.026],
    [0, 0.55, 0, 0.046],
    [0, 0.78, 0, 0.048],
  ]);
  const links = level === NEAR ? 3 : 1;
  const length = CHAIN.boneM / links;
  for (let link = 0; link < CHAIN.bones * links; link++) {
    const at = (x: number, share: number): [number, number, number, number] => [
      link % 2 ? x : x * 0.4,
      (link + share) * length,
      link % 2 ? 0 : x,
      0.013,
    ];
    shop.on(BONE.weapon + Math.floor(link / links), HAS.chain);
    if (level === NEAR) shop.bothSides(() => shop.pipe(STEEL, [at(0, -0.15), at(0.028, 0.5), at(0, 1.15)]));
    else
      shop.pipe(STEEL, [
        [0, link * length, 0, 0.028],
        [0, (link + 1) * length, 0, 0.028],
      ]);
  }
}

const cornersOf = ({ index }: BufferGeometry): number[] => Array.from(index?.array ?? []);
const bodies: BufferGeometry[] = [];
const models = new Map<string, BufferGeometry>();

function build(shape: BikeShape, level: number): BufferGeometry {
  const shop = new Coachwork(level);
  buildBike(shop, DESIGNS[shape]);
  const bikeCorners = shop.corners.length;
  buildKit(shop);
  const rigid = shop.geometry();
  bodies[level] ??= bodyGeometry(BODY_MESH_M[level]);
  const body = bodies[level];
  const first = rigid.attributes.position.count;
  const count = first + body.attributes.position.count;
  const [position, normal, pulls, tint] = ['position', 'normal', 'pulls', 'tint'].map((name) => {
    const floats = new Float32Array(count * 3);
    floats.set(rigid.attributes[name]?.array ?? []);
    floats.set(body.attributes[name]?.array ?? [], first * 3);
    return new BufferAttribute(floats, 3);
  });
  const finish = new BufferAttribute(new Float32Array(count * 4), 4).set(rigid.attributes.finish.array);
  for (let at = 0; at < first; at++) {
    const limb = Math.abs(finish.getW(at));
    pulls.setX(at, limb % BONES);
    finish.setW(at, Math.floor(limb / BONES));
  }
  for (let at = first; at < count; at++) finish.setXY(at, LEATHER_DYE, LEATHER_GLOSS);
  const model = new BufferGeometry().setIndex([
    ...cornersOf(rigid),
    ...cornersOf(body).map((corner) => corner + first),
  ]);
  model.attributes = { position, normal, pulls, tint, finish };
  model.addGroup(0, bikeCorners);
  return model;
}

/** Its one group is the bike alone. */
export function modelOf(shape: BikeShape, level: number): BufferGeometry {
  const key = `${shape} ${level}`;
  if (!models.has(key)) models.set(key, build(shape, level));
  return models.get(key) as BufferGeometry;
}
