// The models of a person on foot, the flagger (H3) and a cone. The shader bends their limbs.

import type { BufferGeometry } from 'three';
import { type Finish, Model } from './model.ts';
import { LIMB } from './shaders.ts';

const SHIRT: Finish = { colour: 0xffffff, dye: 'paint' };
const TROUSERS: Finish = { colour: 0xffffff, dye: 'trim' };
const SKIN: Finish = { colour: 0xd8a078 };
const DARK: Finish = { colour: 0x30241e };
const ORANGE: Finish = { colour: 0xff6414, glow: 0.35 };
const REFLECTOR: Finish = { colour: 0xf8f8ec, glow: 0.5 };
const FLAG = { columns: 6, rows: 4, squareM: 0.16, poleM: 0.25, tipM: -0.3 };

function person(model: Model): void {
  model.trunk(TROUSERS, 8, [
    [0.8, 0.13, 0.08],
    [0.9, 0.18, 0.125],
    [1.03, 0.16, 0.11],
  ]);
  model.trunk(SHIRT, 8, [
    [0.99, 0.172, 0.122],
    [1.12, 0.16, 0.115],
    [1.33, 0.195, 0.13],
    [1.46, 0.2, 0.095],
    [1.52, 0.05, 0.05],
  ]);
  model.trunk(SKIN, 8, [
    [1.5, 0.048],
    [1.56, 0.052, 0.065, 0, -0.015],
    [1.62, 0.08, 0.095, 0, -0.015],
    [1.72, 0.085, 0.1, 0, -0.01],
  ]);
  model.bothSides(() => {
    model.limb = 0;
    model.end(DARK, 0.008, 0.07, 1.655, 1.69, -0.113);
    model.limb = LIMB.leg;
    model.trunk(TROUSERS, 6, [
      [0.07, 0.055, 0.06, 0.1],
      [0.36, 0.066, 0.075, 0.1, 0.01],
      [0.52, 0.068, 0.072, 0.1],
      [0.92, 0.092, 0.112, 0.088],
    ]);
    model.trunk(DARK, 6, [
      [0, 0.06, 0.15, 0.1, -0.05],
      [0.05, 0.06, 0.14, 0.1, -0.05],
      [0.11, 0.045, 0.05, 0.1],
    ]);
    model.limb = LIMB.arm;
    model.trunk(SHIRT, 6, [
      [1.2, 0.054, 0.06, 0.24],
      [1.42, 0.064, 0.07, 0.215],
      [1.48, 0.01, 0.02, 0.17],
    ]);
    model.trunk(SKIN, 5, [
      [0.76, 0.01, 0.02, 0.25],
      [0.83, 0.035, 0.05, 0.25],
      [0.9, 0.028, 0.03, 0.25],
      [1.1, 0.044, 0.046, 0.245],
      [1.22, 0.045, 0.05, 0.24],
    ]);
  });
  model.limb = 0;
}

export function walkerModel(): BufferGeometry {
  const model = new Model();
  person(model);
  model.trunk(DARK, 8, [
    [1.6, 0.07, 0.06, 0, 0.04],
    [1.72, 0.094, 0.11],
    [1.78, 0.065, 0.08],
    [1.8, 0],
  ]);
  return model.geometry();
}

export function flaggerModel(): BufferGeometry {
  const model = new Model();
  person(model);
  const vest = [
    [0.98, 0.185, 0.135],
    [1.1, 0.178, 0.132],
    [1.16, 0.18, 0.134],
    [1.27, 0.2, 0.143],
    [1.33, 0.207, 0.145],
    [1.49, 0.17, 0.1],
  ];
  for (let band = 1; band < vest.length; band++) {
    model.trunk(band % 2 ? ORANGE : REFLECTOR, 8, vest.slice(band - 1, band + 1));
  }
  model.trunk({ colour: 0xffd21c, gloss: 0.5 }, 10, [
    [1.7, 0.125, 0.17, 0, -0.03],
    [1.72, 0.104, 0.12],
    [1.79, 0.09, 0.1],
    [1.84, 0.045],
    [1.845, 0],
  ]);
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
