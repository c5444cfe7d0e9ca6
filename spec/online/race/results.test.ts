import { expect, test } from 'vitest';
import { blankReport } from '../../../online/protocol/uplink.ts';
import { createLog } from '../../../online/server/log.ts';
import { LinkLog } from '../../../online/server/race/link-log.ts';
import type { LogLine } from '../server/start.ts';
import { testRig, underWay } from './fixtures.ts';
import { setupFor } from './rig.ts';

test('a result is stored once, before anyone is told that it counted, and a slow store stalls no race', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const rig = await testRig({ stepMs: 25, beforeRecord: () => held });
  const [short] = (await underWay(rig, setupFor(1, { length: 200 }))).bots;
  const [long] = (await underWay(rig, setupFor(1))).bots;
  await rig.until(() => short.status.ending);
  const { tick } = long.mirror.worlds.confirmed;
  await rig.run(5000);
  expect(long.mirror.worlds.confirmed.tick - tick).toBeCloseTo(300, -1);
  expect([short.status.ending, short.status.counted, rig.records]).toEqual(['over', false, []]);
  release();
  await rig.until(() => short.status.counted, 1000);
  await rig.run(1000);
  expect(rig.records).toHaveLength(1);
});

test('a result that cannot be stored is shown, logged and never said to have counted', async () => {
  const rig = await testRig({ stepMs: 25, beforeRecord: () => Promise.reject(new Error('The disk is full')) });
  rig.store.grudgesAmong = () => Promise.reject(new Error('The disk is full'));
  const { bots } = await underWay(rig, setupFor(2, { length: 200 }));
  await rig.until(() => bots[0].status.ending);
  await rig.run(2000);
  expect(bots[0].status).toMatchObject({ ending: 'over', counted: false });
  expect([rig.lines('grudges-unread').length, rig.lines('result-unstored').length]).toEqual([1, 1]);
});

test('a fault in one race stops that race alone', async () => {
  const rig = await testRig({
    onLeave() {
      throw new Error('A bug');
    },
  });
  const [unlucky] = (await underWay(rig, setupFor(1))).bots;
  const [other] = (await underWay(rig, setupFor(1))).bots;
  unlucky.client.leave();
  await rig.run(2000);
  expect([unlucky.status.ending, other.status.ending, other.status.reconnecting]).toEqual(['stopped', null, false]);
  expect(rig.lines('race-failed')).toHaveLength(1);
});

test('O3 O4 knock-offs between people are kept for their next race, where the victim is after the attacker', async () => {
  const rig = await testRig({ stepMs: 25 });
  const { bots, riders } = await underWay(rig, setupFor(6, { traffic: false, length: 9000 }));
  await rig.until(() => bots[0].status.knockOffs.flat().some((count) => count > 0), 120_000);
  for (const bot of bots) bot.client.leave();
  await rig.until(() => bots[0].status.counted);
  const { knockOffs } = bots[0].status;
  const attacker = knockOffs.findIndex((row) => row.some((count) => count > 0));
  const victim = knockOffs[attacker].findIndex((count) => count > 0);

  const { seats } = await rig.open(setupFor(2), [riders[victim], riders[attacker]]);
  const again = [await rig.join(seats[0]), await rig.join(seats[1])];
  await rig.until(() => again[1].mirror?.slotted.frame.tick > 0);
  const back = knockOffs[victim][attacker];
  expect(again[1].status.grudges).toEqual([
    [0, back],
    [knockOffs[attacker][victim], 0],
  ]);
  expect(again[1].mirror.slotted.frame.riders.slice(0, 2).map(({ status }) => status.foeHostile)).toEqual([
    back > 0,
    true,
  ]);
});

test('N14 a race logs one summary for each person, with their ping and frame times and no token', async () => {
  const rig = await testRig();
  const { bots, seats, riders } = await underWay(rig, setupFor(2, { length: 300 }), { link: { tripMs: 120 } });
  bots[0].client.noteFrameTimes(17, 48);
  await rig.until(() => bots[0].status.counted);
  const summaries = rig.lines('race-summary');
  expect(summaries.map(({ rider }) => rider)).toEqual(riders);
  expect(summaries[0]).toMatchObject({ worstFrameMs: 48, usualPingMs: expect.closeTo(120, -2) });
  expect(bots[0].status.pingMs).toBeCloseTo(120, -2);
  const told = JSON.stringify([rig.logged, bots.map(({ status }) => status), rig.host.list()]);
  for (const { token } of seats) expect(told).not.toContain(token);
});

test('N14 the host logs its own late ticks, and makes them up', async () => {
  const rig = await testRig();
  const { bots } = await underWay(rig, setupFor(1));
  const [{ seconds }] = rig.host.list();
  await rig.pass(400);
  expect(rig.lines('late-tick')).toHaveLength(1);
  expect(rig.host.list()[0].seconds - seconds).toBeCloseTo(0.4, 1);
  expect(bots[0].status.ending).toBeNull();
});

test('N14 lag spikes are logged once in 10 s, and big corrections five times a race', () => {
  const logged: LogLine[] = [];
  const log = createLog('debug', { write: (line) => void logged.push(JSON.parse(line)) });
  const link = new LinkLog(log, { race: 'r', rider: 1 }, { bigCorrections: 5 });
  const pings = [40, 40, 40, 149, 40, 200, 210, ...Array(8).fill(40), 220];
  for (const [second, pingMs] of pings.entries()) link.pinged(pingMs, second * 1000);
  expect(logged.splice(0).map(({ pingMs }) => pingMs)).toEqual([200, 220]);
  for (let metres = 9; metres < 20; metres++) link.reported({ ...blankReport(), worstCorrectionCm: metres * 100 }, 0);
  expect(logged.map(({ worstCorrectionCm }) => worstCorrectionCm)).toEqual([1100, 1200, 1300, 1400, 1500]);
});
