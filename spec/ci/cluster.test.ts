// Two nodes as real processes, on a real Redis and a real PostgreSQL.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { createClient } from 'redis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Seat } from '../../online/protocol/seat.ts';
import { issueTicket } from '../../online/server/board/tickets.ts';
import { BRAKE, THROTTLE } from '../../sim/controls.ts';
import { acceptAll, livePage, raceAsFriends, until, VOTE, visit } from '../online/lobby/visitor.ts';
import { startBot } from '../online/race/bot.ts';
import { rideTicket } from '../online/server/board/rides.ts';
import { call } from '../online/server/call.ts';
import { followServer, runCommand, scratchDir, serverBundle, spawnServer } from '../online/server/start.ts';
import { lineTo, type Service, startPostgres, startRedis } from './services.ts';

const SHORT_RACES = { raceLength: 150, timings: { shortestLoadMs: 0 } };
let postgres: Awaited<ReturnType<typeof startPostgres>>;
let redis: Service;
let clusters = 0;

beforeAll(async () => {
  [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([postgres.remove(), redis.remove()]));

type Node = Awaited<ReturnType<typeof spawnServer>>;
const isReady = async ({ url }: Node) => (await fetch(`${url}/readyz`)).ok;
const events = ({ logged }: Node) => logged.map(({ event }) => event);

/** The first node to start leads. `short` nodes run short races; the others are the command itself. */
async function startCluster(kind: 'command' | 'short', args: string[] = [], redisAt = redis.url) {
  const databaseUrl = await postgres.newDatabase();
  const redisUrl = `${redisAt}/${++clusters}`;
  const threadDir = await serverBundle();
  const options = { databaseUrl, redisUrl, threadDir, siteDir: scratchDir(), ...SHORT_RACES };
  async function startNode() {
    const node = await (kind === 'command'
      ? spawnServer(args, { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl })
      : followServer(spawn(process.execPath, ['.scripts/run.mjs', 'spec/ci/short-node.ts', JSON.stringify(options)])));
    onTestFinished(async () => void (await node.stop()));
    await until(() => isReady(node));
    return node;
  }
  async function query(text: string) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const leader = await startNode();
  const follower = await startNode();
  expect([leader, follower].map((node) => events(node).includes('lobby-opened'))).toEqual([true, false]);
  const stored = async () => (await query('select race from results order by race')).map(({ race }) => race);
  return { leader, follower, query, stored };
}

/** One address in front of the nodes, as a load balancer gives: each connection goes to the first that is up. */
async function frontOf(nodes: Node[]) {
  const front = createServer((near) => {
    const { url } = nodes.find(({ child }) => child.signalCode === null) as Node;
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const end of [near, far]) end.on('error', () => [near.destroy(), far.destroy()]);
    near.pipe(far).pipe(near);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  return `http://127.0.0.1:${(front.address() as AddressInfo).port}`;
}

async function arrive(url: string, name: string, secret?: string) {
  const visitor = await visit(url, name, secret);
  onTestFinished(() => visitor.client.disconnect());
  await visitor.sees(({ crowd }) => crowd);
  return visitor;
}

/** It waits on the grid until told to go, so that a short race lasts as long as a test needs. */
function ride(seat: Seat) {
  let controls = BRAKE;
  const bot = startBot(seat, { drive: () => controls });
  onTestFinished(bot.stop);
  return Object.assign(bot, { go: () => (controls = THROTTLE) });
}
type Bot = ReturnType<typeof ride>;

const underWay = (bots: Bot[]) => until(() => bots.every((bot) => bot.mirror?.worlds.confirmed.tick > 30));

function finish(bots: Bot[], sign: 'ending' | 'counted' = 'counted') {
  for (const bot of bots) bot.go();
  return until(() => bots.every(({ status }) => status[sign]));
}

test('people on different nodes are matched into one race, whose traffic never meets Redis', async () => {
  const { leader, follower } = await startCluster('command');
  const people = [await arrive(leader.url, 'Ann'), await arrive(follower.url, 'Bob')];
  await Promise.all(people.map((person) => person.queue({ npcs: 2 })));
  const seats = await acceptAll(people);
  expect(seats[1]).toMatchObject({ race: seats[0].race, url: seats[0].url });
  const bots = seats.map(ride);

  // A watcher and a returning rider, who both come in by the node that the race is not on.
  const [other] = [leader, follower].filter(({ url }) => url !== seats[0].url);
  const [listed] = (await livePage(await arrive(other.url, 'Cat'), 1)).races;
  await underWay(bots);
  bots[0].stop();
  const { booking } = (await arrive(other.url, 'Ann', people[0].secret)).state;
  expect(booking).toEqual(seats[0]);
  const [watcher, returned] = [ride({ url: listed.url, race: listed.race }), ride(booking as Seat)];
  await underWay([watcher, returned]);
  expect([watcher.status.welcome?.you, returned.status.welcome?.you]).toEqual([null, bots[0].status.welcome?.you]);

  const listener = await createClient({ url: redis.url }).connect();
  const kinds = new Set<string>();
  await listener.pSubscribe('*', (text) => kinds.add(JSON.parse(text).data[1].kind));
  await until(() => kinds.size >= 2);
  await sleep(1000);
  listener.destroy();
  expect([...kinds].sort()).toEqual(['pulse', 'report']);
});

test('an invite made on one node works on the other, and a ticket from one is good once on either', async () => {
  const { leader, follower, query } = await startCluster('command');
  const [host, guest] = [await arrive(follower.url, 'Ann'), await arrive(leader.url, 'Bob')];
  const { seats } = await raceAsFriends([host, guest]);
  expect(seats[1].race).toBe(seats[0].race);
  expect(guest.state.room?.members.map(({ name }) => name)).toEqual(['Ann', 'Bob']);

  // Dated an hour back with the shared key, so that the ride need not be waited for.
  const [{ ticket_key: key }] = await query('select ticket_key from server');
  const { post } = rideTicket(issueTicket(key, host.state.rider as number, Date.now() - 3_600_000));
  const replies = await Promise.all(
    [leader, follower].map(({ url }) => call(url, 'POST /api/results', host.secret, post)),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  for (const { url } of [leader, follower]) expect((await call(url, 'GET /api/board', host.secret)).you?.races).toBe(1);
});

test.each(['leader', 'follower'] as const)(
  'kill -9 of the %s stops its race alone, its riders queue again, and no counted result is lost or doubled',
  async (victim) => {
    const cluster = await startCluster('short');
    const [doomed, spared] =
      victim === 'leader' ? [cluster.leader, cluster.follower] : [cluster.follower, cluster.leader];
    const front = await frontOf([doomed, spared]);
    const rooms = [];
    for (const names of [
      ['Ann', 'Bob'],
      ['Cat', 'Dan'],
    ]) {
      const people = await Promise.all(names.map((name) => arrive(front, name)));
      rooms.push({ people, ...(await raceAsFriends(people, { npcs: 0 })) });
    }
    expect(rooms.map(({ seats }) => seats[0].url).sort()).toEqual([doomed.url, spared.url].sort());
    await finish(rooms.flatMap(({ seats }) => seats.map(ride)));

    const rematches = [];
    for (const { people } of rooms) {
      const scores = await people[0].sees(({ room, booking }) => !booking && room?.races === 1 && room.members);
      await people[1].sees(({ booking }) => !booking);
      people[0].ask({ type: 'start' });
      const seats = await Promise.all(people.map((person) => person.seat()));
      rematches.push({ people, seats, scores });
    }
    const [lost, going] = [doomed, spared].map(({ url }) => rematches.filter(({ seats }) => seats[0].url === url)[0]);
    const [lostBots, goingBots] = [lost, going].map(({ seats }) => seats.map(ride));
    await underWay([...lostBots, ...goingBots]);

    await doomed.kill('SIGKILL');
    const killedMs = performance.now();
    // What makes the page show Race stopped: the race's socket is down, and the lobby does not list its node.
    const [rider, friend] = lost.people;
    await rider.sees(
      ({ link, booking, crowd }) => link === 'open' && !booking && !crowd?.nodes.includes(lost.seats[0].node),
    );
    expect(lostBots[0].status.reconnecting).toBe(true);
    const room = await friend.sees(
      ({ link, room }) => link === 'open' && !room?.running && !room?.members.some(({ away }) => away) && room,
    );
    expect(room.members).toEqual(lost.scores);
    await rider.queue();
    console.log(`Queued again ${Math.round(performance.now() - killedMs)} ms after kill -9 of the ${victim}.`);
    const [[seat]] = await Promise.all([acceptAll([rider]), finish(goingBots)]);
    expect(seat.url).toBe(spared.url);
    expect(goingBots.map(({ status }) => status.ending)).toEqual(['over', 'over']);
    await going.people[0].sees(({ room }) => room?.races === 2);
    const finished = [...rooms, going].flatMap(({ seats }) => seats.map(({ race }) => race));
    expect((await cluster.stored()).filter((race) => race !== rider.state.called).sort()).toEqual(finished.sort());
  },
);

test.each(['Redis', 'PostgreSQL'])('restarting %s mid-race stops no race, and the results arrive', async (name) => {
  const service = name === 'Redis' ? redis : postgres;
  const { leader, follower, stored } = await startCluster('short');
  const rooms = [];
  for (const urls of [
    [leader.url, follower.url],
    [follower.url, leader.url],
  ]) {
    const people = await Promise.all(urls.map((url) => arrive(url, 'Rider')));
    rooms.push({ people, ...(await raceAsFriends(people, { npcs: 0 })) });
  }
  const waiter = await arrive(follower.url, 'Eve');
  await waiter.queue({ pool: 'people' });
  expect(rooms[0].seats[0].url).not.toBe(rooms[1].seats[0].url);
  const bots = rooms.flatMap(({ seats }) => seats.map(ride));
  await underWay(bots);

  // It stays down until the races are over, which is the hardest case.
  await service.stop();
  await finish(bots, 'ending').finally(service.start);
  expect(bots.map(({ status }) => status.ending)).toEqual(Array(4).fill('over'));
  await finish(bots);
  expect((await stored()).sort()).toEqual(rooms.flatMap(({ seats }) => seats.map(({ race }) => race)).sort());
  for (const person of rooms.flatMap(({ people }) => people)) {
    await person.sees(
      ({ link, room }) => link === 'open' && room?.races === 1 && room.members.every(({ away }) => !away),
    );
    expect(person.state.room?.members.map(({ points }) => points)).toContain(25);
  }
  const second = await arrive(leader.url, 'Fay');
  await second.queue({ pool: 'people' });
  expect(new Set((await acceptAll([waiter, second])).map(({ race }) => race)).size).toBe(1);
});

test('nodes whose connections to Redis go silent make new ones, and share a lobby again', async () => {
  const line = await lineTo(redis.url);
  const { leader, follower } = await startCluster('command', [], line.url);
  line.goSilent();
  await until(() => [leader, follower].every((node) => events(node).includes('redis-lost')));
  await until(() => [leader, follower].every(({ logged }) => logged.some(({ session }) => Number(session) > 1)));
  const people = [await arrive(leader.url, 'Ann'), await arrive(follower.url, 'Bob')];
  for (const person of people) person.ask({ type: 'queue', vote: { ...VOTE, pool: 'people' } });
  for (const person of people) await person.sees(({ queue }) => queue?.phase === 'waiting' && queue.people === 2);
});

test('a draining node gets no new races, and when the other is full players are told so', async () => {
  const { leader, follower } = await startCluster('command', ['--max-people', '2']);
  const [ann, bob, cat, dan] = await Promise.all(
    ['Ann', 'Bob', 'Cat', 'Dan'].map((name) => arrive(follower.url, name)),
  );
  const [seat] = (await raceAsFriends([ann])).seats;
  const [draining, other] = seat.url === leader.url ? [leader, follower] : [follower, leader];
  const bot = ride(seat);
  await underWay([bot]);
  draining.child.kill('SIGTERM');
  await until(async () => !(await isReady(draining)));
  for (const rider of [bob, cat]) expect((await raceAsFriends([rider])).seats[0].url).toBe(other.url);
  dan.ask({ type: 'queue', vote: VOTE });
  await dan.refused('full');
  expect(bot.status.ending).toBeNull();
  bot.client.leave();
  await until(() => draining.child.exitCode !== null);
  expect(draining.child.exitCode).toBe(0);
  expect(await (await arrive(other.url, 'Eve')).host()).toMatchObject({ races: 0 });
});

test('a node that cannot know its own address says which option gives it', async () => {
  const env = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  const { status, stderr } = await runCommand(['serve', '--port', '0', '--trust-proxy', 'loopback'], env);
  expect(status).not.toBe(0);
  expect(stderr).toContain('--node-url');
});
