// The package as a stranger gets it: installed outside the checkout, with none of its development tools.

import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { call } from '../online/server/call.ts';
import { followServer, newSecret } from '../online/server/start.ts';

/** SQLite is compiled here rather than downloaded, and unoptimised, which takes a fraction of the time. */
const env = {
  ...process.env,
  NODE_ENV: undefined,
  npm_config_build_from_source: 'true',
  npm_config_audit: 'false',
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};
const run = (cwd: string, command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd, env });

function elsewhere() {
  const dir = mkdtempSync(join(tmpdir(), 'hard-shoulder-install-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

async function expectToServe(dir: string, command: string) {
  expect((await run(dir, command, '--version')).stdout).toBe(`${version}\n`);
  expect(JSON.parse((await run(dir, command, 'simulate', '--json')).stdout).standings).toHaveLength(15);
  // Nothing but a home, so that the default data folder is the one tried.
  const child = spawn(command, ['serve', '--port', '0'], { cwd: dir, env: { PATH: process.env.PATH, HOME: dir } });
  const server = await followServer(child);
  onTestFinished(async () => void (await server.stop()));

  const page = await (await fetch(server.url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] as string, server.url), {
    headers: { 'Accept-Encoding': 'br' },
  });
  expect([script.status, script.headers.get('content-encoding')]).toEqual([200, 'br']);
  expect((await fetch(`${server.url}/sw.js`)).status).toBe(200);
  expect(await call(server.url, 'PUT /api/rider', newSecret(), { name: 'Ann' })).toMatchObject({ number: 1 });
  expect(server.said()).toContain(`Data: ${dir}`);
  expect(await server.kill('SIGINT')).toBe(0);
}

test('a tarball, installed into a project, serves the game', async () => {
  const dir = elsewhere();
  await run('.', 'npm', 'pack', '--pack-destination', dir);
  await run(dir, 'npm', 'install', '--prefix', dir, join(dir, readdirSync(dir)[0]));
  expect(readdirSync(join(dir, 'node_modules'))).not.toContain('vite');
  await expectToServe(dir, join(dir, 'node_modules/.bin/hard-shoulder'));
});

test('a git URL, installed globally by npm 10, serves the game', async () => {
  const dir = elsewhere();
  await run(dir, 'npx', '--yes', 'npm@10', 'install', '--global', '--prefix', dir, `git+${pathToFileURL('.')}`);
  await expectToServe(dir, join(dir, 'bin/hard-shoulder'));
});
