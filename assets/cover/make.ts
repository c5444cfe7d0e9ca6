// Photographs the README's picture in a real race: `node .scripts/run.mjs assets/cover/make.ts`.

import { inStudio, savePicture } from '../../spec/shots/studio.ts';
import type { Framing } from '../postcards/tripod.ts';
import type { take } from './page.ts';

declare const studio: { take: typeof take };

const FRAMING: Framing = {
  from: [-4.5, -0.4, 1.3],
  toward: [3, 0.3, 1.15],
  lensDegrees: 40,
  rollDegrees: 5,
  width: 1280,
  height: 640,
  bytes: 150_000,
};

await inStudio(async (page) => {
  savePicture('assets/cover.webp', await page.evaluate((framing) => studio.take('red-canyon', 1, framing), FRAMING));
}, 'assets/cover/page.ts');
