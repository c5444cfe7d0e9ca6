// Bakes the shadows that one chunk's scenery casts, into its tile of the shade map.

import { clamp } from '../../../sim/maths.ts';
import { LIGHT } from '../light.ts';
import type { Track } from '../track.ts';
import { CHUNK_M } from './chunks.ts';
import { ALWAYS, FINE, type Layer, OFFSET, type Tier, VERTEX_FLOATS } from './layer.ts';
import { COLUMNS_PER_M, ROWS_BEHIND, ROWS_PER_M, SHADE_MAP, TILE_ROWS } from './shade-map.ts';
import { PLANT_ATLAS } from './species.ts';

const SCANS_PER_ROW = 2;
/** Added by each of a row's two scans: a little light gets through leaves. */
const LEAF_SHADE = 116;
const FURTHEST_CASTER_M = 60;

export class ShadeBaker {
  private readonly tile = new Uint8ClampedArray(SHADE_MAP.width * TILE_ROWS);
  private readonly x = [0, 0, 0];
  private readonly y = [0, 0, 0];
  private chunk = 0;

  constructor(
    private readonly track: Track,
    private readonly plants: Uint8ClampedArray,
  ) {}

  bake(chunk: number, solids: Layer[], plants: Layer[]): Uint8ClampedArray {
    this.chunk = chunk;
    this.tile.fill(0);
    for (const layer of solids) this.castSolids(layer);
    for (const layer of plants) this.castPlants(layer);
    return this.tile.slice();
  }

  private castSolids(layer: Layer): void {
    const { floats } = layer;
    for (const tier of [ALWAYS, FINE] as Tier[]) {
      const corners = layer.triangles(tier);
      for (let triangle = 0; triangle < corners.length; triangle += 3) {
        let highest = 0;
        let furthest = 0;
        for (let corner = 0; corner < 3; corner++) {
          const at = corners[triangle + corner] * VERTEX_FLOATS + OFFSET.road;
          highest = Math.max(highest, floats[at + 2]);
          furthest = Math.max(furthest, Math.abs(floats[at + 1]));
          this.project(corner, floats[at], floats[at + 1], floats[at + 2]);
        }
        if (highest > 0.3 && furthest < FURTHEST_CASTER_M && this.blocksSun(layer, corners[triangle])) this.fill();
      }
    }
  }

  /** Each card is four vertices: its shadow is its own outline, laid on the ground away from the sun. */
  private castPlants(layer: Layer): void {
    const { floats } = layer;
    const corners = layer.triangles(ALWAYS);
    for (let card = 0; card < corners.length; card += 6) {
      const foot = corners[card] * VERTEX_FLOATS;
      if (Math.abs(floats[foot + OFFSET.road + 1]) > SHADE_MAP.widthM * 0.7) continue;
      this.stamp(floats, foot, foot + 2 * VERTEX_FLOATS);
    }
  }

  /** Land that faces the sun is lit, and would otherwise shade itself. Built things have no `extra.y`, and all cast. */
  private blocksSun({ floats }: Layer, vertex: number): boolean {
    const at = vertex * VERTEX_FLOATS;
    if (floats[at + OFFSET.extra + 1] === 0) return true;
    const sun = LIGHT.uSun.value;
    const normal = at + OFFSET.normal;
    return (
      floats[at + OFFSET.extra] > 0.5 &&
      floats[normal] * sun.x + floats[normal + 1] * sun.y + floats[normal + 2] * sun.z < 0.45
    );
  }

  /** Where on the tile a point's shadow falls. */
  private project(corner: number, along: number, across: number, height: number): void {
    const sun = LIGHT.uSun.value;
    const heading = this.track.headingAt(along);
    const reach = Math.max(0, height) / sun.y;
    const shiftedAlong = along - reach * (sun.x * Math.sin(heading) - sun.z * Math.cos(heading));
    const shiftedAcross = across - reach * (sun.x * Math.cos(heading) + sun.z * Math.sin(heading));
    this.x[corner] = shiftedAcross * COLUMNS_PER_M + SHADE_MAP.width / 2;
    this.y[corner] = clamp((shiftedAlong - this.chunk * CHUNK_M) * ROWS_PER_M + ROWS_BEHIND, 0, TILE_ROWS);
  }

  /** Adds the triangle's coverage, so that a post thinner than a texel still leaves a faint line. */
  private fill(): void {
    const { x, y, tile } = this;
    const last = Math.max(y[0], y[1], y[2]) * SCANS_PER_ROW - 0.5;
    for (let scan = Math.ceil(Math.min(y[0], y[1], y[2]) * SCANS_PER_ROW - 0.5); scan < last; scan++) {
      const level = (scan + 0.5) / SCANS_PER_ROW;
      let left = Number.POSITIVE_INFINITY;
      let right = Number.NEGATIVE_INFINITY;
      for (let from = 0, to = 2; from < 3; to = from++) {
        if (y[from] <= level === y[to] <= level) continue;
        const crossing = x[from] + ((x[to] - x[from]) * (level - y[from])) / (y[to] - y[from]);
        left = Math.min(left, crossing);
        right = Math.max(right, crossing);
      }
      right = Math.min(right, SHADE_MAP.width);
      const row = Math.floor(level) * SHADE_MAP.width;
      for (let column = Math.max(0, Math.floor(left)); column < right; column++) {
        tile[row + column] += (Math.min(right, column + 1) - Math.max(left, column)) * (256 / SCANS_PER_ROW);
      }
    }
  }

  private stamp(floats: Float32Array, foot: number, top: number): void {
    const { x, y, tile, plants } = this;
    const along = floats[foot + OFFSET.road];
    const across = floats[foot + OFFSET.road + 1];
    this.project(0, along, across, 0);
    this.project(1, along, across, floats[top + OFFSET.road + 2]);
    const upX = (x[1] - x[0]) / COLUMNS_PER_M;
    const upY = (y[1] - y[0]) / ROWS_PER_M;
    const lengthSquared = upX * upX + upY * upY;
    const halfM = Math.abs(floats[top + OFFSET.normal]);
    const sideways = 1 / (2 * halfM * Math.sqrt(lengthSquared));
    const u = floats[foot + OFFSET.uv] * PLANT_ATLAS.width;
    const v = floats[foot + OFFSET.uv + 1] * PLANT_ATLAS.height;
    const uSpan = floats[top + OFFSET.uv] * PLANT_ATLAS.width - u;
    const vSpan = floats[top + OFFSET.uv + 1] * PLANT_ATLAS.height - v;
    const lastRow = Math.min(TILE_ROWS, Math.max(y[0], y[1]) + halfM * ROWS_PER_M);
    const atlasWidth = PLANT_ATLAS.width;
    // How far up the plant, and over it, each column moves.
    const upEach = upX / lengthSquared / COLUMNS_PER_M || Number.EPSILON;
    const overEach = (upY * sideways) / COLUMNS_PER_M || Number.EPSILON;
    for (let row = Math.max(0, Math.floor(Math.min(y[0], y[1]) - halfM * ROWS_PER_M)); row < lastRow; row += 0.5) {
      const dy = (row + 0.25 - y[0]) / ROWS_PER_M;
      const up = (dy * upY) / lengthSquared + (0.5 - x[0]) * upEach;
      const over = 0.5 - dy * upX * sideways + (0.5 - x[0]) * overEach;
      const first = Math.max(
        0,
        Math.min(-up / upEach, (1 - up) / upEach),
        Math.min(-over / overEach, (1 - over) / overEach),
      );
      const last = Math.min(
        SHADE_MAP.width,
        Math.max(-up / upEach, (1 - up) / upEach),
        Math.max(-over / overEach, (1 - over) / overEach),
      );
      const start = (row | 0) * SHADE_MAP.width;
      if (!(first < last)) continue;
      for (let column = Math.ceil(first) | 0; column < last; column++) {
        const texel =
          ((v + (up + column * upEach) * vSpan) | 0) * atlasWidth + ((u + (over + column * overEach) * uSpan) | 0);
        if (plants[texel * 4 + 3]) tile[start + column] += LEAF_SHADE;
      }
    }
  }
}
