// One draw call's worth of streamed geometry. Its buffers are made once, and cut into a slot for each chunk of road.

import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Vector3,
  Vector4,
} from 'three';

/** Every layer's vertices have this form. What `normal` and `extra` mean is up to its shader. */
export class Vertex {
  readonly place = new Vector3();
  /** Road coordinates, with the height taken above the ground beneath. */
  along = 0;
  across = 0;
  height = 0;
  u = 0;
  v = 0;
  readonly tint = new Vector3();
  readonly normal = new Vector3();
  readonly extra = new Vector4(0, 0, 0, 0);
}

export const VERTEX_FLOATS = 18;
export const OFFSET = { position: 0, road: 3, uv: 6, tint: 8, normal: 11, extra: 14 } as const;
const SIZE: Record<keyof typeof OFFSET, number> = { position: 3, road: 3, uv: 2, tint: 3, normal: 3, extra: 4 };

/** A chunk is drawn as its ALWAYS triangles, with either its FINE or its COARSE ones. */
export const ALWAYS = 0;
export const FINE = 1;
export const COARSE = 2;
export type Tier = typeof ALWAYS | typeof FINE | typeof COARSE;
const TIERS = 3;
const CORNERS_PER_VERTEX = 6;

export class Layer {
  readonly geometry = new BufferGeometry();
  readonly floats: Float32Array;
  /** Vertices that found their slot full. The tests hold it at 0. */
  spilled = 0;
  private readonly buffer: InterleavedBuffer;
  private readonly shown: BufferAttribute;
  private readonly corners: Uint16Array;
  private readonly cornerCounts: Uint32Array;
  private readonly tierSize: number;
  private slot = 0;
  private used = 0;
  private showing = 0;

  constructor(
    private readonly slots: number,
    private readonly slotVertices: number,
  ) {
    this.tierSize = slotVertices * CORNERS_PER_VERTEX;
    this.floats = new Float32Array(slots * slotVertices * VERTEX_FLOATS);
    this.corners = new Uint16Array(slots * TIERS * this.tierSize);
    this.cornerCounts = new Uint32Array(slots * TIERS);
    this.buffer = new InterleavedBuffer(this.floats, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
    this.shown = new BufferAttribute(new Uint32Array(slots * this.tierSize), 1).setUsage(DynamicDrawUsage);
    this.geometry.setIndex(this.shown);
    for (const name of Object.keys(OFFSET) as (keyof typeof OFFSET)[]) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, SIZE[name], OFFSET[name]));
    }
  }

  /** Empties the chunk's slot, for what is added until `close`. */
  open(chunk: number): void {
    this.slot = slotOf(chunk, this.slots);
    this.used = 0;
    this.cornerCounts.fill(0, this.slot * TIERS, (this.slot + 1) * TIERS);
  }

  add(vertex: Vertex): number {
    if (this.used === this.slotVertices) {
      this.spilled++;
      return -1;
    }
    const { floats } = this;
    const at = (this.slot * this.slotVertices + this.used) * VERTEX_FLOATS;
    vertex.place.toArray(floats, at);
    floats[at + OFFSET.road] = vertex.along;
    floats[at + OFFSET.road + 1] = vertex.across;
    floats[at + OFFSET.road + 2] = vertex.height;
    floats[at + OFFSET.uv] = vertex.u;
    floats[at + OFFSET.uv + 1] = vertex.v;
    vertex.tint.toArray(floats, at + OFFSET.tint);
    vertex.normal.toArray(floats, at + OFFSET.normal);
    vertex.extra.toArray(floats, at + OFFSET.extra);
    return this.used++;
  }

  triangle(a: number, b: number, c: number, tier: Tier): void {
    if (a < 0 || b < 0 || c < 0) return;
    const list = this.slot * TIERS + tier;
    const at = list * this.tierSize + this.cornerCounts[list];
    this.corners[at] = a;
    this.corners[at + 1] = b;
    this.corners[at + 2] = c;
    this.cornerCounts[list] += 3;
  }

  /** The corners go anticlockwise, seen from the front. */
  quad(a: number, b: number, c: number, d: number, tier: Tier): void {
    this.triangle(a, b, c, tier);
    this.triangle(a, c, d, tier);
  }

  /** Joins two lines of vertices that run up the road, the left one first. One may have more than the other. */
  zip(left: readonly number[], right: readonly number[], tier: Tier): void {
    for (let l = 0, r = 0; l < left.length - 1 || r < right.length - 1; ) {
      const rightNext = (r + 0.5) / (right.length - 1) <= (l + 0.5) / (left.length - 1);
      this.triangle(left[l], right[r], rightNext ? right[++r] : left[++l], tier);
    }
  }

  close(): void {
    if (this.used === 0) return;
    this.buffer.addUpdateRange(this.slot * this.slotVertices * VERTEX_FLOATS, this.used * VERTEX_FLOATS);
    this.buffer.needsUpdate = true;
  }

  /** A chunk's triangles, as vertex numbers that count from `firstVertex(chunk)`. */
  triangles(chunk: number, tier: Tier): Uint16Array {
    const list = slotOf(chunk, this.slots) * TIERS + tier;
    return this.corners.subarray(list * this.tierSize, list * this.tierSize + this.cornerCounts[list]);
  }

  firstVertex(chunk: number): number {
    return slotOf(chunk, this.slots) * this.slotVertices;
  }

  /** Draws these chunks from now on, in this order. */
  show(chunks: readonly number[], tierOf: (chunk: number) => Tier): void {
    this.showing = 0;
    for (const chunk of chunks) {
      this.append(chunk, ALWAYS);
      this.append(chunk, tierOf(chunk));
    }
    this.geometry.setDrawRange(0, this.showing);
    this.shown.clearUpdateRanges();
    this.shown.addUpdateRange(0, Math.max(this.showing, 1));
    this.shown.needsUpdate = true;
  }

  private append(chunk: number, tier: Tier): void {
    const corners = this.triangles(chunk, tier);
    const first = this.firstVertex(chunk);
    const { array } = this.shown;
    for (let corner = 0; corner < corners.length; corner++) array[this.showing + corner] = first + corners[corner];
    this.showing += corners.length;
  }
}

export function slotOf(chunk: number, slots: number): number {
  return ((chunk % slots) + slots) % slots;
}
