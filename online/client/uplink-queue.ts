// When a client speaks: twenty times a second, and four when nothing changes (G2). Inputs leave on the last tick of
// each of the host's batches, since it would not use them any sooner. Pings and reports ride along.

import { TICK_MS } from '../../sim/clock.ts';
import { type Controls, held } from '../../sim/controls.ts';
import { BATCH_TICKS } from '../protocol/downlink.ts';
import { blankReport, type Input, MAX_INPUTS, type Report, type Uplink } from '../protocol/uplink.ts';

const PULSE_TICKS = 15;
const PULSE_MS = PULSE_TICKS * TICK_MS;
const PING_GAP_MS = 1000;
const REPORT_GAP_MS = 5000;

function batchOf(tick: number): number {
  return Math.floor(tick / BATCH_TICKS);
}

export class UplinkQueue {
  /** Filled in by whoever sees each thing happen, and sent every few seconds (N14). */
  report: Report = blankReport();
  pingMs = 0;
  private inputs: Input[] = [];
  private latest: Input | null = null;
  private sentTick = Number.NEGATIVE_INFINITY;
  private sentMs = Number.NEGATIVE_INFINITY;
  private pingedMs = Number.NEGATIVE_INFINITY;
  private reportedMs = 0;

  /** On a new connection, speak at once. */
  restart(): void {
    this.inputs = [];
    this.latest = null;
    this.sentTick = this.sentMs = this.pingedMs = Number.NEGATIVE_INFINITY;
  }

  /** Ticks must rise. */
  note(tick: number, controls: Controls): void {
    const changed = !this.latest || controls !== held(this.latest.controls);
    this.latest = { tick, controls };
    if (changed || (this.inputs.length === 0 && tick - this.sentTick >= PULSE_TICKS)) this.inputs.push(this.latest);
  }

  /** The message that is due, if one is. Before the start, every one is a ping, to find the shortest trip. */
  take(nowMs: number, started: boolean): Uplink | null {
    const tick = this.latest?.tick ?? 0;
    const hasInputs = this.inputs.length > 0 && batchOf(tick + 1) > batchOf(this.inputs[0].tick);
    if (!hasInputs && nowMs - this.sentMs < (started ? PING_GAP_MS : PULSE_MS)) return null;
    const uplink: Uplink = { stampMs: Math.floor(nowMs), inputs: this.inputs.splice(0).slice(-MAX_INPUTS) };
    this.sentMs = nowMs;
    if (uplink.inputs.length > 0) this.sentTick = tick;
    if (!started || nowMs - this.pingedMs >= PING_GAP_MS - TICK_MS * 1.5) {
      this.pingedMs = nowMs;
      uplink.pingMs = this.pingMs;
    }
    if (hasInputs && nowMs - this.reportedMs >= REPORT_GAP_MS) {
      this.reportedMs = nowMs;
      uplink.report = this.report;
      this.report = blankReport();
    }
    return uplink;
  }
}
