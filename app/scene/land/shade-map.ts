// The shadows of the scenery, as a map of the ground beside the camera in road coordinates.
//
// A chunk's shadows reach past its ends, so each is drawn on a tile two chunks long. Even chunks take the red
// channel and odd ones the green: tiles never overlap within a channel, and can be laid in any order.

import { clamp } from '../../../sim/maths.ts';
import { CHUNK_M, slotOf } from './chunks.ts';
import { slotsIn } from './plans.ts';

const CHUNK_ROWS = 192;
export const TILE_ROWS = 2 * CHUNK_ROWS;
export const SHADE_MAP = {
  width: 256,
  height: slotsIn('near') * CHUNK_ROWS,
  widthM: 56,
  lengthM: slotsIn('near') * CHUNK_M,
} as const;
/** The sun is mostly behind the riders, so most of a tile's margin lies ahead. */
export const ROWS_BEHIND = 56;
export const ROWS_PER_M = CHUNK_ROWS / CHUNK_M;
export const COLUMNS_PER_M = SHADE_MAP.width / SHADE_MAP.widthM;

/** Red and green for each texel. Shared, like the light, so that riders can darken in it. */
export const SHADE = new Uint8Array(SHADE_MAP.width * SHADE_MAP.height * 2);

/** From 1 in full sun to 0 in shadow. It holds from 80 m behind the camera to 400 m ahead. */
export function sunShareAt(along: number, across: number): number {
  const column = clamp(Math.floor(across * COLUMNS_PER_M + SHADE_MAP.width / 2), 0, SHADE_MAP.width - 1);
  const at = (slotOf(Math.floor(along * ROWS_PER_M), SHADE_MAP.height) * SHADE_MAP.width + column) * 2;
  return 1 - Math.min(1, (SHADE[at] + SHADE[at + 1]) / 255);
}

export function layShade(chunk: number, tile: Uint8ClampedArray): void {
  const { width, height } = SHADE_MAP;
  for (let row = 0; row < TILE_ROWS; row++) {
    const to = slotOf(chunk * CHUNK_ROWS - ROWS_BEHIND + row, height) * width * 2 + (chunk & 1);
    for (let column = 0; column < width; column++) SHADE[to + column * 2] = tile[row * width + column];
  }
}
