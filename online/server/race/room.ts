// One race and everyone connected to it, from the loading screen to the result.

import { timingSafeEqual } from 'node:crypto';
import type { Socket } from 'socket.io';
import { raceSeconds, TICK_MS } from '../../../sim/clock.ts';
import type { Standing } from '../../../sim/standings.ts';
import { BATCH_TICKS } from '../../protocol/downlink.ts';
import type { Ask } from '../../protocol/race-asks.ts';
import { CHAT_GAP_MS, type News, SEAT_HELD_MS } from '../../protocol/race-news.ts';
import type { Uplink } from '../../protocol/uplink.ts';
import type { Log } from '../log.ts';
import { Chair, type Departure } from './chair.ts';
import { Guest, type Listener } from './guest.ts';
import { frameOf } from './line.ts';
import { LinkLog } from './link-log.ts';
import type { HostParts, RaceOrder, RunningRace } from './order.ts';
import { recordOf, tallyOf } from './records.ts';
import { Running } from './running.ts';
import type { Timings } from './timings.ts';
import type { Workload } from './workload.ts';

const CARDS_GAP_MS = 250;
/** Time for word of the start to reach everyone before the count begins. */
const START_NOTICE_MS = 250;
const START_MARGIN_MS = 2 * TICK_MS;
/** One dreadful link is not allowed to push everyone's lead any further. */
const LONGEST_START_TRIP_MS = 400;
/** After a hiccup, other rooms get a turn once this many batches have been made up. */
const MOST_BATCHES_AT_ONCE = 20;
const KEYFRAME_GAP_MS = 1000;
/** Two lines sent the full gap apart can arrive closer together. */
const CHAT_SLACK_MS = 250;
const BIG_CORRECTIONS_LOGGED = 5;

export class Room implements Listener {
  readonly race: string;
  readonly log: Log;
  readonly chairs: Chair[];
  /** On the host's clock, when `advance` next has work to do. */
  dueMs: number;
  /** Settles when the result has been stored, or never will be. */
  stored: Promise<void> = Promise.resolve();
  /** Null once the race has ended. The room stays a while, to give the result to anyone who comes back. */
  private running: Running | null;
  private readonly openedMs: number;
  private zeroMs: number | null = null;
  private readonly guests = new Set<Guest>();
  private readonly links: LinkLog[];
  private readonly saidMs: number[];
  /** All that a newcomer has missed. */
  private readonly story: News[] = [];

  constructor(
    readonly order: RaceOrder,
    private readonly parts: HostParts,
    private readonly timings: Timings,
    private readonly workload: Workload,
  ) {
    const raceLimit = { bigCorrections: BIG_CORRECTIONS_LOGGED };
    this.race = order.id;
    this.log = parts.log;
    this.chairs = order.riders.map((rider) => new Chair(rider));
    this.links = order.riders.map((rider) => new LinkLog(this.log, { race: order.id, rider }, raceLimit));
    this.saidMs = order.riders.map(() => Number.NEGATIVE_INFINITY);
    this.running = new Running(order.setup, this.chairs);
    workload.add(order.id, order.setup);
    this.openedMs = this.dueMs = timings.now();
    if (order.riders.length < 2) return;
    parts.store
      .grudgesAmong(order.riders)
      .then((grudges) => this.announce({ type: 'grudges', knockOffs: tallyOf(order, grudges) }))
      .catch((error) => this.log.warn({ event: 'grudges-unread', race: this.race, error }));
  }

  get ended(): boolean {
    return this.running === null;
  }

  get watchers(): number {
    return [...this.guests].filter(({ person }) => person === null).length;
  }

  /** The race's own clock, which clients are told. */
  now(): number {
    return this.timings.now() - this.openedMs;
  }

  /** The person whose token this is, or -1. */
  personOf(token: string): number {
    const given = Buffer.from(token);
    return this.chairs.findIndex(
      (chair) => chair.token.length === given.length && timingSafeEqual(Buffer.from(chair.token), given),
    );
  }

  holdsSeat(person: number): boolean {
    return !this.chairs[person].departure && (this.running?.holdsSeat(person) ?? false);
  }

  describe(): RunningRace {
    const { race, watchers } = this;
    const { mode, setup } = this.order;
    const people = setup.people.map(({ name, leathers }, person) => {
      const { away, departure } = this.chairs[person];
      return { name, leathers, pingMs: this.links[person].usualPingMs, gone: departure !== null || away };
    });
    const seconds = raceSeconds(this.running?.world.tick ?? 0);
    return { race, road: setup.road, level: setup.level, mode, seconds, people, npcs: setup.npcs, watchers };
  }

  admit(socket: Socket, person: number | null): void {
    if (person !== null) {
      const old = this.guestOf(person);
      old?.line.tell({ type: 'replaced' });
      old?.line.hangUp();
      this.chairs[person].reclaim();
      this.links[person].connected();
    }
    const guest = new Guest(socket, person, this);
    this.guests.add(guest);
    socket.on('disconnect', () => this.guests.delete(guest));
    guest.line.tell({ type: 'welcome', setup: this.order.setup, mode: this.order.mode, you: person });
    if (this.running) guest.line.tell(this.running.keyframe());
    if (person !== null) this.explainRemoval(person);
    for (const news of this.story) guest.line.tell(news);
  }

  hear({ person }: Guest, { inputs, pingMs, report }: Uplink, nowMs: number): boolean {
    if (person === null) return inputs.length === 0;
    if (!this.running) return true;
    if (pingMs) this.links[person].pinged(pingMs, nowMs);
    if (report) this.links[person].reported(report, nowMs);
    return inputs.length === 0 || (this.zeroMs !== null && this.chairs[person].accept(inputs, this.running.world.tick));
  }

  answer(guest: Guest, ask: Ask, nowMs: number): boolean {
    const { person } = guest;
    if (ask.type === 'keyframe') return this.mend(guest, nowMs);
    if (person === null) return false;
    if (ask.type === 'progress') this.chairs[person].progress = ask.share;
    else if (ask.type === 'leave') this.remove(person, 'chose');
    else if (nowMs - this.saidMs[person] < CHAT_GAP_MS - CHAT_SLACK_MS) return false;
    else {
      this.saidMs[person] = nowMs;
      this.tellAll({ type: 'said', person, line: ask.line });
    }
    return true;
  }

  remove(person: number, why: Departure): void {
    if (!this.holdsSeat(person)) return;
    this.chairs[person].departure = why;
    this.explainRemoval(person);
    this.parts.onLeave?.(this.order, this.chairs[person].rider);
  }

  /** Does what has fallen due. Returns how late its ticks were. */
  advance(): number {
    const { running, zeroMs } = this;
    if (!running) return 0;
    if (zeroMs === null) {
      this.load();
      return 0;
    }
    const lateMs = this.timings.now() - this.dueMs;
    this.parts.onLateness?.(lateMs);
    for (let left = MOST_BATCHES_AT_ONCE; left > 0 && this.running && this.dueMs <= this.timings.now(); left--) {
      this.dueMs += BATCH_TICKS * TICK_MS;
      this.stepBatch(running);
    }
    return lateMs;
  }

  /** A fault in one race stops that race alone. */
  fail(error: unknown): void {
    this.log.error({ event: 'race-failed', race: this.race, error });
    this.stop();
  }

  stop(): void {
    if (this.running) this.end(null);
  }

  /** Hangs up on everyone. */
  close(): void {
    for (const guest of this.guests) guest.line.hangUp();
  }

  private load(): void {
    const nowMs = this.now();
    this.dueMs = this.timings.now() + CARDS_GAP_MS;
    const cards = this.chairs.map(({ progress }, person) => ({ progress, pingMs: this.links[person].usualPingMs }));
    this.tellAll({ type: 'loading', cards });
    const ready = this.chairs.every(({ progress, departure }) => progress === 1 || departure);
    if (nowMs < (ready ? this.timings.shortestLoadMs : this.timings.longestLoadMs)) return;
    const trips = this.links.map((link) => (link.usualPingMs === null ? 0 : link.shortestPingMs));
    const tripMs = Math.min(Math.max(...trips), LONGEST_START_TRIP_MS);
    const leadMs = tripMs / 2 + START_MARGIN_MS;
    const firstBatchMs = (BATCH_TICKS - 1) * TICK_MS;
    const soonestMs = this.openedMs + nowMs + START_NOTICE_MS + tripMs / 2 + leadMs + firstBatchMs;
    this.dueMs = this.workload.schedule(this.race, soonestMs);
    this.zeroMs = this.dueMs - firstBatchMs - this.openedMs;
    this.announce({ type: 'start', zeroMs: this.zeroMs, leadMs });
  }

  private stepBatch(running: Running): void {
    const batch = frameOf(running.stepBatch());
    for (const guest of this.guests) guest.line.stream(batch);
    for (let person = 0; person < this.chairs.length; person++) {
      const why = this.chairs[person].lapse(running.world.tick, running.along(person));
      if (why && running.isRacing(person)) this.remove(person, why);
    }
    const standings = running.result();
    if (!standings) return;
    this.stored = this.parts.store.recordRace(recordOf(this.order, standings, running.knockOffs)).then(
      () => this.announce({ type: 'counted' }),
      (error) => this.log.error({ event: 'result-unstored', race: this.race, error }),
    );
    this.end(standings);
  }

  private end(standings: Standing[] | null): void {
    this.running = null;
    this.workload.remove(this.race);
    this.dueMs = this.timings.now() + SEAT_HELD_MS;
    this.announce(standings ? { type: 'over', standings } : { type: 'stopped' });
    for (const [person, link] of this.links.entries()) {
      link.close(standings?.find(({ rider }) => rider === person)?.outcome ?? 'stopped');
    }
    this.parts.onEnd?.(this.order, standings);
  }

  /** A client's world has parted from the true one, which is a bug as well as a reason for a keyframe. */
  private mend(guest: Guest, nowMs: number): boolean {
    if (!this.running || nowMs - guest.keyframeMs < KEYFRAME_GAP_MS) return false;
    guest.keyframeMs = nowMs;
    const { gate } = this.parts;
    gate
      .allow('keyframe', gate.addressOf(guest.line.socket.request))
      .then((allowed) => {
        if (!allowed || !this.running) return;
        const { person } = guest;
        const { road, level, seed } = this.order.setup;
        this.log.warn({ event: 'mismatch', race: this.race, person, tick: this.running.world.tick, road, level, seed });
        guest.line.tell(this.running.keyframe());
      })
      .catch((error) => this.fail(error));
    return true;
  }

  private explainRemoval(person: number): void {
    const why = this.chairs[person].departure;
    if (why === 'idle' || why === 'absent') this.guestOf(person)?.line.tell({ type: 'removed', why });
  }

  private guestOf(person: number): Guest | undefined {
    return [...this.guests].find((guest) => guest.person === person);
  }

  private announce(news: News): void {
    this.story.push(news);
    this.tellAll(news);
  }

  private tellAll(news: News): void {
    for (const guest of this.guests) guest.line.tell(news);
  }
}
