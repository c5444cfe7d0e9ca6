// The works: paints the textures, and builds the chunks that the page asks for, off the page's thread.

import type { Course } from '../../../sim/road/course.ts';
import { Builder, type Lot, type Parcel } from './builder.ts';
import { paintClouds } from './paint/clouds.ts';
import { paintPlants } from './paint/foliage.ts';
import type { Pixels } from './paint/pixels.ts';
import { paintGrain, paintRock, paintTarmac } from './paint/surfaces.ts';

export type Paintings = Record<
  'plants' | 'clouds' | 'grain' | 'tarmac' | 'rock',
  Pick<Pixels, 'bytes' | 'width' | 'height'>
>;

/** `job` numbers each road, so that a late parcel of the one before is known. A list of lots replaces the last. */
export type Order = { type: 'road'; job: number; course: Course } | { type: 'lots'; lots: Lot[] };

export type Delivery =
  | { type: 'paintings'; paintings: Paintings }
  | { type: 'parcel'; job: number; parcel: Parcel }
  | { type: 'failed'; cause: string };

/** Opens the works, which deliver their paintings unasked. Returns what takes orders. */
export type Works = (deliver: (delivery: Delivery) => void) => (order: Order) => void;

/** `later` runs the next lot, after any order that is waiting. */
export function worksRunBy(later: (work: () => void) => void): Works {
  return (deliver) => {
    const paintings = {
      plants: paintPlants(),
      clouds: paintClouds(),
      grain: paintGrain(),
      tarmac: paintTarmac(),
      rock: paintRock(),
    };
    deliver({ type: 'paintings', paintings });
    let road: { job: number; builder: Builder } | undefined;
    let lots: Lot[] = [];

    function work(): void {
      const lot = lots.shift();
      if (!lot || !road) return;
      deliver({ type: 'parcel', job: road.job, parcel: road.builder.build(lot) });
      later(work);
    }

    return (order): void => {
      const idle = lots.length === 0;
      if (order.type === 'road') road = { job: order.job, builder: new Builder(order.course, paintings.plants.bytes) };
      lots = order.type === 'lots' ? order.lots : [];
      if (idle) later(work);
    };
  };
}
