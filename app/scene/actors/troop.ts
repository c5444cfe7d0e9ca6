// One draw call for all the riders who share a model, each named by their row in the wardrobe.

import {
  type BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  type Texture,
} from 'three';
import type { Program } from '../land/shaders.ts';
import { LIGHT } from '../light.ts';

export type Uniforms = Record<'uRiders' | 'uDecals', { value: Texture | null }>;

export function materialOf(
  program: Program,
  uniforms: Uniforms,
  look?: ShaderMaterialParameters,
  ghost = 0,
): ShaderMaterial {
  return new ShaderMaterial({
    ...program,
    ...look,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: { ...LIGHT, ...uniforms, uGhost: { value: ghost } },
  });
}

export class Troop {
  readonly mesh: Mesh;
  private readonly geometry = new InstancedBufferGeometry();
  private readonly rows: InstancedBufferAttribute;
  private count = 0;

  constructor(model: BufferGeometry, material: ShaderMaterial, most: number, renderOrder = 0) {
    const { geometry } = this;
    this.rows = new InstancedBufferAttribute(new Float32Array(most), 1).setUsage(DynamicDrawUsage);
    geometry.index = model.index;
    geometry.attributes = { ...model.attributes, row: this.rows };
    geometry.boundingSphere = new Sphere();
    geometry.instanceCount = 0;
    this.mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder });
  }

  add(row: number): void {
    this.rows.array[this.count++] = row;
  }

  /** Draws the riders added since the last call. */
  show(): void {
    this.geometry.instanceCount = this.count;
    if (this.count > 0) this.rows.needsUpdate = true;
    this.count = 0;
  }
}
