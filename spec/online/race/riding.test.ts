import { expect, test } from 'vitest';
import { BIKE_LENGTH_M, BIKE_WIDTH_M } from '../../../sim/cast.ts';
import { GO_TICK, TICK_MS } from '../../../sim/clock.ts';
import { FOOT, HAND, steering, THROTTLE } from '../../../sim/controls.ts';
import { eventKey } from '../../../sim/events.ts';
import type { Frame } from '../../../sim/frame.ts';
import { percentile } from '../../bench/row.ts';
import { weave } from './bot.ts';
import { testRig, underWay } from './fixtures.ts';
import { isUnderWay, setupFor } from './rig.ts';
import { skirmish, tilted } from './skirmish.ts';

test('N10 GO falls within a tick for riders 10, 150 and 300 ms away', async () => {
  const rig = await testRig({ stepMs: 4 });
  const goMs: number[] = [];
  const { bots } = await underWay(
    rig,
    setupFor(3),
    ...[10, 150, 300].map((tripMs, person) => ({
      link: { tripMs, jitterMs: tripMs / 10 },
      onFrame({ frame }: { frame: Frame }) {
        if (frame.tick > GO_TICK) goMs[person] ??= rig.now();
      },
    })),
  );
  expect(Math.max(...goMs) - Math.min(...goMs)).toBeLessThan(TICK_MS);
  expect(bots[0].status.cards.map(({ pingMs }) => Math.round((pingMs ?? 0) / 150))).toEqual([0, 1, 2]);
});

test('N10 loading lasts 2 s when all are ready, and 20 s when one never is', async () => {
  for (const [progress, seconds] of [
    [1, 2],
    [0.5, 20],
  ]) {
    const rig = await testRig({ stepMs: 50 });
    const { seats } = await rig.open(setupFor(2));
    const bot = await rig.join(seats[0]);
    await rig.join(seats[1], { progress });
    await rig.until(() => bot.status.started);
    expect(Math.floor(rig.now() / 1000)).toBe(seconds);
    expect(bot.status.cards.map((card) => card.progress)).toEqual([1, progress]);
  }
});

test.each([20, 300])(
  'N8 at %i ms a control shows in the next frame, and the host uses it on that tick',
  async (tripMs) => {
    const rig = await testRig({ stepMs: 8 });
    let controls = THROTTLE;
    const { bots, watch } = await underWay(rig, setupFor(1), { link: { tripMs, jitterMs: 10 }, drive: () => controls });
    const watcher = await rig.join(watch);
    await rig.run(1000);
    const { frame } = bots[0].mirror.slotted;
    const { tick } = frame;
    controls = THROTTLE | FOOT | steering(1);
    await rig.until(() => frame.tick > tick);
    controls = THROTTLE;
    expect([frame.tick, frame.riders[0].attack.kind]).toEqual([tick + 1, 'boot']);
    await rig.run(1000);
    expect(watcher.events.filter(({ kind }) => kind === 'swing').map((swing) => swing.tick)).toEqual([tick]);
  },
);

test('N8 eight bots that fight by tilt at 150 ms agree on the result, on under 750 bytes a second', async () => {
  const rig = await testRig();
  const run = await skirmish(rig, setupFor(8, { npcs: 7, length: 700 }), { tripMs: 150, jitterMs: 30 }, tilted);
  expect(run.watcher.events.filter(({ kind }) => kind === 'blow').length).toBeGreaterThan(5);
  for (const bot of run.bots) expect(bot.status.standings).toEqual(run.watcher.status.standings);
  expect(rig.lines('mismatch')).toEqual([]);
  expect(Math.max(...run.downBytesPerSecond)).toBeLessThan(750);
  expect(percentile(run.othersM, 0.95)).toBeLessThan(0.5);
});

test('N8 a correction is eased in, and no two bikes are drawn overlapping', async () => {
  const rig = await testRig({ stepMs: 8 });
  const swerves = (tick: number) => THROTTLE | steering(tick % 80 < 40 ? 0.8 : -0.8);
  let last = { tick: 0, across: 0 };
  let widestStepM = 0;
  let worstCorrectionM = 0;
  let overlaps = 0;
  await underWay(
    rig,
    setupFor(4, { traffic: false }),
    {
      link: { tripMs: 300 },
      onCorrection(movedM) {
        worstCorrectionM = Math.max(worstCorrectionM, movedM[1]);
      },
      onFrame({ frame: { tick, riders } }) {
        const { across } = riders[1].bike;
        if (tick > GO_TICK) widestStepM = Math.max(widestStepM, Math.abs(across - last.across) / (tick - last.tick));
        last = { tick, across };
        const bikes = riders.filter(({ body }) => body.condition === 'riding').map(({ bike }) => bike);
        for (const [index, a] of bikes.entries()) {
          const isIn = (b: typeof a) =>
            Math.abs(a.along - b.along) < BIKE_LENGTH_M - 0.01 && Math.abs(a.across - b.across) < BIKE_WIDTH_M - 0.01;
          overlaps += bikes.slice(0, index).filter(isIn).length;
        }
      },
    },
    { drive: ({ worlds }) => swerves(worlds.predicted.tick) },
  );
  await rig.run(6000);
  expect(worstCorrectionM).toBeGreaterThan(1);
  expect(widestStepM).toBeLessThan(worstCorrectionM / 3);
  expect(overlaps).toBe(0);
});

test('each sound plays once, though every frame is rolled back', async () => {
  const rig = await testRig();
  const { seats, watch } = await rig.open(setupFor(1, { npcs: 14, length: 900 }));
  const watcher = await rig.join(watch);
  let rollbacks = 0;
  const bot = await rig.join(seats[0], {
    link: { tripMs: 300, jitterMs: 30 },
    onCorrection: () => rollbacks++,
    drive(mirror, you) {
      mirror.worlds.stale = true;
      return weave(mirror, you);
    },
  });
  await rig.until(() => bot.status.counted);
  await rig.run(500);
  const lastTick = watcher.mirror.worlds.confirmed.tick;
  const played = bot.events.filter(({ tick }) => tick < lastTick).map(eventKey);
  expect(rollbacks).toBeGreaterThan(1000);
  expect(played.length).toBeGreaterThan(30);
  expect(played.sort()).toEqual(watcher.events.map(eventKey).sort());
});

test('a swing that is learned late is still drawn from its start', async () => {
  const rig = await testRig();
  const seen: number[] = [];
  const onFrame = ({ frame }: { frame: Frame }) => {
    const { kind, seconds } = frame.riders[1].attack;
    if (kind === 'fist') seen.push(seconds);
  };
  const drive = ({ worlds }: Parameters<typeof weave>[0]) => (worlds.predicted.tick === 300 ? HAND : 0);
  const link = { tripMs: 400 };
  await underWay(rig, setupFor(2), { link, onFrame, drive: () => 0 }, { link, drive });
  await rig.run(2000);
  expect(seen[0]).toBeLessThan(0.12);
  expect(seen.at(-1)).toBeGreaterThan(0.34);
  expect(seen.length).toBeLessThan(12);
});

test('at 300 ms with stalls, a race ends the same for everyone, and its knock-offs are never taken back', async () => {
  const rig = await testRig();
  const link = { tripMs: 300, jitterMs: 30, stalls: true };
  const { bots, watcher } = await skirmish(rig, setupFor(4, { npcs: 7, length: 1000 }), link);
  const verdicts = ({ events }: typeof watcher) =>
    events.filter(({ kind }) => ['knock-off', 'snatch', 'finish', 'bust', 'wreck'].includes(kind));
  for (const bot of bots) {
    expect(bot.status.standings).toEqual(watcher.status.standings);
    expect(verdicts(bot)).toEqual(verdicts(watcher));
  }
  expect(rig.lines('mismatch')).toEqual([]);
  expect(rig.lines('lag-spike').length).toBeGreaterThan(0);
});

test('a world that has gone wrong is noticed, logged and mended by a keyframe', async () => {
  const rig = await testRig();
  const { bots } = await underWay(rig, setupFor(1, { npcs: 3 }), { link: { tripMs: 100 } });
  bots[0].mirror.worlds.confirmed.riders[2].bike.along += 0.001;
  await rig.run(5000);
  expect(rig.lines('mismatch')).toHaveLength(1);
  expect(bots[0].mirror.parted).toBe(false);
});

test('N11 a watcher who joins late sees every tick in turn over an uneven link, and is counted', async () => {
  const rig = await testRig({ stepMs: 8 });
  const { watch } = await underWay(rig, setupFor(1, { npcs: 3 }));
  const shownMs: number[] = [];
  const link = { tripMs: 200, jitterMs: 100 };
  const watcher = await rig.join(watch, { link, onFrame: () => shownMs.push(rig.now()) });
  await rig.until(() => isUnderWay(watcher));
  await rig.run(4000);
  const gaps = shownMs.slice(-180).map((ms, at, all) => ms - (all[at - 1] ?? ms));
  expect(Math.max(...gaps)).toBeLessThanOrEqual(TICK_MS + 8);
  expect(rig.host.list()[0].watchers).toBe(1);
});
