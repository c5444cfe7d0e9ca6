// The line to a race's host. After a change of network a dead socket looks alive for most of a minute, so this
// watches for silence itself, and claims the seat again on a new socket.

import type { Socket } from 'socket.io-client';
import { RULES_VERSION } from '../../sim/version.ts';
import { STREAM } from '../protocol/parser.ts';
import type { Ask, Hello } from '../protocol/race-asks.ts';
import { ASK, NEWS, type News, type RaceRebuff, SEAT_HELD_MS } from '../protocol/race-news.ts';
import { RACE_NAMESPACE, type Seat } from '../protocol/seat.ts';
import { PROTOCOL_VERSION } from '../protocol/version.ts';
import { openSocket } from './socket.ts';

/** Longer than the stalls that a poor link recovers from. */
const SILENCE_MS = 3000;
const ATTEMPT_MS = 6000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;

/** `lost` is an outage that has outlasted the seat. */
export type Breakdown = Exclude<RaceRebuff, 'too-many'> | 'lost';

export interface Receiver {
  now(): number;
  onNews(news: News): void;
  onStream(bytes: Uint8Array): void;
  onBreakdown(why: Breakdown): void;
}

export class Connection {
  heardMs: number;
  private socket: Socket | null = null;
  /** When to give up on this socket or, if there is none, to open the next. */
  private deadlineMs = 0;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly seat: Seat,
    private readonly receiver: Receiver,
  ) {
    this.heardMs = receiver.now();
  }

  get isUp(): boolean {
    return this.socket?.connected ?? false;
  }

  /** Call often. Opens, abandons and reopens sockets as needed. */
  tend(nowMs: number): void {
    if (nowMs < this.deadlineMs) return;
    if (this.socket) this.retry();
    else this.open(nowMs);
  }

  /** Nothing is kept for later while the line is down: it would flood out, stale, on reconnecting. */
  stream(bytes: Uint8Array): void {
    if (this.isUp) this.socket?.emit(STREAM, bytes);
  }

  ask(ask: Ask): void {
    if (this.isUp) this.socket?.emit(ASK, ask);
  }

  close(): void {
    this.socket?.off().disconnect();
    this.socket = null;
    this.deadlineMs = Number.POSITIVE_INFINITY;
  }

  private open(nowMs: number): void {
    const { url, race, token } = this.seat;
    const auth: Hello = { protocol: PROTOCOL_VERSION, rules: RULES_VERSION, race, token };
    this.deadlineMs = nowMs + ATTEMPT_MS;
    this.socket = openSocket(url, RACE_NAMESPACE, { auth, reconnection: false })
      .on(NEWS, (news: News) => this.hear().onNews(news))
      .on(STREAM, (bytes: Uint8Array) => this.hear().onStream(bytes))
      .on('disconnect', () => this.retry())
      .on('connect_error', ({ message }) => {
        if (/^(outdated|malformed|no-race|no-seat)$/.test(message)) this.giveUp(message as Breakdown);
        else this.retry();
      });
  }

  private hear(): Receiver {
    this.heardMs = this.receiver.now();
    this.deadlineMs = this.heardMs + SILENCE_MS;
    this.retryMs = FIRST_RETRY_MS;
    return this.receiver;
  }

  private retry(): void {
    const nowMs = this.receiver.now();
    this.close();
    // A page that slept through the whole wait still gets one try, since the result may be there for it.
    if (nowMs - this.heardMs > SEAT_HELD_MS && this.retryMs > FIRST_RETRY_MS) {
      this.giveUp('lost');
      return;
    }
    // Spread out, so that a whole room does not come back in the same instant.
    this.deadlineMs = nowMs + this.retryMs * (0.5 + Math.random() / 2);
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
  }

  private giveUp(why: Breakdown): void {
    this.close();
    this.receiver.onBreakdown(why);
  }
}
