// Turns what the works have painted into textures.

import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping, type Texture } from 'three';
import type { Paintings } from '../works.ts';

export function textureOf({ bytes, width, height }: Paintings[keyof Paintings]): Texture {
  const texture = new DataTexture(new Uint8Array(bytes.buffer), width, height);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
