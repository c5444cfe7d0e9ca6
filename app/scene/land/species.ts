// The plants, and the people who are drawn like them: where each is painted in the plant atlas, and how tall it grows.

export const PLANT_ATLAS = { width: 2048, height: 1536 } as const;

export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Species extends Cell {
  heightM: number;
}

function tall(column: number, heightM: number): Species {
  return { x: column * 256, y: 0, width: 256, height: 512, heightM };
}

function broad(column: number, heightM: number): Species {
  return { x: column * 512, y: 512, width: 512, height: 512, heightM };
}

function small(index: number, heightM: number): Species {
  return { x: (index % 8) * 256, y: 1024 + (index >> 3) * 256, width: 256, height: 256, heightM };
}

/** Three people share a small cell. */
function person(index: number): Species {
  return { ...small(14, 2.4), x: 6 * 256 + index * 85, width: 85 };
}

export const SPECIES = {
  fir: tall(0, 17),
  spruce: tall(1, 21),
  pine: tall(2, 20),
  snowyFir: tall(3, 12),
  aspen: tall(4, 12),
  poplar: tall(5, 18),
  palm: tall(6, 14),
  saguaro: tall(7, 7),
  oak: broad(0, 13),
  sycamore: broad(1, 14),
  cypress: broad(2, 10),
  orange: broad(3, 6),
  bush: small(0, 2.4),
  sage: small(1, 1.9),
  oleander: small(2, 2.4),
  vine: small(3, 2.5),
  grass: small(4, 0.75),
  straw: small(5, 0.8),
  poppies: small(6, 0.75),
  lupins: small(7, 0.85),
  wheel: small(8, 7),
  yucca: small(9, 2),
  pear: small(10, 1.9),
  almond: small(11, 6),
  juniper: small(12, 4.5),
  broom: small(13, 2.2),
  cheering: person(0),
  waving: person(1),
  watching: person(2),
  flagging: person(3),
  clapping: person(4),
  child: person(5),
} as const;

export type Plant = keyof typeof SPECIES;
export const FANS: readonly Plant[] = ['cheering', 'waving', 'watching', 'flagging', 'clapping', 'child'];
