// A node's races as the lobby sees them: those that are running, their seats, and the scores of those that ended.

import { isPractice, MAX_PEOPLE } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import { pointsFor } from '../../protocol/api.ts';
import type { RaceHost } from '../race/host.ts';
import type { RaceOrder } from '../race/order.ts';
import type { Report } from './bus.ts';

/** A friend race's scores are repeated in this many reports, which outlasts a restart of Redis. */
const REPORTS_OF_AN_END = 120;

export class Reporter {
  /** Something has changed that should not wait for the next second. */
  hasNews = true;
  private ended: { end: Report['ended'][number]; reportsLeft: number }[] = [];

  constructor(
    private readonly host: Pick<RaceHost, 'list' | 'heldSeats' | 'isFull'>,
    private readonly node: string,
  ) {}

  raceEnded({ id, mode, setup, riders }: RaceOrder, standings: Standing[] | null): void {
    this.hasNews = true;
    if (mode !== 'friends' || !standings) return;
    const scores = standings
      .filter(({ rider }) => rider < riders.length)
      .map(({ rider, outcome, place, knockOffs }) => ({
        rider: riders[rider],
        points: isPractice(setup) ? 0 : pointsFor(outcome, place),
        knockOffs,
      }));
    this.ended.push({ end: { race: id, scores }, reportsLeft: REPORTS_OF_AN_END });
  }

  /** Called once a second. */
  age(): void {
    this.ended = this.ended.filter((entry) => --entry.reportsLeft > 0);
    this.hasNews = true;
  }

  report(about: Pick<Report, 'url' | 'session' | 'online'>): Report {
    this.hasNews = false;
    let freeSeats = MAX_PEOPLE;
    while (freeSeats > 0 && this.host.isFull(freeSeats)) freeSeats--;
    const { host, node } = this;
    const races = host
      .list()
      .map((race) => Object.assign(race, { node, url: about.url, seconds: Math.floor(race.seconds) }));
    return { ...about, node, freeSeats, races, seats: host.heldSeats(), ended: this.ended.map(({ end }) => end) };
  }
}
