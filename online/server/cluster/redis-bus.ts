// The bus between several nodes, over Socket.IO's Redis adapter, and the election of the one that runs the lobby.

import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import type { Server } from 'socket.io';
import { RULES_VERSION } from '../../../sim/version.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { Fault } from '../fault.ts';
import { type Bus, loneBus, type Message } from '../lobby/bus.ts';
import type { Log } from '../log.ts';

const LEASE_MS = 3000;
const RENEW_MS = 500;
const RECONNECT_MS = 250;
/** A connection that has gone quiet without closing is given up, and made again. */
const PING_MS = 1000;
const SILENCE_MS = 5000;
const FIRST_CONNECT_MS = 15_000;
/** No client may join it: it only carries what nodes say to each other. */
const NODES_NAMESPACE = '/nodes';

const HOLD_LEASE = `
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 1`;
const RELEASE_LEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

export async function redisBus(io: Server, url: string, log: Log, hear: (message: Message) => void): Promise<Bus> {
  // Releases that cannot race each other keep separate lobbies. So do Redis's databases, which share its channels.
  const key = `hard-shoulder:${new URL(url).pathname.slice(1) || 0}:${PROTOCOL_VERSION}.${RULES_VERSION}`;
  const claim = { keys: [`${key}:lobby`], arguments: [randomUUID(), String(LEASE_MS)] };
  const giveUpMs = performance.now() + FIRST_CONNECT_MS;
  let session = 0;
  let leads = false;
  let isDown = false;
  let unanswered = 0;

  function reconnectStrategy(_retries: number, cause: Error): number | Error {
    return session === 0 && performance.now() > giveUpMs ? cause : RECONNECT_MS;
  }

  function lost(error: unknown): void {
    if (!isDown) log.warn({ event: 'redis-lost', error });
    isDown = true;
  }

  const options = { url, pingInterval: PING_MS, socket: { reconnectStrategy, socketTimeout: SILENCE_MS } };
  // Nothing is queued while Redis is away: it would be stale by the time that it arrived.
  const publisher = createClient({ ...options, disableOfflineQueue: true });
  const subscriber = createClient(options);
  const clients = [publisher, subscriber];
  for (const client of clients) {
    client.on('error', lost).on('ready', () => {
      if (!publisher.isReady || !subscriber.isReady) return;
      isDown = false;
      log.info({ event: 'redis-connected', session: ++session });
    });
  }

  function disconnect(): void {
    for (const client of clients) if (client.isOpen) client.destroy();
  }

  /** `socketTimeout` counts a write as a sign of life, so it never notices that the busy publisher has gone unheard. */
  function redial(): void {
    lost(new Error(`No answer for ${SILENCE_MS} ms`));
    publisher.destroy();
    publisher.connect().catch(lost);
  }

  /** With no answer, a node stays as it is: a leader goes on serving its own guests. */
  async function stand(): Promise<void> {
    if (unanswered * RENEW_MS >= SILENCE_MS) return redial();
    unanswered++;
    leads = await publisher.eval(HOLD_LEASE, claim).then(Boolean, () => leads);
    unanswered--;
  }

  await Promise.all(clients.map((client) => client.connect())).catch((error: Error) => {
    disconnect();
    throw new Fault(`Redis at ${new URL(url).host} cannot be reached: ${error.message}`);
  });

  const nodes = io.of(NODES_NAMESPACE).use((_socket, next) => next(new Error('malformed')));
  // The adapter does not wait for what it publishes, so a failure would otherwise end the process.
  const outlet = {
    pSubscribe: publisher.pSubscribe,
    on: (): void => {},
    publish: (channel: string, text: string): Promise<unknown> => publisher.publish(channel, text).catch(lost),
  };
  nodes.adapter = createAdapter(outlet, subscriber, { key })(nodes);
  nodes.on('bus', hear);
  // The answer comes after the adapter's subscriptions have taken hold.
  await subscriber.ping().catch(lost);
  await stand();
  const renewing = setInterval(stand, RENEW_MS);
  const own = loneBus(hear);

  return {
    send(message: Message): void {
      nodes.serverSideEmit('bus', message);
      own.send(message);
    },
    leads: (): boolean => leads,
    session: (): number => session,
    async close(): Promise<void> {
      clearInterval(renewing);
      const released = publisher.eval(RELEASE_LEASE, claim).catch(lost);
      // A Redis that hangs must not hold up the stop. The lease lapses by itself.
      await Promise.race([released, delay(RENEW_MS)]);
      disconnect();
    },
  };
}
