// The true race. It is stepped a batch at a time, and never waits or rewinds.

import { TICKS_PER_SECOND, ticks } from '../../../sim/clock.ts';
import type { Controls } from '../../../sim/controls.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import { createRace, type Race } from '../../../sim/race.ts';
import type { Setup } from '../../../sim/setup.ts';
import { hashWorld, writeKeyframe } from '../../../sim/snapshot.ts';
import { isOver, type Standing, standings } from '../../../sim/standings.ts';
import { step } from '../../../sim/step.ts';
import { createWorld, type World } from '../../../sim/world.ts';
import { BATCH_TICKS, writeBatch } from '../../protocol/downlink.ts';
import type { News } from '../../protocol/race-news.ts';
import { blankTally, countKnockOff, type Tally } from '../../protocol/tally.ts';
import type { Chair } from './chair.ts';

/** A link that hiccups at the line should not cost the race. */
const FINISH_GRACE_TICKS = ticks(5);

export class Running {
  readonly world: World;
  readonly knockOffs: Tally;
  private readonly race: Race;
  private readonly events: RaceEvent[] = [];
  private inputs: Controls[];
  /** People whose bike crossed the line by itself, and who have not been back since. */
  private readonly unclaimed = new Set<number>();
  private overTick: number | null = null;

  constructor(
    setup: Setup,
    private readonly chairs: readonly Chair[],
  ) {
    this.race = createRace(setup);
    this.world = createWorld(this.race);
    this.knockOffs = blankTally(chairs.length);
    this.inputs = chairs.map(() => 0);
  }

  isRacing(person: number): boolean {
    return this.world.riders[person].outcome === 'racing';
  }

  /** Whether there is anything left for this person to come back to. */
  holdsSeat(person: number): boolean {
    return this.isRacing(person) || this.unclaimed.has(person);
  }

  along(person: number): number {
    return this.world.riders[person].bike.along;
  }

  keyframe(): News {
    return { type: 'keyframe', world: writeKeyframe(this.world), inputs: this.inputs, knockOffs: this.knockOffs };
  }

  /** Steps the next batch, and returns it as it is sent. */
  stepBatch(): Uint8Array {
    const { world, events } = this;
    const first = world.tick;
    const before = this.inputs;
    const rows: Controls[][] = [];
    while (rows.length < BATCH_TICKS) {
      this.inputs = this.chairs.map((chair) => chair.take(world.tick));
      rows.push(this.inputs);
      step(this.race, world, this.inputs, events);
    }
    for (const event of events) {
      countKnockOff(this.knockOffs, event);
      if (event.kind === 'finish' && this.chairs[event.actor]?.away) this.unclaimed.add(event.actor);
    }
    events.length = 0;
    for (const person of this.unclaimed) {
      if (!this.chairs[person].away && !this.chairs[person].departure) this.unclaimed.delete(person);
    }
    if (this.overTick === null && isOver(world)) this.overTick = world.tick;
    const hashed = world.tick % TICKS_PER_SECOND === 0 || this.overTick === world.tick;
    return writeBatch(first, before, rows, hashed ? hashWorld(world) : undefined);
  }

  /** The standings, once the race has ended. Whoever is not back by then has left (F3). */
  result(): Standing[] | null {
    const { overTick, unclaimed } = this;
    if (overTick === null || (unclaimed.size > 0 && this.world.tick < overTick + FINISH_GRACE_TICKS)) return null;
    const all = standings(this.race, this.world);
    const absent = all
      .filter(({ rider }) => unclaimed.has(rider))
      .map((standing): Standing => ({ ...standing, outcome: 'left', seconds: null }));
    const present = all.filter(({ rider }) => !unclaimed.has(rider));
    return [...present, ...absent].map((standing, index) => ({ ...standing, place: index + 1 }));
  }
}
