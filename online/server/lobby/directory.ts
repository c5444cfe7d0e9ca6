// Which nodes are up, what races they run and who is seated where, from their reports. Every node keeps its own.

import {
  type Booking,
  type Crowd,
  LIVE_PAGE_RACES,
  type LivePage,
  type LiveRace,
  type Pool,
  type Venue,
} from '../../protocol/lobby.ts';
import { type Report, SILENT_BEATS } from './bus.ts';

export function venueOf({ race, node, url }: Venue): Venue {
  return { race, node, url };
}

interface Index {
  races: Map<string, LiveRace>;
  bookings: Map<number, Booking>;
  /** Public races, newest first. */
  listed: LiveRace[];
}

export class Directory {
  /** Goes up with every change. */
  edition = 0;
  private readonly nodes = new Map<string, { report: Report; silentBeats: number }>();
  private built: Index | null = null;

  hear(report: Report): void {
    this.nodes.set(report.node, { report, silentBeats: 0 });
    this.changed();
  }

  beat(): void {
    for (const [node, entry] of this.nodes) {
      if (++entry.silentBeats <= SILENT_BEATS) continue;
      this.nodes.delete(node);
      this.changed();
    }
  }

  reports(): Report[] {
    return Array.from(this.nodes.values(), ({ report }) => report);
  }

  race(id: string): LiveRace | undefined {
    return this.index().races.get(id);
  }

  bookingOf(rider: number): Booking | null {
    return this.index().bookings.get(rider) ?? null;
  }

  livePage(asked: number): LivePage {
    const { listed } = this.index();
    const page = Math.min(asked, Math.max(0, Math.ceil(listed.length / LIVE_PAGE_RACES) - 1));
    return { races: listed.slice(page * LIVE_PAGE_RACES, (page + 1) * LIVE_PAGE_RACES), page, total: listed.length };
  }

  crowd(queued: Record<Pool, number>): Crowd {
    const { listed } = this.index();
    const racing = { npcs: 0, people: 0 };
    for (const { mode, people } of listed) racing[mode as Pool] += people.filter(({ gone }) => !gone).length;
    const online = this.reports().reduce((sum, report) => sum + report.online, 0);
    return { online, queued, racing, newest: listed[0] ? venueOf(listed[0]) : null, nodes: [...this.nodes.keys()] };
  }

  private changed(): void {
    this.built = null;
    this.edition++;
  }

  private index(): Index {
    if (this.built) return this.built;
    const reports = this.reports();
    const races = new Map(reports.flatMap((report) => report.races).map((race) => [race.race, race]));
    const bookings = new Map<number, Booking>();
    for (const { rider, race, token } of reports.flatMap((report) => report.seats)) {
      const running = races.get(race);
      if (running) bookings.set(rider, { ...venueOf(running), mode: running.mode, token });
    }
    // A race's id begins with the time that it was ordered.
    const listed = [...races.values()]
      .filter(({ mode }) => mode !== 'friends')
      .sort((a, b) => (a.race < b.race ? 1 : -1));
    this.built = { races, bookings, listed };
    return this.built;
  }
}
