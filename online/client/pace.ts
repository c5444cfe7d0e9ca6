// Which tick it is. A rider runs far enough ahead of the host for inputs to arrive in time, and a watcher far enough
// behind for batches to. Pongs give both distances outright, so neither needs the two clocks to agree.

import { GO_TICK, TICK_MS } from '../../sim/clock.ts';
import { clamp } from '../../sim/maths.ts';
import { BATCH_TICKS, type Pong } from '../protocol/downlink.ts';

const KEPT_PONGS = 5;
const LEAD_MARGIN_MS = 4;
/** Delay beyond this is a stall, which no lead would cover. */
const MOST_JITTER_MS = 100;
const WATCHER_BUFFER_MS = BATCH_TICKS * TICK_MS + MOST_JITTER_MS;
/** How much faster or slower than life the race may run while the lead is being changed. */
const SLEW = 0.02;
const COUNT_SLEW = 0.2;
const JUMP_MS = 500;

/** Each is the race's clock less the client's, as it looks from one direction. */
interface Sighting {
  upMs: number;
  slowestUpMs: number;
  downMs: number;
}

export class Pace {
  private start: { zeroMs: number; leadMs: number } | null = null;
  private readonly sightings: Sighting[] = [];
  private shortest = { tripMs: Number.POSITIVE_INFINITY, offsetMs: 0 };
  private wantedMs = 0;
  /** Added to the client's clock to give the race's, lead included. */
  private shiftMs: number | null = null;
  private lastMs = 0;

  constructor(private readonly rides: boolean) {}

  begin(zeroMs: number, leadMs: number): void {
    this.start = { zeroMs, leadMs };
  }

  /** A new connection may take another route. */
  forget(): void {
    this.sightings.length = 0;
  }

  /** Returns the round trip. */
  hear({ stampMs, arrivedMs, slowestExtraMs }: Pong, nowMs: number): number {
    const { sightings } = this;
    const upMs = arrivedMs - stampMs;
    const downMs = arrivedMs - nowMs;
    const tripMs = nowMs - stampMs;
    if (tripMs < this.shortest.tripMs) this.shortest = { tripMs, offsetMs: (upMs + downMs) / 2 };
    if (sightings.push({ upMs, slowestUpMs: upMs + slowestExtraMs, downMs }) > KEPT_PONGS) sightings.shift();
    if (this.rides) {
      const slowest = sightings.map(({ slowestUpMs }) => slowestUpMs).sort((a, b) => b - a);
      const quickest = Math.min(...sightings.map((sighting) => sighting.upMs));
      // One bad second is passed over.
      this.wantedMs = Math.min(slowest[1] ?? slowest[0], quickest + MOST_JITTER_MS) + LEAD_MARGIN_MS;
    } else this.wantedMs = Math.max(...sightings.map((sighting) => sighting.downMs)) - WATCHER_BUFFER_MS;
    return tripMs;
  }

  /** The tick that is due, with its fraction, or null until that is known. */
  tickAt(nowMs: number): number | null {
    const { start } = this;
    if (!start || (this.shiftMs === null && this.sightings.length === 0)) return null;
    // Until GO all riders keep the same lead over the true time, so that it falls at one instant (N10).
    const togetherMs = this.shortest.offsetMs + start.leadMs;
    const counting = this.rides && nowMs + togetherMs < start.zeroMs + GO_TICK * TICK_MS;
    const wantedMs = counting ? togetherMs : this.wantedMs;
    const shiftMs = this.shiftMs ?? wantedMs;
    const errorMs = wantedMs - shiftMs;
    const mostMs = (nowMs - this.lastMs) * (counting ? COUNT_SLEW : SLEW);
    this.shiftMs = Math.abs(errorMs) > JUMP_MS ? wantedMs : shiftMs + clamp(errorMs, -mostMs, mostMs);
    this.lastMs = nowMs;
    return (nowMs + this.shiftMs - start.zeroMs) / TICK_MS;
  }
}
