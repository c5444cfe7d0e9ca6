// One draw call for all the riders who share a model, each named by their row in the wardrobe.

import {
  type BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  type Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { Copies } from '../draw.ts';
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
  private readonly copies: Copies;
  private readonly rows: InstancedBufferAttribute;
  private count = 0;

  constructor(model: BufferGeometry, material: ShaderMaterial, most: number, renderOrder = 0) {
    this.rows = new InstancedBufferAttribute(new Float32Array(most), 1).setUsage(DynamicDrawUsage);
    this.copies = new Copies(model, { row: this.rows }, material, renderOrder);
    this.mesh = this.copies.mesh;
  }

  add(row: number): void {
    if (this.rows.array[this.count] !== row) this.rows.setX(this.count, row).needsUpdate = true;
    this.count++;
  }

  /** Draws the riders added since the last call. */
  show(): void {
    this.copies.show(this.count);
    this.count = 0;
  }
}
