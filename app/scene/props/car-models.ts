// The sedan, the taxi and the pickup (V17). Each fills the box that the rules collide with.

import type { BufferGeometry } from 'three';
import { CAR_HEIGHT_M, CAR_LENGTH_M, CAR_WIDTH_M, type CarModel } from '../../../sim/cast.ts';
import { lerp } from '../../../sim/maths.ts';
import type { Point } from '../land/mason.ts';
import { type Finish, Model, ring } from './model.ts';

const PAINT: Finish = { colour: 0xffffff, dye: 'paint', gloss: 0.55 };
const SEAM: Finish = { colour: 0x606060, dye: 'paint' };
const TRIM: Finish = { colour: 0xffffff, dye: 'trim', gloss: 0.4 };
const GLASS: Finish = { colour: 0x203448, gloss: 0.8 };
const INSIDE: Finish = { colour: 0x080a10, gloss: 0.3 };
const BLACK: Finish = { colour: 0x0e0d10 };
/** Too quick to be seen one by one. */
const SPOKES: Finish = { colour: 0x54565c };
const RUBBER: Finish = { colour: 0x28262a };
const CHROME: Finish = { colour: 0xd0d4da, gloss: 0.8 };
const PLATE: Finish = { colour: 0xf0ecd8, glow: 0.5 };
const HEADLAMP: Finish = { colour: 0xfffce0, glow: 1 };
const AMBER: Finish = { colour: 0xff9a1c, glow: 0.8 };
const TAIL_LAMP: Finish = { colour: 0xc81414, glow: 2 };

const END_M = CAR_LENGTH_M / 2;
const SIDE_M = CAR_WIDTH_M / 2;
/** The bodywork stands inside the bumpers and tyres, and details stand just proud of it. */
const NOSE_M = END_M - 0.09;
const FLANK_M = SIDE_M - 0.03;
const PROUD_M = 0.012;
const SILL_M = 0.24;
const WHEEL_M = 0.34;
const AXLES_M = [-1.42, 1.33];
const ROOF_HALF_M = 0.66;

/** Along the car: z, the height of the top, and the half width. */
type Station = readonly [z: number, top: number, half: number];

function body(model: Model, stations: readonly Station[]): void {
  const section = ([z, top, half]: Station, inward = 1): Point[] => {
    const right: Point[] = [
      [half * inward, SILL_M, z],
      [half * inward, top - 0.17, z],
      [(half - 0.04) * inward, top - 0.06, z],
      [(half - 0.16) * inward, top - 0.01, z],
    ];
    return [...right, [0, top + 0.015, z], ...right.reverse().map(([x, y]): Point => [-x, y, z])];
  };
  model.skin(
    PAINT,
    stations.map((station) => section(station)),
  );
  for (const end of [stations[0], stations[stations.length - 1]]) model.skin(PAINT, [section(end), section(end, 0)]);
}

/** A place given in shares of a face, and pushed out by `proud`. */
function onFace(face: Point[], over: number, up: number, proud: Point): Point {
  return [0, 1, 2].map(
    (axis) =>
      lerp(lerp(face[0][axis], face[1][axis], over), lerp(face[3][axis], face[2][axis], over), up) + proud[axis],
  ) as unknown as Point;
}

/** Heights and half widths, in shares of the windscreen. */
const DRIVER = [
  [0.15, 0.17],
  [0.32, 0.14],
  [0.38, 0.04],
  [0.52, 0.075],
  [0.7, 0.07],
  [0.78, 0.03],
];

/** The driver's outline, as it shows through glass. */
function driver(model: Model, face: Point[], proud: Point): void {
  model.skin(
    INSIDE,
    DRIVER.map(([up, half]) => [-half, half].map((aside) => onFace(face, 0.28 + aside, up, proud))),
  );
}

function pane(model: Model, face: Point[], from: number, to: number, proud: Point): void {
  const at = (over: number, up: number): Point => onFace(face, over, up, proud);
  // The middle stands out, so that the sky's reflection moves across it.
  const bowed = (up: number): Point[] => {
    const [x, y, z] = at((from + to) / 2, up);
    return [at(from, up), [x + proud[0] * 2, y + proud[1] * 2, z + proud[2] * 3], at(to, up)];
  };
  model.skin(GLASS, [bowed(0.14), bowed(0.9)]);
}

/** `z` is the foot of the windscreen, the two ends of the roof, and the foot of the rear window. */
function cabin(model: Model, belt: number, z: readonly number[], doors: number): void {
  const eaves = CAR_HEIGHT_M - 0.05;
  const right = z.map((at, index): Point => (index % 3 === 0 ? [FLANK_M - 0.08, belt, at] : [ROOF_HALF_M, eaves, at]));
  const left = right.map(([x, y, at]): Point => [-x, y, at]);
  for (const [foot, top, out] of [
    [0, 1, -PROUD_M],
    [3, 2, PROUD_M],
  ]) {
    const face = [left[foot], right[foot], right[top], left[top]];
    model.panel(PAINT, face[0], face[1], face[2], face[3]);
    pane(model, face, 0.06, 0.94, [0, PROUD_M, out]);
    driver(model, face, [0, 3 * PROUD_M, 4 * out]);
  }
  const arch = (at: number, rise: number): Point[] =>
    [-1, -0.75, 0, 0.75, 1].map((x) => [x * ROOF_HALF_M, eaves + rise * (1 - x ** 4), at]);
  model.skin(PAINT, [arch(z[1], 0), arch(z[1] + 0.18, 0.05), arch(z[2] - 0.18, 0.05), arch(z[2], 0)]);
  model.bothSides(() => {
    const face = [right[0], right[3], right[2], right[1]];
    model.panel(PAINT, face[0], face[1], face[2], face[3]);
    for (let door = 0; door < doors; door++) {
      const from = 0.05 + (door * 0.88) / doors;
      pane(model, face, from, from + 0.88 / doors - 0.04, [PROUD_M, 0, 0]);
      const shut = z[0] + 1.2 + door * 0.85;
      model.flank(SEAM, FLANK_M + PROUD_M / 2, SILL_M, belt - 0.14, shut, shut + 0.025);
      model.flank(BLACK, FLANK_M + PROUD_M, belt - 0.2, belt - 0.16, shut - 0.24, shut - 0.07);
    }
    model.box(BLACK, FLANK_M - 0.13, SIDE_M, belt + 0.05, belt + 0.16, z[0] + 0.22, z[0] + 0.29);
  });
}

function wheel(model: Model, z: number): void {
  const circle = (x: number, radius: number, sides = 10): Point[] =>
    ring(sides, (cos, sin) => [x, WHEEL_M + radius * cos, z + radius * sin]);
  const arch = circle(FLANK_M + PROUD_M, WHEEL_M + 0.07).map(([x, y, at]): Point => [x, Math.max(y, SILL_M), at]);
  model.skin(BLACK, [arch, circle(FLANK_M + PROUD_M, 0)]);
  model.skin(RUBBER, [circle(SIDE_M - 0.27, WHEEL_M), circle(SIDE_M - 0.01, WHEEL_M), circle(SIDE_M, 0.21)]);
  model.skin(CHROME, [circle(SIDE_M, 0.21), circle(SIDE_M - 0.02, 0.17)]);
  model.skin(SPOKES, [circle(SIDE_M - 0.02, 0.17), circle(SIDE_M - 0.02, 0.09)]);
  model.skin(CHROME, [circle(SIDE_M - 0.02, 0.09), circle(SIDE_M, 0)]);
}

function bumper(model: Model, end: number): void {
  const line = (y: number, out: number): Point[] =>
    [-1, -0.97, -0.8, 0.8, 0.97, 1].map((x) => [
      x * (SIDE_M - 0.02 * (1 - out)),
      y,
      end * (END_M - (1 - out) * 0.1 - (Math.abs(x) === 1 ? 0.5 : Math.abs(x) > 0.9 ? 0.06 : 0)),
    ]);
  model.skin(TRIM, [line(0.3, 0.7), line(0.4, 1), line(0.5, 1), line(0.53, 0)]);
}

function runningGear(model: Model, lampsM: number): void {
  model.box(BLACK, -0.68, 0.68, 0.15, SILL_M, -1.9, 1.9);
  for (const end of [-1, 1]) bumper(model, end);
  const nose = -NOSE_M - PROUD_M;
  model.end(BLACK, -0.42, 0.42, lampsM - 0.15, lampsM, nose);
  model.end(CHROME, -0.42, 0.42, lampsM - 0.09, lampsM - 0.06, nose - PROUD_M);
  model.end(PLATE, -0.16, 0.16, 0.38, 0.5, -END_M);
  model.bothSides(() => {
    for (const z of AXLES_M) wheel(model, z);
    model.flank(TRIM, FLANK_M + PROUD_M, 0.42, 0.49, AXLES_M[0] + 0.4, AXLES_M[1] - 0.4);
    model.end(HEADLAMP, 0.44, 0.73, lampsM - 0.15, lampsM, nose);
    model.end(AMBER, 0.74, 0.83, lampsM - 0.15, lampsM - 0.02, nose);
  });
}

function sedan(model: Model): void {
  body(model, [
    [-NOSE_M, 0.73, 0.85],
    [-2, 0.82, FLANK_M],
    [-1, 0.92, FLANK_M],
    [1.5, 0.95, FLANK_M],
    [2.08, 0.94, FLANK_M],
    [NOSE_M, 0.88, 0.87],
  ]);
  cabin(model, 0.88, [-1.08, -0.36, 0.92, 1.56], 2);
  runningGear(model, 0.69);
  const tail = NOSE_M + PROUD_M;
  model.end(BLACK, -0.84, 0.84, 0.59, 0.8, tail);
  model.end(PLATE, -0.17, 0.17, 0.61, 0.77, tail + PROUD_M);
  model.bothSides(() => {
    model.end(TAIL_LAMP, 0.3, 0.7, 0.62, 0.78, tail + PROUD_M);
    model.end(AMBER, 0.71, 0.83, 0.62, 0.78, tail + PROUD_M);
  });
}

function taxi(model: Model): void {
  sedan(model);
  model.box({ colour: 0xfff4c0, glow: 0.9 }, -0.28, 0.28, CAR_HEIGHT_M - 0.01, CAR_HEIGHT_M + 0.13, 0.1, 0.26);
  for (let square = 0; square < 16; square++) {
    const [y, z] = [0.53 + (square % 2) * 0.1, -0.95 + square * 0.115];
    model.bothSides(() => model.flank(BLACK, FLANK_M + PROUD_M, y, y + 0.1, z, z + 0.115));
    const x = -0.24 + square * 0.08;
    const sign = CAR_HEIGHT_M + 0.02 + (square % 2) * 0.045;
    if (square < 6) for (const face of [0.09, 0.27]) model.end(BLACK, x, x + 0.08, sign, sign + 0.045, face);
  }
}

function pickup(model: Model): void {
  const [bed, rail] = [0.42, 0.98];
  body(model, [
    [-NOSE_M, 0.86, 0.87],
    [-2.05, 0.92, FLANK_M],
    [-1.1, 0.96, FLANK_M],
    [bed, 0.96, FLANK_M],
  ]);
  cabin(model, 0.92, [-1.12, -0.62, 0.28, bed], 1);
  runningGear(model, 0.78);
  model.box(RUBBER, -0.8, 0.8, SILL_M, 0.6, bed, NOSE_M - 0.05);
  model.box(PAINT, -0.8, 0.8, 0.4, rail, NOSE_M - 0.07, NOSE_M);
  const tail = NOSE_M + PROUD_M;
  model.end({ colour: 0xe8e4d8 }, -0.66, 0.66, 0.66, 0.78, tail);
  model.end(BLACK, -0.12, 0.12, 0.85, 0.9, tail);
  model.end(PLATE, -0.16, 0.16, 0.38, 0.5, END_M);
  model.bothSides(() => {
    model.box(PAINT, 0.8, FLANK_M, SILL_M, rail, bed + 0.02, NOSE_M);
    model.end(TAIL_LAMP, 0.76, 0.91, 0.66, 0.92, tail);
    model.end(AMBER, 0.76, 0.91, 0.58, 0.65, tail);
  });
  model.box({ colour: 0xd8b45c }, -0.7, 0.05, 0.6, 1.12, 1.2, 2.05);
  model.box({ colour: 0x9c6c3c }, 0.15, 0.7, 0.6, 1.05, 0.7, 1.4);
}

export function carModel(kind: CarModel['kind']): BufferGeometry {
  const model = new Model();
  ({ sedan, taxi, pickup })[kind](model);
  return model.geometry();
}
