// The sedan, the taxi and the pickup (V17). Each fills the box that the rules collide with.

import type { BufferGeometry } from 'three';
import { CAR_HEIGHT_M, type CarModel } from '../../../sim/cast.ts';
import type { Point } from '../land/mason.ts';
import {
  AMBER,
  BLACK,
  body,
  CHROME,
  cabin,
  END_M,
  FLANK_M,
  GRILLE,
  HEADLAMP,
  ROUND,
  SEAM,
  TAIL_LAMP,
} from './car-parts.ts';
import { type Finish, Model, ring } from './model.ts';
import { LETTERING, onlyOn } from './shaders.ts';
import type { Shell } from './shell.ts';

const WHITE: Finish = { colour: 0xf0ece0, gloss: 0.5 };
const PLATE: Finish = { colour: 0xf0ecd8, glow: 0.5, pattern: 'plate' };
const SIGN: Finish = { colour: 0xfff4c8, glow: 0.9, pattern: 'taxi' };
const CHEQUERS: Finish = { colour: 0xfff8e0, gloss: 0.4, pattern: 'chequers' };

/** The foot and the top of a board on a line of the lettering. */
function line(count: number): [number, number] {
  const foot = LETTERING.footM + count * LETTERING.everyM;
  return [foot - 0.025, foot + 0.13];
}

/** `shuts` are where the doors' edges are, round the body. */
function doors(shell: Shell, shuts: readonly number[]): void {
  for (const [index, shut] of shuts.entries()) {
    shell.lay(SEAM, [shut, shut + 0.009], [0.42, 0.92]);
    if (index > 0) shell.lay(BLACK, [shut - 0.1, shut - 0.03], [0.8, 0.85]);
  }
}

function saloon(model: Model): Shell {
  const shell = body(model, { profile: [0.8, 0.93, 0.95], cornerM: 0.3, wheelM: 0.33 });
  cabin(model, { beltM: 0.93, roofM: CAR_HEIGHT_M + 0.03, z: [-1.2, -0.38, 0.82, 1.52], doors: 2 });
  doors(shell, [4.12, 4.56, 4.88]);
  shell.lay(BLACK, [0, 3.1], [0.61, 0.92]).lay(GRILLE, [0, 0.95], [0.64, 0.9], 2);
  shell.lay(HEADLAMP, [1.1, 2.05], [0.66, 0.89], 2).lay(AMBER, [2.15, 3.06], [0.66, 0.89], 2);
  shell.lay(BLACK, [5.86, ROUND.tail], [0.62, 0.87]);
  shell.lay(TAIL_LAMP, [5.9, 8.25], [0.72, 0.85], 2).lay(AMBER, [5.9, 7.3], [0.645, 0.71], 2);
  shell.lay(WHITE, [7.4, 8.25], [0.645, 0.71], 2).lay(CHROME, [8.3, ROUND.tail], [0.885, 0.915]);
  model.end(PLATE, -0.17, 0.17, ...line(1), -END_M);
  model.end(PLATE, -0.17, 0.17, ...line(2), END_M - 0.05);
  model.box(TAIL_LAMP, -0.13, 0.13, 0.98, 1.04, 1.42, 1.56);
  return shell;
}

function sedan(model: Model): void {
  saloon(model);
  const roof = CAR_HEIGHT_M + 0.03;
  model.limb = onlyOn(0, 1);
  for (const z of [-0.1, 0.6]) model.box(BLACK, -0.62, 0.62, roof - 0.04, roof + 0.05, z, z + 0.05);
  model.limb = onlyOn(0);
  const board = (x: number, y: number): Point[][] =>
    [-1.15, -0.6, 0.5, 1.4].map((z, at) =>
      ring(4, (cos, sin) => [x + cos * [0, 0.26, 0.29, 0.14][at], y + sin * 0.05, z]),
    );
  model.skin({ colour: 0xff7828, gloss: 0.6 }, board(-0.28, roof + 0.1));
  model.skin({ colour: 0x28c0c8, gloss: 0.6 }, board(0.3, roof + 0.1));
  model.limb = onlyOn(1);
  model.box({ colour: 0xa85830 }, -0.52, 0.04, roof + 0.05, roof + 0.27, -0.15, 0.7);
  model.box({ colour: 0x3868a8 }, 0.08, 0.5, roof + 0.05, roof + 0.21, -0.05, 0.66);
}

function taxi(model: Model): void {
  saloon(model).lay(CHEQUERS, [4.12, 4.88], [0.6, 0.775], 2);
  const [foot, top] = line(5);
  model.box(BLACK, -0.34, 0.34, CAR_HEIGHT_M, foot, 0.1, 0.3);
  model.box(SIGN, -0.31, 0.31, foot, top, 0.14, 0.26);
}

function pickup(model: Model): void {
  const [rail, roof, bed] = [1.04, CAR_HEIGHT_M + 0.18, 0.36];
  const shell = body(model, { profile: [0.98, rail, rail], cornerM: 0.12, wheelM: 0.38 });
  cabin(model, { beltM: rail, roofM: roof, z: [-1.15, -0.68, 0.2, bed - 0.04], doors: 1 });
  doors(shell, [4.14, 4.62]);
  shell.lay(WHITE, [3.1, 5.86], [0.8, 0.88], 2);
  shell.lay(CHROME, [0, 2.9], [0.6, 0.93]).lay(GRILLE, [0, 1.3], [0.63, 0.9], 2);
  shell.lay(HEADLAMP, [1.4, 2.6], [0.74, 0.9], 2).lay(AMBER, [1.4, 2.6], [0.63, 0.71], 2);
  shell.lay(TAIL_LAMP, [5.9, 6.95], [0.7, 0.93], 2).lay(AMBER, [5.9, 6.95], [0.61, 0.69], 2);
  shell.lay(SEAM, [7.04, 7.1], [0.57, 1]).lay(BLACK, [8.7, ROUND.tail], [0.87, 0.92]);
  shell.lay(WHITE, [7.25, ROUND.tail], [0.7, 0.8]);
  model.end(PLATE, -0.17, 0.17, ...line(1), END_M);
  const top = rail + 0.045;
  model.panel(BLACK, [-0.72, top, bed], [0.72, top, bed], [0.72, top, END_M - 0.27], [-0.72, top, END_M - 0.27]);
  model.bothSides(() => {
    model.end(BLACK, 0.66, FLANK_M, 0.12, 0.4, 1.8);
    const bar = [
      [0.74, rail],
      [0.68, roof - 0.1],
      [0.56, roof + 0.01],
      [0, roof + 0.01],
    ];
    model.skin(
      CHROME,
      bar.map(([x, y]) =>
        ring(4, (cos, sin) => [x + cos * 0.035 * Math.sign(x), y + cos * 0.035, bed + 0.12 + sin * 0.04]),
      ),
    );
    model.box({ ...AMBER, pattern: undefined }, 0.22, 0.38, roof + 0.04, roof + 0.14, bed + 0.06, bed + 0.16);
  });
  model.limb = onlyOn(0, 1);
  const hay: Finish = { colour: 0xe0bc58, pattern: 'straw' };
  model.box(hay, -0.68, -0.03, rail, rail + 0.26, 1.2, 2);
  model.box(hay, 0.03, 0.68, rail, rail + 0.18, 1.05, 1.9);
  model.limb = onlyOn(2, 3);
  for (const [x, z, colour] of [
    [-0.36, 1.65, 0x2868b0],
    [0.34, 1.2, 0xd84828],
  ])
    model.trunk({ colour, gloss: 0.4 }, 8, [
      [rail, 0.28, 0.28, x, z],
      [rail + 0.36, 0.28, 0.28, x, z],
      [rail + 0.36, 0, 0, x, z],
    ]);
}

export function carModel(kind: CarModel['kind']): BufferGeometry {
  const model = new Model();
  ({ sedan, taxi, pickup })[kind](model);
  return model.geometry();
}
