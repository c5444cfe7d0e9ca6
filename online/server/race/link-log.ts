// What the log is told about one person's link during one race (N14).

import { MAX_PING_MS, type Report } from '../../protocol/uplink.ts';
import type { Log } from '../log.ts';

const SPIKE_MS = 150;
const SPIKE_TIMES_USUAL = 3;
const SPIKE_GAP_MS = 10_000;
const BIG_CORRECTION_CM = 1000;
/** The usual ping is the median of this many. */
const KEPT_PINGS = 15;

export class LinkLog {
  shortestPingMs = MAX_PING_MS;
  usualPingMs: number | null = null;
  private readonly pings: number[] = [];
  private spikeMs = Number.NEGATIVE_INFINITY;
  private readonly summary = {
    connections: 0,
    worstPingMs: 0,
    worstInputDelayMs: 0,
    stalls: 0,
    corrections: 0,
    worstCorrectionM: 0,
    usualFrameMs: 0,
    worstFrameMs: 0,
  };

  /** `who` goes into every line. `raceLimit` is shared by the whole race. */
  constructor(
    private readonly log: Log,
    private readonly who: { race: string; rider: number },
    private readonly raceLimit: { bigCorrections: number },
  ) {}

  connected(): void {
    this.summary.connections++;
  }

  pinged(pingMs: number, nowMs: number): void {
    if (pingMs > SPIKE_MS && pingMs > SPIKE_TIMES_USUAL * (this.usualPingMs ?? pingMs)) this.spike(nowMs, { pingMs });
    if (this.pings.push(pingMs) > KEPT_PINGS) this.pings.shift();
    this.usualPingMs = this.pings.toSorted((a, b) => a - b)[this.pings.length >> 1];
    this.shortestPingMs = Math.min(this.shortestPingMs, pingMs);
    this.summary.worstPingMs = Math.max(this.summary.worstPingMs, pingMs);
  }

  reported(report: Report, nowMs: number): void {
    const { summary } = this;
    summary.worstInputDelayMs = Math.max(summary.worstInputDelayMs, report.inputDelayMs);
    summary.stalls += report.stalls;
    summary.corrections += report.corrections;
    summary.worstCorrectionM = Math.max(summary.worstCorrectionM, report.worstCorrectionCm / 100);
    summary.usualFrameMs = report.usualFrameMs;
    summary.worstFrameMs = Math.max(summary.worstFrameMs, report.worstFrameMs);
    if (report.stalls > 0) this.spike(nowMs, { stalls: report.stalls });
    if (report.worstCorrectionCm > BIG_CORRECTION_CM && this.raceLimit.bigCorrections-- > 0) {
      this.log.warn({ event: 'big-correction', ...this.who, ...report, usualPingMs: this.usualPingMs });
    }
  }

  close(outcome: string): void {
    this.log.info({ event: 'race-summary', ...this.who, outcome, usualPingMs: this.usualPingMs, ...this.summary });
  }

  private spike(nowMs: number, cause: object): void {
    if (nowMs - this.spikeMs < SPIKE_GAP_MS) return;
    this.spikeMs = nowMs;
    this.log.warn({ event: 'lag-spike', ...this.who, ...cause, usualPingMs: this.usualPingMs });
  }
}
