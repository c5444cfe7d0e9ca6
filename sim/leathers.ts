// What riders wear (V5, N13). Colours are 0xRRGGBB.

export interface Leathers {
  name: string;
  suit: number;
  yoke: number;
  /** The yoke's colour, white or black. */
  helmet: number;
}

const WHITE = 0xf4f1ea;
const BLACK = 0x17171c;
const RED = 0xe8281e;
const ORANGE = 0xff7d14;
const YELLOW = 0xffd21f;
const LIME = 0x8fdc1e;
const GREEN = 0x14a850;
const CYAN = 0x1ecfe0;
const BLUE = 0x1f6bff;
const VIOLET = 0xa04cff;
const PINK = 0xff4fa8;

/** One for each seat in a room: all different, all bright against asphalt. */
export const PEOPLE_LEATHERS: readonly Leathers[] = [
  { name: 'Red and white', suit: RED, yoke: WHITE, helmet: WHITE },
  { name: 'Blue and yellow', suit: BLUE, yoke: YELLOW, helmet: YELLOW },
  { name: 'Yellow and black', suit: YELLOW, yoke: BLACK, helmet: BLACK },
  { name: 'Green and white', suit: GREEN, yoke: WHITE, helmet: WHITE },
  { name: 'Orange and blue', suit: ORANGE, yoke: BLUE, helmet: WHITE },
  { name: 'Pink and black', suit: PINK, yoke: BLACK, helmet: BLACK },
  { name: 'White and violet', suit: WHITE, yoke: VIOLET, helmet: VIOLET },
  { name: 'Cyan and red', suit: CYAN, yoke: RED, helmet: RED },
];

export const COP_LEATHERS: Leathers = { name: 'Patrol', suit: 0x1c2c5a, yoke: 0xd9c28f, helmet: WHITE };

const NPC_SUITS = [LIME, VIOLET, ORANGE, CYAN, YELLOW, BLUE, PINK, GREEN, WHITE, RED];
const NPC_YOKES = [BLACK, WHITE, YELLOW, RED, CYAN, BLUE, LIME];

/** Every other pairing, in an order that keeps neighbours unalike. */
export const NPC_LEATHERS: readonly Leathers[] = Array.from(
  { length: NPC_SUITS.length * NPC_YOKES.length },
  (_, index): Leathers => {
    const suit = NPC_SUITS[index % NPC_SUITS.length];
    const yoke = NPC_YOKES[index % NPC_YOKES.length];
    return { name: '', suit, yoke, helmet: [yoke, BLACK, suit === WHITE ? BLACK : WHITE][index % 3] };
  },
).filter(
  ({ suit, yoke }) => suit !== yoke && !PEOPLE_LEATHERS.some((worn) => worn.suit === suit && worn.yoke === yoke),
);
