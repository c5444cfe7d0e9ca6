// A whole race of bots over bad links, with everything that the budgets ask about written down.

import { GO_TICK, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import { lockOf, STEER_BITS, STEER_NOTCHES, steering } from '../../../sim/controls.ts';
import { eventKey, type RaceEvent } from '../../../sim/events.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { Setup } from '../../../sim/setup.ts';
import { type Driver, weave } from './bot.ts';
import { dice, type Link } from './proxy.ts';
import type { Joined, Rig } from './rig.ts';

const NEAR_M = 30;
const ON_TIME_TICKS = 3;
const CONTACT_TICKS = TICKS_PER_SECOND / 2;

/** A tilted phone is never still: this one strays a notch or back about twenty times a second. */
export function tilted(seed: number): Driver {
  const roll = dice(seed);
  let notch = 0;
  return (mirror, you) => {
    if (roll() < 1 / 3) notch = notch === 0 ? (roll() < 0.5 ? -1 : 1) : 0;
    const controls = weave(mirror, you);
    return (controls & ~STEER_BITS) | steering(lockOf(controls) + notch / STEER_NOTCHES);
  };
}

/** For each tick, every person's bike as along, across. */
type Trail = Map<number, number[]>;

function trace(trail: Trail, frame: Frame, people: number) {
  trail.set(
    frame.tick,
    frame.riders.slice(0, people).flatMap(({ bike }) => [bike.along, bike.across]),
  );
}

/** How far each frame's drawn movement is from the true movement, for people near `you` who are touching nothing. */
function slips(drawn: Trail, truth: Trail, events: RaceEvent[], you: number) {
  const touched = new Set<string>();
  for (const { kind, tick, actor, target } of events) {
    if (kind === 'swing') continue;
    for (let near = tick - CONTACT_TICKS; near < tick + CONTACT_TICKS; near++) {
      touched.add(`${actor} ${near}`).add(`${target} ${near}`);
    }
  }
  const found: number[] = [];
  for (const [tick, now] of drawn) {
    const [before, real, realBefore] = [drawn.get(tick - 1), truth.get(tick), truth.get(tick - 1)];
    if (!before || !real || !realBefore || tick < GO_TICK) continue;
    for (let at = 0; at < now.length; at += 2) {
      if (touched.has(`${at / 2} ${tick}`) || Math.abs(real[at] - real[2 * you]) > NEAR_M) continue;
      const slip = (axis: number) => now[axis] - before[axis] - (real[axis] - realBefore[axis]);
      found.push(Math.hypot(slip(at), slip(at + 1)));
    }
  }
  return found;
}

export async function skirmish(rig: Rig, setup: Setup, link: Link, driverOf: (seed: number) => Driver = () => weave) {
  const people = setup.people.length;
  const { seats, watch } = await rig.open(setup);
  const ownM: number[] = [];
  const othersM: number[] = [];
  const trails = seats.map((): Trail => new Map());
  const lateBlows = new Set<RaceEvent>();
  const truth: Trail = new Map();
  const bots: Joined[] = [];
  let snapshotBytes = 0;
  for (const [you, seat] of seats.entries()) {
    const seed = setup.seed * 8 + you;
    const bot = await rig.join(seat, {
      link,
      seed,
      drive: driverOf(seed),
      onFrame({ frame }, _steppedMs, events) {
        trace(trails[you], frame, people);
        for (const event of events)
          if (event.kind === 'blow' && frame.tick - event.tick > ON_TIME_TICKS) lateBlows.add(event);
      },
      onCorrection(movedM, { riders, tick }) {
        if (tick < GO_TICK || bot.mirror.worlds.confirmed.riders[you].outcome !== 'racing') return;
        ownM.push(movedM[you]);
        for (let other = 0; other < people; other++) {
          const isNear = Math.abs(riders[other].bike.along - riders[you].bike.along) < NEAR_M;
          if (other !== you && isNear) othersM.push(movedM[other]);
        }
      },
    });
    bots.push(bot);
  }
  const watcher = await rig.join(watch, {
    onFrame({ frame }) {
      trace(truth, frame, people);
      if (frame.tick > GO_TICK && frame.tick % 3 === 0) snapshotBytes += jsonSnapshot(frame).length;
    },
  });
  await rig.until(() => truth.size > GO_TICK);
  const startBytes = bots.map(({ proxy }) => ({ ...proxy.bytes }));
  const startMs = rig.now();
  await rig.until(() => [...bots, watcher].every(({ status }) => status.counted), 900_000);
  const seconds = (rig.now() - startMs) / 1000;
  await rig.run(500);
  for (const bot of [...bots, watcher]) bot.quit();

  const rate = (way: 'up' | 'down') =>
    bots.map(({ proxy }, you) => (proxy.bytes[way] - startBytes[you][way]) / seconds);
  const landed = new Set(watcher.events.map((event) => `${eventKey(event)} ${event.target}`));
  const blows = bots.flatMap(({ events }, you) =>
    events
      .filter(({ kind, actor }) => kind === 'blow' && actor === you)
      .map((blow) => ({
        onPerson: blow.target < people,
        undone: !landed.has(`${eventKey(blow)} ${blow.target}`),
        late: lateBlows.has(blow),
      })),
  );
  return {
    bots,
    watcher,
    seconds,
    ownM,
    othersM,
    blows,
    slipsM: trails.flatMap((trail, you) => slips(trail, truth, watcher.events, you)),
    upBytesPerSecond: rate('up'),
    downBytesPerSecond: rate('down'),
    snapshotBytesPerSecond: snapshotBytes / seconds,
  };
}

/** What the usual design would send instead, twenty times a second: every rider and the cars near the first. */
function jsonSnapshot({ tick, riders, cars }: Frame) {
  const round = (_key: string, value: unknown) => (typeof value === 'number' ? Math.round(value * 100) / 100 : value);
  const sent = {
    tick,
    riders: riders.map(({ bike: { along, across, speed, lean }, body: { condition, stamina }, attack }) => {
      return { along, across, speed, lean, condition, stamina, attack: attack.kind };
    }),
    cars: cars.filter(({ along }) => Math.abs(along - riders[0].bike.along) < 400),
  };
  return JSON.stringify(sent, round);
}
