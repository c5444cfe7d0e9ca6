// Gives out each event once, however often its tick is re-run. What would be cruel to take back waits for the host.

import { ticks } from '../../sim/clock.ts';
import { type EventKind, eventKey, type RaceEvent } from '../../sim/events.ts';

const CONFIRMED_ONLY = new Set<EventKind>(['knock-off', 'snatch', 'bust', 'wreck', 'finish', 'leave']);
/** An event with the same key but further off than this is another one: the first was a wrong guess. */
const TWIN_TICKS = ticks(0.4);
/** Any other event that is learned this late is passed over, or the end of a stall would be a clatter. */
const STALE_TICKS = ticks(0.75);

export class Herald {
  private readonly told = new Map<string, number>();
  private fresh: RaceEvent[] = [];

  /** Both empty the list that they are given. */
  predicted(events: RaceEvent[]): void {
    for (const event of events) if (!CONFIRMED_ONLY.has(event.kind)) this.offer(event);
    events.length = 0;
  }

  confirmed(events: RaceEvent[], confirmedTick: number): void {
    for (const event of events) this.offer(event);
    events.length = 0;
    for (const [key, tick] of this.told) if (tick < confirmedTick - TWIN_TICKS) this.told.delete(key);
  }

  /** The events to go out with the frame of `tick`. */
  take(tick: number): RaceEvent[] {
    const events = this.fresh.filter((event) => CONFIRMED_ONLY.has(event.kind) || tick - event.tick <= STALE_TICKS);
    this.fresh = [];
    return events;
  }

  private offer(event: RaceEvent): void {
    const key = eventKey(event);
    const twinTick = this.told.get(key);
    this.told.set(key, event.tick);
    if (twinTick === undefined || Math.abs(event.tick - twinTick) > TWIN_TICKS) this.fresh.push(event);
  }
}
