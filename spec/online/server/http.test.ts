import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createGate, LIMITS } from '../../../online/server/gate.ts';
import { createLog } from '../../../online/server/log.ts';
import { DEFAULT_OPTIONS } from '../../../online/server/options.ts';
import { call, signUp } from './call.ts';
import { memoryStore, newSecret, scratchDir, startTestServer, type TestServer } from './start.ts';
import { raceOf } from './store/races.ts';

const PAGE = '<!doctype html><title>Game</title>';
let server: TestServer;

beforeAll(async () => {
  const siteDir = join(scratchDir(), 'site');
  mkdirSync(join(siteDir, 'assets'), { recursive: true });
  writeFileSync(join(siteDir, '../private.txt'), 'private');
  for (const [name, text] of Object.entries({ 'index.html': PAGE, 'sw.js': '// sw', 'assets/a-1x.js': '// a' })) {
    writeFileSync(join(siteDir, name), text);
    writeFileSync(join(siteDir, `${name}.br`), brotliCompressSync(text));
    writeFileSync(join(siteDir, `${name}.gz`), gzipSync(text));
  }
  server = await startTestServer({ siteDir });
});
afterAll(() => server.stop());

const get = (path: string, headers = {}) => fetch(server.url + path, { headers });

test.each(['/', '/?room=ABC', '/live', '/leaderboard', '/live/'])(
  '%s is the app, under a content policy',
  async (path) => {
    const reply = await get(path);
    expect(await reply.text()).toBe(PAGE);
    expect(reply.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(reply.headers.get('cache-control')).toBe('no-cache');
  },
);

test('a file comes precompressed as the browser allows, and a hashed one is cached for good', async () => {
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['identity', null],
  ]) {
    const reply = await get('/assets/a-1x.js', { 'Accept-Encoding': accepted });
    expect([reply.headers.get('content-encoding'), await reply.text()]).toEqual([sent, '// a']);
    expect(reply.headers.get('cache-control')).toContain('immutable');
    expect(reply.headers.get('content-type')).toContain('text/javascript');
  }
  expect(await (await get('/assets/a-1x.js', { Range: 'bytes=999-' })).text()).toBe('// a');
  const worker = await get('/sw.js');
  expect(worker.headers.get('cache-control')).toBe('no-cache');
  expect((await get('/sw.js', { 'If-None-Match': worker.headers.get('etag') })).status).toBe(304);
});

test.each(['/assets/old.js', '/..%2fprivate.txt', '/assets/%2e%2e%2f%2e%2e%2fprivate.txt', '/%', '/%00', '/metrics'])(
  '%s is not found, and that is not cached',
  async (path) => {
    const reply = await get(path);
    expect([reply.status, reply.headers.get('cache-control')]).toEqual([404, 'no-cache']);
  },
);

test('A1 lets a static copy on another origin call the API, and read its refusals', async () => {
  const origin = { Origin: 'https://pages.example' };
  const preflight = await fetch(`${server.url}/api/rider`, {
    method: 'OPTIONS',
    headers: { ...origin, 'Access-Control-Request-Method': 'PUT' },
  });
  expect(preflight.headers.get('access-control-allow-methods')).toContain('PUT');
  expect(preflight.headers.get('access-control-allow-headers')).toContain('Authorization');
  for (const path of ['/api/server', '/api/board?page=0', '/api/nothing']) {
    const { headers } = await get(path, origin);
    expect([headers.get('access-control-allow-origin'), headers.get('cache-control')]).toEqual(['*', 'no-store']);
  }
});

test('a bad request is told what was wrong with it', async () => {
  const { url } = server;
  expect(await call(url, 'GET /api/board', null, { period: 'year' })).toMatchObject({
    status: 400,
    message: expect.stringMatching(/period.*"day" \| "week" \| "all"/),
  });
  expect((await call(url, 'GET /api/daily', null, { date: '2027-02-30' })).message).toContain('YYYY-MM-DD');
  expect((await call(url, 'PUT /api/rider', 'short')).message).toContain('Bearer');
  expect((await call(url, 'POST /api/tickets', newSecret())).reason).toBe('unknown-rider');
  const garbled = await fetch(`${url}/api/usage`, { method: 'POST', body: '{' });
  expect(await garbled.json()).toEqual({ reason: 'malformed', message: 'The body is not JSON.' });
});

test('A9 takes only the named counts, and lets a rider erase themselves', async () => {
  const { url, store } = server;
  expect((await call(url, 'POST /api/usage', null, { 'races-started': 2 })).counted).toBe(true);
  expect((await call(url, 'POST /api/usage', null, { 'my-name': 1 })).reason).toBe('malformed');
  expect(await store.usage()).toMatchObject([{ name: 'races-started', total: 2 }]);

  const secret = await signUp(url, 'Leaving');
  await store.recordRace(raceOf([[await call(url, 'PUT /api/rider', secret), 1]]));
  expect((await call(url, 'GET /api/board', secret)).you).toMatchObject({ name: 'Leaving', rank: 1 });
  for (const _twice of [1, 2]) expect((await call(url, 'DELETE /api/rider', secret)).erased).toBe(true);
  expect(await call(url, 'GET /api/board', secret)).toMatchObject({ riders: 0, you: null });
});

test('L1 takes a place from a trusted proxy alone, and otherwise lets the rider pick a country', async () => {
  const headers = { 'X-Country': 'br', 'X-City': 'S%C3%A3o Paulo' };
  const signIn = (url: string) => call(url, 'PUT /api/rider', newSecret(), { country: ' nz ' }, headers);
  expect(await signIn(server.url)).toMatchObject({ country: 'NZ', city: null });

  const named = { countryHeader: 'x-country', cityHeader: 'x-city' };
  const proxied = await startTestServer({ ...named, trustProxy: ['loopback'] });
  onTestFinished(proxied.stop);
  expect(await signIn(proxied.url)).toMatchObject({ country: 'BR', city: 'São Paulo' });

  const gate = createGate(proxied.store, { ...DEFAULT_OPTIONS, ...named, trustProxy: ['127.0.0.9'] });
  expect(await gate.signIn(from('127.0.0.1', { 'x-country': 'BR' }), newSecret(), {})).toMatchObject({ country: null });
});

function from(remoteAddress: string, headers = {}) {
  return { socket: { remoteAddress }, headers } as IncomingMessage;
}

test('a forwarded address is believed only from a configured proxy, and an IPv6 /64 is one address', async () => {
  const store = await memoryStore();
  const forwarded = from('::ffff:127.0.0.1', { 'x-forwarded-for': '192.0.2.1, 192.0.2.7' });
  expect(createGate(store, DEFAULT_OPTIONS).addressOf(forwarded)).toBe('127.0.0.1');
  const { addressOf } = createGate(store, { ...DEFAULT_OPTIONS, trustProxy: ['loopback'] });
  expect(addressOf(forwarded)).toBe('192.0.2.7');
  expect(addressOf(from('2001:db8::1'))).toBe(addressOf(from('2001:0DB8:0:0:ffff:1:2:3')));
  expect(addressOf(from('2001:db8::1'))).not.toBe(addressOf(from('2001:db8:0:1::1')));
});

test('an address may make a school of riders and no more, and those made still get in', async () => {
  const gate = createGate(await memoryStore(), DEFAULT_OPTIONS);
  const secrets = Array.from({ length: LIMITS['new-rider'].points }, newSecret);
  for (const secret of secrets) expect(await gate.signIn(from('192.0.2.1'), secret, {})).not.toBeNull();
  expect(await gate.signIn(from('192.0.2.1'), newSecret(), {})).toBeNull();
  expect(await gate.signIn(from('192.0.2.1'), secrets[0], {})).toMatchObject({ number: 1 });
  expect(await gate.signIn(from('192.0.2.2'), newSecret(), {})).not.toBeNull();
});

test('N14 logs one JSON line an event, with no secret or address', () => {
  const lines: string[] = [];
  const error = Object.assign(new Error('lost'), { client: { password: 'hunter2' } });
  createLog('info', { write: (line) => void lines.push(line) }).info({
    event: 'joined',
    name: 'two\nlines',
    secret: 'hunter2',
    seat: { token: 'hunter2', address: 'hunter2' },
    error,
  });
  expect(lines.join().trim()).not.toMatch(/hunter2|\n/);
  expect(JSON.parse(lines[0])).toMatchObject({ event: 'joined', name: 'two\nlines', error: { message: 'lost' } });
});

test('metrics have a port of their own, and a draining node is alive but not ready', async () => {
  const node = await startTestServer({ metricsPort: 0 });
  onTestFinished(node.stop);
  const scraped = await (await fetch(`http://127.0.0.1:${node.metricsPort}/metrics`)).text();
  expect(scraped).toContain('hard_shoulder_now{of="races"} 0');
  const statuses = () =>
    Promise.all(['/healthz', '/readyz'].map(async (path) => (await fetch(node.url + path)).status));
  await expect.poll(statuses, { timeout: 60_000 }).toEqual([200, 200]);
  await node.drain();
  expect(await statuses()).toEqual([200, 503]);
});
