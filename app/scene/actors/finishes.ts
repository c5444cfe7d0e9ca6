// What bikes are made of. The rider's suit dyes the `paint`, and their yoke the `trim`.

import type { Finish } from '../props/model.ts';

export const PAINT: Finish = { colour: 0xffffff, dye: 'paint', gloss: 0.75 };
export const TRIM: Finish = { colour: 0xffffff, dye: 'trim', gloss: 0.75 };
export const RUBBER: Finish = { colour: 0x34333a, gloss: 0.14 };
export const BLACK: Finish = { colour: 0x1c1c22, gloss: 0.25 };
export const SOOT: Finish = { colour: 0x08080a };
export const IRON: Finish = { colour: 0x60626c, gloss: 0.4 };
export const ALLOY: Finish = { colour: 0xa8acb6, gloss: 0.6 };
export const CHROME: Finish = { colour: 0xd8dce4, gloss: 1 };
export const BRASS: Finish = { colour: 0xd0a030, gloss: 0.8 };
export const SCREEN: Finish = { colour: 0x24384c, gloss: 0.95 };
export const HEADLAMP: Finish = { colour: 0xfff6d8, glow: 0.9 };
export const TAIL_LAMP: Finish = { colour: 0xf02010, glow: 2 };
export const AMBER: Finish = { colour: 0xff9a18, glow: 0.6 };
export const PLATE: Finish = { colour: 0xe8e4d0 };
export const INK: Finish = { colour: 0x38487c };

/** Paint as dull as this is also rusty: see `livery` in shaders.ts. */
export const WORN: Finish = { ...PAINT, gloss: 0.3 };
export const HIDE: Finish = { colour: 0x7c4828, gloss: 0.25 };
export const CANVAS: Finish = { colour: 0x7c8050 };
