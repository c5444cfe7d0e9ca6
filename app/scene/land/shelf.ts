// The geometry of one draw call of the land. Its buffers are made once, with a slot for each chunk of each layer.

import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import { CORNERS_PER_VERTEX, OFFSET, VERTEX_FLOATS } from './layer.ts';
import { firstVertex, type LayerName, verticesIn } from './plans.ts';

export class Shelf {
  readonly geometry = new BufferGeometry();
  private readonly vertices: InterleavedBuffer;
  private readonly corners: BufferAttribute;

  constructor(readonly layers: readonly LayerName[]) {
    const most = verticesIn(layers);
    this.vertices = new InterleavedBuffer(new Float32Array(most * VERTEX_FLOATS), VERTEX_FLOATS);
    this.corners = new BufferAttribute(new Uint32Array(most * CORNERS_PER_VERTEX), 1);
    this.vertices.setUsage(DynamicDrawUsage);
    this.geometry.setIndex(this.corners.setUsage(DynamicDrawUsage));
    this.geometry.setDrawRange(0, 3);
    const starts = [...Object.values(OFFSET), VERTEX_FLOATS];
    for (const [at, name] of Object.keys(OFFSET).entries()) {
      const size = starts[at + 1] - starts[at];
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.vertices, size, starts[at]));
    }
  }

  stock(layer: LayerName, chunk: number, floats: Float32Array): void {
    if (floats.length === 0) return;
    const start = firstVertex(layer, chunk) * VERTEX_FLOATS;
    this.vertices.set(floats, start).addUpdateRange(start, floats.length);
    this.vertices.needsUpdate = true;
  }

  /** Draws these lists of triangles from now on, in this order. */
  show(lists: readonly Uint32Array[]): void {
    const { corners } = this;
    let count = 0;
    for (const list of lists) {
      corners.set(list, count);
      count += list.length;
    }
    this.geometry.setDrawRange(0, count);
    corners.clearUpdateRanges();
    corners.addUpdateRange(0, Math.max(count, 1));
    corners.needsUpdate = true;
  }
}
