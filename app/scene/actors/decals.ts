// The racing numbers and the word on riders' backs, as white on black in the cells of one texture.

import { fontOf } from '../lettering.ts';

export const DECALS = { across: 7, police: 0, numbers: 48 };
const CELL_PX = 72;

export function paintDecals(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = DECALS.across * CELL_PX;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  pen.textAlign = 'center';
  for (let cell = 0; cell <= DECALS.numbers; cell++) {
    const word = cell === DECALS.police;
    const x = (cell % DECALS.across) + 0.5;
    const y = Math.floor(cell / DECALS.across) + (word ? 0.6 : 0.85);
    pen.font = fontOf(CELL_PX * (word ? 0.42 : 0.86));
    pen.fillText(word ? 'POLICE' : String(cell), x * CELL_PX, y * CELL_PX, CELL_PX * 0.86);
  }
}
