import { expect, test } from 'vitest';
import { GO_TICK, raceSeconds } from '../../sim/clock.ts';
import { LEAVE, THROTTLE } from '../../sim/controls.ts';
import { isPractice, readSetup, soloSetup } from '../../sim/setup.ts';
import { isOver, standings } from '../../sim/standings.ts';
import { realRace, scene, setupOf } from './scene.ts';

test('V16 nothing moves in the 3 s count, and a held throttle launches with the field', () => {
  const { world, riders, run, tick, all } = realRace({ npcs: 14 });
  const places = () => [...riders.map(({ bike }) => bike), ...world.cars].map(({ along }) => along);
  const before = places();
  run(3);
  expect([world.tick, places()]).toEqual([GO_TICK, before]);
  tick();
  expect(all('go')).toHaveLength(1);
  expect(new Set(riders.slice(0, 15).map(({ bike }) => bike.speed))).toEqual(new Set([19 / 60]));
});

test('T3 a race closes at its length over 30 m/s and 90 s more', () => {
  const { race, world, until } = realRace({ level: 1, traffic: false });
  until(() => isOver(world), 0);
  expect(raceSeconds(world.tick)).toBeCloseTo(8500 / 30 + 90, 1);
  expect(standings(race, world)[0]).toMatchObject({ outcome: 'out-of-time', seconds: null });
});

test('V14 the winner cheers, and the race runs on 2.5 s after the last person is done', () => {
  const { race, world, riders, until, view } = scene({
    length: 1200,
    people: [{ speed: 60 }, { along: -50, across: 4, speed: 60 }],
  });
  until(() => riders[1].outcome === 'finished');
  expect(view().riders.map(({ body }) => body.cheering)).toEqual([true, false]);
  expect(until(() => isOver(world))).toBe(2.5);
  expect(standings(race, world).map(({ rider, place }) => [rider, place])).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test('two who finish in one tick are placed by who crossed first, and one who leaves comes last', () => {
  const people = [
    { along: -0.1, across: 0, speed: 60 },
    { across: 3, speed: 60 },
    { along: 50, across: -3 },
  ];
  const { race, world, tick, finish } = scene({ length: 1100, people });
  tick(THROTTLE, THROTTLE, LEAVE);
  finish();
  const table = standings(race, world);
  expect(table.map(({ rider, outcome }) => `${rider} ${outcome}`)).toEqual(['1 finished', '0 finished', '2 left']);
  expect(table[1].seconds - table[0].seconds).toBeCloseTo(0.0015, 2.8);
});

test('G3 one person on a grid of fewer than four is practice, and so is any race without traffic', () => {
  const cases = [{ npcs: 2 }, { npcs: 3 }, { people: 2 }, { people: 2, npcs: 13, traffic: false }];
  expect(cases.map((changes) => isPractice(setupOf(changes)))).toEqual([true, false, false, true]);
});

test('a race can be named in any letter case, and a bad value is answered with the valid ones', () => {
  const defaults = soloSetup('gold-town', 2, 5, 'Rider');
  const read = (typed) => () => readSetup(typed, defaults);
  expect(read({ road: ' Ridge Road ', level: ' 5', npcs: '0' })()).toMatchObject({
    road: 'ridge-road',
    level: 5,
    seed: 5,
    npcs: 0,
  });
  expect(read({ road: 'moon' })).toThrow(/"moon".*ridge-road, seawall-highway, orchard-valley, gold-town, red-canyon/);
  for (const level of ['0', '6', '1.5', '', 'x']) expect(read({ level })).toThrow(/level.*1 to 5/);
  for (const seed of ['-1', '4294967296', '1e3']) expect(read({ seed })).toThrow(/seed.*0 to 4294967295/);
  expect(read({ npcs: '30' })).toThrow(/0 to 29/);
});
