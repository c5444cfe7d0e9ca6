// What checking a posted ride costs, what a flood of them does to a running race, and how soon a server is up.

import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../online/protocol/daily.ts';
import { createRace } from '../../sim/race.ts';
import { soloSetup } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { createWorld } from '../../sim/world.ts';
import { crowdOf, serverWithRace } from '../online/server/board/flood.ts';
import { rideTicket } from '../online/server/board/rides.ts';
import { call, signUp } from '../online/server/call.ts';
import { serverBundle, spawnServer, startTestServer } from '../online/server/start.ts';
import { percentile, type Row, row, timed } from './row.ts';

const RIDES = 45;
const STARTS = 5;
const FLOODS = 2;
const QUIET_MS = 5000;

function simulate(seed: number, inputs: number[]) {
  const race = createRace(soloSetup('ridge-road', 1, seed, 'Ann'));
  const world = createWorld(race);
  const [controls, events] = [[0], []];
  while (world.riders[0].outcome === 'racing') {
    controls[0] = inputs[world.tick];
    step(race, world, controls, events);
  }
}

async function checking(): Promise<Row[]> {
  let now = Date.now();
  const server = await startTestServer({}, () => now);
  const secret = await signUp(server.url, 'Ann');
  const [simulated, checked]: number[][] = [[], []];
  for (let ride = 0; ride < RIDES; ride++) {
    const ticket = await call(server.url, 'POST /api/tickets', secret);
    const { inputs, post } = rideTicket(ticket);
    now += DAY_MS / 2;
    simulated.push(await timed(() => simulate(ticket.seed, inputs)));
    checked.push(
      await timed(async () => {
        const { message } = await call(server.url, 'POST /api/results', secret, post);
        if (message) throw new Error(message);
      }),
    );
  }
  await server.stop();
  const ratios = checked.map((ms, ride) => ms / simulated[ride]);
  return [
    row('Simulating a solo race', percentile(simulated, 0.5), 'ms'),
    row('Checking it, from the post to the stored result', percentile(checked, 0.5), 'ms'),
    row('Checking the first, on a thread that has yet to start', checked[0], 'ms'),
    row('Checking against simulating', percentile(ratios, 0.5), 'times', 1.5),
  ];
}

async function flooding(): Promise<Row[]> {
  const { server, metric, stop } = await serverWithRace();
  const flood = await crowdOf(server.url);
  /** Since it was last asked. Node measures it with a 10 ms timer, and counts those 10 ms in. */
  const stallMs = async () => (await metric('nodejs_eventloop_lag_p99_seconds')) * 1000 - 10;
  await stallMs();
  await sleep(QUIET_MS);
  const quietMs = await stallMs();
  for (let wave = 0; wave < FLOODS; wave++) await flood();
  const floodedMs = await stallMs();
  await stop();
  return [
    row("Race thread's delay, undisturbed, p99", quietMs, 'ms'),
    row("Race thread's delay under a flood of rides to check, p99", floodedMs, 'ms', 17),
  ];
}

async function starting(): Promise<Row> {
  await serverBundle();
  const times: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    const startMs = performance.now();
    const server = await spawnServer();
    await fetch(`${server.url}/healthz`);
    times.push(performance.now() - startMs);
    await server.stop();
  }
  return row('Server start, on a new database, to its first answer', percentile(times, 0.5), 'ms');
}

export async function measure(): Promise<Row[]> {
  return [...(await checking()), ...(await flooding()), await starting()];
}
