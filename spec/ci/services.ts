// A real PostgreSQL and a real Redis, each on a free loopback port with its own empty data. Debian's `postgresql`
// and `redis-server` packages provide them.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { startProxy } from '../online/race/proxy.ts';

export interface Service {
  url: string;
  /** Keeps the port and the data for `start`. */
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Stops it and deletes its data. */
  remove(): Promise<void>;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The same service by way of a proxy, whose connections can be left open and carrying nothing. */
export async function lineTo(url: string) {
  const { port } = new URL(url);
  const proxy = await startProxy(Number(port), { tripMs: 0 }, 0, Date.now);
  const timer = setInterval(() => proxy.release(Date.now()), 2);
  onTestFinished(() => {
    clearInterval(timer);
    proxy.close();
  });
  return { url: url.replace(`:${port}`, `:${new URL(proxy.url).port}`), goSilent: proxy.goSilent };
}

async function service(url: string, dir: string, ready: RegExp, launch: () => ChildProcess): Promise<Service> {
  let child: ChildProcess | null = null;
  async function start() {
    if (child) return;
    const started = launch();
    child = started;
    await new Promise((resolve, reject) => {
      let said = '';
      const hear = (text: Buffer) => {
        said = (said + text).slice(-2000);
        if (ready.test(said)) resolve(null);
      };
      started.stdout?.on('data', hear);
      started.stderr?.on('data', hear);
      started.on('error', reject).on('exit', () => {
        child = null;
        reject(new Error(`It did not start: ${said}`));
      });
    });
  }
  async function stop() {
    // To both, this means: drop every client and shut down now.
    if (child?.kill('SIGINT')) await once(child, 'exit');
  }
  await start();
  return {
    url,
    start,
    stop,
    restart: () => stop().then(start),
    remove: () => stop().then(() => rmSync(dir, { recursive: true, force: true })),
  };
}

export async function startRedis() {
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), 'hard-shoulder-redis-'));
  return service(`redis://127.0.0.1:${port}`, dir, /Ready to accept connections/, () =>
    spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', dir]),
  );
}

/** PostgreSQL refuses to run as root, so root runs it as the package's own user. */
function postgresUser() {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : null;
}

export async function startPostgres() {
  const newest = Math.max(...readdirSync('/usr/lib/postgresql').map(Number));
  const bin = `/usr/lib/postgresql/${newest}/bin`;
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), 'hard-shoulder-postgres-'));
  const user = postgresUser();
  if (user) chownSync(dir, user.uid, user.gid);
  const options = { ...user, cwd: dir, env: { LC_ALL: 'C.UTF-8' } };
  execFileSync(`${bin}/initdb`, ['-D', dir, '-U', 'rider', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const address = `postgres://rider@127.0.0.1:${port}`;
  const postgres = await service(`${address}/postgres`, dir, /ready to accept connections/, () =>
    spawn(`${bin}/postgres`, ['-D', dir, '-p', `${port}`, '-h', '127.0.0.1', '-k', ''], options),
  );

  let databases = 0;
  /** Another empty database. It sorts text as English does, like most hosted ones, rather than by bytes. */
  async function newDatabase() {
    const name = `game${++databases}`;
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(`create database ${name} template template0 locale_provider icu icu_locale 'en-US'`);
    await client.end();
    return `${address}/${name}`;
  }
  return { ...postgres, newDatabase };
}
