import { expect, test } from 'vitest';
import { AWAY, GET_OFF, steering } from '../../../sim/controls.ts';
import { crash, knockOff } from '../../../sim/falls/fall.ts';
import { climb, hump, straight } from '../../../sim/road/legs.ts';
import { scene } from '../scene.ts';

function fallen(cause, options = {}) {
  const made = scene({ people: [{ speed: 70 }], ...options });
  crash(made, made.me, cause, 1);
  return made;
}

test('M2 a slide throws the rider from the seat at 2.5 m/s, further off a crest than into a rise', () => {
  expect(fallen('lowside').me.condition).toMatchObject({ height: 0.8, climb: 2.5, thrown: false });
  expect([10, 30, 70].map((speed) => fallen('obstacle', { people: [{ speed }] }).me.condition.climb)).toEqual([
    4, 6, 9,
  ]);
  const flight = (legs, along) => {
    const { until, all } = fallen('lowside', { legs, people: [{ speed: 70, along }] });
    return until(() => all('thud').length > 0);
  };
  expect(flight([], 0)).toBeCloseTo(0.73, 1);
  expect(flight([straight(100), hump()], 45)).toBeGreaterThan(1);
  expect(flight([straight(90), climb(12)], 0)).toBeLessThan(0.7);
});

test('K4 a rider tumbles 1.1 s or more, lies 0.3 s, runs at 6.5 m/s and remounts within 1.2 m', () => {
  const slow = fallen('lowside', { people: [{ speed: 3 }] });
  expect(slow.until(() => slow.me.condition.kind === 'lying')).toBeCloseTo(1.1, 1);
  const { me, until } = fallen('head-on');
  until(() => me.condition.kind === 'lying');
  expect(until(() => me.condition.kind === 'running')).toBeCloseTo(0.3, 5);
  const metres = Math.hypot(me.condition.along - me.bike.along, me.condition.across - me.bike.across);
  expect(until(() => me.condition.kind === 'riding')).toBeCloseTo((metres - 1.2) / 6.5, 1);
});

test('K4 a person can steer the run, and still arrives', () => {
  const [straightBack, steered] = [0, 1].map((lock) => {
    const { me, until, run } = fallen('head-on');
    until(() => me.condition.kind === 'running');
    run(1, steering(lock));
    const { across } = me.condition;
    until(() => me.condition.kind === 'riding', steering(lock));
    return across;
  });
  expect(steered - straightBack).toBeGreaterThan(2);
});

test('K5 after a knock-off the bike coasts on upright, further than after a crash', () => {
  const own = fallen('lowside');
  const hit = scene({ people: [{ speed: 70 }, { along: 500 }] });
  knockOff(hit, hit.me, hit.riders[1]);
  expect([own.me.bike.fallen, hit.me.bike.fallen]).toEqual([1, 0]);
  for (const { me, until } of [own, hit]) until(() => me.bike.speed === 0);
  expect(hit.me.bike.along - own.me.bike.along).toBeCloseTo(12, 0);
});

test('M3 under 20 km/h a rider may get off, stands while the key is held, then walks back', () => {
  const { me, tick, run, until } = scene({ people: [{ speed: 6, across: 5 }] });
  tick(GET_OFF);
  expect(me.condition.kind).toBe('riding');
  run(3, GET_OFF);
  expect([me.condition.kind, me.condition.across, me.bike.across]).toEqual(['standing', 5, 2.6]);
  expect(until(() => me.condition.kind === 'riding', 0)).toBeCloseTo(0.63, 1);
});

test('M4 crashes cost 40, 34, 30, 28 and 16 points, and at zero the rider is wrecked', () => {
  const causes = ['head-on', 'obstacle', 'rear-end', 'wall', 'lowside'];
  expect(causes.map((cause) => 100 - fallen(cause).me.bike.health)).toEqual([40, 34, 30, 28, 16]);
  const made = fallen('head-on');
  for (const health of [60, 20]) {
    made.until(() => made.me.condition.kind === 'riding');
    expect([made.me.bike.health, made.me.outcome]).toEqual([health, 'racing']);
    crash(made, made.me, 'head-on', 1);
  }
  made.run(6);
  expect([made.me.outcome, made.me.condition.kind]).toEqual(['wrecked', 'out']);
});

test('F3 a bike that is riding itself keeps the slowest pace, never swings, and cannot be wrecked', () => {
  const made = scene({ people: [{ speed: 70 }], npcs: [{ across: 3, speed: 70 }] });
  made.run(12, AWAY);
  expect(made.all('swing').filter(({ actor }) => actor === 0)).toEqual([]);
  made.run(20, AWAY);
  expect(made.me.bike.speed / made.race.entrants[0].bike.topMps).toBeCloseTo(0.94, 2);
  made.me.bike.health = 5;
  crash(made, made.me, 'head-on', 1);
  expect([made.me.bike.health, made.me.outcome]).toEqual([1, 'racing']);
});

test('C9 a rider in the road is flung ahead and aside, and the bike hops 0.25 s and loses a twentieth', () => {
  const { me, riders, until, all, tick } = scene({
    people: [
      { speed: 70, across: 4.8 },
      { along: 20, across: 5 },
    ],
  });
  until(() => all('run-over').length > 0, undefined, GET_OFF);
  expect(riders[1].condition).toMatchObject({ kind: 'flying', speed: 11, sideways: 4 });
  expect(me.bike.speed / 71).toBeCloseTo(0.95, 1);
  tick();
  expect(until(() => !me.bike.airborne)).toBeCloseTo(0.23, 1);
  expect(me.condition.kind).toBe('riding');
});

test('K11 a fallen bike stays where it is, and riding over it costs a tenth of the speed', () => {
  const { me, riders, until, all } = scene({
    people: [
      { speed: 50, across: 2.6 },
      { along: 20, across: 5 },
    ],
  });
  let before = 0;
  const coast = () => {
    before = me.bike.speed;
    return 0;
  };
  until(() => all('fallen-bike').length > 0, coast, GET_OFF);
  expect(me.bike.speed / before).toBeCloseTo(0.9, 2);
  expect(riders[1].bike).toMatchObject({ along: 1020, across: 2.6 });
});
