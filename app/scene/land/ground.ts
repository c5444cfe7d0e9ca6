// One chunk of land as a grid on each side of the road: surveyed, laid as triangles, and asked where things stand.

import { Vector3 } from 'three';
import { clamp, lerp } from '../../../sim/maths.ts';
import { type Side, STEP_M } from '../../../sim/road/course.ts';
import { ease } from './chance.ts';
import { CHUNK_M, CHUNK_STEPS } from './chunks.ts';
import { ALWAYS, COARSE, FINE, type Layer, Vertex } from './layer.ts';
import { type Lie, SQUARE_M } from './lie.ts';

export const SIDES: readonly Side[] = [-1, 1];
/** Metres beyond the wall. Columns out to SQUARE_M have a vertex at every step, and the rest at every fourth. */
const OFFSETS = [
  0,
  0.35,
  0.9,
  1.6,
  2.5,
  3.7,
  5.3,
  7.5,
  11,
  17,
  25,
  SQUARE_M,
  50,
  68,
  90,
  118,
  152,
  195,
  245,
  305,
  375,
  460,
  560,
  690,
  860,
  1100,
  1500,
];
const LAST_FINE = OFFSETS.indexOf(SQUARE_M);
export const COARSE_STEPS = 4;
/** One coarse row more at each end, so that normals agree across the seams. */
const ROWS = CHUNK_STEPS + 1 + 2 * COARSE_STEPS;

function strideOf(column: number): number {
  return column > LAST_FINE ? COARSE_STEPS : 1;
}

export function everyNth(line: readonly number[], stride: number): number[] {
  return line.filter((_, index) => index % stride === 0);
}

export class Ground {
  /** Where the surveyed chunk starts. */
  from = 0;
  private readonly grid = Array.from({ length: 2 * ROWS * OFFSETS.length }, () => new Vertex());
  private readonly forward = new Vector3();

  at(row: number, side: Side, column: number): Vertex {
    return this.grid[((side < 0 ? 0 : ROWS) + row + COARSE_STEPS) * OFFSETS.length + column];
  }

  survey(lie: Lie, chunk: number): void {
    this.from = chunk * CHUNK_M;
    for (const side of SIDES) {
      for (let column = 0; column < OFFSETS.length; column++) {
        const stride = strideOf(column);
        for (let row = -stride; row <= CHUNK_STEPS + stride; row += stride) {
          lie.survey((chunk * CHUNK_STEPS + row) * STEP_M, side, OFFSETS[column], this.at(row, side, column));
        }
      }
      for (let column = 0; column < OFFSETS.length; column++) {
        for (let row = 0; row <= CHUNK_STEPS; row += strideOf(column)) this.slope(row, side, column);
      }
    }
  }

  lay(layer: Layer): void {
    for (const side of SIDES) {
      let inner: number[] = [];
      for (let column = 0; column < OFFSETS.length; column++) {
        const outer: number[] = [];
        for (let row = 0; row <= CHUNK_STEPS; row += strideOf(column))
          outer.push(layer.add(this.at(row, side, column)));
        const [left, right] = side < 0 ? [outer, inner] : [inner, outer];
        if (column > LAST_FINE + 1) layer.zip(left, right, ALWAYS);
        else if (column > 0) {
          const coarse = (line: number[]): number[] =>
            line.length > CHUNK_STEPS ? everyNth(line, COARSE_STEPS) : line;
          layer.zip(left, right, FINE);
          layer.zip(coarse(left), coarse(right), COARSE);
        }
        inner = outer;
      }
    }
  }

  /** The ground as it is drawn, between the grid's vertices. Fills in the place, tint and `extra`. */
  spot(along: number, side: Side, offset: number, into: Vertex): Vertex {
    const column = Math.max(0, OFFSETS.findIndex((next) => next > offset) - 1);
    const stride = strideOf(column + 1);
    const steps = clamp((along - this.from) / STEP_M, 0, CHUNK_STEPS - 1e-6);
    const row = steps - (steps % stride);
    const ahead = (steps - row) / stride;
    const out = (offset - OFFSETS[column]) / (OFFSETS[column + 1] - OFFSETS[column]);
    into.place.setScalar(0);
    into.tint.setScalar(0);
    into.extra.setScalar(0);
    for (let corner = 0; corner < 4; corner++) {
      const vertex = this.at(row + (corner & 1) * stride, side, column + (corner >> 1));
      const weight = (corner & 1 ? ahead : 1 - ahead) * (corner >> 1 ? out : 1 - out);
      into.place.addScaledVector(vertex.place, weight);
      into.tint.addScaledVector(vertex.tint, weight);
      into.extra.addScaledVector(vertex.extra, weight);
    }
    into.along = along;
    into.across = lerp(this.at(row, side, column).across, this.at(row, side, column + 1).across, out);
    return into;
  }

  /** Sets the normal, and bares the rock where it is steep. */
  private slope(row: number, side: Side, column: number): void {
    const vertex = this.at(row, side, column);
    const stride = strideOf(column);
    const next =
      column + 1 < OFFSETS.length && row % strideOf(column + 1) === 0 && column !== LAST_FINE ? column + 1 : column;
    this.forward.subVectors(this.at(row + stride, side, column).place, this.at(row - stride, side, column).place);
    vertex.normal.subVectors(this.at(row, side, next).place, this.at(row, side, Math.max(0, column - 1)).place);
    vertex.normal.cross(this.forward).multiplyScalar(side).normalize();
    const steep = vertex.extra.y > 0 ? 0 : ease(0.88, 0.66, vertex.normal.y);
    vertex.extra.x = Math.max(vertex.extra.x, steep * (1 - Math.max(0, vertex.extra.z)));
  }
}
