// Paints cumulus as heaps of puffs. Red is how much sun a texel gets, and alpha how solid it is (V11).

import { Dice, ease } from '../chance.ts';
import { Pixels } from './pixels.ts';
import { mottle } from './surfaces.ts';

export const CLOUD_SHAPES = 4;
const WIDTH = 512;
const HEIGHT = 224;
const BASE = 34;

/** How far the heap stands out toward the eye at each texel, and how deep inside its outline the texel is. */
function heap(dice: Dice, tallness: number): [Float32Array, Float32Array] {
  const depth = new Float32Array(WIDTH * HEIGHT);
  const inside = new Float32Array(WIDTH * HEIGHT);
  const puff = (x: number, y: number, z: number, radius: number, generation: number): void => {
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(HEIGHT, y + radius); row++) {
      const half = Math.sqrt(radius * radius - (row - y) ** 2);
      for (let column = Math.max(0, Math.ceil(x - half)); column < Math.min(WIDTH, x + half); column++) {
        const bulge = Math.sqrt(Math.max(0, half * half - (column - x) ** 2));
        const at = row * WIDTH + column;
        depth[at] = Math.max(depth[at], z + bulge);
        inside[at] += (bulge * bulge) / (2 * radius);
      }
    }
    for (let child = generation < 2 ? 6 - generation * 2 : 0; child > 0; child--) {
      const [angle, reach] = [dice.roll(-0.4, Math.PI + 0.4), dice.roll(0.6, 0.97)];
      const out = radius * reach;
      puff(
        x + Math.cos(angle) * out,
        y + Math.sin(angle) * out,
        z + radius * Math.sqrt(1 - reach * reach) * 0.8,
        radius * dice.roll(0.38, 0.62),
        generation + 1,
      );
    }
  };

  const peak = dice.roll(-0.3, 0.3);
  for (let lump = -1; lump <= 1; lump += 0.2) {
    const swell = ease(1.15, 0, Math.abs(lump - peak)) * dice.roll(0.6, 1);
    puff(WIDTH / 2 + lump * 190, BASE + 6 + swell * tallness * 66, 20, 17 + swell * (24 + 26 * tallness), 0);
    puff(WIDTH / 2 + lump * 160, BASE + 8 + swell * tallness * 34, 30, 20 + swell * (20 + 22 * tallness), 2);
    puff(WIDTH / 2 + lump * 165, BASE + 4, 42, 14 + swell * 26, 1);
  }
  return [depth, inside];
}

function light(pixels: Pixels, shape: number, wisps: Float32Array): void {
  const [depth, inside] = heap(new Dice('cloud', shape), 1 - shape * 0.27);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const row = Math.floor(at / WIDTH);
    let shadow = 0;
    for (let reach = 2; reach < 26 && inside[at] > 0; reach += 4) {
      const above = at + reach * WIDTH - (reach >> 1);
      if (above < depth.length) shadow += ease(-1.2, 1.2, (depth[above] - depth[at]) / (reach + 7)) / 6;
    }
    const texel = (shape * WIDTH * HEIGHT + at) * 4;
    pixels.bytes[texel] = 255 * (1.24 - 0.68 * shadow - 0.56 * ease(BASE + 64, BASE - 6, row + (wisps[at] - 0.5) * 50));
    pixels.bytes[texel + 3] =
      255 * ease(0, 7, inside[at] * (wisps[at] * 1.6 + 0.1)) * ease(BASE - 14, BASE + 4, row + (wisps[at] - 0.5) * 26);
  }
}

export function paintClouds(): Pixels {
  const pixels = new Pixels(WIDTH, HEIGHT * CLOUD_SHAPES);
  const wisps = mottle(WIDTH, HEIGHT, 16, 8, 4, 0.62);
  for (let shape = 0; shape < CLOUD_SHAPES; shape++) {
    light(pixels, shape, wisps);
  }
  return pixels;
}
