// A node's races as the lobby sees them: it opens those that it is sent, and reports on them all.

import { isPractice, MAX_PEOPLE } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import { pointsFor } from '../../protocol/api.ts';
import type { LiveRace } from '../../protocol/lobby.ts';
import type { RaceHost, RaceOrder, RunningRace } from '../race/host.ts';
import type { Report } from './bus.ts';

/** A friend race's scores are repeated in this many reports, which outlasts a restart of Redis. */
const REPORTS_OF_AN_END = 120;

export class Reporter {
  /** Something has changed that should not wait for the next second. */
  hasNews = true;
  private ended: { end: Report['ended'][number]; reportsLeft: number }[] = [];

  constructor(
    private readonly host: Pick<RaceHost, 'list' | 'heldSeat' | 'isFull'>,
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
    const running = this.host.list();
    const seats = running.flatMap(({ id, riders }) =>
      riders.flatMap((rider) => {
        const held = this.host.heldSeat(rider);
        return held?.race === id ? { rider, race: id, token: held.token } : [];
      }),
    );
    let freeSeats = MAX_PEOPLE;
    while (freeSeats > 0 && this.host.isFull(freeSeats)) freeSeats--;
    const races = running.map((race) => this.listing(race, about.url));
    return { ...about, node: this.node, freeSeats, races, seats, ended: this.ended.map(({ end }) => end) };
  }

  private listing({ id, mode, setup, seconds, people, watchers }: RunningRace, url: string): LiveRace {
    return {
      race: id,
      node: this.node,
      url,
      road: setup.road,
      level: setup.level,
      mode,
      seconds: Math.floor(seconds),
      people: people.map(({ name, leathers, pingMs, gone }) => ({ name, leathers, pingMs, gone })),
      npcs: setup.npcs,
      watchers,
    };
  }
}
