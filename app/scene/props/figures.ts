// The models of a person on foot, the flagger (H3) and a cone. The shader bends their limbs.

import type { BufferGeometry } from 'three';
import { type Finish, Model } from './model.ts';
import { LIMB, onlyOn } from './shaders.ts';

const SHIRT: Finish = { colour: 0xffffff, dye: 'paint' };
const TROUSERS: Finish = { colour: 0xffffff, dye: 'trim' };
const SKIN: Finish = { colour: 0xffffff, dye: 'skin', gloss: 0.12 };
const HAIR: Finish = { colour: 0xffffff, dye: 'hair', gloss: 0.2 };
const DARK: Finish = { colour: 0x181418, gloss: 0.4 };
const LEATHER: Finish = { colour: 0x583420, gloss: 0.2 };
const STRAW: Finish = { colour: 0xe8d098 };
const ORANGE: Finish = { colour: 0xff6414, glow: 0.35 };
const REFLECTOR: Finish = { colour: 0xf8f8ec, glow: 0.5 };
const FLAG = { columns: 6, rows: 4, squareM: 0.16, poleM: 0.27, tipM: -0.3 };

/** The ovals of each part: see `Model.trunk`. Heads, hands and feet are a little large, to read at speed. */
// biome-ignore format: a table
const PARTS = {
  hips: [[0.79, 0.04, 0.04], [0.9, 0.2, 0.14, 0, 0.015], [1.02, 0.17, 0.12]],
  belt: [[0.99, 0.182, 0.132], [1.04, 0.178, 0.13]],
  chest: [[1.03, 0.18, 0.13], [1.14, 0.175, 0.13, 0, -0.01], [1.33, 0.215, 0.15, 0, -0.01], [1.46, 0.215, 0.11, 0, 0.01], [1.52, 0.06, 0.06, 0, 0.01]],
  head: [[1.48, 0.058], [1.54, 0.055, 0.065, 0, -0.01], [1.57, 0.082, 0.1, 0, -0.025], [1.66, 0.102, 0.115, 0, -0.015], [1.75, 0.095, 0.108, 0, -0.01]],
  nose: [[1.615, 0.022, 0.03, 0, -0.125], [1.68, 0, 0, 0, -0.12]],
  leg: [[0.08, 0.068, 0.075, 0.11], [0.36, 0.076, 0.088, 0.11, 0.015], [0.52, 0.076, 0.082, 0.11, -0.005], [0.92, 0.105, 0.125, 0.095]],
  shoe: [[0, 0.066, 0.16, 0.11, -0.055], [0.06, 0.066, 0.15, 0.11, -0.055], [0.12, 0.05, 0.06, 0.11]],
  sleeve: [[1.22, 0.066, 0.072, 0.262], [1.39, 0.076, 0.085, 0.222], [1.46, 0.04, 0.06, 0.17]],
  arm: [[0.76, 0.015, 0.03, 0.265], [0.83, 0.042, 0.06, 0.27], [0.9, 0.032, 0.036, 0.27], [1.07, 0.052, 0.054, 0.27], [1.24, 0.052, 0.058, 0.26]],
  hair: [[1.58, 0.08, 0.06, 0, 0.05], [1.73, 0.114, 0.122, 0, 0.005], [1.8, 0.085, 0.105, 0, -0.015], [1.83, 0]],
  longHair: [[1.38, 0.1, 0.03, 0, 0.135], [1.56, 0.135, 0.075, 0, 0.065], [1.75, 0.11, 0.11, 0, 0.01]],
  skirt: [[0.5, 0.27, 0.3], [0.88, 0.22, 0.18], [1, 0.18, 0.13]],
  stetson: [[1.78, 0.22, 0.25], [1.735, 0.12, 0.135], [1.88, 0.09, 0.11], [1.86, 0]],
  cap: [[1.725, 0.11, 0.19, 0, -0.06], [1.745, 0.118, 0.128], [1.82, 0.098, 0.12, 0, -0.01], [1.855, 0]],
  rucksack: [[1.04, 0.14, 0.09, 0, 0.18], [1.2, 0.19, 0.14, 0, 0.2], [1.44, 0.16, 0.11, 0, 0.19], [1.5, 0, 0, 0, 0.17]],
  vest: [[0.98, 0.2, 0.15], [1.1, 0.192, 0.152], [1.16, 0.195, 0.155], [1.27, 0.22, 0.168], [1.33, 0.228, 0.17], [1.5, 0.18, 0.11]],
  hardHat: [[1.72, 0.14, 0.19, 0, -0.035], [1.74, 0.12, 0.135], [1.82, 0.104, 0.125], [1.87, 0.05], [1.875, 0]],
};

function person(model: Model): void {
  model.trunk(TROUSERS, 8, PARTS.hips);
  model.trunk(LEATHER, 8, PARTS.belt);
  model.trunk(SHIRT, 8, PARTS.chest);
  model.trunk(SKIN, 8, PARTS.head);
  model.trunk(SKIN, 4, PARTS.nose);
  model.trunk(HAIR, 8, PARTS.hair);
  model.bothSides(() => {
    model.limb = 0;
    model.panel(DARK, [0.008, 1.655, -0.135], [0.082, 1.65, -0.1], [0.088, 1.7, -0.1], [0, 1.695, -0.137]);
    model.limb = LIMB.leg;
    model.trunk(TROUSERS, 6, PARTS.leg);
    model.trunk(LEATHER, 6, PARTS.shoe);
    model.limb = LIMB.arm;
    model.trunk(SHIRT, 6, PARTS.sleeve);
    model.trunk(SKIN, 5, PARTS.arm);
  });
  model.limb = 0;
}

/** A rancher, a shopper in a long coat, a hiker, or somebody with the groceries. */
export function walkerModel(): BufferGeometry {
  const model = new Model();
  person(model);
  model.limb = onlyOn(0);
  model.trunk(STRAW, 8, PARTS.stetson);
  model.limb = onlyOn(1, 3);
  model.trunk(HAIR, 6, PARTS.longHair);
  model.limb = onlyOn(1);
  model.trunk(SHIRT, 8, PARTS.skirt);
  model.limb = onlyOn(2);
  model.trunk(TROUSERS, 8, PARTS.cap);
  model.trunk({ colour: 0xd86828 }, 6, PARTS.rucksack);
  model.limb = LIMB.arm + onlyOn(1, 3);
  model.box({ colour: 0xd8b078 }, 0.24, 0.36, 0.44, 0.78, -0.16, 0.16);
  return model.geometry();
}

export function flaggerModel(): BufferGeometry {
  const model = new Model();
  person(model);
  for (let band = 1; band < PARTS.vest.length; band++) {
    model.trunk(band % 2 ? ORANGE : REFLECTOR, 8, PARTS.vest.slice(band - 1, band + 1));
  }
  model.trunk({ colour: 0xffd21c, gloss: 0.5 }, 10, PARTS.hardHat);
  const { columns, rows, squareM, poleM, tipM } = FLAG;
  model.limb = LIMB.arm;
  model.trunk({ colour: 0xc8a468 }, 4, [
    [tipM, 0.016, 0.016, poleM],
    [0.92, 0.016, 0.016, poleM],
  ]);
  model.limb = LIMB.cloth;
  for (let square = 0; square < columns * rows; square++) {
    const [column, row] = [square % columns, Math.floor(square / columns)];
    const [x, y] = [poleM + column * squareM, tipM + row * squareM];
    model.end((column + row) % 2 ? REFLECTOR : { colour: 0x141218 }, x, x + squareM, y, y + squareM, 0);
  }
  return model.geometry();
}

export function coneModel(): BufferGeometry {
  const model = new Model();
  model.box({ colour: 0x3c2820 }, -0.2, 0.2, 0, 0.04, -0.2, 0.2);
  const heights = [0.04, 0.34, 0.5, 0.7];
  for (let band = 1; band < heights.length; band++) {
    const ovals = heights.slice(band - 1, band + 1).map((y) => [y, 0.18 - y * 0.21]);
    model.trunk(band % 2 ? ORANGE : REFLECTOR, 8, ovals);
  }
  return model.geometry();
}
