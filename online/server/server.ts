// One node, put together: the site, the API, the store, and everything that speaks Socket.IO.

import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { Registry } from 'prom-client';
import { createChecker } from './board/checker.ts';
import { createReferee } from './board/referee.ts';
import { createGate } from './gate.ts';
import { type ApiParts, apiRoutes } from './http/api.ts';
import { closePort, listen } from './http/listen.ts';
import { metricsServer } from './http/metrics.ts';
import { siteRoutes } from './http/site.ts';
import type { Log } from './log.ts';
import { attachOnline, type Online, type Pace } from './online.ts';
import { EVERY_ADDRESS, type ServerOptions } from './options.ts';
import { openStore } from './store/open.ts';
import { placeOfDatabase } from './store/place.ts';
import type { Store } from './store/store.ts';

const SWEEP_MS = 3_600_000;
const READY_MS = 2000;

export interface RunningServer {
  /** Where it can be reached from this machine. */
  url: string;
  port: number;
  metricsPort: number | null;
  store: Store;
  online: Online;
  metrics: Registry;
  /** Takes no new races, and resolves when the running ones have ended or `drainSeconds` have passed. */
  drain(): Promise<void>;
  /** Ends any running race as stopped (N15), and closes everything. */
  stop(): Promise<void>;
}

function appOf(parts: ApiParts, isReady: () => Promise<boolean>): Hono {
  return new Hono()
    .use(async (c, next) => {
      await next();
      c.header('X-Content-Type-Options', 'nosniff');
      // An invite's code is in the address.
      c.header('Referrer-Policy', 'no-referrer');
    })
    .get('/healthz', (c) => c.text('ok'))
    .get('/readyz', async (c) => ((await isReady()) ? c.text('ready') : c.text('not ready', 503)))
    .route('/', apiRoutes(parts))
    .route('/', siteRoutes(parts.options))
    .onError((error, c) => {
      parts.log.error({ event: 'request-failed', error });
      return c.text('The server could not answer.', 500);
    });
}

export function urlOf({ tls, host }: ServerOptions, port: number): string {
  const reachable = EVERY_ADDRESS.includes(host) ? 'localhost' : host;
  return `${tls ? 'https' : 'http'}://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** `now` is the clock of tickets and boards. */
export async function startServer(options: ServerOptions & Pace, log: Log, now = Date.now): Promise<RunningServer> {
  const undo: (() => unknown)[] = [];
  let stopping: Promise<void> | undefined;
  function stop(): Promise<void> {
    stopping ??= (async (): Promise<void> => {
      for (const step of undo.reverse()) await step();
    })();
    return stopping;
  }

  try {
    const store = await openStore(placeOfDatabase(options), options.threadDir, log);
    const checker = createChecker(options.threadDir);
    undo.push(store.close, checker.stop);
    const sweep = (): unknown => store.sweep(now()).catch((error) => log.error({ event: 'sweep-failed', error }));
    await sweep();
    const sweeper = setInterval(sweep, SWEEP_MS);
    undo.push(() => clearInterval(sweeper));

    const metrics = new Registry();
    const gate = createGate(store, options);
    const referee = createReferee(store, checker);
    const isReady = async (): Promise<boolean> =>
      online.isReady() && Promise.race([store.ping().then(() => true), sleep(READY_MS, false)]).catch(() => false);
    const app = appOf({ store, gate, referee, log, metrics, options, now }, isReady);
    const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
    const http: Server = options.tls ? createSecureServer(options.tls, answer) : createServer(answer);
    const online = await attachOnline(http, { store, log, metrics, gate, options });
    undo.push(
      () => closePort(http),
      () => online.stop(),
    );
    const port = await listen(http, options.port, options.host, '--port');

    let metricsPort: number | null = null;
    if (options.metricsPort !== null) {
      const scraped = metricsServer(metrics, () => ({ ...online.counts(), checks: checker.waiting() }));
      undo.push(() => closePort(scraped));
      metricsPort = await listen(scraped, options.metricsPort, options.metricsHost, '--metrics-port');
    }

    const drain = (): Promise<void> =>
      Promise.race([online.drain(), sleep(options.drainSeconds * 1000, undefined, { ref: false })]);
    return { url: urlOf(options, port), port, metricsPort, store, online, metrics, drain, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
