// Photographs each road's postcard in the game (V18): `node .scripts/run.mjs assets/postcards/make.ts [name…]`.

import { inStudio, savePicture } from '../../spec/shots/studio.ts';
import type { Postcard } from './page.ts';

declare const studio: { take(card: Postcard): Promise<string> };

const CARD = { width: 480, height: 320, bytes: 9000, lensDegrees: 34 };

const POSTCARDS: Record<string, Postcard> = {
  'ridge-road': { ...CARD, road: 'ridge-road', landmark: 'lake', from: [90, 3, 4.5], toward: [220, 30, 10] },
  'seawall-highway': {
    ...CARD,
    road: 'seawall-highway',
    landmark: 'lighthouse',
    from: [-125, 7, 8],
    toward: [0, 23, 11],
  },
  'orchard-valley': { ...CARD, road: 'orchard-valley', landmark: 'barn', from: [-82, 1, 4], toward: [0, 20, 8] },
  'gold-town': { ...CARD, road: 'gold-town', landmark: 'water-tower', from: [-112, -6, 2.4], toward: [0, 15, 11] },
  'red-canyon': { ...CARD, road: 'red-canyon', landmark: 'mesa', from: [-190, 3, 3], toward: [0, -48, 18] },
};

const asked = process.argv.slice(2);
await inStudio(async (page) => {
  for (const [name, card] of Object.entries(POSTCARDS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    savePicture(`assets/postcards/${name}.webp`, await page.evaluate((wanted) => studio.take(wanted), card));
  }
}, 'assets/postcards/page.ts');
