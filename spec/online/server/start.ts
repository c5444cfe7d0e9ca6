// Servers for tests and benchmarks, on loopback: in this process, or as the real command. Neither needs a build.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { createLog } from '../../../online/server/log.ts';
import type { Pace } from '../../../online/server/online.ts';
import { DEFAULT_OPTIONS, type ServerOptions } from '../../../online/server/options.ts';
import { startServer } from '../../../online/server/server.ts';
import { openDatabase } from '../../../online/server/store/database.ts';
import { storeOn } from '../../../online/server/store/queries.ts';

const SCRATCH = resolve('.cache/servers');

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** An empty folder. Those of processes that have ended are cleared away. */
export function scratchDir() {
  mkdirSync(SCRATCH, { recursive: true });
  for (const name of readdirSync(SCRATCH)) {
    if (!isRunning(Number.parseInt(name, 10))) rmSync(join(SCRATCH, name), { recursive: true, force: true });
  }
  return mkdtempSync(join(SCRATCH, `${process.pid}-`));
}

let built: Promise<string> | undefined;

/** The folder of the command and its threads, bundled from today's source, with the built site beside it. */
export function serverBundle() {
  built ??= (async () => {
    const dir = scratchDir();
    const { buildServer } = await import(pathToFileURL(resolve('.scripts/server.mjs')).href);
    await buildServer(join(dir, 'server'));
    if (existsSync('dist/site')) symlinkSync(resolve('dist/site'), join(dir, 'site'), 'junction');
    else mkdirSync(join(dir, 'site'));
    return join(dir, 'server');
  })();
  return built;
}

export function newSecret() {
  return randomBytes(24).toString('base64url');
}

/** The real queries on an empty database, with no thread. */
export async function memoryStore() {
  return storeOn(await openDatabase({ file: ':memory:' }));
}

export type LogLine = { event: string } & Record<string, unknown>;

/** `logged` fills with the log's lines. `now` is the clock of tickets and boards. */
export async function startTestServer(overrides: Partial<ServerOptions & Pace> = {}, now = Date.now) {
  const logged: LogLine[] = [];
  const log = createLog('debug', { write: (line) => void logged.push(JSON.parse(line)) });
  const threadDir = await serverBundle();
  const siteDir = join(threadDir, '../site');
  const options = { ...DEFAULT_OPTIONS, port: 0, dataDir: scratchDir(), threadDir, siteDir, ...overrides };
  return { ...(await startServer(options, log, now)), logged, options };
}
export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** None of the developer's own settings, so that no test can reach their database. */
function environment(env: Record<string, string>) {
  return { PATH: process.env.PATH, DATA_DIR: scratchDir(), ...env };
}

export async function runCommand(args: string[], env: Record<string, string> = {}, input = '') {
  const cli = join(await serverBundle(), 'cli.js');
  return spawnSync(process.execPath, [cli, ...args], {
    env: environment(env),
    input,
    encoding: 'utf8',
    timeout: 100_000,
  });
}

/** Follows a `hard-shoulder serve` that has just been spawned, until it is listening. */
export async function followServer(child: ChildProcess) {
  const logged: LogLine[] = [];
  const exited = once(child, 'close');
  let said = '';
  createInterface(child.stdout as NodeJS.ReadableStream).on('line', (line) => {
    if (line.startsWith('{')) logged.push(JSON.parse(line));
  });
  const url = await new Promise<string>((found, failed) => {
    child.stderr?.on('data', (text) => {
      said += text;
      const address = /running at (\S+)\n/.exec(said);
      if (address) found(address[1]);
    });
    exited.then(() => failed(new Error(`The server ended: ${said}`)), failed);
  });
  /** Resolves with the exit code. */
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited.then(([code]) => code);
  };
  return { url, child, logged, said: () => said, kill, stop: () => kill('SIGKILL') };
}

/** `hard-shoulder serve` as a process, on a free port unless PORT is given. */
export async function spawnServer(args: string[] = [], env: Record<string, string> = {}) {
  const cli = join(await serverBundle(), 'cli.js');
  return followServer(spawn(process.execPath, [cli, 'serve', ...args], { env: environment({ PORT: '0', ...env }) }));
}
