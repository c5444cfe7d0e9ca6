// Photographs the README's picture in a real race: `node .scripts/run.mjs assets/cover/make.ts`.

import { inStudio, savePicture } from '../../spec/shots/studio.ts';
import type { Framing } from '../postcards/tripod.ts';
import type { take } from './page.ts';

declare const studio: { take: typeof take };

const FRAMING: Framing = {
  from: [-4.2, -1.1, 1.25],
  toward: [3, 0.7, 1.2],
  lensDegrees: 40,
  rollDegrees: 5,
  width: 1280,
  height: 640,
  bytes: 150_000,
};

await inStudio(async (page) => {
  savePicture(
    'assets/cover.webp',
    await page.evaluate((framing) => studio.take('seawall-highway', 0, framing), FRAMING),
  );
}, 'assets/cover/page.ts');
