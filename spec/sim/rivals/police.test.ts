import { expect, test } from 'vitest';
import { AWAY, BRAKE, HAND, steering, THROTTLE } from '../../../sim/controls.ts';
import { crash } from '../../../sim/falls/fall.ts';
import { LEVELS } from '../../../sim/setup.ts';
import { kmh, realRace, scene } from '../scene.ts';

const PATROLLING = { across: 6.7, speed: 19.4 };

test('P2 one to three cops patrol the right edge at 70 km/h from fixed places, and bother nobody', () => {
  const posts = (level, seed) =>
    realRace({ level, seed })
      .race.entrants.slice(1)
      .map(({ start }) => start.along);
  expect(LEVELS.map((level) => posts(level, 1).length)).toEqual([1, 2, 2, 3, 3]);
  expect(posts(5, 1)).toEqual(posts(5, 2));
  const { riders, run, all } = scene({ people: [{ across: 5.5, speed: 19.4 }], cops: [PATROLLING] });
  run(10, () => (riders[0].bike.speed < 19.4 ? THROTTLE : 0));
  expect(kmh(riders[1].bike.speed)).toBeCloseTo(70, -0.5);
  expect([riders[1].bike.across, all('swing').length]).toEqual([6.7, 0]);
});

test('P3 a cop has the same top speed and pull as the riders', () => {
  const [person, cop] = realRace({ level: 1 }).race.entrants;
  expect([cop.bike.shape, cop.bike.topMps, cop.drivetrain]).toEqual(['police', person.bike.topMps, person.drivetrain]);
});

test('P7 a cop clubs whoever last hit him, and gives up at 150 m', () => {
  const { me, riders, until, all, view } = scene({ people: [{ across: 5.5, speed: 19.4 }], cops: [PATROLLING] });
  const cruise = () => (me.bike.speed < 40 ? THROTTLE : 0);
  until(() => all('chase').length > 0, HAND);
  expect(view().riders[1].status.siren).toBe(true);
  expect(until(() => all('blow').some(({ detail, target }) => detail === 'club' && target === 0), cruise)).toBeLessThan(
    6,
  );
  me.bike.along += 140;
  until(() => riders[1].bike.speed > 60, cruise);
  me.bike.along = riders[1].bike.along + 160;
  expect(until(() => riders[1].mind.plan === 'patrol', cruise)).toBeLessThan(0.2);
});

test('P7 NPCs brake to pick a fight with a cop, more keenly when unarmed', () => {
  const baited = (weapon) =>
    Array.from({ length: 60 }, (_, seed) => {
      const { riders, run, all } = scene({
        seed,
        level: 5,
        people: [],
        npcs: [{ speed: 80, weapon }],
        cops: [{ ...PATROLLING, along: 260 }],
      });
      run(0.8);
      if (riders[0].mind.plan !== 'bait') return false;
      run(9);
      return all('chase').length > 0;
    }).filter(Boolean).length;
  expect(baited('none')).toBeGreaterThan(baited('club'));
  expect(baited('none')).toBeGreaterThan(2);
});

test('P1 a person who stops or comes off within 12 m of a cop is busted', () => {
  const outcome = (along, fall, controls = BRAKE) => {
    const made = scene({ people: [{ across: 6.7, speed: fall ? 30 : 0 }], cops: [{ ...PATROLLING, along }] });
    if (fall) crash(made, made.me, 'obstacle', 1);
    made.tick(controls);
    return made.me.outcome;
  };
  expect([outcome(11), outcome(13), outcome(11, true), outcome(13, true)]).toEqual([
    'busted',
    'racing',
    'busted',
    'racing',
  ]);
  expect(outcome(11, true, AWAY)).toBe('racing');
});

test('K10 touching a cop is no bust and starts no chase', () => {
  const { me, run, all } = scene({ people: [{ across: 5.5, speed: 19.4 }], cops: [PATROLLING] });
  run(0.5, steering(1));
  expect([all('rub').length > 0, all('chase').length, me.outcome]).toEqual([true, 0, 'racing']);
});

test('P4 an NPC who comes off beside a cop is not busted', () => {
  const made = scene({ people: [], npcs: [{ across: 5, speed: 19 }], cops: [PATROLLING] });
  crash(made, made.me, 'lowside', 1);
  made.run(1);
  expect([made.me.condition.kind, made.me.outcome]).toEqual(['flying', 'racing']);
});
