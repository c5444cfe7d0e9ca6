// The one canvas and its stage. Both outlive every race, so shaders are compiled once and no context is leaked.

import { atom } from 'nanostores';
import { $settings } from '../save/settings.ts';
import { createStage, type Stage } from '../scene/stage.ts';

export const canvas = document.createElement('canvas');
/** The browser has taken the graphics away, and has not yet given them back. */
export const $pictureLost = atom(false);

let stage: Stage | undefined;

/** Throws, in words for the player, where there is no WebGL 2. */
export function openStage(): Stage {
  if (stage) return stage;
  const made = createStage(canvas);
  made.onContextChange((lost) => $pictureLost.set(lost));
  $settings.subscribe(({ detail }) => made.setDetail(detail));
  stage = made;
  return made;
}
