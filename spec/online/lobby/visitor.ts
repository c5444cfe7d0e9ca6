// Someone in the lobby, made of the real client, and the steps that tests take them through.

import { setTimeout as sleep } from 'node:timers/promises';
import { LobbyClient } from '../../../online/client/lobby.ts';
import type { Booking, Plan, Refusal, Vote } from '../../../online/protocol/lobby.ts';
import type { LobbyState } from '../../../online/protocol/lobby-state.ts';
import { newSecret } from '../server/start.ts';

export const PLAN: Plan = { road: 'ridge-road', level: 1, npcs: 3, traffic: true };
export const VOTE: Vote = { pool: 'npcs', road: 'ridge-road', level: 1, npcs: null };
const PATIENCE_MS = 60_000;

/** Polls until `read` gives something, and returns it. */
export async function until<Found>(read: () => Found | Promise<Found>, describe = () => String(read)) {
  for (const startMs = performance.now(); performance.now() - startMs < PATIENCE_MS; await sleep(5)) {
    const found = await read();
    if (found) return found as Exclude<NonNullable<Found>, false>;
  }
  throw new Error(`Gave up waiting for ${describe()}`);
}

export async function visit(url: string, name = 'Rider', secret = newSecret(), probe = false) {
  const refusals: Refusal[] = [];
  const heard: Partial<LobbyState>[] = [];
  const client = new LobbyClient((change) => {
    heard.push(change);
    if (change.refusal) refusals.push(change.refusal.why);
  });
  const sees = <Found>(read: (state: LobbyState) => Found) =>
    until(
      () => read(client.state),
      () => `${name} to see ${read} in ${JSON.stringify(client.state)}`,
    );
  const visitor = {
    client,
    name,
    secret,
    refusals,
    heard,
    sees,
    get state() {
      return client.state;
    },
    ask: client.ask.bind(client),
    connect(to = url) {
      client.connect(to, { secret, name, probe });
      return sees(({ link }) => link === 'open');
    },
    queue(vote: Partial<Vote> = {}) {
      client.ask({ type: 'queue', vote: { ...VOTE, ...vote } });
      return sees(({ queue }) => queue?.pool === (vote.pool ?? VOTE.pool) && queue);
    },
    waiting: () => sees(({ queue }) => queue?.phase === 'waiting' && queue),
    found: () => sees(({ queue }) => queue?.phase === 'found' && queue),
    refused: (why: Refusal) => sees(() => refusals.includes(why)),
    host(plan: Partial<Plan> = {}) {
      client.ask({ type: 'host', plan: { ...PLAN, ...plan } });
      return sees(({ room }) => room);
    },
    join(code: string, reopen: Plan | null = null) {
      client.ask({ type: 'join', code, reopen });
      return sees(({ room }) => room?.code === code && room);
    },
    /** The seat that this very client was called to, with a full address. */
    async seat(): Promise<Booking> {
      const booking = await sees(({ booking, called }) => booking?.race === called && booking);
      return { ...booking, url: booking.url || url };
    },
  };
  await visitor.connect();
  return visitor;
}
export type Visitor = Awaited<ReturnType<typeof visit>>;

export async function acceptAll(visitors: Visitor[]) {
  await Promise.all(visitors.map((visitor) => visitor.found()));
  for (const visitor of visitors) visitor.ask({ type: 'accept' });
  return Promise.all(visitors.map((visitor) => visitor.seat()));
}

/** The first hosts, the others join, and the race is started. */
export async function raceAsFriends([host, ...guests]: Visitor[], plan: Partial<Plan> = {}) {
  const { code } = await host.host(plan);
  for (const guest of guests) await guest.join(code);
  host.ask({ type: 'start' });
  return { code, seats: await Promise.all([host, ...guests].map((visitor) => visitor.seat())) };
}

export function livePage(visitor: Visitor, total: number, page = 0) {
  visitor.ask({ type: 'live', page });
  return visitor.sees(({ live }) => live?.total === total && live.page === page && live);
}
