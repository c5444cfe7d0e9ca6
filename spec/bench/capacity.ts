// What a person costs the real server, held to one core, beside a bare relay of the same messages. All on loopback.

import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GO_TICK, ticks } from '../../sim/clock.ts';
import { spawnServer } from '../online/server/start.ts';
import { gather, type LoadRider, ride } from './load/crowd.ts';
import { type Row, row } from './row.ts';

const FEW = 100;
const MANY = 1000;
const WINDOW_MS = 5000;
/** A light load is a small part of a core, and takes longer to measure steadily. */
const FEW_WINDOW_MS = 15_000;
const MOST_SETTLING_S = 20;
const WARM_TICK = GO_TICK + ticks(2);
const LONGEST_WAIT_MS = 60_000;
const ROOMS_AT_ONCE = 25;
const GRID = 15;
/** With so many seats to spare, it turns no race away even on a machine that makes it late. */
const NO_LIMIT = ['--max-people', '100000'];

/** Where there is no `taskset` the figures are still CPU time, but helper threads may use another core. */
function pin(pid: number | undefined) {
  spawnSync('taskset', ['-apc', '0', String(pid)]);
}

async function ramp<Item, Made>(items: Item[], make: (item: Item) => Promise<Made>) {
  const made: Made[] = [];
  for (let at = 0; at < items.length; at += ROOMS_AT_ONCE) {
    made.push(...(await Promise.all(items.slice(at, at + ROOMS_AT_ONCE).map(make))));
  }
  return made;
}

async function warm(riders: LoadRider[], tick: number) {
  for (let waitedMs = 0; riders.some((rider) => rider.tick() < tick); waitedMs += 100) {
    if (waitedMs > LONGEST_WAIT_MS) throw new Error('The races did not get going.');
    await sleep(100);
  }
}

/** Seconds of riding that the riders have been sent, all told. A server that falls behind gets no credit. */
function ridden(riders: LoadRider[]) {
  return riders.reduce((sum, rider) => sum + rider.tick(), 0) / ticks(1);
}

/** Something to be loaded: `add` seats more rooms, and `read` gives its counters by their Prometheus names. */
async function realServer(size: number, limits: string[]) {
  const server = await spawnServer(['--limit-scale', '100', '--metrics-port', '0', ...limits]);
  pin(server.child.pid);
  return {
    stop: server.stop,
    async add(rooms: number) {
      const parties = await ramp(Array(rooms).fill(size), (people) => gather(server.url, people, GRID - people));
      const riders = (await ramp(parties, async ({ start }) => Promise.all((await start()).map(ride)))).flat();
      for (const rider of riders) rider.ready();
      await warm(riders, WARM_TICK);
      return { riders, open: [...riders, ...parties] };
    },
    async read() {
      const port = server.logged.find(({ event }) => event === 'listening')?.metricsPort;
      const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      const lines = text.split('\n').map((line) => line.split(' '));
      return new Map(lines.map(([name, value]) => [name.replace(/^hard_shoulder_/, ''), Number(value)]));
    },
  };
}

async function bareRelay(size: number) {
  const relay = fork('.scripts/run.mjs', ['spec/bench/load/relay.ts'], { execArgv: [] });
  const [port] = await once(relay, 'message');
  let races = 0;
  pin(relay.pid);
  return {
    stop: () => relay.disconnect(),
    async add(rooms: number) {
      const seats = () => Array(size).fill({ url: `http://127.0.0.1:${port}`, race: String(races++) });
      const riders = (await ramp(Array(rooms).fill(0), () => Promise.all(seats().map(ride)))).flat();
      await warm(riders, ticks(2));
      return { riders, open: riders };
    },
    async read() {
      relay.send('cpu');
      const [{ user, system }] = await once(relay, 'message');
      return new Map([['process_cpu_seconds_total', (user + system) / 1e6]]);
    },
  };
}

async function watch({ read }, riders: LoadRider[], ms = WINDOW_MS) {
  const [before, riddenBefore] = [await read(), ridden(riders)];
  await sleep(ms);
  const [after, riddenAfter] = [await read(), ridden(riders)];
  const gain = (name: string) => after.get(name) - before.get(name);
  const buckets = [...after.keys()].filter((name) => name.startsWith('tick_lateness_ms_bucket'));
  const p99 = buckets.find((name) => gain(name) >= 0.99 * gain('tick_lateness_ms_count'));
  return {
    people: riders.length,
    cpuMs: (1000 * gain('process_cpu_seconds_total')) / (riddenAfter - riddenBefore),
    // The last bucket has no top.
    latenessMs: Number(/le="(\d+)"/.exec(p99 ?? '')?.[1] ?? (p99 && 9999)),
    megabytes: after.get('process_resident_memory_bytes') / 1e6,
  };
}

/** Until those who left have been seen off and stored: the cost has stopped falling, and nothing is being made up. */
async function settle(target, riders: LoadRider[]) {
  for (let second = 0, lastMs = Number.POSITIVE_INFINITY; second < MOST_SETTLING_S; second++) {
    const { cpuMs, latenessMs } = await watch(target, riders, 1000);
    if (Math.abs(cpuMs / lastMs - 1) < 0.15 && !(latenessMs > 250)) return;
    lastMs = cpuMs;
  }
}

/** The few are timed after the many have left, so that compiling is not counted; their memory is read before. */
async function upAndDown(target, size: number) {
  const rooms = Math.round(FEW / size);
  const open = [];
  try {
    const few = await target.add(rooms);
    open.push(...few.open);
    const megabytes = (await target.read()).get('process_resident_memory_bytes') / 1e6;
    const rest = await target.add(MANY / size - rooms);
    open.push(...rest.open);
    const crowded = await watch(target, [...few.riders, ...rest.riders]);
    for (const { stop } of open.splice(few.open.length)) stop();
    await settle(target, few.riders);
    return [{ ...(await watch(target, few.riders, FEW_WINDOW_MS)), megabytes }, crowded];
  } finally {
    for (const { stop } of open) stop();
    await target.stop();
  }
}

/** In rooms of `size`, on a grid of fifteen. Only full rooms have budgets. */
async function capacity(size: number): Promise<Row[]> {
  const served = await upAndDown(await realServer(size, NO_LIMIT), size);
  const relayed = await upAndDown(await bareRelay(size), size);
  const budget = (most: number) => (size > 1 ? most : null);
  return served.flatMap(({ people, cpuMs, latenessMs, megabytes }, load) => {
    const at = `${people} people in rooms of ${size}:`;
    return [
      row(`${at} server CPU a person`, cpuMs, 'ms/s'),
      row(`${at} baseline: bare relay CPU a person`, relayed[load].cpuMs, 'ms/s'),
      row(`${at} server over relay`, cpuMs / relayed[load].cpuMs, 'times', budget(1.5)),
      row(`${at} people to a core, at that cost`, 1000 / cpuMs, 'people'),
      row(`${at} tick lateness, p99 at most`, latenessMs, 'ms', budget(17)),
      row(`${at} resident memory`, megabytes, 'MB'),
    ];
  });
}

/** Far more work than a core can do is offered in one rush, to a server with its default limits. */
async function rush(): Promise<Row[]> {
  const server = await realServer(1, []);
  try {
    const { riders, open } = await server.add(MANY);
    // A fresh server compiles the rules during its first races, and here on the one core.
    const [first, next] = [await watch(server, riders), await watch(server, riders)];
    for (const { stop } of open) stop();
    const at = `${MANY} rooms of 1, default limits:`;
    return [
      row(`${at} let in`, first.people, 'rooms'),
      row(`${at} tick lateness, first 5 s, p99 at most`, first.latenessMs, 'ms'),
      row(`${at} tick lateness, next 5 s, p99 at most`, next.latenessMs, 'ms', 17),
    ];
  } finally {
    await server.stop();
  }
}

export async function measure(): Promise<Row[]> {
  return [...(await capacity(8)), ...(await capacity(1)), ...(await rush())];
}
