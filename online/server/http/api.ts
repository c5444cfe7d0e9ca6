// The routes of protocol/api.ts.

import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { Counter, type Registry } from 'prom-client';
import { RULES_VERSION } from '../../../sim/version.ts';
import * as api from '../../protocol/api.ts';
import { dateOf } from '../../protocol/daily.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import type { Referee } from '../board/referee.ts';
import { Refused } from '../board/refused.ts';
import type { Gate, Limit } from '../gate.ts';
import type { Log } from '../log.ts';
import type { ServerOptions } from '../options.ts';
import { version } from '../release.ts';
import type { Rider, Store } from '../store/store.ts';
import { body, type Call, type Env, read, secretOf } from './request.ts';

type Handlers = { [Route in keyof api.Routes]: (c: Call) => Promise<api.Routes[Route]['reply']> };

const PREFLIGHT_SECONDS = 86_400;

export interface ApiParts {
  store: Store;
  gate: Gate;
  referee: Referee;
  log: Log;
  metrics: Registry;
  options: ServerOptions;
  now(): number;
}

async function spend(gate: Gate, c: Call, limit: Limit): Promise<void> {
  if (!(await gate.allow(limit, gate.addressOf(c.env.incoming)))) throw new Refused('too-many');
}

function handlersOf({ store, gate, referee, options, now }: ApiParts): Handlers {
  async function askerOf(c: Call): Promise<Rider | null> {
    return c.req.header('Authorization') ? store.findRider(secretOf(c)) : null;
  }

  async function riderOf(c: Call, limit: Limit): Promise<Rider> {
    await spend(gate, c, limit);
    const rider = await store.findRider(secretOf(c));
    if (!rider) throw new Refused('unknown-rider');
    return rider;
  }

  return {
    'GET /api/server': async () => ({
      version,
      protocol: PROTOCOL_VERSION,
      rules: RULES_VERSION,
      now: now(),
      publicUrl: options.publicUrl,
      placeFrom: options.countryHeader ? 'proxy' : 'rider',
    }),
    'PUT /api/rider': async (c) => {
      const { name, probe, country } = await body(c, api.RiderChange);
      const place = country === undefined ? undefined : { country, city: null };
      const rider = await gate.signIn(c.env.incoming, secretOf(c), { name, probe, place });
      if (!rider) throw new Refused('too-many');
      return rider;
    },
    'DELETE /api/rider': async (c) => {
      const rider = await store.findRider(secretOf(c));
      if (rider) await store.eraseRider(rider.number);
      return { erased: true };
    },
    'GET /api/board': async (c) =>
      store.board({ ...read(api.BoardQuery, c.req.query()), asker: await askerOf(c), now: now() }),
    'POST /api/tickets': async (c) => referee.ticket(await riderOf(c, 'ticket'), now()),
    'POST /api/results': async (c) =>
      referee.ticketed(await riderOf(c, 'check'), await body(c, api.TicketedRide), now()),
    'POST /api/daily': async (c) => referee.daily(await riderOf(c, 'check'), await body(c, api.DailyRide), now()),
    'GET /api/daily': async (c) => {
      const { date = dateOf(now()), page } = read(api.DailyQuery, c.req.query());
      return store.dailyBoard(date, page, await askerOf(c), now());
    },
    'GET /api/daily/leader': async (c) => ({
      leader: await store.dailyLeader(read(api.DailyQuery, c.req.query()).date ?? dateOf(now())),
    }),
    'POST /api/usage': async (c) => {
      await spend(gate, c, 'usage');
      await store.addUsage(dateOf(now()), await body(c, api.Usage));
      return { counted: true };
    },
  };
}

export function apiRoutes(parts: ApiParts): Hono<Env> {
  const refusals = new Counter({
    name: 'hard_shoulder_refusals_total',
    help: 'HTTP requests refused, by reason.',
    labelNames: ['reason'],
    registers: [parts.metrics],
  });

  function refuse(c: Call, { reason, message }: Refused): Response {
    refusals.inc({ reason });
    if (api.REFUSALS[reason] === 422) parts.log.info({ event: 'score-refused', reason });
    return c.json({ reason, message } satisfies api.Refusal, api.REFUSALS[reason]);
  }

  // The secret travels in a header, never a cookie, so another site can act only for a rider whose secret it has.
  const app = new Hono<Env>().use(
    '/api/*',
    cors({ allowHeaders: ['Authorization', 'Content-Type'], maxAge: PREFLIGHT_SECONDS }),
    async (c, next) => {
      c.header('Cache-Control', 'no-store');
      await spend(parts.gate, c, 'request');
      await next();
    },
  );
  for (const [route, handle] of Object.entries(handlersOf(parts))) {
    const [method, path] = route.split(' ');
    app.on(method, path, async (c) => c.json(await handle(c)));
  }
  return app
    .all('/api/*', (c) => refuse(c, new Refused('not-found')))
    .onError((error, c) => {
      if (error instanceof Refused) return refuse(c, error);
      parts.log.error({ event: 'request-failed', path: c.req.path, error });
      return refuse(c, new Refused('unavailable'));
    });
}
