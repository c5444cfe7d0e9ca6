// Everything that speaks Socket.IO: the lobby, the races and, with Redis, the other nodes.

import type { Server as HttpServer } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { Gauge, Histogram, type Registry } from 'prom-client';
import { isLoopback } from '../protocol/lobby-codes.ts';
import { redisBus } from './cluster/redis-bus.ts';
import { Fault } from './fault.ts';
import type { Gate } from './gate.ts';
import { BEAT_MS, loneBus, type Message } from './lobby/bus.ts';
import { LobbyNode } from './lobby/node.ts';
import type { Log } from './log.ts';
import { EVERY_ADDRESS, type ServerOptions } from './options.ts';
import type { Timings } from './race/timings.ts';
import { createSockets } from './sockets.ts';
import type { Store } from './store/store.ts';

/** How long last words, such as Race stopped, have to leave before the sockets are cut. */
const FAREWELL_MS = 100;

export interface OnlineCounts {
  connections: number;
  races: number;
  racers: number;
  watchers: number;
  /** These two are the whole lobby's, and so the same on every node. */
  queued: number;
  rooms: number;
}

export interface Online {
  /** Ends every race as stopped (N15) and closes every socket. It leaves the HTTP server open. */
  stop(): Promise<void>;
  /** Takes no new races, and resolves when the last running one has ended. */
  drain(): Promise<void>;
  /** False while draining, or cut off from the lobby. */
  isReady(): boolean;
  counts(): OnlineCounts;
}

/** Shorter races and other clocks, for a program that starts the server itself. The command has no such options. */
export interface Pace {
  /** Metres. */
  raceLength?: number;
  lobbyClock?(): number;
  timings?: Partial<Timings>;
}

export interface OnlineParts {
  store: Pick<Store, 'recordRace' | 'grudgesAmong'>;
  log: Log;
  metrics: Registry;
  gate: Gate;
  options: ServerOptions & Pace;
}

/** Where other nodes send players for this one's races. Only a node that they reach directly can work it out. */
function nodeUrlOf(httpServer: HttpServer | HttpsServer, options: ServerOptions): () => string {
  const { redisUrl, nodeUrl, host, tls, publicUrl, trustProxy } = options;
  if (!redisUrl || nodeUrl) return () => (redisUrl && nodeUrl) || '';
  if (EVERY_ADDRESS.includes(host) || trustProxy.length > 0 || (publicUrl && !isLoopback(publicUrl))) {
    throw new Fault('With REDIS_URL, give --node-url: the address at which players reach this very node.');
  }
  let url = '';
  httpServer.once('listening', learn);
  if (httpServer.listening) learn();
  function learn(): void {
    const { port } = httpServer.address() as AddressInfo;
    url = `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${port}`;
  }
  return () => url;
}

export async function attachOnline(httpServer: HttpServer | HttpsServer, parts: OnlineParts): Promise<Online> {
  const { log, options, metrics } = parts;
  const url = nodeUrlOf(httpServer, options);
  const io = createSockets(httpServer, parts.gate, options.limitScale);
  let node: LobbyNode | undefined;
  let isClosing = false;

  /** A fault in the lobby must not take the races with it. */
  function contain(work: () => void): void {
    try {
      work();
    } catch (error) {
      log.error({ event: 'lobby-fault', error });
    }
  }

  const hear = (message: Message): void => contain(() => node?.hear(message));
  const bus = options.redisUrl ? await redisBus(io, options.redisUrl, log, hear) : loneBus(hear);
  const now = options.lobbyClock ?? ((): number => performance.now());
  const { maxPeople, raceLength, timings } = options;
  const lateness = new Histogram({
    name: 'hard_shoulder_tick_lateness_ms',
    help: 'How long after it was due each batch of ticks was stepped.',
    buckets: [2, 4, 8, 17, 33, 50, 100, 250, 1000],
    registers: [metrics],
  });
  const onLateness = (ms: number): void => lateness.observe(ms);
  const own = new LobbyNode(io, { ...parts, bus, url, now, maxPeople, raceLength, timings, onLateness });
  node = own;
  const beating = setInterval(() => contain(() => own.beat()), BEAT_MS);

  new Gauge({
    name: 'hard_shoulder_lobby_leader',
    help: '1 on the node that runs the lobby.',
    registers: [metrics],
    collect(): void {
      this.set(Number(bus.leads()));
    },
  });

  return {
    isReady: (): boolean => !isClosing && own.reachesLobby(),
    counts: (): OnlineCounts => ({
      ...own.host.counts(),
      connections: io.engine.clientsCount,
      queued: own.queued.npcs + own.queued.people,
      rooms: own.rooms.size,
    }),
    drain(): Promise<void> {
      isClosing = true;
      own.reportSoon();
      return own.host.drain();
    },
    async stop(): Promise<void> {
      isClosing = true;
      httpServer.removeAllListeners('upgrade');
      await own.host.stop();
      await delay(FAREWELL_MS);
      clearInterval(beating);
      io.engine.close();
      await bus.close();
    },
  };
}
