// One connection to a race, a rider's or a watcher's. Every message that a client sends is checked here.

import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { writePong } from '../../protocol/downlink.ts';
import { STREAM } from '../../protocol/parser.ts';
import { Ask } from '../../protocol/race-asks.ts';
import { ASK } from '../../protocol/race-news.ts';
import { readUplink, type Uplink } from '../../protocol/uplink.ts';
import { StreamError } from '../../protocol/varints.ts';
import { Allowance } from '../allowance.ts';
import type { Log } from '../log.ts';
import { frameOf, Line } from './line.ts';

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
  readonly line: Line;
  keyframeMs = Number.NEGATIVE_INFINITY;
  private readonly allowance: Allowance;
  private readonly logged = new Set<string>();
  private slowestTransitMs = Number.NEGATIVE_INFINITY;

  /** `person` is null for a watcher. */
  constructor(
    socket: Socket,
    readonly person: number | null,
    private readonly listener: Listener,
  ) {
    this.allowance = new Allowance(listener.now());
    this.line = new Line(socket, (event, body) => this.receive(event, body));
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
      this.line.stream(frameOf(writePong(uplink.stampMs, nowMs, this.slowestTransitMs - transitMs)));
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
