// The tiling textures of ground, asphalt and rock. They hold no colour, only pattern: the shaders mix them.

import { lerp } from '../../../../sim/maths.ts';
import { Dice, ease } from '../chance.ts';
import { Pixels } from './pixels.ts';

/** Tiling noise about 0.5: octaves from `cells` across and `rows` up, each `falloff` times as strong as the last. */
export function mottle(
  width: number,
  height: number,
  cells: number,
  rows: number,
  octaves: number,
  falloff: number,
): Float32Array {
  const field = new Float32Array(width * height).fill(0.5);
  const dice = new Dice('mottle', cells * 1000 + rows + octaves);
  for (let octave = 0, weight = 1 - falloff * 0.62; octave < octaves; octave++, weight *= falloff) {
    const [across, up] = [cells << octave, rows << octave];
    // Stretch each row of the lattice first, then blend between rows.
    const lines = new Float32Array(up * width);
    const knots = new Float32Array(across);
    for (let row = 0; row < up; row++) {
      for (let knot = 0; knot < across; knot++) knots[knot] = dice.roll(-0.5, 0.5) * weight;
      for (let x = 0; x < width; x++) {
        const at = (x * across) / width;
        lines[row * width + x] = lerp(knots[at | 0], knots[((at | 0) + 1) % across], ease(0, 1, at - (at | 0)));
      }
    }
    for (let y = 0; y < height; y++) {
      const at = (y * up) / height;
      const [low, high, share] = [(at | 0) * width, (((at | 0) + 1) % up) * width, ease(0, 1, at % 1)];
      for (let x = 0; x < width; x++) field[y * width + x] += lerp(lines[low + x], lines[high + x], share);
    }
  }
  return field;
}

function put(pixels: Pixels, channel: number, field: Float32Array): void {
  for (let at = 0; at < field.length; at++) pixels.bytes[at * 4 + channel] = field[at] * 255;
}

/** Red and blue are blotches, green is grit, and alpha is turf. */
export function paintGrain(): Pixels {
  const size = 256;
  const pixels = new Pixels(size, size);
  put(pixels, 0, mottle(size, size, 4, 4, 6, 0.68));
  put(pixels, 1, mottle(size, size, 128, 128, 2, 0.9));
  put(pixels, 2, mottle(size, size, 8, 8, 5, 0.6));
  put(pixels, 3, mottle(size, size, 16, 16, 5, 0.92));
  return pixels;
}

export const TARMAC = { width: 512, height: 1024, widthM: 16, lengthM: 64 } as const;

function crack(
  pixels: Pixels,
  dice: Dice,
  fromX: number,
  fromY: number,
  heading: number,
  length: number,
  channel: number,
): void {
  const { width, height, bytes } = pixels;
  for (let step = 0, veer = 0, x = fromX, y = fromY; step < length; step++) {
    veer = veer * 0.7 + dice.roll(-0.6, 0.6);
    x += Math.sin(heading + veer) * 0.7;
    y += Math.cos(heading + veer) * 0.4;
    for (let texel = 0; texel < 9; texel++) {
      const column = Math.round(x) + (texel % 3) - 1;
      const row = Math.round(y) + Math.floor(texel / 3) - 1;
      const index = (((row + height) % height) * width + ((column + width) % width)) * 4 + channel;
      bytes[index] = Math.max(bytes[index], 255 * (1.05 - 0.8 * Math.sqrt((column - x) ** 2 + (row - y) ** 2)));
    }
    if (length > 60 && dice.roll() < 0.004)
      crack(pixels, dice, x, y, heading + dice.roll(-1.6, 1.6), length / 4, channel);
  }
}

/** Red is how light the asphalt is, green and alpha are two sets of tarred cracks, and blue is wear. */
export function paintTarmac(): Pixels {
  const { width, height, widthM } = TARMAC;
  const pixels = new Pixels(width, height);
  const dice = new Dice('tarmac');
  const streaks = mottle(width, height, 32, 4, 3, 0.7);
  const wear = mottle(width, height, 16, 32, 4, 0.75);
  const inLane = Float32Array.from({ length: width }, (_, x) =>
    Math.abs((Math.abs((x / width - 0.5) * widthM) % 3.5) - 1.75),
  );
  const tracks = inLane.map((metres) => 0.3 * ease(0.55, 0.05, Math.abs(metres - 0.85)));
  const drips = inLane.map((metres) => 0.2 * ease(0.25, 0, metres));
  put(pixels, 2, wear);
  for (let at = 0; at < width * height; at++) {
    pixels.bytes[at * 4] =
      255 * (0.28 + streaks[at] * (0.3 - tracks[at % width]) + wear[at] * (0.26 - drips[at % width] * wear[at]));
  }
  for (const channel of [1, 3]) {
    for (let across = 0; across < 5; across++)
      crack(pixels, dice, dice.roll(30, 330), dice.roll(0, height), Math.PI / 2, dice.roll(120, 380), channel);
    for (const x of [135, 378, 240, 50, 455])
      crack(pixels, dice, x, dice.roll(0, height), 0, dice.roll(300, 900), channel);
  }
  return pixels;
}

/** Adds fractured blocks, each a facet with its own tilt and tone, and a dark crack between. */
function fracture(
  into: Float32Array[],
  warp: Float32Array,
  size: number,
  across: number,
  up: number,
  strength: number,
): void {
  const dice = new Dice('fracture', across);
  const seeds = Float32Array.from({ length: across * up * 5 }, () => dice.roll());
  const [tiltX, tiltY, tone] = into;
  for (let at = 0; at < size * size; at++) {
    const x = ((at % size) / size + (warp[at] - 0.5) * 0.035 + 1) * across;
    const y = (Math.floor(at / size) / size + (warp[(at + 9000) % warp.length] - 0.5) * 0.03 + 1) * up;
    let nearest = 9;
    let second = 9;
    let block = 0;
    for (let corner = 0; corner < 4; corner++) {
      const column = ((x - 0.5) | 0) + (corner & 1);
      const row = ((y - 0.5) | 0) + (corner >> 1);
      const seed = ((row % up) * across + (column % across)) * 5;
      const dx = Math.abs(column + 0.15 + seeds[seed] * 0.7 - x);
      const dy = Math.abs(row + 0.15 + seeds[seed + 1] * 0.7 - y);
      const distance = Math.max(dx, dy) + 0.25 * (dx + dy);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) block = seed;
      nearest = Math.min(nearest, distance);
    }
    tiltX[at] += (seeds[block + 2] - 0.5) * strength;
    tiltY[at] += (seeds[block + 3] - 0.5) * strength;
    tone[at] +=
      ((seeds[block + 4] - 0.5) * 0.25 - Math.max(0, 1 - (second - nearest) * 11) * 1.5 * warp[at] * warp[at]) *
      strength;
  }
}

/** Red and green tilt the surface, blue is its tone, and alpha is the strata. */
export function paintRock(): Pixels {
  const size = 512;
  const pixels = new Pixels(size, size);
  const warp = mottle(size, size, 8, 8, 5, 0.62);
  const fields = [
    mottle(size, size, 32, 8, 3, 0.8),
    mottle(size, size, 8, 32, 3, 0.8),
    mottle(size, size, 16, 16, 5, 0.85),
  ];
  for (const field of fields) for (let at = 0; at < field.length; at++) field[at] = 0.5 + (field[at] - 0.5) * 0.4;
  fracture(fields, warp, size, 5, 5, 0.55);
  fracture(fields, warp, size, 13, 19, 0.36);
  for (const [channel, field] of fields.entries()) put(pixels, channel, field);
  put(pixels, 3, mottle(size, size, 1, 16, 5, 0.7));
  return pixels;
}
