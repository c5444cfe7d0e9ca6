// Frames from a replay, by a clock that can be paused, moved and run at any speed (X1).

import { createFrame } from '../../online/protocol/frames.ts';
import { type Footage, lastAtMost } from '../../online/protocol/replay/footage.ts';
import { createProjector, type Projector } from '../../online/protocol/replay/projector.ts';
import type { Cast } from '../../sim/cast.ts';
import { TICK_MS } from '../../sim/clock.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { clamp } from '../../sim/maths.ts';
import type { Feed } from './feed.ts';

/** After a longer gap between frames, as in a hidden tab, the replay has waited. */
const LONGEST_FRAME_MS = 250;

export class ReplayFeed implements Feed {
  tick: number;
  /** 0 is paused. */
  private speed = 0;
  private lastMs: number | null = null;
  /** Events before this tick have been given out. */
  private toldTick: number;
  private readonly project: Projector;
  private readonly eventTicks: number[];

  constructor(
    readonly cast: Cast,
    private readonly footage: Footage,
  ) {
    this.project = createProjector(createFrame(cast), footage);
    this.eventTicks = [Number.NEGATIVE_INFINITY, ...footage.events.map(({ tick }) => tick)];
    this.tick = footage.firstTick;
    this.toldTick = this.tick;
  }

  get ended(): boolean {
    return this.tick >= this.footage.lastTick;
  }

  run(speed: number): void {
    this.speed = speed;
    this.lastMs = null;
  }

  /** What is jumped over is not heard. */
  seek(tick: number): void {
    this.tick = clamp(tick, this.footage.firstTick, this.footage.lastTick);
    this.toldTick = this.tick;
  }

  frameAt(timeMs: number): Frame {
    const elapsedMs = Math.min(timeMs - (this.lastMs ?? timeMs), LONGEST_FRAME_MS);
    this.lastMs = timeMs;
    this.tick = Math.min(this.tick + (this.speed * elapsedMs) / TICK_MS, this.footage.lastTick);
    return this.project(this.tick);
  }

  /** An event shows in the frame after its own tick. */
  takeEvents(): RaceEvent[] {
    const [from, to] = [this.toldTick, this.tick].map((tick) => lastAtMost(this.eventTicks, tick - 1));
    this.toldTick = this.tick;
    return this.footage.events.slice(from, to);
  }
}
