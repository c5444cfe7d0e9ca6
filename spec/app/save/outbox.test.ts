// Tickets and the outbox against a real server, whose clock and whose network the tests control.
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { MAX_BODY_BYTES, pointsFor } from '../../../online/protocol/api.ts';
import { DAY_MS } from '../../../online/protocol/daily.ts';
import { writeInputs } from '../../../online/protocol/inputs.ts';
import { Refused } from '../../../online/server/board/refused.ts';
import { bundled } from '../../bundled.ts';
import { signUp } from '../../online/server/call.ts';
import { startTestServer } from '../../online/server/start.ts';
import { openPage } from './device.ts';

const A_WHILE_MS = 900_000;
const { fetch: send } = globalThis;
// A store may stop listening after its test has ended.
Object.assign(globalThis, { addEventListener() {}, removeEventListener() {} });

let server;
let rides;
let aheadMs = 0;

beforeAll(async () => {
  server = await startTestServer({}, () => Date.now() + aheadMs);
  rides = await bundled('spec/online/server/board/rides.ts');
});
beforeEach(() => {
  aheadMs = 0;
  vi.stubGlobal('navigator', { onLine: true });
});
afterAll(() => server.stop());

async function openGame(device?) {
  const page = {
    ...(await openPage(device, `${server.url}/`)),
    ...(await import('../../../app/save/server.ts')),
    ...(await import('../../../app/save/api.ts')),
    ...(await import('../../../app/save/tickets.ts')),
    ...(await import('../../../app/save/outbox.ts')),
  };
  await Promise.all([page.loadTicket(), page.checkServer()]);
  return page;
}

async function rideWithTicket(page) {
  await page.topUpTicket();
  const { setup, pass } = page.arcadeRide();
  const ridden = rides.rideTicket({ ticket: pass.ticket, seed: setup.seed });
  async function enter(id, changes = {}, secret = pass.secret) {
    await page.enter(id, setup, { secret, ticketed: { ...ridden.post, ...changes } });
    await page.sendEntries();
    return page.$fates.get()[id];
  }
  return { ...ridden, enter, you: async () => (await page.askApi('GET /api/board', pass.secret, {})).you };
}

test('L2 a ticket is fetched ahead, survives a reload, and is spent once, on the default grid only', async () => {
  const first = await openGame();
  expect(first.arcadeRide().pass).toBeUndefined();
  await first.topUpTicket();
  const [held] = await first.all('ticket');

  const page = await openGame(first.device);
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('No network')));
  expect(page.arcadeRide({ npcs: 7 }).pass).toBeUndefined();
  const later = vi.spyOn(Date, 'now').mockReturnValue(held.at + DAY_MS);
  expect(page.arcadeRide().pass).toBeUndefined();
  later.mockRestore();
  expect(page.arcadeRide()).toMatchObject({ setup: { seed: held.seed }, pass: { ticket: held.ticket } });
  await page.topUpTicket();
  expect(page.arcadeRide().pass).toBeUndefined();
  expect(await page.all('ticket')).toEqual([]);
});

test('L2 a result outlasts no network, a busy server, a lost reply and a reload, and counts once', async () => {
  const first = await openGame();
  const { own, enter, you } = await rideWithTicket(first);
  aheadMs = A_WHILE_MS;
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('No network')));
  expect((await enter('ride')).state).toBe('waiting');
  for (const answer of [
    () => Response.json({ reason: 'busy', message: 'Busy.' }, { status: 503 }),
    () => new Response('<h1>Sign in to this Wi-Fi</h1>'),
    (...request) => send(...request).then(() => Promise.reject(new TypeError('The reply was lost'))),
  ]) {
    vi.stubGlobal('fetch', (url, request) => (url.pathname === '/api/results' ? answer : send)(url, request));
    await first.sendEntries();
    expect(first.$fates.get().ride.state).toBe('waiting');
  }
  first.$server.set('none');
  vi.stubGlobal('fetch', send);
  expect(await you()).toMatchObject({ races: 1 });

  const page = await openGame(first.device);
  await page.sendEntries();
  const points = pointsFor(own.outcome, own.place);
  expect(page.$fates.get().ride).toMatchObject({ state: 'counted', result: { outcome: own.outcome, points } });
  expect(await page.all('entry')).toEqual([]);
  expect(await you()).toMatchObject({ races: 1, points });
});

test('L2 each refusal is kept for the player in its own words, and holds up no other result', async () => {
  const page = await openGame();
  const { inputs, post, enter } = await rideWithTicket(page);
  await enter('too-soon');
  aheadMs = A_WHILE_MS;
  await enter('forged-ticket', { ticket: `${post.ticket}x` });
  await enter('other-riders-ticket', {}, await signUp(server.url, 'Thief'));
  await enter('unfinished', { inputs: writeInputs(inputs.slice(0, 300)) });
  await enter('other-rules', { rules: post.rules + 1 });
  await enter('oversized', { inputs: 'A'.repeat(MAX_BODY_BYTES) });
  aheadMs = DAY_MS + 1000;
  await enter('expired-ticket');
  aheadMs = A_WHILE_MS;
  expect((await enter('honest')).state).toBe('counted');
  await enter('reused-ticket', { level: 2 });

  const kept = await (await openGame(page.device)).all('entry');
  expect(kept).toHaveLength(8);
  for (const { id, refusal } of kept) expect(refusal).toBe(new Refused(id).message);
});
