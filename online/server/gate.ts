// Who is asking, from where, and whether their address has asked too often. Addresses stay in memory.

import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import proxyAddr from 'proxy-addr';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { Country } from '../protocol/api.ts';
import type { ServerOptions } from './options.ts';
import type { Place, Rider, RiderDetails, Store } from './store/store.ts';

/** So many `points` in `duration` seconds for one address, with room for a class of forty behind it. */
export const LIMITS = {
  connection: { points: 600, duration: 60 },
  'new-rider': { points: 200, duration: 3600 },
  room: { points: 120, duration: 600 },
  'code-guess': { points: 120, duration: 600 },
  keyframe: { points: 600, duration: 60 },
  request: { points: 1200, duration: 60 },
  ticket: { points: 600, duration: 600 },
  check: { points: 400, duration: 600 },
  usage: { points: 400, duration: 600 },
} as const;
export type Limit = keyof typeof LIMITS;

const MAX_CITY_CHARACTERS = 60;
/** What proxies send for "unknown". */
const NO_COUNTRY = 'XX';

export interface Gate {
  /** The key that limits go by. Never log it. For a socket, pass `socket.request`. */
  addressOf(request: IncomingMessage): string;
  /** Spends one of the address's points, and says whether it had one. */
  allow(limit: Limit, address: string): Promise<boolean>;
  /** Whether the address has none left, without spending one. */
  isSpent(limit: Limit, address: string): Promise<boolean>;
  /** Finds or makes the rider. Null when the address has made too many. */
  signIn(request: IncomingMessage, secret: string, details: RiderDetails): Promise<Rider | null>;
}

/** One household holds a whole IPv6 /64, so that is what counts as an address. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  // Some proxies add the port.
  if (!isIPv6(plain)) return plain.replace(/:\d+$/, '');
  const [head, tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** Proxies send a city as UTF-8, some of them percent-encoded; Node reads any header as Latin-1. */
function readCity(header: string): string | null {
  const bytes = header.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const city = Buffer.from(bytes, 'latin1').toString().replace(/\p{C}/gu, '').trim();
  return [...city].slice(0, MAX_CITY_CHARACTERS).join('') || null;
}

export function createGate(
  store: Store,
  options: Pick<ServerOptions, 'trustProxy' | 'countryHeader' | 'cityHeader' | 'limitScale'>,
): Gate {
  const trusts = proxyAddr.compile(options.trustProxy);
  const limiters = Object.fromEntries(
    Object.entries(LIMITS).map(([limit, { points, duration }]) => [
      limit,
      new RateLimiterMemory({ points: Math.ceil(points * options.limitScale), duration }),
    ]),
  );

  function addressOf(request: IncomingMessage): string {
    // A socket that has closed no longer has an address.
    return networkOf(proxyAddr(request, trusts) ?? '');
  }

  function allow(limit: Limit, address: string): Promise<boolean> {
    return limiters[limit].consume(address).then(
      () => true,
      () => false,
    );
  }

  function placeOf(request: IncomingMessage, countryHeader: string): Place | undefined {
    if (!trusts(request.socket.remoteAddress ?? '', 0)) return undefined;
    const country = v.safeParse(Country, request.headers[countryHeader]);
    if (!country.success || country.output === NO_COUNTRY) return undefined;
    const city = options.cityHeader && request.headers[options.cityHeader];
    return { country: country.output, city: typeof city === 'string' ? readCity(city) : null };
  }

  return {
    addressOf,
    allow,
    async isSpent(limit: Limit, address: string): Promise<boolean> {
      return (await limiters[limit].get(address))?.remainingPoints === 0;
    },
    async signIn(request: IncomingMessage, secret: string, details: RiderDetails): Promise<Rider | null> {
      const address = addressOf(request);
      const place = options.countryHeader ? placeOf(request, options.countryHeader) : details.place;
      if (!(await store.findRider(secret)) && !(await allow('new-rider', address))) return null;
      return store.saveRider(secret, { ...details, place });
    },
  };
}
