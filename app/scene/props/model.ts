// Builds a small model from coloured skins, panels and boxes. It stands on y = 0 and faces -z, with x to its right.

import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Point } from '../land/mason.ts';
import { rgb } from '../light.ts';

export interface Finish {
  colour: number;
  /** Multiplied by a colour that each copy chooses. */
  dye?: keyof typeof DYES;
  /** Painted by the shader, on a part with no dye. */
  pattern?: keyof typeof PATTERNS;
  /** 0 is matt and 1 is glass. */
  gloss?: number;
  /** How much of it shows with no light at all. Above 1 it is a brake light. */
  glow?: number;
}

/** One number tells the shader which. A person's skin and hair are chosen for them, by the colours that they wear. */
export const DYES = { paint: 1, trim: 2, skin: 4, hair: 5 } as const;
export const PATTERNS = { lens: -1, slats: -2, chequers: -3, straw: -4, plate: -5, taxi: -6 } as const;

export class Model {
  /** Which limb the parts that follow belong to: see SOLID in shaders.ts. It is negative on the left. */
  limb = 0;
  private side = 1;
  private readonly places: number[] = [];
  private readonly tints: number[] = [];
  private readonly finishes: number[] = [];
  readonly corners: number[] = [];

  /** Builds the right-hand half of something, and its mirror image. */
  bothSides(build: () => void): void {
    build();
    this.side = -1;
    build();
    this.side = 1;
  }

  /** A smooth sheet through rows of points. A point given twice makes a crease. */
  skin(finish: Finish, rows: readonly (readonly Point[])[]): void {
    const first = this.places.length / 3;
    const width = rows[0].length;
    const tint = rgb(finish.colour);
    const coat = finish.dye ? DYES[finish.dye] : finish.pattern ? PATTERNS[finish.pattern] : 0;
    for (const row of rows) {
      for (const point of row) {
        this.places.push(point[0] * this.side, point[1], point[2]);
        this.tints.push(tint.x, tint.y, tint.z);
        this.finishes.push(coat, finish.gloss ?? 0, finish.glow ?? 0, this.limb * this.side);
      }
    }
    const closed = rows[0][0] === rows[0][width - 1];
    for (let row = 1; row < rows.length; row++) {
      for (let column = 1; column < width; column++) {
        const at = first + row * width + column - 1;
        const next = closed && column === width - 1 ? first + row * width : at + 1;
        this.triangle(at - width, next - width, next);
        this.triangle(at - width, next, at);
      }
    }
  }

  /** The corners go round its edge. */
  panel(finish: Finish, a: Point, b: Point, c: Point, d: Point): void {
    this.skin(finish, [
      [a, b],
      [d, c],
    ]);
  }

  /** A panel across the model. */
  end(finish: Finish, x0: number, x1: number, y0: number, y1: number, z: number): void {
    this.panel(finish, [x0, y0, z], [x1, y0, z], [x1, y1, z], [x0, y1, z]);
  }

  /** A panel along the model. */
  flank(finish: Finish, x: number, y0: number, y1: number, z0: number, z1: number): void {
    this.panel(finish, [x, y0, z0], [x, y0, z1], [x, y1, z1], [x, y1, z0]);
  }

  /** With no underside. */
  box(finish: Finish, x0: number, x1: number, y0: number, y1: number, z0: number, z1: number): void {
    for (const z of [z0, z1]) this.end(finish, x0, x1, y0, y1, z);
    for (const x of [x0, x1]) this.flank(finish, x, y0, y1, z0, z1);
    this.panel(finish, [x0, y1, z0], [x1, y1, z0], [x1, y1, z1], [x0, y1, z1]);
  }

  /** An upright body of ovals, each given as height, half width, half depth, and the x and z of its middle. */
  trunk(finish: Finish, sides: number, ovals: readonly (readonly number[])[]): void {
    this.skin(
      finish,
      ovals.map(([y, wide, deep = wide, x = 0, z = 0]) =>
        ring(sides, (cos, sin) => [x + wide * cos, y, z + deep * sin]),
      ),
    );
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setIndex(this.corners)
      .setAttribute('position', new Float32BufferAttribute(this.places, 3))
      .setAttribute('tint', new Float32BufferAttribute(this.tints, 3))
      .setAttribute('finish', new Float32BufferAttribute(this.finishes, 4));
    geometry.computeVertexNormals();
    return geometry;
  }

  private triangle(a: number, b: number, c: number): void {
    if (this.apart(a, b) && this.apart(b, c) && this.apart(a, c)) this.corners.push(a, b, c);
  }

  private apart(a: number, b: number): boolean {
    const { places } = this;
    return (
      places[a * 3] !== places[b * 3] ||
      places[a * 3 + 1] !== places[b * 3 + 1] ||
      places[a * 3 + 2] !== places[b * 3 + 2]
    );
  }
}

/** A closed row for `skin`. */
export function ring(sides: number, point: (cos: number, sin: number) => Point): Point[] {
  const points = Array.from({ length: sides }, (_, index) => {
    const angle = (index * 2 * Math.PI) / sides;
    return point(Math.cos(angle), Math.sin(angle));
  });
  return [...points, points[0]];
}
