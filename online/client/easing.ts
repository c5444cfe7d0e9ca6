// Hides corrections (N8). A re-run moves things at once; the picture goes on from where they were, and closes the gap.

import { BIKE_LENGTH_M, BIKE_WIDTH_M } from '../../sim/cast.ts';
import { ticks } from '../../sim/clock.ts';
import { CLEARS_BIKE_M } from '../../sim/contact/bikes.ts';
import type { BikeView, Frame } from '../../sim/frame.ts';

const EASE_TICKS = ticks(0.15);
/** Anything further is not a correction but a return after an outage, and is cut to. */
const FURTHEST_M = 100;
const PLACE = ['along', 'across', 'height'];
const BIKE = [...PLACE, 'lean', 'steer'];
const CAR = ['along', 'across'];

/** One thing in the frame, and how far each of its figures is drawn from the truth. */
interface Gap {
  view: Record<string, number>;
  keys: string[];
  before: Float64Array;
  offsets: Float64Array;
  ticksLeft: number;
}

function gapOf(view: object, keys: string[]): Gap {
  const figures = (): Float64Array => new Float64Array(keys.length);
  return { view: view as Gap['view'], keys, before: figures(), offsets: figures(), ticksLeft: 0 };
}

/** Moves two bikes that easing has drawn into each other apart, the shorter way (K0). */
function part(a: BikeView, b: BikeView): [along: number, across: number] | null {
  const along = BIKE_LENGTH_M - Math.abs(a.along - b.along);
  const across = BIKE_WIDTH_M - Math.abs(a.across - b.across);
  if (along <= 0 || across <= 0 || Math.abs(a.height - b.height) >= CLEARS_BIKE_M) return null;
  return along < across ? [a.along < b.along ? -along : along, 0] : [0, a.across < b.across ? -across : across];
}

export class Easing {
  /** How far the last correction moved each rider, in metres. */
  readonly moved: Float64Array;
  /** Every rider's body, then every bike, then the cars. */
  private readonly gaps: Gap[];

  constructor(
    private readonly frame: Frame,
    private readonly you: number,
  ) {
    this.moved = new Float64Array(frame.riders.length);
    this.gaps = [
      ...frame.riders.map(({ body }) => gapOf(body, PLACE)),
      ...frame.riders.map(({ bike }) => gapOf(bike, BIKE)),
      ...frame.cars.map((car) => gapOf(car, CAR)),
    ];
  }

  /** Call with the frame written from the world before the re-run. */
  remember(): void {
    for (const { view, keys, before } of this.gaps)
      for (let at = 0; at < keys.length; at++) before[at] = view[keys[at]];
  }

  /** Call with the frame written from the same tick after the re-run. */
  measure(): void {
    const riders = this.moved.length;
    for (const [index, gap] of this.gaps.entries()) {
      const { view, keys, before, offsets } = gap;
      const metres = Math.hypot(before[0] - view.along, before[1] - view.across);
      if (index >= riders && index < 2 * riders) this.moved[index - riders] = metres;
      if (metres === 0 || metres > FURTHEST_M) continue;
      for (let at = 0; at < keys.length; at++) offsets[at] += before[at] - view[keys[at]];
      gap.ticksLeft = EASE_TICKS;
    }
  }

  /** Lays what is left of each gap over a freshly written frame, `elapsed` ticks after the last. */
  apply(elapsed: number): void {
    for (const gap of this.gaps) {
      if (gap.ticksLeft === 0) continue;
      const { view, keys, offsets } = gap;
      const ticksLeft = Math.max(0, gap.ticksLeft - elapsed);
      for (let at = 0; at < keys.length; at++) {
        offsets[at] *= ticksLeft / gap.ticksLeft;
        view[keys[at]] += offsets[at];
      }
      if (view.height < 0) view.height = 0;
      gap.ticksLeft = ticksLeft;
    }
    this.keepApart();
  }

  /** One's own bike is never the one to give way. */
  private keepApart(): void {
    const { riders } = this.frame;
    const isEased = (rider: number): boolean => this.gaps[riders.length + rider].ticksLeft > 0;
    for (let rider = 0; rider < riders.length; rider++) {
      const { bike, body } = riders[rider];
      if (rider === this.you || body.condition !== 'riding') continue;
      for (let other = 0; other < riders.length; other++) {
        if (other === rider || riders[other].body.condition !== 'riding') continue;
        const push = (isEased(rider) || isEased(other)) && part(bike, riders[other].bike);
        if (!push) continue;
        body.along = bike.along += push[0];
        body.across = bike.across += push[1];
      }
    }
  }
}
