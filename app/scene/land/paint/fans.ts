// Paints the people who watch the start and the finish. They are cards, like the plants.

import { BARK, type Brush, type Ramp } from './brush.ts';

/** How high each hand is, from 0 by the hip to 1 overhead. */
export interface Fan {
  skin: Ramp;
  legs: Ramp;
  hair: Ramp;
  hands: readonly [number, number];
  /** Against the tallest. */
  size: number;
  flag?: Ramp;
}

type Joint = readonly [x: number, y: number, radius: number];

export function fan(brush: Brush, shirt: Ramp, { skin, legs, hair, hands, size, flag }: Fan): void {
  const part = (ramp: Ramp, [x0, y0, radius0]: Joint, [x1, y1, radius1]: Joint): void => {
    for (let coat = 0; coat < 2; coat++) {
      const [x, inner] = [brush.middle + coat * radius0 * 0.28, size * (1 - coat * 0.3)];
      brush
        .ink(ramp, 0.25 + coat * 0.4)
        .stroke(x + x0 * size, y0 * size, x + x1 * size, y1 * size, radius0 * inner, radius1 * inner);
    }
  };
  for (const side of [-1, 1]) part(legs, [side * 13, 8, 7], [side * 8, 96, 11]);
  for (const [at, high] of hands.entries()) {
    const side = at * 2 - 1;
    const elbow: Joint = [side * (27 + 4 * high), 120 + 60 * high, 5.5];
    const hand: Joint = [side * (29 - 8 * Math.sin(high * 3)), 92 + 120 * high, 5];
    part(skin, elbow, hand);
    part(shirt, [side * 17, 150, 8], elbow);
    if (flag && at === 1) part(flag, [hand[0] - 4, 232, 13], [hand[0] - 30, 238, 5]);
  }
  part(shirt, [0, 112, 18], [0, 142, 20]);
  part(hair, [0, 178, 13], [0, 183, 13]);
  part(skin, [1, 170, 8], [2, 177, 10]);
  const at = (x: number, y: number): [number, number] => [brush.middle + x * size, y * size];
  brush.ink(BARK, 0).stroke(...at(-6, 178), ...at(10, 178), 2.4);
  brush.ink(skin, 0).dab(...at(2, 168), 2.6);
}
