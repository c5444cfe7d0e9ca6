import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { get } from 'node:https';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readArguments } from '../../../../online/server/commands/flags.ts';
import { lanAddress, lanCertificate } from '../../../../online/server/commands/lan.ts';
import { serve } from '../../../../online/server/commands/serve.ts';
import { readServeOptions, SERVE_FLAGS } from '../../../../online/server/commands/serve-flags.ts';
import { openDatabase } from '../../../../online/server/store/database.ts';
import { storeOn } from '../../../../online/server/store/queries.ts';
import { version } from '../../../../package.json';
import { runCommand, scratchDir, spawnServer, startTestServer } from '../start.ts';
import { addRider, linesOf, raceOf } from '../store/races.ts';

const optionsOf = (line: string, env = {}) =>
  readServeOptions(readArguments('serve', serve, line.split(' ').filter(Boolean), env).given);

test('by default it serves this machine alone, and a flag beats the environment', () => {
  expect(optionsOf('', { PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    trustProxy: [],
    metricsPort: null,
  });
  expect(optionsOf('--port 90', { PORT: '80', PUBLIC_URL: ' HTTPS://Race.example/ \r' })).toMatchObject({
    port: 90,
    publicUrl: 'https://race.example',
  });
});

test.each([
  ['--port 99999', '--port cannot be "99999". Use a whole number from 0 to 65535.'],
  ['--prot 80', "Unknown option '--prot'. See: hard-shoulder serve --help"],
  ['--host=', '--host needs a value'],
  ['--public-url race.example', '--public-url must be an address that starts with https://.'],
  ['--trust-proxy true', 'such as loopback or 10.0.0.0/8'],
  ['--trust-proxy 1', 'such as loopback or 10.0.0.0/8'],
  ['--country-header x', 'needs --trust-proxy'],
  ['--redis-url redis://127.0.0.1', 'needs --database-url'],
  ['--tls-cert missing --tls-key missing', 'Cannot use the certificate missing'],
])('serve %s says %s', (line, said) => {
  expect(() => optionsOf(line)).toThrow(said);
});

test('--version and --help answer, and the manual has every option', async () => {
  expect((await runCommand(['--version'])).stdout).toBe(`${version}\n`);
  expect((await runCommand(['--help'])).stdout).toMatch(/serve .*\n.*simulate /);
  const help = (await runCommand(['serve', '--help'])).stdout;
  const manual = readFileSync('online/hosting.md', 'utf8');
  for (const [flag, { env = '' }] of Object.entries(SERVE_FLAGS)) {
    for (const text of [help, manual]) expect(text).toMatch(new RegExp(`--${flag}\\b.*${env}`));
  }
});

test('simulate prints the same race each time', async () => {
  const args = 'simulate --road ridge-road --level 1 --seed 7 --npcs 15 --json'.split(' ');
  const [first, again] = [JSON.parse((await runCommand(args)).stdout), JSON.parse((await runCommand(args)).stdout)];
  expect(Object.keys(first)).toEqual(['ticks', 'hash', 'stepMicros', 'standings', 'events']);
  expect({ ...again, stepMicros: first.stepMicros }).toEqual(first);
  expect(first.standings).toHaveLength(15);
  expect(first.standings[0]).toEqual({ name: expect.any(String), outcome: 'finished', seconds: expect.any(Number) });
  for (const { outcome } of first.standings) expect(['finished', 'wrecked', 'out-of-time']).toContain(outcome);
  expect(first.events.blow).toBeGreaterThan(0);
  expect(Object.keys(first.events)).toEqual(expect.arrayContaining(['knock-off', 'crash']));
});

test.each([
  ['simulate --road moon', /^"moon" is not a road. Use one of ridge-road, .*red-canyon.\n$/],
  ['simulate --level 6', /^"6" is not a level. Use a whole number from 1 to 5.\n$/],
  ['race', /^"race" is not a command. Use serve, simulate, .*\n$/],
  ['usage', /^There is no database at .*\n$/],
])('%s fails with one line', async (line, said) => {
  expect(await runCommand(line.split(' '))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(said),
  });
});

test('N14 filters a log by event', async () => {
  const spike = '{"level":"warn","event":"lag-spike","ms":400}';
  const log = `Hard Shoulder is running\r\none-1  | ${spike}\r\n{"event":"stopped","note":"lag-spike"}\n{"cut`;
  expect((await runCommand(['logs', '--event', 'Lag-Spike'], {}, log)).stdout).toBe(`${spike}\n`);
  expect((await runCommand(['logs'], {}, log)).stdout).toMatch(/lag-spike +1\n +stopped +1/);
});

test('beside a live server: its port is refused in one line, and backup, rename and remove work', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const run = (...args: string[]) => runCommand(args, { DATA_DIR: server.options.dataDir });
  expect(await run('serve', '--port', `${server.port}`)).toMatchObject({
    status: 1,
    stderr: `Port ${server.port} is in use. Stop what is using it, or choose another with --port.\n`,
  });

  const [rude, cheat] = [await addRider(server.store, 'Rude'), await addRider(server.store, 'Cheat')];
  await server.store.recordRace(
    raceOf([
      [cheat, 1],
      [rude, 2],
    ]),
  );
  const file = join(scratchDir(), 'copy.sqlite');
  expect((await run('backup', file)).stdout).toContain('riders: 2, results: 2');
  expect((await run('backup', file)).stderr).toContain('already exists');
  expect((await run('remove', 'Cheat#1')).stderr).toBe('That number is Rude#1, so nothing was changed.\n');
  await run('remove', 'cheat#2');
  await run('rename', '1', 'Polite');
  expect(await linesOf(server.store)).toEqual(['1 Polite 18']);

  // The file alone is the whole backup.
  copyFileSync(file, `${file}.restored`);
  const restored = storeOn(await openDatabase({ file: `${file}.restored` }));
  expect(await linesOf(restored)).toEqual(['1 Cheat 25', '2 Rude 18']);
  expect(await restored.ticketKey()).toBe(await server.store.ticketKey());
  await restored.close();
});

test('--lan speaks HTTPS with a certificate that it keeps, prints a QR code, and stops cleanly', async () => {
  const dataDir = scratchDir();
  const server = await spawnServer(['--lan', '--host', '127.0.0.1'], { DATA_DIR: dataDir });
  onTestFinished(async () => void (await server.stop()));
  const ca = readFileSync(join(dataDir, 'lan.pem'), 'utf8');
  const [reply] = await once(get(`${server.url}/api/server`, { ca, agent: false }), 'response');
  expect(JSON.parse((await reply.toArray()).join('')).publicUrl).toBe(server.url);
  expect(server.said()).toContain(`Friends join at ${server.url}\n\u001b[47m`);
  expect((await lanCertificate(dataDir, '127.0.0.1')).cert).toBe(ca);
  expect((await lanCertificate(dataDir, '127.0.0.2')).cert).not.toBe(ca);

  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.logged.map(({ event }) => event).slice(-1)).toEqual(['stopped']);
  expect(existsSync(join(dataDir, 'hard-shoulder.sqlite-wal'))).toBe(false);
});

test("--lan picks the room's network over a container's", () => {
  const at = (address: string, internal = false) => [{ address, internal, family: 'IPv4' } as NetworkInterfaceInfo];
  expect(lanAddress({ lo: at('127.0.0.1', true), docker0: at('192.0.2.1'), wlan0: at('192.0.2.2') })).toBe('192.0.2.2');
  expect(() => lanAddress({ lo: at('127.0.0.1', true) })).toThrow('found no network');
});
