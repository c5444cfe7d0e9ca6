// One connection to a race, a rider's or a watcher's. Every message that a client sends is checked here.

import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { writePong } from '../../protocol/downlink.ts';
import { STREAM } from '../../protocol/parser.ts';
import { Ask } from '../../protocol/race-asks.ts';
import { ASK, NEWS, type News } from '../../protocol/race-news.ts';
import { readUplink, type Uplink } from '../../protocol/uplink.ts';
import { StreamError } from '../../protocol/varints.ts';
import type { Log } from '../log.ts';
import { Allowance } from './allowance.ts';

/** A reader that has taken none of this many messages, half a minute's worth, is dropped. */
const LONGEST_BACKLOG = 600;

/** The race's side. `hear` and `answer` return false to refuse a message that is out of order or out of turn. */
export interface Listener {
  log: Log;
  race: string;
  now(): number;
  hear(guest: Guest, uplink: Uplink, nowMs: number): boolean;
  answer(guest: Guest, ask: Ask, nowMs: number): boolean;
  fail(error: unknown): void;
}

export class Guest {
  keyframeMs = Number.NEGATIVE_INFINITY;
  private readonly allowance: Allowance;
  private readonly logged = new Set<string>();
  private slowestTransitMs = Number.NEGATIVE_INFINITY;
  private backlog = 0;

  /** `person` is null for a watcher. */
  constructor(
    readonly socket: Socket,
    readonly person: number | null,
    private readonly listener: Listener,
  ) {
    this.allowance = new Allowance(listener.now());
    socket.onAny((event, body) => this.receive(event, body));
  }

  tell(news: News): void {
    this.send(NEWS, news);
  }

  stream(bytes: Uint8Array): void {
    this.send(STREAM, bytes);
  }

  /** What has been sent is delivered first. */
  dismiss(): void {
    this.socket.disconnect(true);
  }

  private send(event: string, body: News | Uint8Array): void {
    const { conn } = this.socket;
    this.backlog = conn.transport.writable ? 0 : this.backlog + 1;
    if (this.backlog > LONGEST_BACKLOG) conn.close(true);
    else this.socket.emit(event, body);
  }

  private receive(event: string, body: unknown): void {
    const nowMs = this.listener.now();
    try {
      if (!this.allowance.spend(nowMs)) this.logOnce('flood');
      else if (!this.take(event, body, nowMs)) this.logOnce('refused-message');
    } catch (error) {
      if (error instanceof StreamError) this.logOnce('refused-message');
      else this.listener.fail(error);
    }
  }

  private take(event: string, body: unknown, nowMs: number): boolean {
    if (event === ASK) return v.is(Ask, body) && this.listener.answer(this, body, nowMs);
    if (event !== STREAM || !(body instanceof Uint8Array)) return false;
    const uplink = readUplink(body);
    const transitMs = nowMs - uplink.stampMs;
    this.slowestTransitMs = Math.max(this.slowestTransitMs, transitMs);
    if (uplink.pingMs !== undefined) {
      this.stream(writePong(uplink.stampMs, nowMs, this.slowestTransitMs - transitMs));
      this.slowestTransitMs = Number.NEGATIVE_INFINITY;
    }
    return this.listener.hear(this, uplink, nowMs);
  }

  private logOnce(event: string): void {
    if (this.logged.has(event)) return;
    this.logged.add(event);
    this.listener.log.warn({ event, race: this.listener.race, person: this.person });
  }
}
