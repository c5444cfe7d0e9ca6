// Paints every texture, once for the page's life, a little at a time. The menus ask early, so that no race waits.

import { CanvasTexture, type DataTexture } from 'three';
import { paintBoards, SIGN_FONT } from './boards.ts';
import { paintClouds } from './clouds.ts';
import { paintPlants } from './foliage.ts';
import type { Painting } from './pixels.ts';
import { paintGrain, paintRock, paintTarmac } from './surfaces.ts';

export type Textures = Record<'plants' | 'clouds' | 'grain' | 'tarmac' | 'rock', DataTexture> & {
  boards: CanvasTexture;
};

let textures: Promise<Textures> | undefined;

/** Lets taps and frames through. Unlike a timer, a message is not slowed in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

async function finish(painting: Painting): Promise<DataTexture> {
  for (;;) {
    await breathe();
    const { done, value } = painting.next();
    if (done) return value.texture();
  }
}

async function paintAll(): Promise<Textures> {
  // Signs make do with another face if the game's own cannot be had.
  const font = document.fonts.load(SIGN_FONT).catch(() => []);
  const painted = {
    plants: await finish(paintPlants()),
    clouds: await finish(paintClouds()),
    grain: await finish(paintGrain()),
    tarmac: await finish(paintTarmac()),
    rock: await finish(paintRock()),
  };
  await Promise.all([font, breathe()]);
  const canvas = document.createElement('canvas');
  paintBoards(canvas);
  return { ...painted, boards: Object.assign(new CanvasTexture(canvas), { flipY: false }) };
}

export function paintTextures(): Promise<Textures> {
  textures ??= paintAll();
  return textures;
}
