// Frames from the worker, blended to the display's rate.

import { type Blender, createBlender, createFrame } from '../../online/protocol/frames.ts';
import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { clamp } from '../../sim/maths.ts';
import type { FrameMessage } from '../worker/messages.ts';
import type { Feed } from './feed.ts';
import { listen, send } from './link.ts';

/** An animation frame's time can lie a tick behind the newest frame but one. */
const KEPT_FRAMES = 3;
/** A message costs the same whatever it carries, and wakes the worker. */
const RECYCLED_AT_ONCE = 30;
/** A hidden page takes no events, and should not hear them all when it returns. */
const KEPT_EVENTS = 256;

let races = 0;

export class LiveFeed implements Feed {
  /** The number to start the worker's race with. */
  readonly race = ++races;
  readonly close: () => void;
  private readonly frame: Frame;
  private readonly blend: Blender;
  private readonly frames: FrameMessage[] = [];
  private events: RaceEvent[] = [];

  constructor(readonly cast: Cast) {
    const slotted = createFrame(cast);
    this.frame = slotted.frame;
    this.blend = createBlender(slotted);
    this.close = listen((message) => {
      if (message.type === 'frame' && message.race === this.race) this.receive(message);
    });
  }

  frameAt(timeMs: number): Frame | null {
    const { frames } = this;
    if (frames.length === 0) return null;
    const nowMs = performance.timeOrigin + timeMs;
    let next = frames.length - 1;
    while (next > 1 && frames[next - 1].dueMs > nowMs) next--;
    const from = frames[Math.max(next - 1, 0)];
    const to = frames[next];
    const share = to.dueMs > from.dueMs ? clamp((nowMs - from.dueMs) / (to.dueMs - from.dueMs), 0, 1) : 1;
    this.blend(from.packed, to.packed, share);
    return this.frame;
  }

  takeEvents(): RaceEvent[] {
    return this.events.splice(0);
  }

  private receive(message: FrameMessage): void {
    if (this.frames.push(message) >= KEPT_FRAMES + RECYCLED_AT_ONCE) {
      const packed = this.frames.splice(0, RECYCLED_AT_ONCE).map((frame) => frame.packed);
      send(
        { type: 'recycle', packed },
        packed.map(({ buffer }) => buffer),
      );
    }
    if (message.events.length > 0) this.events = this.events.concat(message.events).slice(-KEPT_EVENTS);
  }
}
