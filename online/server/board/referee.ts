// Decides whether a solo ride counts (L2, X3). Cheap refusals come first, and only the re-run is believed.

import { createHash } from 'node:crypto';
import type { InferOutput } from 'valibot';
import { TICK_MS } from '../../../sim/clock.ts';
import { type Setup, soloSetup } from '../../../sim/setup.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import type { CheckedResult, DailyResult, DailyRide, Ticket, TicketedRide } from '../../protocol/api.ts';
import { dailyClosesAt, dailySetup } from '../../protocol/daily.ts';
import type { Rider, SpentTicket, Store } from '../store/store.ts';
import type { Checker } from './checker.ts';
import { Refused } from './refused.ts';
import type { Ridden } from './rerun.ts';
import { issueTicket, readTicket, TICKET_LIFE_MS } from './tickets.ts';

/** Nodes' clocks differ a little, and so does a phone's idea of a second. */
const CLOCK_SLACK_MS = 2000;

export interface Referee {
  ticket(rider: Rider, now: number): Promise<Ticket>;
  ticketed(rider: Rider, ride: InferOutput<typeof TicketedRide>, now: number): Promise<CheckedResult>;
  daily(rider: Rider, ride: InferOutput<typeof DailyRide>, now: number): Promise<DailyResult>;
}

/** The key is read for each use, since moving a database in replaces it under a running server. */
export function createReferee(store: Store, checker: Checker): Referee {
  async function rerun(rider: Rider, setup: Setup, inputs: string, sinceMs: number): Promise<Ridden> {
    const ridden = await checker.check(rider.number, setup, inputs);
    if ('unreadable' in ridden) throw new Refused('malformed', ridden.unreadable);
    if (ridden.outcome === 'racing') throw new Refused('unfinished');
    if (ridden.ticks * TICK_MS > sinceMs + CLOCK_SLACK_MS) throw new Refused('too-soon');
    return ridden;
  }

  async function ticketed(rider: Rider, ride: InferOutput<typeof TicketedRide>, now: number): Promise<CheckedResult> {
    const { road, level, rules, inputs } = ride;
    const terms = readTicket(await store.ticketKey(), ride.ticket);
    if (terms.rider !== rider.number) throw new Refused('other-riders-ticket');

    const digest = createHash('sha256').update([road, level, rules, inputs].join()).digest('base64url');
    const answer = (spent: SpentTicket | null): CheckedResult => {
      if (!spent) throw new Refused('unknown-rider');
      if (spent.digest !== digest) throw new Refused('reused-ticket');
      return spent.result;
    };
    // A ride that counted keeps its answer, though the ticket expires or the rules change before it is asked again.
    const spent = await store.findTicket(terms.id);
    if (spent) return answer(spent);
    if (now > terms.issuedAt + TICKET_LIFE_MS) throw new Refused('expired-ticket');
    if (rules !== RULES_VERSION) throw new Refused('other-rules');

    const setup = soloSetup(road, level, terms.seed, rider.name);
    const { place, outcome, seconds } = await rerun(rider, setup, inputs, now - terms.issuedAt);
    const results = [{ rider: rider.number, place, outcome, seconds }];
    return answer(
      await store.spendTicket({
        id: terms.id,
        endedAt: now,
        road,
        level,
        practice: false,
        results,
        grudges: [],
        digest,
      }),
    );
  }

  async function daily(rider: Rider, ride: InferOutput<typeof DailyRide>, now: number): Promise<DailyResult> {
    const { date, rules, inputs } = ride;
    if (now < Date.parse(date)) throw new Refused('daily-not-open');
    const closed = now >= dailyClosesAt(date);
    if (closed || rules !== RULES_VERSION) {
      // A ride that counted keeps its answer here too.
      const counted = await store.findDaily(rider.number, ride);
      if (counted) return counted;
      throw new Refused(closed ? 'daily-closed' : 'other-rules');
    }
    const { outcome, seconds } = await rerun(rider, dailySetup(date, rider.name), inputs, now - Date.parse(date));
    if (outcome !== 'finished' || seconds === null) throw new Refused('unfinished');
    return store.enterDaily({ date, rider: rider.number, seconds, inputs, postedAt: now });
  }

  return { ticket: async (rider, now) => issueTicket(await store.ticketKey(), rider.number, now), ticketed, daily };
}
