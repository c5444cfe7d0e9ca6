import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MAX_BODY_BYTES, pointsFor } from '../../../../online/protocol/api.ts';
import { DAY_MS, dailySetup, dateOf } from '../../../../online/protocol/daily.ts';
import { readInputs, writeInputs } from '../../../../online/protocol/inputs.ts';
import { createChecker, QUEUE_RIDES, QUEUE_RIDES_EACH } from '../../../../online/server/board/checker.ts';
import { issueTicket } from '../../../../online/server/board/tickets.ts';
import { soloSetup } from '../../../../sim/setup.ts';
import { RULES_VERSION } from '../../../../sim/version.ts';
import { call, signUp } from '../call.ts';
import { serverBundle, startTestServer, type TestServer } from '../start.ts';
import { NOON } from '../store/races.ts';
import { rideAsBot, rideTicket } from './rides.ts';

const A_WHILE_MS = 900_000;
let server: TestServer;
let now = NOON;

beforeAll(async () => {
  server = await startTestServer({}, () => now);
});
beforeEach(() => {
  now = NOON;
});
afterAll(() => server.stop());

/** A new rider with a ticket, who has ridden it to the finish. The server picks the seed, so a bot may need two. */
async function finisher() {
  const secret = await signUp(server.url, 'Ann');
  for (let tries = 0; tries < 20; tries++) {
    const ride = rideTicket(await call(server.url, 'POST /api/tickets', secret));
    const send = (changes = {}, as = secret) => call(server.url, 'POST /api/results', as, { ...ride.post, ...changes });
    const you = async () => (await call(server.url, 'GET /api/board', secret)).you;
    if (ride.own.outcome === 'finished') return { ...ride, send, you };
  }
  throw new Error('The bot never finished.');
}

test('L2 ranks an honest ride by its own re-run, and answers a repeat alike without counting it', async () => {
  const { own, send, you } = await finisher();
  now += A_WHILE_MS;
  const points = pointsFor(own.outcome, own.place);
  const answer = { status: 200, outcome: 'finished', place: own.place, seconds: own.seconds, points };
  expect(await Promise.all([send({ place: 1, points: 999 }), send()])).toEqual([answer, answer]);
  now += 2 * DAY_MS;
  expect(await send()).toEqual(answer);
  expect(await you()).toMatchObject({ points, races: 1 });
});

test('S1 a Career set-up sent with a ride is ignored, and the ride is ranked as the Arcade race that it was', async () => {
  const { own, send } = await finisher();
  now += A_WHILE_MS;
  const career = { bike: 'halcyon', build: 'light', grudges: [] };
  const answer = await send({ career, length: 100, setup: { career, length: 100 } });
  expect(answer).toMatchObject({ status: 200, place: own.place, seconds: own.seconds });
});

test('L2 refuses each kind of bad ride with its own reason, and the ticket stays good', async () => {
  const { inputs, post, send, you } = await finisher();
  const refusals = [await send()];
  now += A_WHILE_MS;
  const [format, id, rider, seed, ...rest] = post.ticket.split('.');
  refusals.push(
    await send({ ticket: [format, id, rider, Number(seed) + 1, ...rest].join('.') }),
    await send({}, await signUp(server.url, 'Thief')),
    await send({ inputs: writeInputs(inputs.slice(0, 3000)) }),
    await send({ rules: RULES_VERSION + 1 }),
    await send({ inputs: 'A'.repeat(MAX_BODY_BYTES) }),
    await send({ inputs: 'A!' }),
  );
  expect((await send({ ticket: issueTicket('another key', Number(rider), NOON).ticket })).reason).toBe('forged-ticket');
  now = NOON + DAY_MS + 1;
  refusals.push(await send());
  expect(await you()).toBeNull();

  now = NOON + DAY_MS;
  expect((await send()).status).toBe(200);
  refusals.push(await send({ level: 2 }));
  expect(refusals.map(({ reason }) => reason)).toEqual([
    'too-soon',
    'forged-ticket',
    'other-riders-ticket',
    'unfinished',
    'other-rules',
    'oversized',
    'malformed',
    'expired-ticket',
    'reused-ticket',
  ]);
  expect(new Set(refusals.map(({ message }) => message)).size).toBe(refusals.length);
  expect(JSON.stringify(server.logged)).not.toMatch(new RegExp(`${id}|127\\.0\\.0\\.1`));
});

test('L2 turns rides away at once when the queue, or one sender, has too many waiting', async () => {
  const checker = createChecker(await serverBundle());
  const outcomes = (riders: number[]) =>
    Promise.all(
      riders.map((rider) =>
        checker.check(rider, soloSetup('ridge-road', 1, 1, 'Ann'), '').then(
          () => 'checked',
          ({ reason }) => reason,
        ),
      ),
    );
  const crowd = Array.from({ length: QUEUE_RIDES + 1 }, (_, rider) => rider);
  expect((await outcomes(crowd)).slice(-2)).toEqual(['checked', 'busy']);
  const hog = Array(QUEUE_RIDES_EACH + 1).fill(1);
  expect((await outcomes([...hog, 2])).slice(-3)).toEqual(['checked', 'busy', 'checked']);
  await checker.stop();
});

test('X3 takes a ride sent the next day once, and not after that day ends', async () => {
  const days = Array.from({ length: 10 }, (_, day) => dateOf(NOON + day * DAY_MS));
  const date = days.find((day) => rideAsBot(dailySetup(day, 'Ann')).own.outcome === 'finished') as string;
  const { inputs, own } = rideAsBot(dailySetup(date, 'Offline'));
  const secret = await signUp(server.url, 'Ann');
  const sendAt = (sinceMs: number, changes = {}) => {
    now = Date.parse(date) + sinceMs;
    return call(server.url, 'POST /api/daily', secret, {
      date,
      rules: RULES_VERSION,
      inputs: writeInputs(inputs),
      ...changes,
    });
  };
  expect((await sendAt(-1)).reason).toBe('daily-not-open');
  expect((await sendAt(10_000)).reason).toBe('too-soon');
  expect((await sendAt(DAY_MS, { inputs: 'A' })).reason).toBe('unfinished');
  expect((await sendAt(DAY_MS, { rules: 0 })).reason).toBe('other-rules');
  expect((await sendAt(2 * DAY_MS)).reason).toBe('daily-closed');

  const first = await sendAt(2 * DAY_MS - 1);
  expect(first).toMatchObject({ rank: 1, seconds: expect.closeTo(own.seconds as number, 2) });
  expect([await sendAt(2 * DAY_MS - 1), await sendAt(3 * DAY_MS)]).toEqual([first, first]);
  expect((await sendAt(3 * DAY_MS, { inputs: writeInputs([...inputs, 0]) })).reason).toBe('daily-closed');
  expect(await call(server.url, 'GET /api/daily', secret, { date })).toMatchObject({ riders: 1, you: { rank: 1 } });
  const { leader } = await call(server.url, 'GET /api/daily/leader', null, { date });
  expect([...readInputs(leader?.inputs ?? '')]).toEqual(inputs);
});
