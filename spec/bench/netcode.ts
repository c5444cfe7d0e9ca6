// The budgets of a shared race: eight bots that weave and fight, over real sockets through a seeded delaying proxy.
// The clock is the test's own, so these figures do not depend on the machine.

import { ROAD_IDS, type Setup } from '../../sim/setup.ts';
import type { Link } from '../online/race/proxy.ts';
import { setupFor, startRig } from '../online/race/rig.ts';
import { skirmish, tilted } from '../online/race/skirmish.ts';
import { percentile, type Row, row } from './row.ts';

const USUAL_LINK: Link = { tripMs: 150, jitterMs: 30 };
const BAD_LINK: Link = { tripMs: 300, jitterMs: 30, stalls: true };
const FIRST_SEED = 4201;

function races(count: number, more: Partial<Setup>): Setup[] {
  return Array.from({ length: count }, (_, at) =>
    setupFor(8, { road: ROAD_IDS[at % 5], seed: FIRST_SEED + at, ...more }),
  );
}

async function runAll(setups: Setup[], link: Link, driverOf?: typeof tilted) {
  const rig = await startRig();
  const runs = [];
  for (const setup of setups) runs.push(await skirmish(rig, setup, link, driverOf));
  await rig.close();
  return { runs, mismatches: rig.lines('mismatch').length };
}

async function corrections(size: string, setups: Setup[]): Promise<Row[]> {
  const { runs } = await runAll(setups, USUAL_LINK);
  const own = runs.flatMap((run) => run.ownM);
  const others = runs.flatMap((run) => run.othersM);
  const slips = runs.flatMap((run) => run.slipsM);
  const minutes = runs.reduce((sum, run) => sum + (run.seconds * run.bots.length) / 60, 0);
  const blowsOn = (onPerson: boolean, budget: number) => {
    const blows = runs.flatMap((run) => run.blows).filter((blow) => blow.onPerson === onPerson);
    const share = (fate: 'undone' | 'late') => (100 * blows.filter((blow) => blow[fate]).length) / blows.length;
    const of = `of ${blows.length} on ${onPerson ? 'people' : 'NPCs'}`;
    return [
      row(`${at} own blows undone, ${of}`, share('undone'), '%', budget),
      row(`${at} own blows shown over 50 ms late, ${of}`, share('late'), '%'),
    ];
  };
  const at = `150 ms, ${size}:`;
  return [
    row(`${at} own bike's correction, p95`, percentile(own, 0.95), 'm', 0.1),
    row(`${at} own corrections over 0.5 m`, own.filter((metres) => metres > 0.5).length / minutes, 'a minute', 1),
    row(`${at} correction of people within 30 m, p95`, percentile(others, 0.95), 'm', 0.5),
    row(`${at} drawn against true movement in a frame, p95`, percentile(slips, 0.95), 'm', 0.11),
    row(`${at} drawn against true movement in a frame, p99`, percentile(slips, 0.99), 'm'),
    ...blowsOn(true, 5),
    ...blowsOn(false, 1),
  ];
}

async function wire(): Promise<Row[]> {
  const [run] = (await runAll(races(1, { npcs: 7, length: 1500 }), USUAL_LINK, tilted)).runs;
  return [
    row('Down the wire, 8 people by tilt', Math.max(...run.downBytesPerSecond) / 1000, 'kB/s', 0.75),
    row('Down the wire, baseline: JSON snapshots at 20 Hz', run.snapshotBytesPerSecond / 1000, 'kB/s'),
    row('Up the wire, by tilt', Math.max(...run.upBytesPerSecond) / 1000, 'kB/s'),
  ];
}

async function badLink(): Promise<Row[]> {
  const { runs, mismatches } = await runAll(races(2, { npcs: 7, length: 1500 }), BAD_LINK);
  const unequal = runs.filter(
    ({ bots, watcher }) => new Set([...bots, watcher].map(({ status }) => JSON.stringify(status.standings))).size > 1,
  );
  return [
    row('300 ms with stalls: races with unequal results', unequal.length, 'races', 0),
    row('300 ms with stalls: hash mismatches', mismatches, 'mismatches', 0),
  ];
}

/** A share of blows needs several hundred of them: one race more or less would otherwise decide it. */
export async function measure(): Promise<Row[]> {
  return [
    ...(await wire()),
    ...(await corrections('level 1, 15 riders', races(10, { npcs: 7, length: 2000 }))),
    ...(await corrections('level 5, 37 riders', races(25, { level: 5, npcs: 29, length: 2000 }))),
    ...(await badLink()),
  ];
}
