// Matchmaking: the two pools gather people, and Match Found asks each of them to accept (N1, N2, N3, N9).

import { MAX_PEOPLE } from '../../../sim/setup.ts';
import { ACCEPT_MS, POOLS, type Pool, type Refusal, type Vote } from '../../protocol/lobby.ts';
import { countVotes } from './ballot.ts';
import type { Guest } from './bus.ts';
import { type Desk, tell } from './desk.ts';
import type { Launcher } from './launcher.ts';

const RULES: Record<Pool, { gatherMs: number; fewest: number; restarts: boolean }> = {
  npcs: { gatherMs: 5000, fewest: 1, restarts: false },
  people: { gatherMs: 10_000, fewest: 2, restarts: true },
};

interface Entry {
  guest: Guest;
  vote: Vote;
  sinceMs: number;
  /** Null while they wait in the pool. */
  match: Match | null;
  accepted: boolean;
}

interface Match {
  pool: Pool;
  entries: Entry[];
  lapsesMs: number;
}

interface Gathering {
  entries: Entry[];
  formsMs: number;
  /** Someone who leaves and comes back is no newcomer, so nobody can hold a pool up for ever. */
  seen: Set<number>;
  changed: boolean;
}

function emptyGathering(): Gathering {
  return { entries: [], formsMs: 0, seen: new Set(), changed: false };
}

export class Pools {
  private readonly gatherings = { npcs: emptyGathering(), people: emptyGathering() };
  private readonly matches = new Set<Match>();
  private readonly entries = new Map<number, Entry>();

  constructor(
    private readonly desk: Desk,
    private readonly launcher: Launcher,
  ) {}

  queued(): Record<Pool, number> {
    const queued = { npcs: 0, people: 0 };
    for (const { vote } of this.entries.values()) queued[vote.pool]++;
    return queued;
  }

  queue(guest: Guest, vote: Vote): void {
    const earlier = this.entryOf(guest);
    if (earlier?.vote.pool === vote.pool) {
      earlier.vote = vote;
      if (earlier.match) this.show(earlier.match);
      else this.gatherings[vote.pool].changed = true;
      return;
    }
    this.evict(guest);
    const entry = { guest, vote, sinceMs: this.desk.now(), match: null, accepted: false };
    this.entries.set(guest.rider, entry);
    this.gather(vote.pool, [entry], 'push');
  }

  accept(guest: Guest): void {
    const entry = this.entryOf(guest);
    if (!entry?.match || entry.accepted) return;
    entry.accepted = true;
    const { match } = entry;
    this.show(match);
    if (!match.entries.every(({ accepted }) => accepted)) return;
    this.matches.delete(match);
    const votes = match.entries.map(({ vote }) => vote);
    const starters = match.entries.map(({ guest }, leathers) => ({ guest, leathers }));
    this.launcher.launch(match.pool, countVotes(votes, this.desk.dice), starters);
    for (const starter of match.entries) this.dismiss(starter, null);
  }

  rename(guest: Guest): void {
    const entry = this.entryOf(guest);
    if (entry) entry.guest = guest;
  }

  unqueue(guest: Guest): void {
    const entry = this.entryOf(guest);
    if (entry) this.remove(entry, null);
  }

  /** Takes the guest's rider out of the queue, from whichever tab they joined it. */
  evict(guest: Guest): void {
    const entry = this.entries.get(guest.rider);
    if (entry) this.remove(entry, entry.guest.client === guest.client ? null : 'elsewhere');
  }

  guests(): Guest[] {
    return Array.from(this.entries.values(), ({ guest }) => guest);
  }

  beat(): void {
    const nowMs = this.desk.now();
    for (const match of this.matches) {
      if (nowMs < match.lapsesMs) continue;
      const lapsed = match.entries.filter(({ accepted }) => !accepted);
      for (const entry of lapsed) this.dismiss(entry, 'lapsed');
      this.breakUp(match, lapsed);
    }
    for (const pool of POOLS) {
      const gathering = this.gatherings[pool];
      if (gathering.entries.length >= RULES[pool].fewest && nowMs >= gathering.formsMs) this.form(pool);
      if (gathering.changed) this.showWaiting(pool);
    }
  }

  private entryOf(guest: Guest): Entry | undefined {
    const entry = this.entries.get(guest.rider);
    return entry?.guest.client === guest.client ? entry : undefined;
  }

  private gather(pool: Pool, arrivals: Entry[], end: 'push' | 'unshift'): void {
    const gathering = this.gatherings[pool];
    const { entries, seen } = gathering;
    if (entries.length === 0) seen.clear();
    const restarts = RULES[pool].restarts && arrivals.some(({ guest }) => !seen.has(guest.rider));
    if (entries.length === 0 || restarts) gathering.formsMs = this.desk.now() + RULES[pool].gatherMs;
    for (const { guest } of arrivals) seen.add(guest.rider);
    entries[end](...arrivals);
    gathering.changed = true;
    if (entries.length >= MAX_PEOPLE) this.form(pool);
  }

  private form(pool: Pool): void {
    const gathering = this.gatherings[pool];
    const nowMs = this.desk.now();
    const match = { pool, entries: gathering.entries.splice(0, MAX_PEOPLE), lapsesMs: nowMs + ACCEPT_MS };
    gathering.formsMs = nowMs + RULES[pool].gatherMs;
    gathering.seen = new Set(gathering.entries.map(({ guest }) => guest.rider));
    for (const entry of match.entries) Object.assign(entry, { match, accepted: false });
    this.matches.add(match);
    this.show(match);
  }

  private remove(entry: Entry, why: Refusal | null): void {
    this.dismiss(entry, why);
    if (entry.match) this.breakUp(entry.match, [entry]);
    else {
      const gathering = this.gatherings[entry.vote.pool];
      gathering.entries.splice(gathering.entries.indexOf(entry), 1);
      gathering.changed = true;
    }
  }

  private dismiss({ guest }: Entry, why: Refusal | null): void {
    this.entries.delete(guest.rider);
    tell(this.desk, [guest], { type: 'queue', queue: null, vote: null });
    if (why) tell(this.desk, [guest], { type: 'refused', why });
  }

  /** The rest return to the front, with their votes. */
  private breakUp(match: Match, leavers: Entry[]): void {
    this.matches.delete(match);
    const rest = match.entries.filter((entry) => !leavers.includes(entry));
    for (const entry of rest) entry.match = null;
    const guests = rest.map(({ guest }) => guest);
    tell(this.desk, guests, { type: 'refused', why: 'fell-through' });
    this.gather(match.pool, rest, 'unshift');
  }

  private show({ pool, entries, lapsesMs }: Match): void {
    const found = { pool, leftMs: lapsesMs - this.desk.now(), accepted: entries.map(({ accepted }) => accepted) };
    for (const [you, { guest, vote }] of entries.entries()) {
      tell(this.desk, [guest], { type: 'queue', queue: { phase: 'found', ...found, you }, vote });
    }
  }

  private showWaiting(pool: Pool): void {
    const gathering = this.gatherings[pool];
    gathering.changed = false;
    const nowMs = this.desk.now();
    const people = gathering.entries.length;
    const formsInMs = people >= RULES[pool].fewest ? gathering.formsMs - nowMs : null;
    for (const { guest, vote, sinceMs } of gathering.entries) {
      const queue = { phase: 'waiting', pool, waitedMs: nowMs - sinceMs, people, formsInMs } as const;
      tell(this.desk, [guest], { type: 'queue', queue, vote });
    }
  }
}
