// A client's copy of a race: batches and its own controls go in, and frames and events come out.

import type { Controls } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import { createRace, type Race } from '../../sim/race.ts';
import type { Setup } from '../../sim/setup.ts';
import { hashWorld } from '../../sim/snapshot.ts';
import { writeFrame } from '../../sim/view.ts';
import { BATCH_NUMBERS, type Batch } from '../protocol/downlink.ts';
import { createFrame, type SlottedFrame } from '../protocol/frames.ts';
import { blankTally, countKnockOff, type Tally } from '../protocol/tally.ts';
import { Easing } from './easing.ts';
import { Herald } from './herald.ts';
import { LateSwings } from './late-swings.ts';
import { Prediction } from './prediction.ts';

export class Mirror {
  readonly race: Race;
  readonly worlds: Prediction;
  readonly slotted: SlottedFrame;
  /** Knock-offs between people, before this race and in it. */
  grudges: Tally;
  knockOffs: Tally;
  /** The last row of inputs received, which the next batch is read against. */
  newest: readonly Controls[];
  /** Set when the confirmed world has parted from the host's, until a keyframe mends it. */
  parted = false;
  /** Ticks that have arrived, and are not yet confirmed. A watcher keeps a few in hand. */
  private readonly waiting: { inputs: readonly Controls[]; hash?: number }[] = [];
  private readonly events: RaceEvent[] = [];
  private readonly herald = new Herald();
  private readonly lateSwings = new LateSwings();
  private readonly easing: Easing | null;
  private drawnTick = 0;

  constructor(
    setup: Setup,
    private readonly you: number | null,
  ) {
    this.race = createRace(setup);
    this.worlds = new Prediction(this.race, you);
    this.slotted = createFrame(this.race);
    this.easing = you === null ? null : new Easing(this.slotted.frame, you);
    this.grudges = blankTally(setup.people.length);
    this.knockOffs = blankTally(setup.people.length);
    this.newest = this.worlds.inputs;
  }

  restore(keyframe: string, inputs: readonly Controls[], knockOffs: Tally): void {
    this.worlds.restore(keyframe, inputs);
    this.waiting.length = 0;
    this.newest = inputs;
    this.knockOffs = knockOffs;
    this.parted = false;
  }

  receive({ number, inputs, hash }: Batch): void {
    if (number !== (this.worlds.confirmed.tick + this.waiting.length) % BATCH_NUMBERS) {
      this.parted = true;
      return;
    }
    for (const row of inputs) this.waiting.push({ inputs: row, hash: row === inputs.at(-1) ? hash : undefined });
    this.newest = inputs.at(-1) ?? this.newest;
  }

  /** Steps the confirmed world through what has arrived, as far as `tick`. */
  confirm(tick: number): void {
    const { worlds, events } = this;
    while (worlds.confirmed.tick < tick) {
      const next = this.waiting.shift();
      if (!next) return;
      worlds.confirm(next.inputs, events);
      if (next.hash !== undefined && next.hash !== hashWorld(worlds.confirmed) >>> 0) this.parted = true;
      for (const event of events) countKnockOff(this.knockOffs, event);
      this.herald.confirmed(events, worlds.confirmed.tick);
    }
  }

  /** Re-runs after a wrong guess. Returns how far that moved each rider, and leaves the frame showing where to. */
  correct(): Float64Array | null {
    const { race, worlds, easing } = this;
    if (!worlds.stale || !easing) return null;
    const { tick } = worlds.predicted;
    writeFrame(race, worlds.predicted, this.slotted.frame);
    easing.remember();
    worlds.rerun(this.events);
    this.herald.predicted(this.events);
    if (worlds.predicted.tick !== tick) return null;
    writeFrame(race, worlds.predicted, this.slotted.frame);
    easing.measure();
    return easing.moved;
  }

  predictTo(tick: number): void {
    this.worlds.predictTo(tick, this.events);
    this.herald.predicted(this.events);
  }

  /** Writes the frame, and returns the events that go with it. */
  draw(): RaceEvent[] {
    const { frame } = this.slotted;
    const { predicted, confirmed } = this.worlds;
    writeFrame(this.race, predicted, frame);
    const events = this.herald.take(predicted.tick);
    this.easing?.apply(Math.max(0, predicted.tick - this.drawnTick));
    if (this.you !== null) this.lateSwings.apply(frame, events);
    this.drawnTick = predicted.tick;
    for (const [person, before] of this.grudges.entries()) {
      const { status } = frame.riders[person];
      status.outcome = confirmed.riders[person].outcome;
      // A person is after whoever has ever unseated them (O4).
      if (status.foe in before) status.foeHostile = before[status.foe] + this.knockOffs[person][status.foe] > 0;
    }
    return events;
  }
}
