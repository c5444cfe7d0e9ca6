// Paints what buildings and signs are covered with. Lettering needs a canvas, and the game's own typeface.

import { fontOf } from '../../lettering.ts';
import { Dice } from '../chance.ts';
import type { Cell } from '../species.ts';
import {
  BOARD_ATLAS,
  FINISH_BANNER,
  FITTINGS,
  POSTERS,
  SIGN_WORDS,
  START_BANNER,
  SURFACES,
  signFor,
} from '../swatches.ts';

const CREAM = '#fbf0d4';
const INK = '#221c1c';
const RED = '#d03424';
const YELLOW = '#ffc820';
const GLASS = '#2c3c54';
const SIGN_COLOURS = [
  [RED, CREAM],
  [CREAM, '#8c2418'],
  ['#1c4c3c', '#ffd860'],
  ['#24386c', CREAM],
  [INK, YELLOW],
  ['#f0c040', INK],
];
const ADVERTS = [
  ['BUZZARD', 'MOTOR OIL', 'OUTLIVES THE RIDER', RED, '#e85030'],
  ['SUNBURN', 'ORANGE SODA', 'ICE COLD · 2 MILES', '#f07818', '#ffa030'],
  ['DR. PLASTER', 'BONES SET', 'WHILE YOU WAIT', '#187888', '#28a0a8'],
  ['DEAD END', 'MOTEL', 'SOME BEDS STILL WARM', '#40347c', '#604ca8'],
];

/** Draws in one cell at a time, from its top left. */
class Pen {
  readonly dice = new Dice('boards');

  constructor(readonly context: CanvasRenderingContext2D) {}

  cell({ x, y, width, height }: Cell, ground: string): this {
    this.context.restore();
    this.context.save();
    this.context.translate(x, y);
    this.context.beginPath();
    this.context.rect(0, 0, width, height);
    this.context.clip();
    return this.rect(ground, 0, 0, width, height);
  }

  rect(colour: string, x: number, y: number, width: number, height: number): this {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
    return this;
  }

  /** `path` is SVG path data, filled unless it is given a width. */
  shape(colour: string, path: string, width = 0): this {
    this.context.fillStyle = this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    if (width) this.context.stroke(new Path2D(path));
    else this.context.fill(new Path2D(path));
    return this;
  }

  words(colour: string, words: string, x: number, y: number, size: number, widest: number): this {
    this.context.font = fontOf(size);
    this.context.fillStyle = colour;
    this.context.textAlign = 'center';
    this.context.fillText(words, x, y + size * 0.41, widest);
    return this;
  }

  /** Weathering: faint marks of about this size. */
  flecks(count: number, width: number, height: number, darkest: number): this {
    for (let fleck = 0; fleck < count; fleck++) {
      this.rect(
        `rgba(50,36,24,${this.dice.roll(0, darkest)})`,
        this.dice.roll(-width, 128),
        this.dice.roll(-height, 128),
        width * this.dice.roll(0.5, 1.5),
        height,
      );
    }
    return this;
  }

  /** Boards, bricks or tiles, each a little different and shaded along two edges. */
  courses(width: number, height: number, joint: number): this {
    const shadow = `rgba(30,20,20,${joint})`;
    for (let y = 0, row = 0; y < 128; y += height, row++) {
      for (let x = (-(row % 2) * width) / 2; x < 128; x += width) {
        this.rect(`rgba(60,40,24,${this.dice.roll(0, 0.13)})`, x, y, width, height)
          .rect(shadow, x, y, width, 1)
          .rect(shadow, x, y, 1, height);
      }
    }
    return this;
  }

  glass(x: number, y: number, width: number, height: number, columns: number, rows: number): this {
    const [paneWidth, paneHeight] = [width / columns, height / rows];
    for (let pane = 0; pane < columns * rows; pane++) {
      const [left, top] = [x + (pane % columns) * paneWidth + 2, y + Math.floor(pane / columns) * paneHeight + 2];
      this.rect(GLASS, left, top, paneWidth - 4, paneHeight - 4).shape(
        '#7ca0c8a0',
        `M${left} ${top}h${paneWidth - 4}L${left} ${top + paneHeight * 0.7}`,
      );
    }
    // The frame's own shadow sets the glass back into the wall.
    return this.rect('#0006', x, y, width, 7).rect('#0004', x, y + 7, 5, height - 7);
  }

  chequers(x: number, columns: number, size: number): this {
    for (let square = 0; square < (columns * 128) / size; square++) {
      const [column, row] = [square % columns, Math.floor(square / columns)];
      this.rect((column + row) % 2 ? INK : '#fff', x + column * size, row * size, size, size);
    }
    return this;
  }
}

function paintSurfaces(pen: Pen): void {
  const surface = (name: keyof typeof SURFACES): Pen => pen.cell(SURFACES[name], '#fff');
  surface('plain');
  surface('siding').courses(400, 5, 0.36).flecks(70, 26, 2, 0.1);
  surface('planks').courses(6, 400, 0.42).flecks(90, 2, 30, 0.13);
  surface('shingles').courses(8, 8, 0.36);
  surface('tin').courses(4, 64, 0.2).flecks(36, 9, 30, 0.14);
  surface('brick').courses(9, 4, 0.24);
  surface('stucco').flecks(700, 3, 3, 0.06).flecks(24, 8, 50, 0.035);
  surface('tiles').courses(6, 16, 0.4);
  surface('canvas').flecks(30, 128, 2, 0.05);
  surface('hay').flecks(600, 14, 2, 0.2);
  surface('timber').flecks(120, 50, 6, 0.09);
  surface('sand').flecks(900, 2, 1, 0.16).flecks(90, 30, 2, 0.12).flecks(12, 5, 128, 0.14);
  surface('logs').courses(400, 9, 0.75).flecks(120, 30, 3, 0.16);
}

function paintFittings(pen: Pen): void {
  pen.cell(FITTINGS.sash, CREAM).glass(14, 12, 100, 102, 2, 2).rect('#0006', 0, 121, 128, 7);
  pen.shape('#e8d0a0b0', 'M16 19H52Q46 62 16 84ZM112 19H76Q82 62 112 84Z');
  pen.cell(FITTINGS.shuttered, '#2c7068').rect(CREAM, 28, 0, 72, 128).glass(34, 8, 60, 110, 2, 3);
  for (let y = 8; y < 124; y += 9) pen.rect('#0005', 5, y, 18, 3).rect('#0005', 105, y, 18, 3);
  pen.rect('#8c4828', 24, 114, 80, 14);
  for (let bloom = 0; bloom < 26; bloom++)
    pen.rect(pen.dice.pick(['#38802c', '#58a038', '#f04878']), pen.dice.roll(22, 98), pen.dice.roll(98, 112), 9, 8);
  pen.cell(FITTINGS.display, CREAM).glass(7, 8, 114, 26, 4, 1).glass(7, 36, 114, 84, 2, 1);
  for (const shelf of [92, 118]) {
    for (let jar = 0; jar < 12; jar++) {
      const [x, high] = [12 + jar * 8.5 + (jar > 5 ? 4 : 0), pen.dice.roll(7, 18)];
      const colour = pen.dice.pick(['#b04838', '#d8a840', '#58a090', '#d8c8a8', '#6880b8', GLASS]);
      pen.rect(colour, x, shelf - 2, 6, -high).rect(colour, x + 2, shelf - high, 2, -5);
    }
    pen.rect('#8c6844', 9, shelf - 2, 110, 3);
  }
  pen
    .cell(FITTINGS.door, CREAM)
    .rect('#5c3420', 12, 8, 104, 120)
    .glass(22, 16, 84, 58, 2, 1)
    .rect('#0004', 24, 84, 36, 34)
    .rect('#0004', 68, 84, 36, 34);
  pen.cell(FITTINGS.barnDoor, '#8c2820').shape(CREAM, 'M6 6H122V122H6ZL64 122V6L6 122M64 6L122 122M122 6L64 122', 7);
  pen.cell(FITTINGS.chevron, YELLOW).shape(INK, 'M22 14H62L108 64L62 114H22L68 64Z').shape(INK, 'M5 5H123V123H5Z', 4);
  // This one hangs from a corner: its bottom left is the diamond's foot.
  pen.cell(FITTINGS.bend, YELLOW).shape(INK, 'M9 9H119V119H9Z', 4).context.translate(64, 64);
  pen.context.rotate(Math.PI / 4);
  pen.shape(INK, 'M-14 40V6Q-14 -14 10 -14', 15).shape(INK, 'M8 -36L40 -14L8 8Z');
  pen
    .cell(FITTINGS.limit, '#fff')
    .shape(INK, 'M9 9H119V119H9Z', 4)
    .words(INK, 'SPEED LIMIT', 64, 31, 22, 98)
    .words(INK, '55', 64, 80, 64, 98);
  pen
    .cell(FITTINGS.route, '#1c7044')
    .shape('#fff', 'M9 9H119V119H9Z', 4)
    .words('#fff', 'SCENIC ROUTE', 64, 31, 20, 98)
    .words('#fff', '96', 64, 80, 64, 98);
  pen.cell(FITTINGS.signal, '#d8a820').rect(INK, 14, 7, 100, 114);
  for (const [lamp, colour] of ['#501818', '#504010', '#40ff90'].entries())
    pen.shape(colour, `M26 ${28 + lamp * 36}a38 16 0 1 0 76 0a38 16 0 1 0 -76 0`);
  pen.cell(FITTINGS.hazard, '#fff');
  for (let x = -64; x < 128; x += 64) pen.shape('#f04818', `M${x} 128l64 -128h32l-64 128`);
  pen.cell(FITTINGS.chequers, '#fff').chequers(0, 4, 32);
}

function paintSigns(pen: Pen): void {
  for (const [index, words] of SIGN_WORDS.entries()) {
    const [ground, ink] = SIGN_COLOURS[index % SIGN_COLOURS.length];
    pen.cell(signFor(words), ground).shape(ink, 'M8 8H248V56H8Z', 2).words(ink, words, 128, 32, 38, 222);
  }
  for (const [index, [brand, goods, boast, ground, rays]] of ADVERTS.entries()) {
    pen.cell(POSTERS[index], ground);
    for (let ray = 0; ray < Math.PI; ray += 0.3) {
      const [from, to] = [ray, ray + 0.15].map(
        (angle) => `${256 + 600 * Math.cos(angle)} ${230 - 600 * Math.sin(angle)}`,
      );
      pen.shape(rays, `M256 230L${from}L${to}`);
    }
    pen
      .words(INK, brand, 261, 75, 104, 460)
      .words(CREAM, brand, 256, 70, 104, 460)
      .words(YELLOW, goods, 256, 160, 56, 440);
    pen.rect(INK, 0, 202, 512, 54).words(CREAM, boast, 256, 227, 32, 460);
  }
  for (const [cell, words] of [
    [START_BANNER, 'HARD SHOULDER'],
    [FINISH_BANNER, 'FINISH'],
  ] as const) {
    pen
      .cell(cell, '#f05030')
      .chequers(0, 5, 32)
      .chequers(864, 5, 32)
      .words(INK, words, 516, 68, 100, 660)
      .words(CREAM, words, 512, 64, 100, 660);
  }
}

export function paintBoards(canvas: HTMLCanvasElement): void {
  canvas.width = BOARD_ATLAS.width;
  canvas.height = BOARD_ATLAS.height;
  // Thousands of small marks are quicker in memory than on the GPU.
  const pen = new Pen(canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D);
  pen.rect('#ccc', 0, 0, canvas.width, canvas.height);
  paintSurfaces(pen);
  paintFittings(pen);
  paintSigns(pen);
}
