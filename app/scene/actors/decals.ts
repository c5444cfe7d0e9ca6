// The racing numbers and the word on riders' backs, as white on black in the cells of one texture.

import { CanvasTexture, type Texture } from 'three';

export const DECALS = { across: 7, police: 0, numbers: 48 };
const CELL_PX = 72;

export async function paintDecals(): Promise<Texture> {
  const font = (px: number): string => `600 ${px}px Oswald`;
  // Another face will do if the game's own cannot be had.
  await document.fonts.load(font(CELL_PX)).catch(() => []);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = DECALS.across * CELL_PX;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  pen.textAlign = 'center';
  for (let cell = 0; cell <= DECALS.numbers; cell++) {
    const word = cell === DECALS.police;
    const x = (cell % DECALS.across) + 0.5;
    const y = Math.floor(cell / DECALS.across) + (word ? 0.6 : 0.85);
    pen.font = font(CELL_PX * (word ? 0.42 : 0.86));
    pen.fillText(word ? 'POLICE' : String(cell), x * CELL_PX, y * CELL_PX, CELL_PX * 0.86);
  }
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}
