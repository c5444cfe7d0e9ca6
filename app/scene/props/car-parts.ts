// What every car has: a body with bumpers, wheels, and a cabin with somebody in it.

import { CAR_LENGTH_M, CAR_WIDTH_M } from '../../../sim/cast.ts';
import { lerp } from '../../../sim/maths.ts';
import type { Point } from '../land/mason.ts';
import { type Finish, type Model, ring } from './model.ts';
import { type Outline, Shell } from './shell.ts';

const PAINT: Finish = { colour: 0xffffff, dye: 'paint', gloss: 0.7 };
export const SEAM: Finish = { colour: 0x585858, dye: 'paint' };
const TRIM: Finish = { colour: 0xffffff, dye: 'trim', gloss: 0.6 };
export const BLACK: Finish = { colour: 0x121116, gloss: 0.1 };
export const CHROME: Finish = { colour: 0xe0e4ec, gloss: 0.9, glow: 0.2 };
export const HEADLAMP: Finish = { colour: 0xfff8d8, glow: 1, pattern: 'lens' };
export const AMBER: Finish = { colour: 0xff9014, glow: 0.8, pattern: 'lens' };
export const TAIL_LAMP: Finish = { colour: 0xd81414, glow: 2, pattern: 'lens' };
export const GRILLE: Finish = { colour: 0xb8bcc4, gloss: 0.3, pattern: 'slats' };
const GLASS: Finish = { colour: 0x142430, gloss: 0.75 };
/** The far window, seen through the near one. */
const DAYLIGHT: Finish = { colour: 0x587888, gloss: 0.75, glow: 0.7 };
const INSIDE: Finish = { colour: 0x0c1016, gloss: 0.5 };
const RUBBER: Finish = { colour: 0x2c2a30 };
/** Too quick to be seen one by one. */
const SPOKES: Finish = { colour: 0xb0b4bc, glow: 0.2 };

export const END_M = CAR_LENGTH_M / 2;
const SIDE_M = CAR_WIDTH_M / 2;
export const FLANK_M = SIDE_M - 0.025;
const AXLES_M = [-1.42, 1.33];
/** A body is cut as if its top were level at this height, and then drawn down to its profile above the bumpers. */
const DECK_M = 1;
const BUMPER_TOP_M = 0.56;
/** The height of each cut through a body, and how far inside the widest it lies. */
const SECTION = [
  [0.27, 0.1],
  [0.42, 0.02],
  [0.76, 0],
  [0.92, 0.035],
  [DECK_M, 0.1],
];
/** Where a body's outline has its points: see `Shell`. The doors lie between `front` and `rear`. */
export const ROUND = { front: 4, rear: 5, tail: 9 };

export interface Build {
  /** The height of the top at the nose, along the doors and at the tail. */
  profile: readonly [number, number, number];
  /** How far the corners are cut back. */
  cornerM: number;
  wheelM: number;
}

function wheel(model: Model, z: number, radius: number): void {
  const circle = (x: number, size: number, sides = 10): Point[] =>
    ring(sides, (cos, sin) => [x, radius + size * cos, z + size * sin]);
  const arch = (x: number, size: number): Point[] =>
    [-1.7, -1.1, -0.4, 0.4, 1.1, 1.7].map((angle) => [x, radius + size * Math.cos(angle), z + size * Math.sin(angle)]);
  model.skin(PAINT, [arch(FLANK_M - 0.03, radius + 0.17), arch(SIDE_M + 0.01, radius + 0.09)]);
  model.skin(BLACK, [arch(SIDE_M + 0.01, radius + 0.09), arch(FLANK_M + 0.01, 0)]);
  model.skin(RUBBER, [circle(SIDE_M - 0.26, radius), circle(SIDE_M, radius), circle(SIDE_M + 0.02, radius * 0.66)]);
  model.skin(CHROME, [circle(SIDE_M + 0.02, radius * 0.66), circle(SIDE_M + 0.01, radius * 0.52)]);
  model.skin(SPOKES, [circle(SIDE_M + 0.01, radius * 0.52), circle(SIDE_M + 0.03, 0)]);
}

export function body(model: Model, { profile: [nose, belt, tail], cornerM, wheelM }: Build): Shell {
  const half = [
    [0, 0],
    [0.4, 0],
    [0.76, cornerM * 0.3],
    [FLANK_M - 0.02, cornerM],
    [FLANK_M, 1.1],
  ];
  const plan = [...half.map(([x, back]) => [x, back - END_M]), ...half.reverse().map(([x, back]) => [x, END_M - back])];
  const cut = (y: number, inset: number): Outline =>
    plan.map(([x, z]) => {
      const top = lerp(belt, z < 0 ? nose : tail, Math.max(0, (Math.abs(z) - 1.2) / 1.1) ** 2);
      const high = y < BUMPER_TOP_M ? y : lerp(BUMPER_TOP_M, top, (y - BUMPER_TOP_M) / (DECK_M - BUMPER_TOP_M));
      return [x * (1 - inset), high, z * (1 - (inset + 0.08) / END_M)];
    });
  const shell = new Shell(
    model,
    SECTION.map(([y]) => y),
    SECTION.map(([y, inset]) => cut(y, inset)),
  );
  shell.cover(PAINT, 0.035);
  model.box(BLACK, -0.66, 0.66, 0.19, 0.3, -1.9, 1.95);
  const bumper = [cut(0.34, 0), cut(0.42, -0.06), cut(0.52, -0.06), cut(BUMPER_TOP_M, 0.02)];
  model.bothSides(() => {
    for (const z of AXLES_M) wheel(model, z, wheelM);
    for (const from of [0, ROUND.rear + 1]) {
      const wrapped = (line: Outline): Point[] => {
        const points = line.slice(from, from + ROUND.front).map(([x, y, z]): Point => [Math.min(x, SIDE_M), y, z]);
        const side: Point = [FLANK_M + 0.01, line[0][1], from ? 1.78 : -1.86];
        return from ? [side, ...points] : [...points, side];
      };
      model.skin(TRIM, bumper.map(wrapped));
    }
  });
  model.end(CHROME, 0.42, 0.54, 0.23, 0.3, END_M - 0.12);
  return shell.lay(TRIM, [4.12, 4.85], [0.47, 0.54]);
}

/** Heights and half widths of a head and shoulders, and of an empty seat, in shares of the glass. */
const DRIVER = [
  [0.12, 0.24],
  [0.3, 0.2],
  [0.37, 0.06],
  [0.52, 0.11],
  [0.68, 0.105],
  [0.76, 0.04],
];
const SEAT = [
  [0.12, 0.24],
  [0.28, 0.22],
  [0.3, 0.11],
  [0.52, 0.1],
];

export interface Cabin {
  beltM: number;
  roofM: number;
  /** The foot of the windscreen, the two ends of the roof, and the foot of the rear window. */
  z: readonly [number, number, number, number];
  doors: number;
}

export function cabin(model: Model, { beltM, roofM, z, doors }: Cabin): Shell {
  const cut = (y: number, x: number, front: number, back: number, pillar: number): Outline => [
    [0, y, front],
    [x * 0.45, y, front],
    [x - 0.07, y, front + 0.1],
    [x, y, front + 0.2],
    [x, y, back - pillar],
    [x - 0.09, y, back - 0.05],
    [x * 0.45, y, back],
    [0, y, back],
  ];
  const pillar = doors > 1 ? 0.4 : 0.18;
  const shell = new Shell(
    model,
    [0, 0.86, 1],
    [
      cut(beltM - 0.02, FLANK_M - 0.09, z[0], z[3], pillar),
      cut(roofM - 0.11, 0.69, lerp(z[1], z[0], 0.2), lerp(z[2], z[3], 0.2), pillar * 0.7),
      cut(roofM - 0.045, 0.63, z[1], z[2], pillar * 0.6),
    ],
  );
  shell.cover(PAINT, 0.045);
  shell.lay(GLASS, [0, 2], [0.12, 0.86]).lay(GLASS, [5, 7], [0.14, 0.86]).lay(BLACK, [3, 4], [0.06, 0.86]);
  shell.lay(DAYLIGHT, [0, 1.55], [0.3, 0.76], 2).lay(DAYLIGHT, [5.45, 7], [0.3, 0.76], 2);
  for (let door = 0; door < doors; door++)
    shell.lay(DAYLIGHT, [3.04 + door / doors, 2.96 + (door + 1) / doors], [0.2, 0.79], 2);
  for (const middle of [0, 7]) {
    for (const [side, figure] of [DRIVER, SEAT].entries()) {
      const point = (up: number, aside: number): Point => {
        const [x, y, at] = shell.at(Math.abs(middle - 0.95 - aside * 2), up, 4);
        return [side ? x : -x, y, at];
      };
      model.skin(
        INSIDE,
        figure.map(([up, half]) => [point(up + 0.04, -half), point(up + 0.04, half)]),
      );
    }
  }
  model.bothSides(() =>
    model.box(TRIM, FLANK_M - 0.1, SIDE_M + 0.07, beltM + 0.04, beltM + 0.16, z[0] + 0.36, z[0] + 0.44),
  );
  return shell;
}
