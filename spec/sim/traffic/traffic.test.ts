import { expect, test } from 'vitest';
import { GO_TICK } from '../../../sim/clock.ts';
import { BRAKE, THROTTLE } from '../../../sim/controls.ts';
import { ROAD_IDS } from '../../../sim/setup.ts';
import { sortField } from '../../../sim/world.ts';
import { kmh, realRace, scene } from '../scene.ts';

test('T4 cars drive both ways at 100 to 150 km/h, one per 980 m at level 1 and one per 500 at level 5', () => {
  for (const [level, each] of [
    [1, 980],
    [5, 500],
  ]) {
    const { cars, course } = realRace({ level, road: 'red-canyon', length: 20_000 }).race;
    const onRoad = cars.filter(({ start }) => start.along < course.length);
    if (level === 1) expect(course.length / onRoad.length / each).toBeCloseTo(1, 0.6);
    expect((course.length * 2.65) / 2 / cars.length / each).toBeCloseTo(1, 0.7);
    expect(new Set(cars.flatMap(({ kind, direction }) => [kind, direction])).size).toBe(5);
    for (const { cruiseMps } of cars) expect(Math.abs(kmh(cruiseMps) - 125)).toBeLessThanOrEqual(25);
    expect(Math.min(...cars.map(({ start }) => start.along))).toBeGreaterThanOrEqual(450);
  }
});

test('T4 cars change lanes on their own side, never touch each other, and keep 150 m from the roadblock', () => {
  let changes = 0;
  for (const road of ROAD_IDS) {
    const { race, world, finish } = realRace({ road, level: 5, people: 0, npcs: 3 });
    const lines = world.cars.map(({ line }) => line);
    const faults = new Set();
    finish(() => {
      if (world.tick % 6 !== 0) return;
      for (const [index, { along, across, line }] of world.cars.entries()) {
        const { crossing, direction } = race.cars[index];
        if (crossing) continue;
        if (line !== lines[index]) changes++;
        lines[index] = line;
        if (across * direction < 1.7) faults.add(`${index} crossed the centre`);
        if (Math.abs(along - race.course.roadblock) < 150) faults.add(`${index} neared the roadblock`);
        const touches = (other) => Math.abs(other.along - along) < 4.6 && Math.abs(other.across - across) < 1.9;
        if (world.cars.slice(index + 1).some(touches)) faults.add(`${index} touched another`);
      }
    });
    expect([road, ...faults]).toEqual([road]);
  }
  expect(changes).toBeGreaterThan(50);
});

test('T5 a waiting car crawls across as a rider nears: ride on and crash, or brake and miss it', () => {
  const approach = (controls) => {
    const { race, world, me, until, all } = realRace({ road: 'orchard-valley', level: 2 });
    const index = race.cars.findIndex(({ crossing }) => crossing);
    const car = world.cars[index];
    for (const other of world.cars) if (other !== car) other.along += 50_000;
    race.course.curvature.fill(0);
    race.course.littered.fill(0);
    world.tick = GO_TICK;
    Object.assign(me.bike, { along: car.along - 400, across: 1.75 * Math.sign(car.across), speed: 70 });
    sortField(world);
    until(() => car.speed > 0);
    expect((car.along - me.bike.along) / me.bike.speed).toBeCloseTo(3, 1);
    until(
      () => all('crash').length > 0 || me.bike.along > car.along + 10,
      () => controls(me, car),
    );
    return all('crash').length;
  };
  expect(approach(() => THROTTLE)).toBe(1);
  expect(approach((me, car) => (me.bike.speed > 40 && car.speed > 0 ? BRAKE : THROTTLE))).toBe(0);
});

test('T6 a walker who is hit flies, the bike hops as on a cone, and they are up again in 10 s', () => {
  const walkers = [{ kind: 'stroller', along: 1010, across: 1.75, toAlong: 1034, toAcross: 1.75, phase: 0 }];
  const { me, until, run, all, view } = scene({
    course: { walkers },
    people: [{ speed: 20 }, { along: -100, across: -6 }],
  });
  until(() => all('pedestrian').length > 0, 0, 0);
  expect(me.bike.climb).toBeCloseTo(1.5 + 0.035 * me.bike.speed, 6);
  run(0.5, 0, 0);
  expect(view().walkers[0].pose).toBe('flying');
  expect(until(() => view().walkers[0].pose === 'walking', 0, 0)).toBeCloseTo(9.5, 1);
});

test('H3 the flagger waves 7 m ahead of the grid, drops the flag at GO, lingers 1 s, and can be run over', () => {
  const { race, me, world, until, run, view, all } = realRace({});
  const flagger = () => view().walkers[0];
  expect(flagger()).toMatchObject({ pose: 'waving', along: race.entrants[0].start.along + 7 });
  me.bike.across = 0;
  until(() => world.tick > GO_TICK);
  expect(flagger().pose).toBe('flag-down');
  run(0.95);
  expect(all('pedestrian')).toHaveLength(1);
  const spared = realRace({});
  spared.run(3, 0);
  expect(spared.until(() => spared.view().walkers[0].pose === 'walking', 0)).toBeCloseTo(1, 1);
});
