// The shop's fifteen bikes, cheapest first (B2, R8). No top speed is stored: it follows from the gears and the power.

export interface ShopBike {
  id: string;
  name: string;
  shape: 'rat' | 'sport' | 'super';
  variant: number;
  price: number;
  /** A game unit, not horsepower. */
  power: number;
  lb: number;
  tyre: number;
  /** For each gear: its pull, and the speed at which it changes up. The last gear's is its red line. */
  ratios: readonly number[];
  upMph: readonly number[];
  nitro: boolean;
}

type Row = [name: string, price: number, power: number, lb: number, tyre: number, ratios: number[], upMph: number[]];

const SHAPES = ['rat', 'sport', 'super'] as const;
const IN_A_CLASS = 5;
const WITH_NITRO = ['Banshee 750', 'Wildfire 1000', 'Halcyon 1100'];

// biome-ignore format: a table
const ROWS: Row[] = [
  ['Stray 250', 2999, 35, 330, 210, [267, 252, 238, 224, 211], [29, 50, 71, 92, 112]],
  ['Ferret 350', 3695, 36, 300, 280, [264, 252, 239, 227, 214], [31, 53, 74, 96, 118]],
  ['Mule 500', 4495, 38, 450, 200, [258, 245, 232, 222, 217], [29, 50, 71, 92, 129]],
  ['Terrier 400', 5450, 39, 340, 300, [272, 259, 246, 232, 219, 206], [32, 51, 69, 87, 106, 124]],
  ['Anvil 750', 6990, 40, 540, 240, [248, 240, 232, 223, 215], [36, 61, 86, 111, 136]],
  ['Swift 500', 9250, 41, 370, 320, [262, 252, 243, 233, 224, 214], [37, 57, 78, 99, 119, 140]],
  ['Longhorn 900', 11900, 43, 560, 250, [235, 230, 225, 219, 214], [39, 66, 94, 121, 149]],
  ['Banshee 750', 15500, 42, 430, 290, [259, 250, 241, 232, 223, 214], [38, 59, 80, 102, 123, 144]],
  ['Stiletto 600', 18400, 44, 380, 370, [267, 256, 245, 235, 224, 213], [40, 62, 85, 107, 130, 152]],
  ['Corsair 750', 21789, 45, 460, 330, [254, 242, 232, 223, 217, 213], [41, 64, 87, 111, 134, 157]],
  ['Freight 1200', 25500, 46, 580, 280, [238, 233, 228, 222, 217], [43, 74, 104, 134, 165]],
  ['Lancet 750', 29998, 42, 390, 390, [259, 256, 254, 250, 247, 241], [44, 69, 93, 118, 143, 168]],
  ['Wildfire 1000', 33500, 45, 470, 330, [259, 252, 245, 238, 231, 224], [44, 68, 93, 118, 142, 167]],
  ['Meridian 1000', 36900, 47, 450, 400, [244, 240, 236, 233, 229, 225], [46, 73, 99, 125, 151, 178]],
  ['Halcyon 1100', 40000, 48, 480, 360, [254, 247, 241, 235, 229, 225], [48, 74, 101, 128, 155, 182]],
];

export const SHOP: readonly ShopBike[] = ROWS.map(([name, price, power, lb, tyre, ratios, upMph], index) => ({
  id: name.split(' ')[0].toLowerCase(),
  name,
  shape: SHAPES[Math.floor(index / IN_A_CLASS)],
  variant: index % IN_A_CLASS,
  price,
  power,
  lb,
  tyre,
  ratios,
  upMph,
  nitro: WITH_NITRO.includes(name),
}));

export function shopBike(id: string): ShopBike {
  const bike = SHOP.find((offered) => offered.id === id);
  if (!bike) throw new Error(`The shop has no bike called ${JSON.stringify(id)}.`);
  return bike;
}
