// Runs in the studio's page: draws given frames on the real stage, with no worker and no loop.
import type { DetailChoice } from '../../app/scene/detail.ts';
import { worksRunBy } from '../../app/scene/land/works.ts';
import type { Shot } from '../../app/scene/shot.ts';
import { createStage } from '../../app/scene/stage.ts';
import type { Cast } from '../../sim/cast.ts';
import type { Frame } from '../../sim/frame.ts';

export const canvas = document.querySelector('canvas') as HTMLCanvasElement;
/** The land is built in the page, and at once, so that a picture never waits for it. */
export const works = { run: (work: () => void) => work() };
// Drawn as a desktop would draw it, with smoothed edges, however slow the renderer here.
export const stage = createStage(
  canvas,
  worksRunBy((work) => works.run(work)),
  'desktop',
);
export const CHASE: Shot = { rider: 0, camera: 'chase', dash: true, reducedMotion: false, ghost: null };

export async function load(cast: Cast, width = 960, height = 540, detail: DetailChoice = 'high'): Promise<void> {
  canvas.style.cssText = `width:${width}px;height:${height}px`;
  stage.setDetail(detail);
  await stage.load(cast);
}

/** Draws a frame, and copies it before the browser clears the canvas. */
export function photograph(frame: Frame, shot: Shot = CHASE, elapsedS = 1): HTMLCanvasElement {
  stage.draw(frame, shot, [], elapsedS);
  return sheet([canvas], 1);
}

/** Pictures of one size, in rows. */
export function sheet(pictures: HTMLCanvasElement[], columns: number, scale = 1): HTMLCanvasElement {
  const width = Math.round(pictures[0].width * scale);
  const height = Math.round(pictures[0].height * scale);
  const page = document.createElement('canvas');
  page.width = width * columns;
  page.height = height * Math.ceil(pictures.length / columns);
  const pen = page.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  for (const [index, picture] of pictures.entries()) {
    pen.drawImage(picture, (index % columns) * width, Math.floor(index / columns) * height, width, height);
  }
  return page;
}
