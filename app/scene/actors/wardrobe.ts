// One texture that tells the shaders all about every rider, a row each: bones, places on the road, and colours.

import { DataTexture, FloatType, RGBAFormat } from 'three';
import type { BikeModel } from '../../../sim/cast.ts';
import type { AttackView } from '../../../sim/frame.ts';
import type { Leathers } from '../../../sim/leathers.ts';
import { rgb } from '../light.ts';
import { HAS } from './coachwork.ts';
import { DECALS } from './decals.ts';
import { DESIGNS } from './designs.ts';
import { BONES, type Bone } from './skeleton.ts';

const BONE_TEXELS = BONES * 2;
/**
 * After the bones come two more: the road under the body, and under the bike. Then three colours, whose fourth
 * numbers are the sun on the body, the sun on the bike and the bits of what they have.
 * `look` is the brake light, the livery, the decal and how solid a ghost is.
 */
export const TEXEL = {
  roads: BONE_TEXELS,
  suit: BONE_TEXELS + 4,
  yoke: BONE_TEXELS + 5,
  helmet: BONE_TEXELS + 6,
  look: BONE_TEXELS + 7,
};
const WIDTH = TEXEL.look + 1;
const LIVERIES = 5;

export class Wardrobe {
  readonly texture: DataTexture;
  private readonly floats: Float32Array;
  private readonly variants: number[];

  constructor(entrants: readonly { leathers: Leathers; bike: Pick<BikeModel, 'shape' | 'variant'> }[]) {
    this.floats = new Float32Array(WIDTH * 4 * entrants.length);
    this.texture = new DataTexture(this.floats, WIDTH, entrants.length, RGBAFormat, FloatType);
    this.variants = entrants.map(({ bike }) => 1 << bike.variant);
    entrants.forEach(({ leathers, bike }, row) => {
      for (const part of ['suit', 'yoke', 'helmet'] as const)
        rgb(leathers[part]).toArray(this.floats, at(row, TEXEL[part]));
      // Stepping by 11 gives every rider a different number, and neighbours unalike ones.
      const decal = bike.shape === 'police' ? DECALS.police : ((6 + row * 11) % DECALS.numbers) + 1;
      this.floats.set([0, (DESIGNS[bike.shape].livery + bike.variant) % LIVERIES, decal], at(row, TEXEL.look));
    });
  }

  pose(row: number, bones: readonly Bone[]): void {
    for (let bone = 0; bone < BONES; bone++) this.write(at(row, bone * 2), bones[bone]);
  }

  place(row: number, bodyRoad: Bone, bikeRoad: Bone): void {
    this.write(at(row, TEXEL.roads), bodyRoad);
    this.write(at(row, TEXEL.roads + 2), bikeRoad);
    this.texture.needsUpdate = true;
  }

  light(row: number, bodySun: number, bikeSun: number, braking: boolean, solidity: number): void {
    const { floats } = this;
    floats[at(row, TEXEL.suit) + 3] = bodySun;
    floats[at(row, TEXEL.yoke) + 3] = bikeSun;
    floats[at(row, TEXEL.look)] = braking ? 1 : 0;
    floats[at(row, TEXEL.look) + 3] = solidity;
  }

  arm(row: number, weapon: AttackView['weapon']): void {
    this.floats[at(row, TEXEL.helmet) + 3] = this.variants[row] | (weapon === 'none' ? 0 : HAS[weapon]);
  }

  /** As a dual quaternion. */
  private write(first: number, { turn, shift }: Bone): void {
    const { floats } = this;
    const { x, y, z, w } = turn;
    floats[first] = x;
    floats[first + 1] = y;
    floats[first + 2] = z;
    floats[first + 3] = w;
    floats[first + 4] = (shift.x * w + shift.y * z - shift.z * y) / 2;
    floats[first + 5] = (shift.y * w + shift.z * x - shift.x * z) / 2;
    floats[first + 6] = (shift.z * w + shift.x * y - shift.y * x) / 2;
    floats[first + 7] = -(shift.x * x + shift.y * y + shift.z * z) / 2;
  }
}

function at(row: number, texel: number): number {
  return (row * WIDTH + texel) * 4;
}
