// How much work a node has taken on: when in the cycle of batches each race is stepped, and whether another will fit.

import { TICK_MS } from '../../../sim/clock.ts';
import { DEFAULT_GRID, MAX_PEOPLE, type Setup } from '../../../sim/setup.ts';
import { BATCH_TICKS } from '../../protocol/downlink.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { BEAT_MS } from './timings.ts';

/** Work is counted in people in full rooms. Beside a person's socket, this is what stepping one bike costs. */
const BIKE_SOCKETS = 0.4;
const BEATS_A_BATCH = Math.round((BATCH_TICKS * TICK_MS) / BEAT_MS);
/** Waking costs as much as stepping a race, so races share a beat until it holds this much: a few milliseconds. */
const SHARED_BEAT_WORK = 150;
/** A node whose ticks run this late on average, over about STRAIN_SPAN_MS, takes no more races or watchers. */
const STRAINED_MS = TICK_MS;
const STRAIN_SPAN_MS = 5000;
/** With fewer sockets than this share of its most, a node's lateness is the machine's doing, and one more race will not add to it. */
const BUSY_SHARE = 0.1;

function workOf({ people, npcs }: Setup): number {
  const cost = (sockets: number, bikes: number): number => sockets + bikes * BIKE_SOCKETS;
  return (MAX_PEOPLE * cost(people.length, people.length + npcs)) / cost(MAX_PEOPLE, DEFAULT_GRID);
}

export class Workload {
  private readonly races = new Map<string, { work: number; beat: number | null }>();
  private readonly mostWork: number;
  private strainMs = 0;

  /** A host who allows fewer people than the default has not said that the machine is slower. */
  constructor(
    private readonly maxPeople: number,
    private readonly sockets: () => number,
  ) {
    this.mostWork = Math.max(maxPeople, DEFAULT_OPTIONS.maxPeople);
  }

  /** A race counts from when it opens, since a rush of them would all be let in before the first ran late. */
  add(race: string, setup: Setup): void {
    this.races.set(race, { work: workOf(setup), beat: null });
  }

  remove(race: string): void {
    this.races.delete(race);
  }

  /** When a race's first batch is to fall due: on the busiest beat that has room, or else on the quietest. */
  schedule(race: string, soonestMs: number): number {
    const loads = Array<number>(BEATS_A_BATCH).fill(0);
    for (const { work, beat } of this.races.values()) if (beat !== null) loads[beat] += work;
    const soonest = Math.ceil(soonestMs / BEAT_MS);
    const coming = loads.map((_, wait) => loads[(soonest + wait) % BEATS_A_BATCH]);
    const roomy = coming.filter((load) => load < SHARED_BEAT_WORK);
    const first = soonest + coming.indexOf(roomy.length > 0 ? Math.max(...roomy) : Math.min(...coming));
    const entry = this.races.get(race);
    if (entry) entry.beat = first % BEATS_A_BATCH;
    return first * BEAT_MS;
  }

  /** Once a beat. A late one stands for all the time that it took. */
  noteLateness(lateMs: number): void {
    this.strainMs += (lateMs - this.strainMs) * Math.min(1, Math.max(BEAT_MS, lateMs) / STRAIN_SPAN_MS);
  }

  isStrained(): boolean {
    return this.strainMs > STRAINED_MS && this.sockets() >= this.maxPeople * BUSY_SHARE;
  }

  isFull(): boolean {
    let work = 0;
    for (const race of this.races.values()) work += race.work;
    return work >= this.mostWork || this.isStrained();
  }
}
