// The real race host, store and clients, joined by real sockets through bad links, on a clock that the test turns.
// Time passes only in `run` and `until`, so races go as fast as the machine can, and a busy machine changes nothing.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as turn } from 'node:timers/promises';
import { Server } from 'socket.io';
import { openSocket } from '../../../online/client/socket.ts';
import { parser } from '../../../online/protocol/parser.ts';
import { NEWS, type News } from '../../../online/protocol/race-news.ts';
import { RACE_NAMESPACE, type Seat } from '../../../online/protocol/seat.ts';
import { PROTOCOL_VERSION } from '../../../online/protocol/version.ts';
import { createGate } from '../../../online/server/gate.ts';
import { createLog } from '../../../online/server/log.ts';
import { DEFAULT_OPTIONS } from '../../../online/server/options.ts';
import { createRaceHost } from '../../../online/server/race/host.ts';
import type { HostParts } from '../../../online/server/race/order.ts';
import type { RaceRecord } from '../../../online/server/store/store.ts';
import { GO_TICK, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { Setup } from '../../../sim/setup.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { type LogLine, memoryStore, newSecret } from '../server/start.ts';
import { type BotOptions, createBot } from './bot.ts';
import { type Link, type Relay, startProxy } from './proxy.ts';

export function setupFor(people: number, more: Partial<Setup> = {}): Setup {
  const names = Array.from({ length: people }, (_, leathers) => ({ name: `Bot ${leathers + 1}`, leathers }));
  return { road: 'orchard-valley', level: 1, seed: 1, people: names, npcs: 0, traffic: true, ...more };
}

export interface RigOptions extends Partial<Pick<HostParts, 'maxPeople' | 'onEnd' | 'onLeave'>> {
  /** How finely time passes. */
  stepMs?: number;
  limitScale?: number;
  /** Stands between the host and the real store. */
  beforeRecord?(record: RaceRecord): Promise<unknown>;
}

export async function startRig({ stepMs = 8, limitScale = 1000, beforeRecord, ...parts }: RigOptions = {}) {
  let nowMs = 0;
  let races = 0;
  const now = () => nowMs;
  const beats = new Set<() => void>();
  const closers = new Set<() => void>();
  const proxies = new Set<Relay>();
  const logged: LogLine[] = [];
  const records: RaceRecord[] = [];
  const store = await memoryStore();
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const { port } = http.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const io = new Server(http, { parser, transports: ['websocket'], serveClient: false, maxHttpBufferSize: 4096 });

  function every(_ms: number, beat: () => void) {
    beats.add(beat);
    return () => void beats.delete(beat);
  }

  const host = createRaceHost(io, {
    store: {
      grudgesAmong: (riders) => store.grudgesAmong(riders),
      async recordRace(record) {
        await beforeRecord?.(record);
        await store.recordRace(record);
        records.push(record);
      },
    },
    gate: createGate(store, { ...DEFAULT_OPTIONS, limitScale }),
    log: createLog('debug', { write: (line) => void logged.push(JSON.parse(line)) }),
    maxPeople: DEFAULT_OPTIONS.maxPeople,
    timings: { now, every },
    ...parts,
  });

  async function pass(ms = stepMs) {
    nowMs += ms;
    // To the nearest step, so that coarse steps do not lengthen the trip.
    for (const proxy of proxies) proxy.release(nowMs + stepMs / 2);
    await turn();
    for (const beat of beats) beat();
    await turn();
  }

  return {
    host,
    io,
    store,
    url,
    logged,
    records,
    now,
    pass,
    lines: (event: string) => logged.filter((line) => line.event === event),

    /** Opens a race, for new riders unless they are given. */
    async open(setup: Setup, known?: number[]) {
      const riders = known ?? [];
      for (const { name } of setup.people.slice(riders.length)) {
        riders.push((await store.saveRider(newSecret(), { name })).number);
      }
      const race = `race-${++races}`;
      const seats = host.open({ id: race, mode: 'people', setup, riders }).map((token): Seat => ({ url, race, token }));
      return { seats, riders, watch: { url, race } as Seat };
    },

    /** A bot at the far end of `link`, or right beside the host. */
    async join(
      seat: Seat,
      { link, seed = proxies.size, ...options }: BotOptions & { link?: Link; seed?: number } = {},
    ) {
      const proxy = link && (await startProxy(port, link, seed, now));
      if (proxy) proxies.add(proxy);
      // No two devices agree on the time.
      const skewMs = 1234.5 * (seed + 1);
      const bot = createBot({ ...seat, url: proxy?.url ?? url }, () => nowMs + skewMs, options);
      const stop = every(0, () => bot.client.advance());
      const quit = () => {
        stop();
        bot.client.close();
        proxy?.close();
        proxies.delete(proxy as Relay);
        closers.delete(quit);
      };
      closers.add(quit);
      return Object.assign(bot, { proxy: proxy as Relay, skewMs, quit });
    },

    /** A bare socket, to say what the real client never would. `rebuff` is set if it was turned away. */
    async dial({ race, token }: Seat, auth: object = {}) {
      const hello = { protocol: PROTOCOL_VERSION, rules: RULES_VERSION, race, token, ...auth };
      const socket = openSocket(url, RACE_NAMESPACE, { auth: hello, reconnection: false });
      const news: News[] = [];
      socket.on(NEWS, (item) => news.push(item));
      closers.add(() => socket.disconnect());
      const rebuff = await new Promise<string | null>((settle) => {
        socket.once('connect', () => settle(null)).once('connect_error', ({ message }) => settle(message));
      });
      return { socket, news, rebuff };
    },

    async run(ms: number) {
      for (const endMs = nowMs + ms; nowMs < endMs; ) await pass();
    },

    async until(isSo: () => unknown, mostMs = 300_000) {
      for (const endMs = nowMs + mostMs; !isSo(); await pass()) {
        if (nowMs > endMs) throw new Error(`Still not so after ${mostMs} ms: ${isSo}`);
      }
    },

    async close() {
      for (const close of closers) close();
      await host.stop();
      http.closeAllConnections();
      await io.close();
      await store.close();
    },
  };
}
export type Rig = Awaited<ReturnType<typeof startRig>>;
export type Joined = Awaited<ReturnType<Rig['join']>>;

/** Everyone is on the road, a second after GO. */
export function isUnderWay(...bots: Joined[]) {
  return bots.every((bot) => (bot.mirror?.worlds.confirmed.tick ?? 0) > GO_TICK + TICKS_PER_SECOND);
}
