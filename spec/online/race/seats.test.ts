import { expect, test } from 'vitest';
import { CHAT_GAP_MS } from '../../../online/protocol/race-news.ts';
import { raceSeconds } from '../../../sim/clock.ts';
import { BRAKE } from '../../../sim/controls.ts';
import { testRig, underWay } from './fixtures.ts';
import { isUnderWay, type Joined, setupFor } from './rig.ts';

const LINK = { tripMs: 60 };
const LONG_RACE = { traffic: false, length: 9000 };

const outcomes = ({ status }: Joined) => status.standings.toSorted((a, b) => a.rider - b.rider).map((s) => s.outcome);
const along = ({ mirror }: Joined, person: number) => mirror.worlds.confirmed.riders[person].bike.along;
const isBack = (bot: Joined) => isUnderWay(bot) && !bot.status.reconnecting && !bot.status.away[0];

test('F3 after half a second of silence the bike rides itself, and a reload gets the seat back', async () => {
  const rig = await testRig();
  const { bots, seats, riders } = await underWay(rig, setupFor(2, { length: 600, traffic: false }));
  bots[0].quit();
  await rig.run(200);
  expect(bots[1].status.away).toEqual([false, false]);
  await rig.run(500);
  expect(bots[1].status.away).toEqual([true, false]);
  const leftAt = along(bots[1], 0);
  await rig.run(3000);
  expect(along(bots[1], 0) - leftAt).toBeGreaterThan(50);
  expect(rig.host.heldSeats()).toContainEqual({ rider: riders[0], race: seats[0].race, token: seats[0].token });

  const reloaded = await rig.join(seats[0], { link: LINK });
  await rig.until(() => reloaded.status.counted);
  expect(reloaded.status.welcome?.you).toBe(0);
  expect(outcomes(reloaded)).toEqual(['finished', 'finished']);
  expect(rig.lines('mismatch')).toEqual([]);
});

test('F3 a half-open connection is noticed and replaced, and the seat kept', async () => {
  const rig = await testRig();
  const { bots } = await underWay(rig, setupFor(1, LONG_RACE), { link: LINK });
  bots[0].proxy.goSilent();
  await rig.run(1000);
  expect(bots[0].status.reconnecting).toBe(true);
  await rig.until(() => isBack(bots[0]), 4000);
  expect(rig.io.of('/race').sockets.size).toBe(1);
  expect(bots[0].status.ending).toBeNull();
});

test('F3 the seat is still there after a 60 s outage', async () => {
  const rig = await testRig({ stepMs: 25 });
  const { bots } = await underWay(rig, setupFor(1, LONG_RACE), { link: LINK });
  bots[0].proxy.setDown(true);
  await rig.run(60_000);
  bots[0].proxy.setDown(false);
  await rig.until(() => isBack(bots[0]), 5000);
  await rig.run(2000);
  expect(outcomes(bots[0])).toEqual(['racing']);
  expect(along(bots[0], 0)).toBeGreaterThan(1500);
  expect(rig.lines('mismatch')).toEqual([]);
});

test('F3 a seat is held for two minutes, and no longer', async () => {
  const left: number[] = [];
  const rig = await testRig({ stepMs: 500, onLeave: (_race, rider) => left.push(rider) });
  const { riders } = await rig.open(setupFor(1, LONG_RACE));
  await rig.until(() => left.length > 0);
  expect(rig.host.list()[0].seconds).toBeCloseTo(117, -0.3);
  expect([left, rig.host.heldSeats()]).toEqual([riders, []]);
  await rig.until(() => rig.records.length > 0);
  expect(rig.records[0].results[0].outcome).toBe('left');
});

test('F3 whoever is not back by the finish has left, and is told so on returning', async () => {
  const rig = await testRig({ stepMs: 25 });
  const { bots, seats } = await underWay(rig, setupFor(2, { length: 200, traffic: false }));
  bots[0].quit();
  await rig.until(() => bots[1].status.counted);
  expect(outcomes(bots[1])).toEqual(['left', 'finished']);
  expect(bots[1].status.standings[0]).toMatchObject({ rider: 1, place: 1 });
  const late = await rig.join(seats[0]);
  await rig.until(() => late.status.counted, 2000);
  expect(late.status.standings).toEqual(bots[1].status.standings);
});

test('F3 a stall at the line does not cost the finish', async () => {
  const rig = await testRig({ stepMs: 25 });
  const { bots } = await underWay(rig, setupFor(1, { length: 300, traffic: false }), { link: LINK });
  await rig.until(() => along(bots[0], 0) > 250);
  bots[0].proxy.goSilent();
  await rig.until(() => bots[0].status.counted);
  expect(outcomes(bots[0])).toEqual(['finished']);
});

test('F3 a rider holds one seat: a second tab takes it over, and a new race ends the old one', async () => {
  const rig = await testRig();
  const { bots, seats, riders } = await underWay(rig, setupFor(1));
  const second = await rig.join(seats[0]);
  await rig.run(1500);
  expect([bots[0].status.ending, isBack(second)]).toEqual(['replaced', true]);
  const next = await rig.open(setupFor(1), riders);
  await rig.run(500);
  expect(outcomes(second)).toEqual(['left']);
  expect(rig.host.heldSeats().find(({ rider }) => rider === riders[0])?.race).toBe(next.watch.race);
});

test('H8 a rider who leaves is in the standings as left, and the others race on', async () => {
  const rig = await testRig({ stepMs: 25 });
  const { bots } = await underWay(rig, setupFor(2, { length: 300, traffic: false }));
  bots[0].client.leave();
  await rig.until(() => bots[1].status.counted);
  expect(outcomes(bots[1])).toEqual(['left', 'finished']);
  expect(rig.records[0].results.map(({ outcome }) => outcome)).toEqual(['finished', 'left']);
});

test('G1 a connected rider who goes nowhere for 45 s is removed, and told', async () => {
  const rig = await testRig({ stepMs: 50 });
  const { bots } = await underWay(rig, setupFor(2, LONG_RACE), { drive: () => BRAKE });
  await rig.until(() => bots[0].status.removed);
  expect(raceSeconds(bots[0].mirror.worlds.confirmed.tick)).toBeCloseTo(45, 0);
  await rig.run(500);
  expect([bots[0].status.removed, bots[1].status.removed]).toEqual(['idle', null]);
  expect(outcomes(bots[1])).toEqual(['left', 'racing']);
});

test('N15 stopping the host stops the race for riders and watchers, and stores nothing', async () => {
  const endings: unknown[] = [];
  const rig = await testRig({ onEnd: (_race, standings) => endings.push(standings) });
  const { bots, watch } = await underWay(rig, setupFor(1));
  const watcher = await rig.join(watch);
  await rig.until(() => isUnderWay(watcher));
  await rig.host.stop();
  await rig.run(100);
  expect([bots[0].status.ending, watcher.status.ending]).toEqual(['stopped', 'stopped']);
  expect([endings, rig.records]).toEqual([[null], []]);
});

test('a draining host takes no race, and waits for the last one to be stored', async () => {
  const rig = await testRig({ stepMs: 25, maxPeople: 8 });
  await underWay(rig, setupFor(1, { length: 200 }));
  expect([rig.host.isFull(7), rig.host.isFull(8)]).toEqual([false, true]);
  let storedByThen: number | undefined;
  rig.host.drain().then(() => {
    storedByThen = rig.records.length;
  });
  expect(rig.host.isFull(1)).toBe(true);
  await rig.until(() => storedByThen !== undefined);
  expect(storedByThen).toBe(1);
});

test('N7 a line reaches riders and watchers, one every 1.5 s', async () => {
  const rig = await testRig();
  const { bots, watch } = await underWay(rig, setupFor(2));
  const watcher = await rig.join(watch);
  await rig.until(() => isUnderWay(watcher));
  for (const line of [3, 4]) bots[1].client.say(line);
  watcher.client.say(0);
  await rig.run(CHAT_GAP_MS);
  for (const line of [8, 5]) bots[1].client.say(line);
  await rig.run(100);
  for (const { said } of [...bots, watcher]) expect(said.join(' ')).toBe('1,3 1,5');
});
