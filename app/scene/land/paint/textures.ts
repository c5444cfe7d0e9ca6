// The land's textures: those that the works paint, and the signs, which need the page's typeface.

import {
  CanvasTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
} from 'three';
import type { Paintings } from '../works.ts';
import { paintBoards, SIGN_FONT } from './boards.ts';

export function textureOf({ bytes, width, height }: Paintings[keyof Paintings]): Texture {
  const texture = new DataTexture(new Uint8Array(bytes.buffer), width, height);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

export async function signsTexture(): Promise<Texture> {
  // Signs make do with another face if the game's own cannot be had.
  await document.fonts.load(SIGN_FONT).catch(() => []);
  const canvas = document.createElement('canvas');
  paintBoards(canvas);
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}
