// Photographs each road's postcard in the game (V18): `node .scripts/run.mjs assets/postcards/make.ts [name…]`.

import { inStudio, savePicture } from '../../spec/shots/studio.ts';
import type { Postcard } from './page.ts';

declare const studio: { take(card: Postcard): Promise<string> };

const CARD = { width: 480, height: 320, bytes: 9000, lensDegrees: 34 };

const POSTCARDS: Record<string, Postcard> = {
  'ridge-road': {
    ...CARD,
    road: 'ridge-road',
    landmark: 'lake',
    packAcross: -0.6,
    from: [90, -1, 2.6],
    toward: [220, 24, 8],
  },
  'seawall-highway': {
    ...CARD,
    road: 'seawall-highway',
    landmark: 'lighthouse',
    packAcross: 1.5,
    from: [-125, 1, 2.6],
    toward: [0, 17, 9],
  },
  'orchard-valley': {
    ...CARD,
    road: 'orchard-valley',
    landmark: 'barn',
    packAcross: -0.9,
    from: [-82, -2, 2.6],
    toward: [0, 15, 6],
  },
  'gold-town': {
    ...CARD,
    road: 'gold-town',
    landmark: 'water-tower',
    packAcross: -1.6,
    from: [-112, -2, 2.2],
    toward: [0, 10, 9],
  },
  'red-canyon': {
    ...CARD,
    road: 'red-canyon',
    landmark: 'mesa',
    packAcross: 0.6,
    from: [-190, 3, 2.4],
    toward: [0, -36, 14],
  },
};

const asked = process.argv.slice(2);
await inStudio(async (page) => {
  for (const [name, card] of Object.entries(POSTCARDS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    savePicture(`assets/postcards/${name}.webp`, await page.evaluate((wanted) => studio.take(wanted), card));
  }
}, 'assets/postcards/page.ts');
