// Textures that have words on them, painted in the game's own typeface.

import { CanvasTexture, type Texture } from 'three';

export function fontOf(px: number): string {
  return `600 ${px}px Oswald`;
}

export async function letteredTexture(paint: (canvas: HTMLCanvasElement) => void): Promise<Texture> {
  // Another face will do if the game's own cannot be had.
  await document.fonts.load(fontOf(1)).catch(() => []);
  const canvas = document.createElement('canvas');
  paint(canvas);
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}
