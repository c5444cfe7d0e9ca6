// What a person costs the real server, held to one core, beside a bare relay of the same messages. All on loopback.

import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { GO_TICK, ticks } from '../../sim/clock.ts';
import { spawnServer } from '../online/server/start.ts';
import { gather, type LoadRider, ride } from './load/crowd.ts';
import { type Row, row } from './row.ts';

const WINDOW_MS = 5000;
const WARM_TICK = GO_TICK + ticks(2);
const LONGEST_WAIT_MS = 60_000;
const ROOMS_AT_ONCE = 25;
const GRID = 15;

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

async function loadServer(rooms: number, size: number) {
  const server = await spawnServer(['--limit-scale', '100', '--max-people', '5000', '--metrics-port', '0']);
  const stops: (() => unknown)[] = [server.stop];
  async function scrape() {
    const port = server.logged.find(({ event }) => event === 'listening')?.metricsPort;
    const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    const lines = text.split('\n').map((line) => line.split(' '));
    return new Map(lines.map(([name, value]) => [name.replace(/^hard_shoulder_/, ''), Number(value)]));
  }
  try {
    pin(server.child.pid);
    const parties = await ramp(Array(rooms).fill(size), (people) => gather(server.url, people, GRID - people));
    stops.push(...parties.map(({ stop }) => stop));
    const riders = (await ramp(parties, async ({ start }) => Promise.all((await start()).map(ride)))).flat();
    stops.push(...riders.map(({ stop }) => stop));
    for (const rider of riders) rider.ready();
    await warm(riders, WARM_TICK);
    const [before, riddenBefore] = [await scrape(), ridden(riders)];
    await sleep(WINDOW_MS);
    const [after, riddenAfter] = [await scrape(), ridden(riders)];
    const gain = (name: string) => (after.get(name) ?? Number.NaN) - (before.get(name) ?? Number.NaN);
    const buckets = [...after.keys()].filter((name) => name.startsWith('tick_lateness_ms_bucket'));
    const p99 = buckets.find((name) => gain(name) >= 0.99 * gain('tick_lateness_ms_count'));
    return {
      cpuMs: (1000 * gain('process_cpu_seconds_total')) / (riddenAfter - riddenBefore),
      // The last bucket has no top.
      latenessMs: Number(/le="(\d+)"/.exec(p99 ?? '')?.[1] ?? 9999),
      megabytes: (after.get('process_resident_memory_bytes') ?? Number.NaN) / 1e6,
    };
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

async function loadRelay(rooms: number, size: number) {
  const relay = fork('.scripts/run.mjs', ['spec/bench/load/relay.ts'], { execArgv: [] });
  const riders: LoadRider[] = [];
  async function cpuMs() {
    relay.send('cpu');
    const [{ user, system }] = await once(relay, 'message');
    return (user + system) / 1000;
  }
  try {
    const [port] = await once(relay, 'message');
    pin(relay.pid);
    await ramp([...Array(rooms).keys()], async (room) => {
      const seats = Array(size).fill({ url: `http://127.0.0.1:${port}`, race: String(room) });
      riders.push(...(await Promise.all(seats.map(ride))));
    });
    await warm(riders, ticks(3));
    const [cpuBefore, riddenBefore] = [await cpuMs(), ridden(riders)];
    await sleep(WINDOW_MS);
    return ((await cpuMs()) - cpuBefore) / (ridden(riders) - riddenBefore);
  } finally {
    for (const rider of riders) rider.stop();
    relay.disconnect();
  }
}

/** About `people` people, in rooms of `size` on a grid of fifteen. Only full rooms have budgets. */
export async function capacity(people: number, size: number): Promise<Row[]> {
  const rooms = Math.round(people / size);
  const { cpuMs, latenessMs, megabytes } = await loadServer(rooms, size);
  const relayMs = await loadRelay(rooms, size);
  const at = `${rooms * size} people in rooms of ${size}:`;
  const budget = (most: number) => (size > 1 ? most : null);
  return [
    row(`${at} server CPU a person`, cpuMs, 'ms/s'),
    row(`${at} baseline: bare relay CPU a person`, relayMs, 'ms/s'),
    row(`${at} server over relay`, cpuMs / relayMs, 'times', budget(1.5)),
    row(`${at} people to a core, at that cost`, 1000 / cpuMs, 'people'),
    row(`${at} tick lateness, p99 at most`, latenessMs, 'ms', budget(17)),
    row(`${at} resident memory`, megabytes, 'MB'),
  ];
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of [8, 1]) for (const people of [100, 1000]) rows.push(...(await capacity(people, size)));
  return rows;
}
