// Takes part in a shared race, as a rider or a watcher. It keeps no timer: call `advance` when it asks to be called.

import { TICK_MS } from '../../sim/clock.ts';
import { AWAY, type Controls, held, PLAYER_BITS } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { standings } from '../../sim/standings.ts';
import { readDownlink } from '../protocol/downlink.ts';
import type { SlottedFrame } from '../protocol/frames.ts';
import type { News, Welcome } from '../protocol/race-news.ts';
import { BLANK_STATUS, type Ending, type RaceStatus } from '../protocol/race-status.ts';
import type { Seat } from '../protocol/seat.ts';
import { writeUplink } from '../protocol/uplink.ts';
import { type Breakdown, Connection, type Receiver } from './connection.ts';
import { Mirror } from './mirror.ts';
import { Pace } from './pace.ts';
import { FURTHEST_TICKS } from './prediction.ts';
import { UplinkQueue } from './uplink-queue.ts';

const RECONNECTING_TICKS = 45;
const STALL_MS = 250;
const KEYFRAME_GAP_MS = 1500;
/** Corrections further off than this are not seen, so they are not reported. */
const NEAR_M = 30;
const IDLE_WAIT_MS = 20;
const REVIEW_GAP_MS = 50;

export interface Player {
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Asked once for each frame. */
  controls(mirror: Mirror): Controls;
  /** `steppedMs` is when the frame's last tick fell due, by `now`. The frame is overwritten by the next. */
  onFrame(slotted: SlottedFrame, steppedMs: number, events: RaceEvent[]): void;
  onStatus?(status: RaceStatus): void;
  onSaid?(person: number, line: number): void;
  /** After each re-run: how far each rider was moved, and to where. */
  onCorrection?(movedM: Float64Array, frame: Frame): void;
}

export class RaceClient implements Receiver {
  status: RaceStatus = BLANK_STATUS;
  mirror: Mirror | null = null;
  private readonly epochMs: number;
  private readonly connection: Connection;
  private readonly pace: Pace;
  private readonly uplink = new UplinkQueue();
  private progress = 0;
  private leaving = false;
  /** The first tick whose controls have not been taken. */
  private tick = 0;
  private holding: Controls = 0;
  private batchMs = Number.POSITIVE_INFINITY;
  private askedMs = Number.NEGATIVE_INFINITY;
  private reviewedMs = Number.NEGATIVE_INFINITY;
  private gist = '';

  /** `seat.url` must be a full address. */
  constructor(
    seat: Seat,
    private readonly player: Player,
  ) {
    this.epochMs = player.now();
    this.pace = new Pace(seat.token !== undefined);
    this.connection = new Connection(seat, this);
  }

  now(): number {
    return this.player.now() - this.epochMs;
  }

  /** Until this reaches 1 no controls are sent, so the bike of someone who is still loading rides itself. */
  setProgress(share: number): void {
    this.progress = share;
    if (this.you !== null) this.connection.ask({ type: 'progress', share });
  }

  say(line: number): void {
    this.connection.ask({ type: 'say', line });
  }

  leave(): void {
    this.leaving = true;
    if (this.you !== null) this.connection.ask({ type: 'leave' });
  }

  noteFrameTimes(usualFrameMs: number, worstFrameMs: number): void {
    const { report } = this.uplink;
    Object.assign(report, { usualFrameMs, worstFrameMs: Math.max(report.worstFrameMs, worstFrameMs) });
  }

  /** Gives a frame now, as a loading screen needs before any tick has passed. */
  show(): void {
    if (this.mirror) this.player.onFrame(this.mirror.slotted, this.player.now(), this.mirror.draw());
  }

  close(): void {
    this.connection.close();
  }

  /** Does what has fallen due, and returns how many milliseconds to wait before the next call. */
  advance(): number {
    const nowMs = this.now();
    this.connection.tend(nowMs);
    const due = this.pace.tickAt(nowMs);
    if (this.mirror && due !== null && due >= this.tick) this.play(this.mirror, due, nowMs);
    const uplink = this.status.welcome && this.connection.isUp && this.uplink.take(nowMs, this.status.started);
    if (uplink) this.connection.stream(writeUplink(uplink));
    if (this.mirror && nowMs - this.reviewedMs >= REVIEW_GAP_MS) this.review(this.mirror, nowMs);
    return due === null ? IDLE_WAIT_MS : Math.min(IDLE_WAIT_MS, (this.tick - due) * TICK_MS);
  }

  onNews(news: News): void {
    const { mirror } = this;
    if (news.type === 'welcome') this.greet(news);
    else if (!mirror) return;
    else if (news.type === 'keyframe') mirror.restore(news.world, news.inputs, news.knockOffs);
    else if (news.type === 'grudges') {
      mirror.grudges = news.knockOffs;
      this.update({ grudges: news.knockOffs });
    } else if (news.type === 'start') {
      this.pace.begin(news.zeroMs, news.leadMs);
      this.update({ started: true });
    } else if (news.type === 'loading') this.update({ cards: news.cards });
    else if (news.type === 'said') this.player.onSaid?.(news.person, news.line);
    else if (news.type === 'removed') this.update({ removed: news.why });
    else if (news.type === 'over') this.update({ ending: 'over', standings: news.standings, reconnecting: false });
    else if (news.type === 'counted') {
      this.update({ counted: true });
      this.close();
    } else this.end(news.type);
  }

  onStream(bytes: Uint8Array): void {
    const { mirror, uplink } = this;
    if (!mirror) return;
    const nowMs = this.now();
    const message = readDownlink(bytes, mirror.newest);
    if (message.type === 'pong') {
      uplink.pingMs = Math.max(1, Math.round(this.pace.hear(message, nowMs)));
      this.update({ pingMs: uplink.pingMs });
      return;
    }
    if (nowMs - this.batchMs > STALL_MS) uplink.report.stalls++;
    this.batchMs = nowMs;
    mirror.receive(message);
  }

  onBreakdown(why: Breakdown): void {
    if (why === 'lost') this.end(why);
    else this.end(why === 'outdated' || why === 'malformed' ? 'outdated' : 'stopped');
  }

  private get you(): number | null {
    return this.status.welcome?.you ?? null;
  }

  private greet(welcome: Welcome): void {
    if (!this.mirror) {
      this.mirror = new Mirror(welcome.setup, welcome.you);
      this.update({ welcome, grudges: this.mirror.grudges });
    }
    this.pace.forget();
    this.uplink.restart();
    this.setProgress(this.progress);
    if (this.leaving) this.leave();
  }

  private play(mirror: Mirror, due: number, nowMs: number): void {
    const tick = Math.floor(due);
    const { worlds } = mirror;
    const shownTick = worlds.predicted.tick;
    if (this.you === null) mirror.confirm(tick + 1);
    else this.ride(mirror, this.you, tick);
    this.tick = tick + 1;
    if (worlds.predicted.tick === shownTick && this.you === null) return;
    this.player.onFrame(mirror.slotted, this.epochMs + nowMs - (due - tick) * TICK_MS, mirror.draw());
  }

  private ride(mirror: Mirror, you: number, tick: number): void {
    const { worlds } = mirror;
    // Ticks that were slept through keep what was held, as the host will have assumed.
    for (let past = Math.max(this.tick, tick - FURTHEST_TICKS); past <= tick; past++) worlds.setOwn(past, this.holding);
    mirror.confirm(Number.POSITIVE_INFINITY);
    const movedM = mirror.correct();
    if (movedM) this.noteCorrection(movedM, mirror.slotted.frame, you);
    const controls = this.player.controls(mirror) & PLAYER_BITS;
    this.holding = held(controls);
    worlds.setOwn(tick, controls);
    mirror.predictTo(tick + 1);
    if (this.progress === 1 && !this.status.ending && this.connection.isUp) this.uplink.note(tick, controls);
    const { report } = this.uplink;
    report.inputDelayMs = Math.max(report.inputDelayMs, (tick + 1 - worlds.confirmed.tick) * TICK_MS);
  }

  private noteCorrection(movedM: Float64Array, frame: Frame, you: number): void {
    const { report } = this.uplink;
    if (movedM[you] > 0) report.corrections++;
    for (let rider = 0; rider < movedM.length; rider++) {
      const isNear = Math.abs(frame.riders[rider].bike.along - frame.riders[you].bike.along) < NEAR_M;
      if (!isNear || movedM[rider] * 100 <= report.worstCorrectionCm) continue;
      report.worstCorrectionCm = movedM[rider] * 100;
      report.worstCorrectionTick = frame.tick;
      report.worstCorrectionRider = rider;
    }
    this.player.onCorrection?.(movedM, frame);
  }

  /** Asks for a keyframe if one is needed, and tells the player of any change in how things stand. */
  private review(mirror: Mirror, nowMs: number): void {
    const { confirmed, inputs } = mirror.worlds;
    this.reviewedMs = nowMs;
    if (mirror.parted && nowMs - this.askedMs >= KEYFRAME_GAP_MS) {
      this.askedMs = nowMs;
      this.connection.ask({ type: 'keyframe' });
    }
    const away = inputs.map((controls) => (controls & AWAY) !== 0);
    // The host says that it has not heard from this rider by letting their bike ride itself.
    const unheard = this.you !== null && away[this.you];
    const behind = this.tick - confirmed.tick > RECONNECTING_TICKS;
    const reconnecting = !this.status.ending && (!this.connection.isUp || behind || unheard);
    const gist = `${reconnecting} ${away} ${mirror.knockOffs} ${inputs.map((_, person) => confirmed.riders[person].outcome)}`;
    if (gist === this.gist) return;
    this.gist = gist;
    const soFar = this.status.ending ? this.status.standings : standings(mirror.race, confirmed);
    this.update({ reconnecting, away, knockOffs: structuredClone(mirror.knockOffs), standings: soFar });
  }

  /** A result that has been given stands, whatever then happens to the line. */
  private end(ending: Ending): void {
    this.close();
    this.update({ ending: this.status.ending ?? ending, reconnecting: false });
  }

  private update(change: Partial<RaceStatus>): void {
    this.status = { ...this.status, ...change };
    this.player.onStatus?.(this.status);
  }
}
