// The queue for re-runs, which are done one at a time on a thread of their own.

import { join } from 'node:path';
import type { Setup } from '../../../sim/setup.ts';
import { threadOf } from '../thread.ts';
import { Refused } from './refused.ts';
import type { Rerun } from './rerun.ts';

export const QUEUE_RIDES = 64;
/** So that one sender cannot fill the queue. */
export const QUEUE_RIDES_EACH = 4;

export interface Checker {
  /** Throws `busy` at once if the queue is full. */
  check(rider: number, setup: Setup, inputs: string): Promise<Rerun>;
  waiting(): number;
  stop(): Promise<void>;
}

export function createChecker(threadDir: string): Checker {
  const thread = threadOf(join(threadDir, 'check-thread.js'));
  const queue: number[] = [];
  return {
    async check(rider: number, setup: Setup, inputs: string): Promise<Rerun> {
      const own = queue.filter((queued) => queued === rider).length;
      if (queue.length >= QUEUE_RIDES || own >= QUEUE_RIDES_EACH) throw new Refused('busy');
      queue.push(rider);
      try {
        return (await thread.call('rerun', setup, inputs)) as Rerun;
      } finally {
        queue.splice(queue.indexOf(rider), 1);
      }
    },
    waiting: () => queue.length,
    stop: thread.end,
  };
}
