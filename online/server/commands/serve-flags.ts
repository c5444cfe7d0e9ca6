// The options of `hard-shoulder serve`, and what each may be.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import proxyAddr from 'proxy-addr';
import { causeOf, Fault } from '../fault.ts';
import { LOG_LEVELS, type LogLevel } from '../log.ts';
import { DEFAULT_OPTIONS, type ServerOptions } from '../options.ts';
import { DATA_FLAGS, type Flag, type Given, readData, refuse, serviceUrl, wholeNumber } from './flags.ts';

const LAST_PORT = 65_535;
const A_DAY_S = 86_400;
const PLENTY = 1_000_000;
const { port, host, maxPeople, drainSeconds, limitScale, metricsHost } = DEFAULT_OPTIONS;

export const SERVE_FLAGS: Record<string, Flag> = {
  port: { takes: 'number', env: 'PORT', help: `The port, or 0 for any free one (${port})` },
  host: { takes: 'address', env: 'HOST', help: `The address to listen on (${host}: this machine only)` },
  lan: { help: 'Listen on the local network over HTTPS, and print a QR code' },
  'tls-cert': { takes: 'file', env: 'TLS_CERT', help: 'Speak HTTPS with this PEM certificate' },
  'tls-key': { takes: 'file', env: 'TLS_KEY', help: "The certificate's PEM key" },
  'public-url': { takes: 'url', env: 'PUBLIC_URL', help: 'The address that players open, for invites' },
  'trust-proxy': { takes: 'list', env: 'TRUST_PROXY', help: 'Proxies to believe: loopback, addresses, ranges' },
  'country-header': { takes: 'name', env: 'COUNTRY_HEADER', help: "The proxy's header for a rider's country" },
  'city-header': { takes: 'name', env: 'CITY_HEADER', help: "The proxy's header for a rider's city" },
  ...DATA_FLAGS,
  'redis-url': { takes: 'url', env: 'REDIS_URL', help: 'Share the lobby with other nodes' },
  'node-url': { takes: 'url', env: 'NODE_URL', help: 'Where players reach this very node' },
  'max-people': { takes: 'number', env: 'MAX_PEOPLE', help: `Turn new races away past this (${maxPeople})` },
  'drain-seconds': { takes: 'number', env: 'DRAIN_SECONDS', help: `How long a stop waits for races (${drainSeconds})` },
  'limit-scale': { takes: 'number', env: 'LIMIT_SCALE', help: `Multiply the per-address limits (${limitScale})` },
  'metrics-port': { takes: 'number', env: 'METRICS_PORT', help: 'Serve Prometheus metrics on this port (off)' },
  'metrics-host': { takes: 'address', env: 'METRICS_HOST', help: `The address for metrics (${metricsHost})` },
  'log-level': { takes: 'level', env: 'LOG_LEVEL', help: `${LOG_LEVELS.join(', ')} (info)` },
};

function webAddress(given: Given, flag: string): string | null {
  const address = serviceUrl(given, flag, ['https', 'http']);
  if (address === null) return null;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, '');
}

function proxies(typed: string | undefined): string[] {
  if (typed === undefined) return [];
  const list = typed.toLowerCase().split(/[\s,]+/);
  const valid = "your proxy's addresses or ranges, such as loopback or 10.0.0.0/8";
  // A count of hops, as some servers take, would be read as an address.
  if (list.some((entry) => /^\d+$/.test(entry))) refuse('--trust-proxy', typed, valid);
  try {
    proxyAddr.compile(list);
    return list;
  } catch {
    return refuse('--trust-proxy', typed, valid);
  }
}

function certificate({ 'tls-cert': certFile, 'tls-key': keyFile }: Given): ServerOptions['tls'] {
  if (!certFile || !keyFile) return null;
  try {
    const tls = { cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new Fault(`Cannot use the certificate ${certFile} with the key ${keyFile}: ${causeOf(error)}.`);
  }
}

/** Each of these is no use, or unsafe, without the other. */
const NEEDS = [
  ['tls-cert', 'tls-key'],
  ['tls-key', 'tls-cert'],
  ['country-header', 'trust-proxy'],
  ['city-header', 'country-header'],
  ['redis-url', 'database-url'],
];

export function readLogLevel({ 'log-level': typed = 'info' }: Given): LogLevel {
  return (
    LOG_LEVELS.find((level) => level === typed.toLowerCase()) ?? refuse('--log-level', typed, LOG_LEVELS.join(', '))
  );
}

export function readServeOptions(given: Given): ServerOptions {
  const named = (flag: string): string => `--${flag} (${SERVE_FLAGS[flag].env})`;
  for (const [flag, needed] of NEEDS) {
    if (given[flag] && !given[needed]) throw new Fault(`${named(flag)} needs ${named(needed)} as well.`);
  }
  return {
    ...readData(given),
    port: wholeNumber(given, 'port', 0, LAST_PORT) ?? port,
    host: given.host ?? (given.lan ? '0.0.0.0' : host),
    tls: certificate(given),
    publicUrl: webAddress(given, 'public-url'),
    nodeUrl: webAddress(given, 'node-url'),
    trustProxy: proxies(given['trust-proxy']),
    countryHeader: given['country-header']?.toLowerCase() ?? null,
    cityHeader: given['city-header']?.toLowerCase() ?? null,
    redisUrl: serviceUrl(given, 'redis-url', ['redis', 'rediss']),
    maxPeople: wholeNumber(given, 'max-people', 1, PLENTY) ?? maxPeople,
    drainSeconds: wholeNumber(given, 'drain-seconds', 0, A_DAY_S) ?? drainSeconds,
    limitScale: wholeNumber(given, 'limit-scale', 1, PLENTY) ?? limitScale,
    metricsPort: wholeNumber(given, 'metrics-port', 0, LAST_PORT) ?? null,
    metricsHost: given['metrics-host'] ?? metricsHost,
    // The bundle is one flat folder, beside the site's.
    threadDir: import.meta.dirname,
    siteDir: join(import.meta.dirname, '../site'),
  };
}
