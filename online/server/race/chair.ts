// One person's place in a race: the inputs that they have sent, and whether they are still there (F3, G1).

import { randomBytes } from 'node:crypto';
import { GO_TICK, TICK_MS, ticks } from '../../../sim/clock.ts';
import { AWAY, type Controls, held, LEAVE, PRESSES } from '../../../sim/controls.ts';
import { LATE_PRESS_TICKS, SEAT_HELD_MS } from '../../protocol/race-news.ts';
import type { Input } from '../../protocol/uplink.ts';

const SILENCE_TICKS = ticks(0.5);
const HELD_TICKS = SEAT_HELD_MS / TICK_MS;
/** No link needs a longer lead, and this bounds what is queued. */
const FURTHEST_AHEAD_TICKS = ticks(5);
const IDLE_TICKS = ticks(45);
const IDLE_GAIN_M = 5;

export type Departure = 'chose' | 'idle' | 'absent';

export class Chair {
  readonly token = randomBytes(18).toString('base64url');
  /** How much of the race has loaded, from 0 to 1. */
  progress = 0;
  departure: Departure | null = null;
  /** Whether the bike rode itself on the last tick. */
  away = false;
  private readonly queue: Input[] = [];
  private holding: Controls = 0;
  private newestTick = -1;
  private heardTick = 0;
  private hasLeft = false;
  private gainTick = GO_TICK;
  private gainAlong = Number.NEGATIVE_INFINITY;

  constructor(readonly rider: number) {}

  /** A new connection numbers its inputs afresh. */
  reclaim(): void {
    this.queue.length = 0;
    this.newestTick = -1;
  }

  /** Takes all of the inputs or, if they are out of order or too far ahead of `tick`, none. */
  accept(inputs: readonly Input[], tick: number): boolean {
    const newest = inputs[inputs.length - 1].tick;
    if (inputs[0].tick <= this.newestTick || newest > tick + FURTHEST_AHEAD_TICKS) return false;
    this.newestTick = newest;
    this.heardTick = tick;
    for (const input of inputs) this.queue.push(input);
    return true;
  }

  /** The controls to use on `tick`. Late held controls always apply; a late press only if it is nearly on time. */
  take(tick: number): Controls {
    let presses = 0;
    while (this.queue.length > 0 && this.queue[0].tick <= tick) {
      const input = this.queue.shift() as Input;
      this.holding = held(input.controls);
      if (tick - input.tick <= LATE_PRESS_TICKS) presses |= input.controls & PRESSES;
    }
    this.away = !this.departure && tick - this.heardTick >= SILENCE_TICKS;
    if (!this.departure) return this.away ? AWAY : this.holding | presses;
    if (this.hasLeft) return 0;
    this.hasLeft = true;
    return LEAVE;
  }

  /** Why someone who is still racing, and has come `along` so far, should now lose the seat. */
  lapse(tick: number, along: number): Departure | null {
    if (tick <= GO_TICK || this.away || along > this.gainAlong + IDLE_GAIN_M) {
      this.gainTick = Math.max(tick, GO_TICK);
      this.gainAlong = along;
    }
    if (tick - this.heardTick >= HELD_TICKS) return 'absent';
    return tick - this.gainTick >= IDLE_TICKS ? 'idle' : null;
  }
}
