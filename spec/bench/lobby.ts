// The lobby as it grows: Live with 200 races, and ten times the friend rooms. Clients are real, and in this process.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Rig, startLobby } from '../online/lobby/rig.ts';
import { acceptAll, livePage, PLAN, until, type Visitor } from '../online/lobby/visitor.ts';
import { percentile, type Row, row } from './row.ts';

const RACES = 200;
const PEOPLE_A_RACE = 8;
const VIEWERS = 50;
const ROOMS = [100, 1000];
const ARRIVALS_AT_ONCE = 40;
const QUIET_SECONDS = 4;
const SAMPLES = 40;
const ROOMY = { limitScale: 100, maxPeople: RACES * PEOPLE_A_RACE };

/** Server and clients together, so the server's own share is less. */
async function cpuMsPerSecond() {
  const before = process.cpuUsage();
  await sleep(QUIET_SECONDS * 1000);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / QUIET_SECONDS;
}

async function medianMs(act: (sample: number) => Promise<unknown>) {
  const spans: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const startMs = performance.now();
    await act(sample);
    spans.push(performance.now() - startMs);
  }
  return percentile(spans, 0.5);
}

/** The races stand on their loading screens, so that only the lobby's work is counted. */
async function fillRaces(lobby: Rig) {
  for (let races = 0; races < RACES; races += ARRIVALS_AT_ONCE / PEOPLE_A_RACE) {
    const people = await lobby.crowd(ARRIVALS_AT_ONCE);
    await Promise.all(people.map((person) => person.queue({ npcs: 7 })));
    await acceptAll(people);
    for (const person of people) person.client.disconnect();
  }
}

async function measureLive(): Promise<Row[]> {
  const lobby = await startLobby(ROOMY);
  try {
    await fillRaces(lobby);
    const viewers = await lobby.crowd(VIEWERS);
    const [page] = await Promise.all(viewers.map((viewer) => livePage(viewer, RACES)));
    const cpuMs = await cpuMsPerSecond();
    const { socket } = await lobby.stranger();
    const turnMs = await medianMs(
      (sample) =>
        new Promise((resolve) => {
          socket.off('notice').on('notice', ({ live }) => live?.page === sample % 2 && resolve(null));
          socket.emit('ask', { type: 'live', page: sample % 2 });
        }),
    );
    const wholeList = (JSON.stringify(page.races).length / page.races.length) * RACES;
    return [
      row('Live, 200 races of 8: a page asked for and received', turnMs, 'ms', 20),
      row('Live, 200 races of 8: to each viewer', JSON.stringify(page).length / 1000, 'kB/s', 25),
      row('Live, 200 races of 8: the whole list each second (baseline)', wholeList / 1000, 'kB/s'),
      row('Live, 200 races of 8: CPU with 50 viewers, their own included', cpuMs, 'ms/s', 100),
    ];
  } finally {
    await lobby.stop();
  }
}

async function measureRooms(): Promise<Row[]> {
  const lobby = await startLobby(ROOMY);
  const hosts: Visitor[] = [];
  const figures = [];
  try {
    for (const rooms of ROOMS) {
      while (hosts.length < rooms) {
        const arrivals = await lobby.crowd(Math.min(ARRIVALS_AT_ONCE, rooms - hosts.length));
        await Promise.all(arrivals.map((host) => host.host()));
        hosts.push(...arrivals);
      }
      await until(() => hosts[0].state.crowd?.online === rooms);
      const cpuMs = await cpuMsPerSecond();
      const changeMs = await medianMs((sample) => {
        const level = rooms === ROOMS[0] ? 2 : 3;
        hosts[sample].ask({ type: 'plan', plan: { ...PLAN, level } });
        return hosts[sample].sees(({ room }) => room?.plan.level === level);
      });
      figures.push({ rooms, cpuMs, changeMs });
    }
  } finally {
    await lobby.stop();
  }
  const [few, many] = figures;
  return [
    ...figures.flatMap(({ rooms, cpuMs, changeMs }) => [
      row(`Lobby, ${rooms} friend rooms: a host's change comes back`, changeMs, 'ms', 100),
      row(`Lobby, ${rooms} friend rooms: CPU while they wait, clients included`, cpuMs, 'ms/s'),
    ]),
    row('Lobby: CPU for ten times the rooms', many.cpuMs / few.cpuMs, 'times', 10),
  ];
}

export async function measure(): Promise<Row[]> {
  return [...(await measureLive()), ...(await measureRooms())];
}
