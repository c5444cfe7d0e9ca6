import { expect, test } from 'vitest';
import { Workload } from '../../../online/server/race/workload.ts';
import { testRig, underWay } from './fixtures.ts';
import { setupFor } from './rig.ts';

const FULL_ROOM = setupFor(8, { npcs: 7 });

function racesTaken(maxPeople: number, people: number, npcs: number) {
  const workload = new Workload(maxPeople, () => 0);
  let races = 0;
  while (!workload.isFull()) workload.add(String(races++), setupFor(people, { npcs }));
  workload.remove('0');
  expect(workload.isFull()).toBe(false);
  return races;
}

test('NPCs count toward what a node takes on, before any race has run late', () => {
  expect([racesTaken(1000, 8, 7), racesTaken(1000, 1, 14), racesTaken(1000, 1, 29)]).toEqual([125, 250, 135]);
  expect([racesTaken(8, 8, 7), racesTaken(2000, 8, 7)]).toEqual([125, 250]);
});

test('a small host that runs late is full too', () => {
  const workload = new Workload(80, () => 8);
  expect(workload.isFull()).toBe(false);
  workload.noteLateness(1000);
  expect(workload.isFull()).toBe(true);
});

test('a few races share one beat, and many are spread over all five, however they arrive', () => {
  function racesOnEachBeat(races: number, gapMs: number) {
    const workload = new Workload(1000, () => 0);
    const beats = [0, 0, 0, 0, 0];
    for (let race = 0; race < races; race++) {
      workload.add(String(race), FULL_ROOM);
      const dueMs = workload.schedule(String(race), race * gapMs);
      expect(dueMs - race * gapMs).toSatisfy((waitMs) => waitMs >= 0 && waitMs < 50);
      beats[(dueMs % 50) / 10]++;
    }
    return beats;
  }
  for (const gapMs of [0, 137]) {
    expect(racesOnEachBeat(13, gapMs)).toEqual([13, 0, 0, 0, 0]);
    expect(racesOnEachBeat(125, gapMs)).toEqual([25, 25, 25, 25, 25]);
  }
});

test('a busy node that runs late turns races and watchers away, but not its riders, until it has caught up', async () => {
  const rig = await testRig();
  const { watch, seats } = await underWay(rig, setupFor(1));
  async function runLate() {
    for (let beat = 0; beat < 20; beat++) await rig.pass(200);
  }
  await runLate();
  expect(rig.host.isFull()).toBe(false);
  await rig.run(15_000);
  await Promise.all(Array.from({ length: 100 }, () => rig.dial(watch)));
  await runLate();
  expect([rig.host.isFull(), (await rig.dial(watch)).rebuff]).toEqual([true, 'too-many']);
  expect((await rig.dial(seats[0])).rebuff).toBe(null);
  await rig.until(() => !rig.host.isFull(), 30_000);
});
