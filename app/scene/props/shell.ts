// A car's body or cabin: a stack of outlines, and the lamps, glass and trim that are laid on it and follow its curves.

import { lerp } from '../../../sim/maths.ts';
import type { Point } from '../land/mason.ts';
import type { Finish, Model } from './model.ts';

/** The right half of a level cut, from the middle of the nose to the middle of the tail. */
export type Outline = readonly Point[];
export type Span = readonly [from: number, to: number];

/** Each layer of detail stands this far off the one beneath, which the depth buffer can tell at 300 m. */
const LAYER_M = 0.009;

/** A span's two ends, and the knots between them. */
const through = ([from, to]: Span, knots: readonly number[]): number[] => [
  from,
  ...knots.filter((knot) => knot > from && knot < to),
  to,
];

/** A place on it is given by `round`, which counts an outline's points, and `level`, which names the outlines. */
export class Shell {
  private readonly rounds: number[];

  constructor(
    private readonly model: Model,
    private readonly levels: readonly number[],
    private readonly outlines: readonly Outline[],
  ) {
    this.rounds = outlines[0].map((_, round) => round);
  }

  /** The whole of it, closed by a lid that is domed by `riseM`. */
  cover(finish: Finish, riseM: number): void {
    const rim = this.outlines[this.outlines.length - 1];
    const lid = [0.62, 0].map((share) => rim.map(([x, y, z]): Point => [x * share, y + riseM, this.inward(z)]));
    this.model.bothSides(() => this.model.skin(finish, [...this.outlines, ...lid]));
  }

  /** A patch on both sides. */
  lay(finish: Finish, round: Span, level: Span, layer = 1): this {
    const rows = through(level, this.levels).map((up) =>
      through(round, this.rounds).map((on) => this.at(on, up, layer)),
    );
    this.model.bothSides(() => this.model.skin(finish, rows));
    return this;
  }

  at(round: number, level: number, layer: number): Point {
    const { levels, outlines } = this;
    const above = Math.max(
      1,
      levels.findIndex((each) => each >= level),
    );
    const [low, high] = [outlines[above - 1], outlines[above]];
    const knot = Math.min(Math.floor(round), low.length - 2);
    const up = (level - levels[above - 1]) / (levels[above] - levels[above - 1]);
    const on = (line: Outline, axis: number): number => lerp(line[knot][axis], line[knot + 1][axis], round - knot);
    const [x, y, z] = [0, 1, 2].map((axis) => lerp(on(low, axis), on(high, axis), up));
    const [nose, tail] = [low[0][2], low[low.length - 1][2]];
    const out = layer * LAYER_M;
    return [x * (1 + out), y, z + (out * (2 * z - nose - tail) * 1.5) / (tail - nose)];
  }

  private inward(z: number): number {
    const rim = this.outlines[this.outlines.length - 1];
    return Math.min(rim[rim.length - 1][2] - 0.16, Math.max(rim[0][2] + 0.2, z));
  }
}
