// A real lobby on loopback whose clock stands still until it is moved, and people to visit it.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Registry } from 'prom-client';
import type { Socket } from 'socket.io-client';
import { openSocket } from '../../../online/client/socket.ts';
import { LOBBY_NAMESPACE, type Notice } from '../../../online/protocol/lobby.ts';
import { PROTOCOL_VERSION } from '../../../online/protocol/version.ts';
import { createGate } from '../../../online/server/gate.ts';
import { BEAT_MS } from '../../../online/server/lobby/bus.ts';
import { createLog } from '../../../online/server/log.ts';
import { attachOnline, type OnlineParts } from '../../../online/server/online.ts';
import { DEFAULT_OPTIONS } from '../../../online/server/options.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { type LogLine, memoryStore, newSecret } from '../server/start.ts';
import { type Visitor, visit } from './visitor.ts';

export const VERSIONS = { protocol: PROTOCOL_VERSION, rules: RULES_VERSION };

/** Long enough for the lobby to have acted, if it was going to. */
export const settle = () => sleep(3 * BEAT_MS);

export async function startLobby(overrides: Partial<OnlineParts['options']> = {}) {
  let nowMs = 0;
  const logged: LogLine[] = [];
  const log = createLog('debug', { write: (line) => void logged.push(JSON.parse(line)) });
  const dirs = { dataDir: '', siteDir: '', threadDir: '' };
  // Races stay on their loading screens, unless a test gives them a clock.
  const clocks = { lobbyClock: () => nowMs, timings: { now: () => 0 } };
  const options = { ...DEFAULT_OPTIONS, ...dirs, port: 0, ...clocks, ...overrides };
  const store = await memoryStore();
  const http = createServer();
  const online = await attachOnline(http, {
    store,
    log,
    metrics: new Registry(),
    gate: createGate(store, options),
    options,
  });
  await once(http.listen(options.port, '127.0.0.1'), 'listening');
  const { port } = http.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const visitors: Visitor[] = [];
  const sockets: Socket[] = [];

  async function arrive(name = 'Rider', secret = newSecret()) {
    const visitor = await visit(url, name, secret);
    visitors.push(visitor);
    return visitor;
  }

  /** A bare socket that can say anything. `greeting` is `welcome`, or why it was turned away. */
  async function stranger(auth: object = { ...VERSIONS, secret: newSecret(), name: 'Stranger' }, headers = {}) {
    const socket = openSocket(url, LOBBY_NAMESPACE, { auth, reconnection: false, extraHeaders: headers });
    sockets.push(socket);
    const notices: Notice[] = [];
    const greeting = await new Promise<string>((resolve) => {
      socket.on('connect_error', (error) => resolve(error.message));
      socket.on('notice', (notice: Notice) => {
        notices.push(notice);
        if (notice.type === 'lobby' && notice.open) resolve('welcome');
      });
    });
    const refusals = () => notices.flatMap((notice) => (notice.type === 'refused' ? notice.why : []));
    return { socket, notices, greeting, refusals };
  }

  async function stopServer() {
    await online.stop();
    await once(http.close(), 'close');
  }

  return {
    url,
    port,
    online,
    logged,
    store,
    arrive,
    stranger,
    stopServer,
    crowd: (people: number) => Promise.all(Array.from({ length: people }, (_, index) => arrive(`Rider ${index}`))),
    pass(ms: number) {
      nowMs += ms;
    },
    async stop() {
      for (const visitor of visitors) visitor.client.disconnect();
      for (const socket of sockets) socket.disconnect();
      if (http.listening) await stopServer();
      await store.close();
    },
  };
}
export type Rig = Awaited<ReturnType<typeof startLobby>>;

/** A test's body, with a lobby of its own. */
export function withLobby(body: (lobby: Rig) => Promise<void>, overrides?: Parameters<typeof startLobby>[0]) {
  return async () => {
    const lobby = await startLobby(overrides);
    await body(lobby).finally(lobby.stop);
  };
}
