// One chunk of one layer of the land, as it is built: vertices, and triangles at two levels of detail.

import { Vector3, Vector4 } from 'three';
import type { Plan } from './plans.ts';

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

export const VERTEX_FLOATS = 20;
/** `reach` is the chunks behind and ahead that the vertex's layer is drawn for. */
export const OFFSET = { position: 0, road: 3, uv: 6, tint: 8, normal: 11, extra: 14, reach: 18 } as const;

/** A chunk is drawn as its ALWAYS triangles, with either its FINE or its COARSE ones. */
export const ALWAYS = 0;
export const FINE = 1;
export const COARSE = 2;
export type Tier = typeof ALWAYS | typeof FINE | typeof COARSE;
/** No chunk draws more than two triangles for each vertex that it may hold. */
export const CORNERS_PER_VERTEX = 6;

/** A finished chunk of a layer, ready for its draw call's buffers. */
export interface Piece {
  floats: Float32Array;
  fine: Uint32Array;
  coarse: Uint32Array;
}

export class Layer {
  readonly floats: Float32Array;
  /** Vertices that found the layer full. The tests hold it at 0. */
  spilled = 0;
  private readonly tiers: number[][] = [[], [], []];
  private used = 0;

  constructor(private readonly plan: Plan) {
    this.floats = new Float32Array(plan.vertices * VERTEX_FLOATS);
  }

  clear(): void {
    this.used = 0;
    for (const corners of this.tiers) corners.length = 0;
  }

  add(vertex: Vertex): number {
    const { floats, plan } = this;
    if (this.used === plan.vertices) {
      this.spilled++;
      return -1;
    }
    const at = this.used * VERTEX_FLOATS;
    vertex.place.toArray(floats, at);
    floats[at + OFFSET.road] = vertex.along;
    floats[at + OFFSET.road + 1] = vertex.across;
    floats[at + OFFSET.road + 2] = vertex.height;
    floats[at + OFFSET.uv] = vertex.u;
    floats[at + OFFSET.uv + 1] = vertex.v;
    vertex.tint.toArray(floats, at + OFFSET.tint);
    vertex.normal.toArray(floats, at + OFFSET.normal);
    vertex.extra.toArray(floats, at + OFFSET.extra);
    floats[at + OFFSET.reach] = plan.drawn.behind;
    floats[at + OFFSET.reach + 1] = plan.drawn.ahead;
    return this.used++;
  }

  triangle(a: number, b: number, c: number, tier: Tier): void {
    if (a >= 0 && b >= 0 && c >= 0) this.tiers[tier].push(a, b, c);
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

  triangles(tier: Tier): readonly number[] {
    return this.tiers[tier];
  }

  /** A copy, whose vertices are numbered from `first`. */
  piece(first: number): Piece {
    const corners = (tier: Tier): Uint32Array =>
      new Uint32Array(this.tiers[ALWAYS].concat(this.tiers[tier])).map((corner) => first + corner);
    return { floats: this.floats.slice(0, this.used * VERTEX_FLOATS), fine: corners(FINE), coarse: corners(COARSE) };
  }
}
