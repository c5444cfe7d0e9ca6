// The real command, with a race running on it in real time.

import { spawn } from 'node:child_process';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { QUEUE_RIDES } from '../../online/server/board/checker.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { visit } from '../online/lobby/visitor.ts';
import { crowdOf, serverWithRace, until } from '../online/server/board/flood.ts';
import { scratchDir, serverBundle, spawnServer } from '../online/server/start.ts';
import { freePort, lineTo } from './services.ts';

const PATIENCE = { timeout: 60_000 };

test('L2 goes on ticking a race while a flood of rides waits to be checked', async () => {
  const { server, bot, tick, metric, stop } = await serverWithRace();
  onTestFinished(stop);
  const flood = (await crowdOf(server.url))();
  const waiting = () => metric('hard_shoulder_now{of="checks"}');
  await expect.poll(waiting, PATIENCE).toBeGreaterThan(QUEUE_RIDES / 2);
  const before = tick();
  await until(() => tick() > before + 6);
  expect(await waiting()).toBeGreaterThan(0);
  expect(bot.status.ending).toBeNull();

  const turnedAway = (await flood).filter(({ reason }) => reason === 'busy').length;
  expect(turnedAway).toBeGreaterThan(0);
  expect(turnedAway).toBeLessThanOrEqual(QUEUE_RIDES);
});

test('N15 lets a race run on after one signal, and stops it on a second', async () => {
  const { server, bot, tick, stop } = await serverWithRace();
  onTestFinished(stop);
  server.child.kill('SIGTERM');
  await expect.poll(async () => (await fetch(`${server.url}/readyz`)).status, PATIENCE).toBe(503);
  const before = tick();
  await until(() => tick() > before + 3 * TICKS_PER_SECOND);
  expect(bot.status.ending).toBeNull();

  expect(await server.kill('SIGINT')).toBe(0);
  expect(await until(() => bot.status.ending)).toBe('stopped');
  expect(bot.status.counted).toBe(false);
});

test('N15 stops a race that outlasts --drain-seconds', async () => {
  const { server, bot, stop } = await serverWithRace(['--drain-seconds', '1']);
  onTestFinished(stop);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(await until(() => bot.status.ending)).toBe('stopped');
});

test('a player who has gone silent does not hold up a stop', async () => {
  const server = await spawnServer();
  const line = await lineTo(server.url);
  const { client } = await visit(line.url);
  onTestFinished(() => client.disconnect());
  line.goSilent();
  expect(await server.kill('SIGINT')).toBe(0);
}, 28_000);

test('a full disk under the log stops neither the server nor its stopping', async () => {
  const port = await freePort();
  const args = [join(await serverBundle(), 'cli.js'), 'serve', '--port', `${port}`, '--data-dir', scratchDir()];
  const child = spawn(process.execPath, args, { env: {}, stdio: ['ignore', openSync('/dev/full', 'w'), 'ignore'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status, PATIENCE).toBe(200);
  child.kill('SIGTERM');
  await expect.poll(() => child.exitCode, PATIENCE).toBe(0);
});
