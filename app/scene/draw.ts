// A draw call. Each surrounds the camera and stays put in its group, so three.js need neither cull nor place it.

import { type BufferGeometry, InstancedBufferGeometry, Mesh, type ShaderMaterial, Sphere } from 'three';

export function createDraw(geometry: BufferGeometry, material: ShaderMaterial, renderOrder: number): Mesh {
  geometry.boundingSphere = new Sphere();
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false, matrixAutoUpdate: false, renderOrder });
}

/** One for every copy of a model, which costs nothing while there are none. */
export class Copies {
  readonly mesh: Mesh;
  private readonly geometry = new InstancedBufferGeometry();
  private used = false;

  constructor(model: BufferGeometry, own: BufferGeometry['attributes'], material: ShaderMaterial, renderOrder: number) {
    this.geometry.index = model.index;
    this.geometry.attributes = { ...model.attributes, ...own };
    this.geometry.instanceCount = 1;
    this.mesh = createDraw(this.geometry, material, renderOrder);
  }

  /** The first frame goes through it even with none, so that no buffer is made mid-race. */
  show(count: number): void {
    this.geometry.instanceCount = count;
    this.mesh.visible = count > 0 || !this.used;
    this.used = true;
  }
}
