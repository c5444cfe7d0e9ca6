// The strokes that plants are made of: limbs, conifers' boughs and blades. The sun is high on the right.

import { Vector3 } from 'three';
import { clamp, lerp } from '../../../../sim/maths.ts';
import { rgb } from '../../light.ts';
import { type Dice, ease } from '../chance.ts';
import type { Pixels } from './pixels.ts';

/** In shadow, in daylight and in full sun. */
export type Ramp = readonly [number, number, number];

export const BARK: Ramp = [0x281c18, 0x5c4230, 0x94704c];
export const SNOW: Ramp = [0x8ca0cc, 0xd0e0f8, 0xffffff];

const LIMB_PIECES = 12;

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

  /** A rounded limb. From 0 to 1, `path` gives its place, its radius, and how much of the sun reaches it. */
  limb(ramp: Ramp, path: (share: number) => readonly [x: number, y: number, radius: number, sun: number]): void {
    const joints = Array.from({ length: LIMB_PIECES + 1 }, (_, joint) => path(joint / LIMB_PIECES));
    for (let coat = 0; coat < 3; coat++) {
      const [inner, aside] = [1 - coat * 0.3, coat * 0.26];
      for (let piece = 0; piece < LIMB_PIECES; piece++) {
        const [[x0, y0, radius0, sun], [x1, y1, radius1]] = [joints[piece], joints[piece + 1]];
        const [from, to] = [x0 + radius0 * aside, x1 + radius1 * aside];
        this.ink(ramp, (0.16 + coat * 0.32) * sun).stroke(from, y0, to, y1, radius0 * inner, radius1 * inner);
      }
    }
    for (let fleck = 0; fleck < joints[0][2] * 8; fleck++) {
      const [x, y, radius, sun] = path(this.dice.roll() ** 1.5);
      const over = this.dice.roll(-0.75, 0.75);
      const light = (0.42 + over * 0.35 + this.dice.roll(-0.25, 0.15)) * sun;
      this.ink(ramp, light).stroke(x + over * radius, y, x + over * radius, y + radius * 0.6, 0.9);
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
    const sun = ease(-0.55, 0.5, side + near * 0.25 + dice.roll(-0.3, 0.3));
    for (let out = 2; out < length; out += 1.4) {
      const far = out / length;
      const [x, level] = [middle + side * out, y - droop * length * (far - 0.55 * far ** 3) - near * out * 0.2];
      // The bough above shades the root of this one.
      const light = 0.12 + 0.12 * share + 0.14 * far + 0.62 * sun * ease(0.15, 0.8, far + share * 0.3);
      const spray = 4 + (5 + length * 0.13) * Math.sin(far * 2.7);
      const across = dice.roll(-1, 1) * spray * (0.3 + Math.abs(near));
      brush
        .ink(ramp, light * 0.42 - 0.04)
        .stroke(x + across, level, x + across * 1.3 + side * 3, level - spray * dice.roll(0.5, 1.1), 2.8, 0.7);
      brush
        .ink(ramp, light + dice.roll(-0.06, 0.12))
        .stroke(x, level + 3, x - across + side * 8, level - dice.roll(-2, 6), 2.6, 0.8);
      if (snowy && far > 0.25 && dice.roll() < 0.6)
        brush.ink(SNOW, light + dice.roll(0, 0.2)).stroke(x, level + 5, x + across * 0.7, level + 2, 3.4, 1.8);
    }
  };
  for (const half of [Math.PI, 0]) {
    if (half === 0)
      brush.limb(BARK, (share) => [middle, tip * share, 8.5 - 7.5 * share, share * tip < bareTo * 0.6 ? 1 : 0.45]);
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
        .ink(ramp, 0.08 + tone + part * 0.16)
        .stroke(x, y, nextX, nextY, width * (1 - part * 0.2), width * (0.8 - part * 0.2));
      [x, y] = [nextX, nextY];
    }
    if (!flowering) continue;
    for (let petal = 0; petal < 5; petal++) {
      const [aside, up] = spike ? [(petal % 2) * 5, (petal * spike) / 4] : [(petal - 2) * 4.5, (petal % 2) * 6];
      brush.ink(bloom, 0.2 + petal * 0.14 + dice.roll(0, 0.2)).dab(x + aside, y + up, spike ? 10 - petal * 1.3 : 8);
    }
  }
}
