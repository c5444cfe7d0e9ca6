// A picture painted dab by dab, straight into the bytes of a texture. Row 0 is its foot.

import type { Vector3 } from 'three';
import { lerp } from '../../../../sim/maths.ts';
import type { Cell } from '../species.ts';

export class Pixels {
  readonly bytes: Uint8ClampedArray;
  /** Dabs are placed from this cell's corner, and stay inside it. */
  cell: Cell;
  private readonly words: Uint32Array;
  private ink = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.bytes = new Uint8ClampedArray(width * height * 4);
    this.words = new Uint32Array(this.bytes.buffer);
    this.cell = { x: 0, y: 0, width, height };
  }

  /** Takes a colour from 0 to 255 for the dabs that follow. */
  dip(colour: Vector3, alpha = 255): this {
    this.ink = (alpha << 24) | (colour.z << 16) | (colour.y << 8) | colour.x;
    return this;
  }

  flood(): void {
    const { x, y, width, height } = this.cell;
    for (let row = y; row < y + height; row++)
      this.words.fill(this.ink, row * this.width + x, row * this.width + x + width);
  }

  dab(x: number, y: number, radius: number): void {
    const { cell, words, ink } = this;
    const top = Math.min(cell.height - 4, y + radius);
    for (let row = Math.max(2, Math.ceil(y - radius)); row <= top; row++) {
      const half = Math.sqrt(radius * radius - (row - y) * (row - y));
      const start = (cell.y + row) * this.width + cell.x;
      const right = Math.min(cell.width - 4, x + half);
      for (let column = Math.max(3, Math.ceil(x - half)); column <= right; column++) words[start + column] = ink;
    }
  }

  stroke(x0: number, y0: number, x1: number, y1: number, radius0: number, radius1 = radius0): void {
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    for (let share = 0; share < 1; ) {
      const radius = lerp(radius0, radius1, share);
      this.dab(lerp(x0, x1, share), lerp(y0, y1, share), radius);
      share += Math.max(1.2, radius * 0.8) / length;
    }
    this.dab(x1, y1, radius1);
  }
}
