// Keeps the chunks around the camera built, and builds the next one ahead a little in each frame.

import { STEP_M } from '../../../sim/road/course.ts';
import { slotOf } from './layer.ts';

export const CHUNK_STEPS = 16;
export const CHUNK_M = CHUNK_STEPS * STEP_M;

/** Work that yields wherever it may be put down until the next frame. */
export type Job = Generator<void, void>;

/** How many chunks are kept, either side of the camera's own. */
export interface Reach {
  behind: number;
  ahead: number;
}

export function slotsFor({ behind, ahead }: Reach): number {
  return behind + ahead + 2;
}

export class Stream {
  private readonly held: number[];
  private job: Job | null = null;
  private jobChunk = 0;

  constructor(
    private readonly reach: Reach,
    private readonly build: (chunk: number) => Job,
  ) {
    this.held = new Array(slotsFor(reach)).fill(Number.NaN);
  }

  /** Builds at once whatever is missing around `here`. While riding, `workAhead` has left nothing to do. */
  cover(here: number, reach: Reach = this.reach): void {
    for (let chunk = here - reach.behind; chunk <= here + reach.ahead; chunk++) {
      while (this.work(chunk));
    }
  }

  /** Does one slice of the chunk that will be needed next. False when there is none left. */
  workAhead(here: number): boolean {
    return this.work(here + this.reach.ahead + 1);
  }

  has(chunk: number): boolean {
    return this.held[slotOf(chunk, this.held.length)] === chunk;
  }

  private work(chunk: number): boolean {
    const slot = slotOf(chunk, this.held.length);
    if (this.has(chunk)) return false;
    if (!this.job || this.jobChunk !== chunk) {
      this.held[slot] = Number.NaN;
      this.jobChunk = chunk;
      this.job = this.build(chunk);
    }
    if (this.job.next().done) {
      this.held[slot] = chunk;
      this.job = null;
    }
    return true;
  }
}
