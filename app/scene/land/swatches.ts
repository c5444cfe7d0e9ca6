// Where each surface, window and sign is painted in the board atlas, and what the signs say.

import type { Cell } from './species.ts';

export const BOARD_ATLAS = { width: 2048, height: 1024 } as const;
/** Faces keep this far inside their cell, clear of its neighbours. */
export const INSET_PX = 3;
const SQUARE = 128;

function squares<Name extends string>(row: number, names: readonly Name[]): Record<Name, Cell> {
  const cells = names.map((name, column) => [
    name,
    { x: column * SQUARE, y: row * SQUARE, width: SQUARE, height: SQUARE },
  ]);
  return Object.fromEntries(cells);
}

function boards(count: number, top: number, width: number, height: number): Cell[] {
  const perRow = BOARD_ATLAS.width / width;
  return Array.from({ length: count }, (_, index) => ({
    x: (index % perRow) * width,
    y: top + Math.floor(index / perRow) * height,
    width,
    height,
  }));
}

/** Pale, so that a tint gives them their colour. */
export const SURFACES = squares(0, [
  'plain',
  'siding',
  'planks',
  'shingles',
  'tin',
  'brick',
  'stucco',
  'tiles',
  'canvas',
  'hay',
  'timber',
  'logs',
  'sand',
]);
export const FITTINGS = squares(1, [
  'sash',
  'shuttered',
  'display',
  'door',
  'barnDoor',
  'chevron',
  'bend',
  'limit',
  'route',
  'signal',
  'hazard',
  'chequers',
]);

export const WESTERN_SHOPS = [
  'SALOON',
  'ASSAY OFFICE',
  'DRY GOODS',
  'HOTEL',
  'LIVERY',
  'BANK',
  'BARBER',
  'FEED & SEED',
  'SHERIFF',
  'THE NUGGET',
  'TELEGRAPH',
  'BOOTS',
  'PICKS & PANS',
  'BILLIARDS',
  'DENTIST',
  'HOT BATHS',
];
export const HARBOUR_SHOPS = [
  'BAIT & ICE',
  'CHOWDER',
  'SURF SHOP',
  'CHANDLER',
  'TACOS',
  'GULL MOTEL',
  'OYSTER BAR',
  'ICE CREAM',
];
const PLACE_NAMES = [
  'DINER',
  'SUMMIT LODGE',
  'LUCKY MULE MINE',
  'GOLD TOWN',
  'ROAD CLOSED',
  'MARINA',
  'SNOW SHED',
] as const;
export const SIGN_WORDS = [...WESTERN_SHOPS, ...HARBOUR_SHOPS, ...PLACE_NAMES];
const SIGNS = boards(SIGN_WORDS.length, 256, 256, 64);

export function signFor(words: string): Cell {
  return SIGNS[SIGN_WORDS.indexOf(words)];
}

/** One of several upright strips, for a sign that goes round a curve. */
export function slice(cell: Cell, part: number, parts: number): Cell {
  const width = (cell.width - 2 * INSET_PX) / parts;
  return { ...cell, x: cell.x + part * width, width: width + 2 * INSET_PX };
}

export const POSTERS = boards(4, 512, 512, 256);
export const [START_BANNER, FINISH_BANNER] = boards(2, 768, 1024, 128);
