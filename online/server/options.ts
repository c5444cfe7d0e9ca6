// How a server is set up. commands/serve.ts fills this in from the command line and the environment.

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  host: string;
  dataDir: string;
  /** The address that players open, for invites; with `--lan`, this machine's own. No trailing slash. */
  publicUrl: string | null;
  /** With several nodes, the address at which players reach this one. No trailing slash. */
  nodeUrl: string | null;
  /** Addresses and ranges whose forwarded headers are believed. */
  trustProxy: string[];
  /** The trusted proxy's headers that say where a rider is (L1). */
  countryHeader: string | null;
  cityHeader: string | null;
  databaseUrl: string | null;
  redisUrl: string | null;
  /** In PEM. With these the server speaks HTTPS. */
  tls: { cert: string; key: string } | null;
  /** With this many people racing, the node turns new races away. */
  maxPeople: number;
  /** How long a stop waits for running races. */
  drainSeconds: number;
  /** Multiplies every per-address limit. */
  limitScale: number;
  metricsPort: number | null;
  metricsHost: string;
  /** The built site, and the built worker threads. */
  siteDir: string;
  threadDir: string;
}

export const DEFAULT_OPTIONS: Omit<ServerOptions, 'dataDir' | 'siteDir' | 'threadDir'> = {
  port: 8080,
  host: '127.0.0.1',
  publicUrl: null,
  nodeUrl: null,
  trustProxy: [],
  countryHeader: null,
  cityHeader: null,
  databaseUrl: null,
  redisUrl: null,
  tls: null,
  maxPeople: 1000,
  drainSeconds: 300,
  limitScale: 1,
  metricsPort: null,
  metricsHost: '127.0.0.1',
};

export const EVERY_ADDRESS = ['0.0.0.0', '::'];
