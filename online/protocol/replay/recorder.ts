// Turns packed frames into footage as they come. A track gets a new key only when no straight line from its last
// key stays close to every value since.

import type { RaceEvent } from '../../../sim/events.ts';
import { CONDITIONS } from '../../../sim/frame.ts';
import { clamp } from '../../../sim/maths.ts';
import type { Slot } from '../frames.ts';
import { BODY_PLACE, type Channel, type Footage, type Track } from './footage.ts';

/** How far a line may stray, in grains. A timer counts whole ticks, and is kept exactly. */
const SLACK_GRAINS = { smooth: 1.5, timer: 0.01, stepped: 0 };
/** After this many equal frames a value is at rest, and is kept exactly: a bike on the ground must not hover. */
const REST_FRAMES = 10;
const RIDING = CONDITIONS.indexOf('riding');

class Pen {
  readonly track: Track = { ticks: [], values: [] };
  private keyTick = 0;
  private keyValue = 0;
  /** The slopes from the last key that fit every value since. */
  private lowest = 0;
  private highest = 0;
  private tick = 0;
  private stillFrames = 0;
  value = 0;

  constructor(private readonly slack: number) {}

  draw(tick: number, value: number): void {
    const still = value === this.value;
    if (this.track.ticks.length === 0 || (this.slack === 0 && !still)) {
      this.key(tick, value);
    } else if (still && ++this.stillFrames === REST_FRAMES && this.slack > 0) {
      this.lift();
      if (this.keyValue !== Math.round(value)) this.key(tick, value);
    } else if (this.slack > 0 && !(still && this.stillFrames > REST_FRAMES)) {
      if (this.stillFrames >= REST_FRAMES) this.lift();
      if (!this.narrow(tick, value)) {
        this.lift();
        this.narrow(tick, value);
      }
    }
    if (!still) this.stillFrames = 0;
    this.tick = tick;
    this.value = value;
  }

  /** Ends the line at the last value drawn. */
  lift(): void {
    const span = this.tick - this.keyTick;
    if (span === 0 || this.slack === 0) return;
    this.key(this.tick, clamp(this.value, this.keyValue + this.lowest * span, this.keyValue + this.highest * span));
  }

  private narrow(tick: number, value: number): boolean {
    const span = tick - this.keyTick;
    const lowest = Math.max(this.lowest, (value - this.slack - this.keyValue) / span);
    const highest = Math.min(this.highest, (value + this.slack - this.keyValue) / span);
    if (lowest > highest) return false;
    this.lowest = lowest;
    this.highest = highest;
    return true;
  }

  private key(tick: number, value: number): void {
    this.keyTick = tick;
    // Adding zero turns -0 into 0.
    this.keyValue = Math.round(value) + 0;
    this.lowest = Number.NEGATIVE_INFINITY;
    this.highest = Number.POSITIVE_INFINITY;
    this.track.ticks.push(tick);
    this.track.values.push(this.keyValue);
  }
}

export class Recorder {
  private readonly pens: Pen[];
  private readonly grains: Float64Array;
  /** For a body's place, the slot of its condition; otherwise 0. */
  private readonly conditions: Int32Array;
  private readonly events: RaceEvent[] = [];
  private firstTick = -1;
  private lastTick = -1;

  constructor(private readonly slots: readonly Slot[]) {
    this.pens = slots.map(({ field }) => new Pen(SLACK_GRAINS[field.blend]));
    this.grains = Float64Array.from(slots, ({ field }) => field.grain);
    this.conditions = Int32Array.from(slots, ({ name, view }) =>
      BODY_PLACE.some((key) => name === `body.${key}`)
        ? slots.findIndex((slot) => slot.view === view && slot.key === 'condition')
        : 0,
    );
  }

  /** Frames may skip ticks. One that is no later than the last adds only its events. */
  add(packed: Float64Array, events: readonly RaceEvent[]): void {
    const { pens, grains, conditions } = this;
    const tick = Math.round(packed[0]);
    this.events.push(...events);
    if (tick <= this.lastTick) return;
    if (this.firstTick < 0) this.firstTick = tick;
    this.lastTick = tick;
    for (let index = 1; index < pens.length; index++) {
      const idle = conditions[index] > 0 && packed[conditions[index]] === RIDING;
      const value = idle ? pens[index].value : packed[index] / grains[index];
      // What dies away without ever reaching zero should come to rest all the same.
      pens[index].draw(tick, Math.abs(value) < 0.1 ? 0 : value);
    }
  }

  /** Null if there have not been two frames. */
  finish(): Footage | null {
    const { firstTick, lastTick } = this;
    if (lastTick === firstTick) return null;
    const channels = new Map<string, Channel>();
    for (let index = 1; index < this.slots.length; index++) {
      const { name, field } = this.slots[index];
      const channel = channels.get(name) ?? { name, ...field, tracks: [] };
      channels.set(name, channel);
      this.pens[index].lift();
      channel.tracks.push(this.pens[index].track);
    }
    return {
      firstTick,
      lastTick,
      channels: [...channels.values()],
      events: this.events.sort((a, b) => a.tick - b.tick),
    };
  }
}
