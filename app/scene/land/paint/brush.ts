// The strokes that plants are made of: limbs, leafy crowns, conifers' boughs and blades.

import { Vector3 } from 'three';
import { clamp, lerp } from '../../../../sim/maths.ts';
import { rgb } from '../../light.ts';
import type { Dice } from '../chance.ts';
import type { Pixels } from './pixels.ts';

/** In shadow, in daylight and in full sun. */
export type Ramp = readonly [number, number, number];

export const BARK: Ramp = [0x281c18, 0x5c4230, 0x94704c];
export const SNOW: Ramp = [0x8ca0cc, 0xd0e0f8, 0xffffff];

export class Brush {
  readonly middle: number;
  readonly top: number;
  private readonly low = new Vector3();
  private readonly high = new Vector3();

  constructor(
    private readonly pixels: Pixels,
    readonly dice: Dice,
  ) {
    this.middle = pixels.cell.width / 2;
    this.top = pixels.cell.height;
  }

  /** `light` runs from 0 to 1. */
  ink(ramp: Ramp, light: number, alpha = 255): Pixels {
    const at = clamp(light, 0, 0.999) * 2;
    return this.pixels.dip(
      rgb(ramp[at | 0], this.low)
        .lerp(rgb(ramp[(at | 0) + 1], this.high), at % 1)
        .multiplyScalar(255),
      alpha,
    );
  }

  /** A rounded limb, lighter down its middle. */
  limb(ramp: Ramp, x0: number, y0: number, x1: number, y1: number, radius0: number, radius1: number): void {
    for (let coat = 0; coat < 3; coat++) {
      const inner = 1 - coat * 0.33;
      this.ink(ramp, 0.2 + coat * 0.2).stroke(x0, y0, x1, y1, radius0 * inner, radius1 * inner);
    }
    for (let fleck = 0; fleck < radius0 * 14 && radius0 > 3; fleck++) {
      const share = this.dice.roll();
      const [x, y] = [
        lerp(x0, x1, share) + this.dice.roll(-0.8, 0.8) * lerp(radius0, radius1, share),
        lerp(y0, y1, share),
      ];
      this.ink(ramp, this.dice.roll(0.05, 0.85)).stroke(x, y, x + (x1 - x0) * 0.04, y + (y1 - y0) * 0.04, 0.8);
    }
  }
}

export interface Crown {
  /** The crown's middle and radii, and the size of a clump and of a leaf, all in pixels. */
  y: number;
  rx: number;
  ry: number;
  clumps: number;
  clump: number;
  leaf: number;
  trunk?: readonly [Ramp, number];
  /** Less than 1 flattens the clumps into pads. */
  squash?: number;
  /** And the share of leaves that it takes the place of. */
  fruit?: readonly [Ramp, number];
}

export function crown(brush: Brush, ramp: Ramp, plan: Crown): void {
  const { dice, middle } = brush;
  const { squash = 0.8 } = plan;
  const clumps = Array.from({ length: plan.clumps }, (_, index) => {
    const up = lerp(-0.8, 1, (index + 0.5) / plan.clumps);
    const reach = dice.roll(0.72, 1);
    const around = Math.sqrt(1 - up * up) * reach;
    return {
      side: Math.cos(index * 2.4) * around,
      up: up * reach,
      near: Math.sin(index * 2.4) * around,
      size: plan.clump * dice.roll(0.65, 1.15),
    };
  }).sort((a, b) => a.near - b.near);
  for (const [index, clump] of clumps.entries()) {
    if (plan.trunk && index === Math.floor(clumps.length * 0.4)) {
      const [bark, radius] = plan.trunk;
      const fork = (plan.y - plan.ry) * 0.9;
      for (let bough = 0; bough < 6; bough++)
        brush.limb(
          bark,
          middle,
          fork,
          middle + (bough - 2.5) * plan.rx * 0.26,
          plan.y + dice.roll(-0.3, 0.3) * plan.ry,
          radius * 0.6,
          2,
        );
      brush.limb(bark, middle, 0, middle, fork, radius * 1.2, radius * 0.85);
    }
    const [x, y] = [middle + clump.side * plan.rx, plan.y + clump.up * plan.ry];
    const base = 0.3 + 0.22 * clump.up + 0.2 * clump.near + dice.roll(-0.06, 0.06);
    brush.ink(ramp, base - 0.25).dab(x, y, clump.size * Math.min(1, squash) * 0.66);
    for (let leaf = (clump.size / plan.leaf) ** 2 * squash * 1.25; leaf > 0; leaf--) {
      const angle = dice.roll(0, 2 * Math.PI);
      const reach = Math.sqrt(dice.roll());
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const [lx, ly] = [x + dx * clump.size, y + dy * clump.size * squash];
      const light = base + 0.1 + 0.34 * dy + dice.roll(-0.13, 0.15);
      if (plan.fruit && dice.roll() < plan.fruit[1])
        brush.ink(plan.fruit[0], light + 0.2).dab(lx, ly, plan.leaf * 1.35);
      else
        brush
          .ink(ramp, light)
          .stroke(
            lx,
            ly,
            lx + (dx + dice.roll(-1, 1)) * plan.leaf,
            ly + dice.roll(-1.2, 0.6) * plan.leaf,
            plan.leaf * 0.8,
            plan.leaf * 0.4,
          );
    }
  }
}

export interface Conifer {
  /** The height of its lowest boughs and their length, in pixels. */
  bareTo: number;
  spread: number;
  whorls: number;
  droop: number;
  snowy?: boolean;
}

export function conifer(brush: Brush, ramp: Ramp, { bareTo, spread, whorls, droop, snowy }: Conifer): void {
  const { dice, middle } = brush;
  const tip = brush.top - 8;
  const bough = (whorl: number, bearing: number): void => {
    const share = whorl / whorls;
    const y = lerp(bareTo, tip - 12, share) + dice.roll(-5, 5);
    const length = (spread * (1 - share) ** 0.85 * Math.min(1, 0.65 + share * 3) + 5) * dice.roll(0.68, 1.05);
    const [side, near] = [Math.cos(bearing), Math.sin(bearing)];
    for (let out = 2; out < length; out += 1.5) {
      const far = out / length;
      const [x, level] = [middle + side * out, y - droop * length * (far - 0.55 * far ** 3) - near * out * 0.2];
      const light = 0.12 + 0.5 * far + 0.16 * near + 0.18 * share;
      const spray = 4 + (5 + length * 0.11) * Math.sin(far * 2.7);
      const across = dice.roll(-1, 1) * spray * (0.3 + Math.abs(near));
      brush
        .ink(ramp, light - 0.3)
        .stroke(x + across, level, x + across * 1.3 + side * 3, level - spray * dice.roll(0.5, 1.2), 2, 0.7);
      brush
        .ink(ramp, light + dice.roll(-0.1, 0.22))
        .stroke(x, level + 2, x - across + side * 7, level - dice.roll(-2, 4), 1.7, 0.7);
      if (snowy && far > 0.3 && dice.roll() < 0.5)
        brush.ink(SNOW, light + dice.roll(0, 0.3)).stroke(x, level + 4, x + across * 0.6, level + 2, 2.8, 1.6);
    }
  };
  for (const half of [Math.PI, 0]) {
    if (half === 0) brush.limb(BARK, middle, 0, middle, tip, 9, 1);
    for (let whorl = 0; whorl <= whorls; whorl++) {
      for (let branch = 0; branch < 3; branch++) bough(whorl, half + ((branch + dice.roll()) * Math.PI) / 3);
    }
  }
}

export interface Blades {
  count: number;
  width: number;
  spread: number;
  bloom?: Ramp;
  /** The length of a flower that is a spike. */
  spike?: number;
}

export function blades(brush: Brush, ramp: Ramp, { count, width, spread, bloom, spike = 0 }: Blades): void {
  const { dice, middle } = brush;
  for (let blade = 0; blade < count; blade++) {
    const flowering = bloom && blade > count - 13;
    const lean = dice.roll(-1, 1);
    const length = (flowering ? dice.roll(120, 185) : dice.roll(70, bloom ? 140 : 220)) * (1 - 0.3 * Math.abs(lean));
    const tone = (0.3 * blade) / count + dice.roll(0, 0.2);
    let [x, y] = [middle + lean * spread, 0];
    for (let part = 0; part < 4; part++) {
      const [nextX, nextY] = [x + lean * (width > 4 ? 28 : 6 + part * 7), y + length / 4];
      brush
        .ink(ramp, 0.22 + tone + part * 0.11)
        .stroke(x, y, nextX, nextY, width * (1 - part * 0.2), width * (0.8 - part * 0.2));
      [x, y] = [nextX, nextY];
    }
    if (flowering) brush.ink(bloom, dice.roll(0.3, 1)).stroke(x, y, x, y + spike, spike ? 9 : 12, spike ? 4 : 12);
  }
}
