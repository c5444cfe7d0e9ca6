import { expect, test, vi } from 'vitest';
import { GO_TICK, TICK_S, ticks } from '../../../sim/clock.ts';
import { HAND, held } from '../../../sim/controls.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import { snatchable, snatchTicksLeft } from '../../../sim/fight/fight.ts';
import { createRace, type Race } from '../../../sim/race.ts';
import { botControls } from '../../../sim/rivals/bot.ts';
import { follow } from '../../../sim/rivals/pilot.ts';
import type { Setup } from '../../../sim/setup.ts';
import { isOver } from '../../../sim/standings.ts';
import { step } from '../../../sim/step.ts';
import { createWorld, type World } from '../../../sim/world.ts';
import type { Driver } from './bot.ts';
import { testRig, underWay } from './fixtures.ts';
import { setupFor } from './rig.ts';

// Everyone but the first person starts with a club, and two people start side by side.
vi.mock('../../../sim/race.ts', async (original) => {
  const real = await original<typeof import('../../../sim/race.ts')>();
  function createRace(setup: Setup) {
    const race = real.createRace(setup);
    for (const [index, racer] of race.entrants.entries()) {
      if (index > 0) racer.weapon = 'club';
      if (race.competitors === 2) racer.start = { along: -10, across: 2 + 1.4 * index };
    }
    return race;
  }
  return { ...real, createRace };
});

const REACTION_TICKS = ticks(0.25);
const snatches = (events: RaceEvent[], by: number) =>
  events.filter(({ kind, actor }) => kind === 'snatch' && actor === by);

/** Rides beside the NPCs without striking, and reaches for a weapon two ticks before it lands. */
function snatcher(race: Race, world: World) {
  const armed = snatchable(world, world.riders[0]);
  return held(botControls(race, world, 0)) | (armed && snatchTicksLeft(world, armed) === 2 ? HAND : 0);
}

test('C6 snatching from an NPC succeeds as often at 300 ms as offline', async () => {
  const rig = await testRig({ stepMs: 8 });
  const setups = [1, 2, 3, 4, 5, 6].map((seed) =>
    setupFor(1, { seed, npcs: 6, level: 3, length: 1000, traffic: false }),
  );
  const offline = setups.map((setup) => {
    const race = createRace(setup);
    const world = createWorld(race);
    const events: RaceEvent[] = [];
    while (!isOver(world)) step(race, world, [snatcher(race, world)], events);
    return snatches(events, 0).length;
  });
  const bots = [];
  for (const setup of setups) {
    const { seats } = await rig.open(setup);
    const drive: Driver = ({ race, worlds }) => snatcher(race, worlds.predicted);
    bots.push(await rig.join(seats[0], { link: { tripMs: 300, jitterMs: 30 }, drive }));
  }
  await rig.until(() => rig.records.length === setups.length);
  const total = (counts: number[]) => counts.reduce((sum, count) => sum + count);
  expect(total(offline)).toBeGreaterThan(2);
  expect(bots.map(({ events }) => snatches(events, 0).length)).toEqual(offline);
});

/** Holds a line at 25 m/s. Swings now and then if armed; if not, acts only on the picture of a quarter second ago. */
function duellist(reaches = true): Driver {
  let sawTick: number | null = null;
  return ({ race, worlds: { predicted }, slotted: { frame } }, you) => {
    const rider = predicted.riders[you];
    const { tick } = predicted;
    const ahead = predicted.riders[1 - you].bike.along - rider.bike.along;
    const riding = follow(race, predicted, rider, { ...rider.mind, line: 2 + 1.4 * you, pace: 25 + ahead });
    if (rider.fight.weapon !== 'none') return riding | (tick > GO_TICK && tick % 120 === 0 ? HAND : 0);
    const { kind, seconds } = frame.riders[1 - you].attack;
    sawTick = kind === 'club' ? (sawTick ?? tick) : null;
    const isTime = reaches && seconds >= 0.53 && seconds < 0.53 + TICK_S;
    return riding | (sawTick !== null && tick - sawTick >= REACTION_TICKS && isTime ? HAND : 0);
  };
}

test('C6 at 150 ms, a club is snatched from a person by reacting to the picture', async () => {
  const rig = await testRig({ stepMs: 8 });
  const link = { tripMs: 150, jitterMs: 30 };
  const setup = setupFor(2, { traffic: false });
  const { bots } = await underWay(rig, setup, { link, drive: duellist() }, { link, drive: duellist() });
  await rig.run(19_500);
  const { events } = bots[0];
  const swings = events.filter(({ kind, detail }) => kind === 'swing' && detail === 'club').length;
  expect(swings).toBe(10);
  expect(snatches(events, 0).length + snatches(events, 1).length).toBeGreaterThanOrEqual(9);
  const ownBlows = bots.flatMap((bot, you) => bot.events.filter(({ kind, actor }) => kind === 'blow' && actor === you));
  expect(ownBlows.filter(({ detail }) => detail === 'club').length).toBe(
    10 - snatches(events, 0).length - snatches(events, 1).length,
  );
});

test('a club that could have been snatched and was not is shown landing once, with the whole flinch', async () => {
  const rig = await testRig({ stepMs: 8 });
  const link = { tripMs: 150, jitterMs: 30 };
  const flinches: number[] = [];
  const onFrame = ({ frame }, _ms, events: RaceEvent[]) => {
    if (events.some(({ kind }) => kind === 'blow')) flinches.push(Math.abs(frame.riders[0].body.recoil));
  };
  const setup = setupFor(2, { traffic: false });
  await underWay(rig, setup, { link, drive: duellist(false) }, { link, drive: duellist(), onFrame });
  await rig.run(7500);
  expect(flinches).toEqual([1, 1, 1, 1]);
});
