// The one canvas and its stage. Both outlive every race, so shaders are compiled once and no context is leaked.

import { atom } from 'nanostores';
import { $settings } from '../save/settings.ts';
import type { Delivery, Works } from '../scene/land/works.ts';
import { createStage, type Stage } from '../scene/stage.ts';

export const canvas = document.createElement('canvas');
/** The browser has taken the graphics away, and has not yet given them back. */
export const $pictureLost = atom(false);

let stage: Stage | undefined;

const works: Works = (deliver) => {
  const worker = new Worker(new URL('../scene/land/worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Delivery>): void => deliver(data);
  worker.onerror = ({ message }): void => {
    worker.terminate();
    deliver({ type: 'failed', cause: message ?? 'The scenery could not be loaded.' });
  };
  return (order): void => worker.postMessage(order);
};

/** Throws, in words for the player, where there is no WebGL 2. */
export function openStage(): Stage {
  if (stage) return stage;
  const made = createStage(canvas, works);
  made.onContextChange((lost) => $pictureLost.set(lost));
  $settings.subscribe(({ detail }) => made.setDetail(detail));
  stage = made;
  return made;
}
