// Curved panels, pipes and wheels, made as finely as a level of detail allows.

import { Vector3 } from 'three';
import type { Point } from '../land/mason.ts';
import { type Finish, Model, ring } from '../props/model.ts';
import { BONES } from './skeleton.ts';

/** A slice across a panel. `flare` widens its top and narrows its foot, and `rake` leans its top backward. */
export type Slice = [z: number, foot: number, top: number, halfWidth: number, flare?: number, rake?: number];

export const NEAR = 0;
export const MIDDLE = 1;
export const FAR = 2;
/** Bits of what a rider has. Below these are the five bikes of a Career class. */
export const HAS = { club: 32, chain: 64 } as const;

export class Coachwork extends Model {
  constructor(readonly level: number) {
    super();
  }

  /** What follows moves with a bone, and shows only for a rider who has one of the bits in `only`, if any. */
  on(bone: number, only = 0): this {
    this.limb = bone + BONES * only;
    return this;
  }

  /** A closed, rounded body along the bike. `boxy` runs from 0 for an oval to 1 for a box. */
  hull(finish: Finish, boxy: number, slices: Slice[], x = 0): void {
    const slim = slices.every(([, foot, top, halfWidth]) => Math.min(top - foot, 2 * halfWidth) < 0.15);
    const sides = (slim ? [8, 6, 4] : [16, 8, 4])[this.level];
    const square = (value: number): number => Math.sign(value) * Math.abs(value) ** (1 - boxy * 0.8);
    const rows = this.refine(slices).map(([z, foot, top, halfWidth, flare = 0, rake = 0]) =>
      ring(sides, (cos, sin) => {
        const [across, up] = this.level === FAR ? [(cos - sin) * 0.8, (cos + sin) * 0.9] : [square(cos), square(sin)];
        const rise = ((top - foot) / 2) * up;
        return [x + halfWidth * across * (1 + flare * up), (top + foot) / 2 + rise, z + rake * rise];
      }),
    );
    this.capped(finish, rows);
  }

  /** Through points, each with its radius. */
  pipe(finish: Finish, path: [x: number, y: number, z: number, radius: number][]): void {
    const stout = path.some((point) => point[3] > 0.035);
    const sides = (stout ? [10, 5, 3] : [5, 3, 3])[this.level];
    const points = path.map(([x, y, z]) => new Vector3(x, y, z));
    const rows = points.map((point, index) => {
      const way = (points[index + 1] ?? point).clone().sub(points[index - 1] ?? point);
      const u = new Vector3(1, 0.01, 0.02).cross(way).setLength(path[index][3]);
      const v = way.cross(u).setLength(path[index][3]);
      return ring(sides, (cos, sin) => point.clone().addScaledVector(u, cos).addScaledVector(v, sin).toArray());
    });
    if (stout) this.capped(finish, rows);
    else this.skin(finish, rows);
  }

  /** Turned about an axle that runs across the bike. */
  lathe(finish: Finish, y: number, z: number, profile: [x: number, radius: number][]): void {
    const sides = (profile.some(([, radius]) => radius > 0.2) ? [24, 14, 6] : [12, 6, 4])[this.level];
    this.skin(
      finish,
      profile.map(([x, radius]) => ring(sides, (cos, sin) => [x, y + radius * sin, z + radius * cos])),
    );
  }

  /** A box with softened edges. */
  block(finish: Finish, x: number, halfWidth: number, foot: number, top: number, front: number, back: number): void {
    const outline = (z: number, inset: number): Point[] =>
      ring(4, (cos, sin) => [
        x + (cos - sin) * (halfWidth - inset),
        (top + foot) / 2 + (cos + sin) * ((top - foot) / 2 - inset),
        z,
      ]);
    const bevel = Math.min(halfWidth, (top - foot) / 2, (back - front) / 2) * 0.35;
    const rows = [outline(front, bevel), outline(front + bevel, 0), outline(back - bevel, 0), outline(back, bevel)];
    this.capped(finish, this.level === NEAR ? rows : [outline(front, 0), outline(back, 0)]);
  }

  private capped(finish: Finish, rows: Point[][]): void {
    this.skin(finish, rows);
    for (const row of [rows[0], rows[rows.length - 1]]) {
      const half = (row.length - 1) / 2;
      const count = Math.floor(half) + 1;
      this.skin(finish, [row.slice(0, count), row.slice(-count).reverse()]);
    }
  }

  /** Close up, a slice is added between each two, on the curve through them. Far off, every other one is left out. */
  private refine(slices: Slice[]): number[][] {
    const last = slices.length - 1;
    const full = slices.map(([z, foot, top, halfWidth, flare = 0, rake = 0]) => [z, foot, top, halfWidth, flare, rake]);
    if (this.level !== NEAR) return full.filter((_, at) => this.level === MIDDLE || at % 2 === 0 || at === last);
    return full.flatMap((slice, at) => {
      if (at === last) return [slice];
      const [before, next, after] = [full[Math.max(0, at - 1)], full[at + 1], full[Math.min(last, at + 2)]];
      return [slice, slice.map((value, part) => (9 * (value + next[part]) - before[part] - after[part]) / 16)];
    });
  }
}
