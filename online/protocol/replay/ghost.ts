// A ghost (X2): one rider's footage, to be drawn in another race on the same road.

import type { RiderView } from '../../../sim/frame.ts';
import { createFrame } from '../frames.ts';
import type { Bytes } from '../squeeze.ts';
import { type Footage, footageOfRider } from './footage.ts';
import { createProjector } from './projector.ts';
import { readReel, writeReel } from './reel.ts';

export interface Ghost {
  /** Null once its footage has run out. */
  viewAt(tick: number): RiderView | null;
  /** The fractional tick on which it first got so far, or null if it never did. */
  tickAt(along: number): number | null;
}

export function writeGhost(footage: Footage, rider: number): Promise<Bytes> {
  return writeReel('ghost', footageOfRider(footage, rider));
}

/** Of the first rider in the footage. */
export function ghostOf(footage: Footage): Ghost {
  const project = createProjector(
    createFrame({ entrants: [0], cars: [], course: { walkers: [], cones: [] } }),
    footage,
  );
  const [{ grain, tracks }] = footage.channels.filter(({ name }) => name === 'bike.along');
  const [{ ticks, values }] = tracks;
  return {
    viewAt: (tick) => (tick > footage.lastTick ? null : project(tick).riders[0]),
    tickAt(along: number): number | null {
      const key = values.findIndex((value) => value * grain >= along);
      if (key < 1) return null;
      const short = (values[key] - along / grain) / (values[key] - values[key - 1]);
      return ticks[key] - short * (ticks[key] - ticks[key - 1]);
    },
  };
}

/** Rejects with a ReplayError. */
export function readGhost(bytes: Bytes): Promise<Ghost> {
  return readReel(bytes, (_, footage) => ghostOf(footage));
}
