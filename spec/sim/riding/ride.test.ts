import { describe, expect, test } from 'vitest';
import { BRAKE, FOOT, HAND, lockOf, steering, THROTTLE } from '../../../sim/controls.ts';
import { hop } from '../../../sim/riding/air.ts';
import { carryMps, fullLockMps } from '../../../sim/riding/steering.ts';
import { buildCourse } from '../../../sim/road/build.ts';
import { hump, right, straight } from '../../../sim/road/legs.ts';
import { LEVELS } from '../../../sim/setup.ts';
import { kmh, scene } from '../scene.ts';

const RONIN_MPS = 295 / 3.6;
const flatOut = { speed: 0.975 * RONIN_MPS, buildUp: 1 };

describe('speed', () => {
  test('R5 the Ronin reaches 250 km/h in 5 to 6 s and cruises at 280 to 290', () => {
    const { me, until, run } = scene();
    expect(Math.abs(until(() => kmh(me.bike.speed) >= 250) - 5.5)).toBeLessThan(0.5);
    run(30);
    expect(Math.abs(kmh(me.bike.speed) - 285)).toBeLessThan(5);
  });

  test('S3 each level has its own bike, which the throttle takes near its top and never past', () => {
    const bikes = LEVELS.map((level) => {
      const { me, race, run } = scene({ level });
      run(40);
      const { name, topMps } = race.entrants[0].bike;
      expect(me.bike.speed / topMps).toBeCloseTo(0.98, 3);
      return `${name} ${Math.round(kmh(topMps))}`;
    });
    expect(bikes).toEqual(['Wasp 400 275', 'Hornet 450 285', 'Ronin 750 295', 'Kestrel 600 305', 'Bravo 900 315']);
  });

  test('R17 ten fast seconds lift the cap from 0.88 of top, a blow takes 0.35 and a stop takes all', () => {
    const { me, race, riders, until, run, tick } = scene({ people: [{ speed: 60 }, { speed: 60, across: 3 }] });
    expect(race.entrants[0].drivetrain.cap(me) / RONIN_MPS).toBeCloseTo(0.88, 6);
    expect(until(() => me.engine.buildUp === 1)).toBeCloseTo(10, 1);
    tick(HAND | THROTTLE);
    until(() => riders[1].fight.stamina < 100);
    expect(riders[1].engine.buildUp).toBeCloseTo(0.65, 6);
    run(6, BRAKE);
    expect(me.engine.buildUp).toBe(0);
  });

  test('R4 the rev needle follows speed with no gears, and build-up carries it the last part', () => {
    const revs = (speed, buildUp) => scene({ people: [{ speed, buildUp }] }).view().riders[0].bike;
    expect(revs(0, 0)).toMatchObject({ revs: 0.12, gear: 0 });
    expect(revs(RONIN_MPS / 2, 0).revs).toBeCloseTo(0.52, 6);
    expect(revs(RONIN_MPS, 1).revs - revs(RONIN_MPS, 0).revs).toBeCloseTo(0.08, 6);
  });

  test('R12 the shoulder holds a bike to 190 km/h and the grass to 108', () => {
    const held = [8.2, 13].map((across) => {
      const { me, run } = scene({ people: [{ ...flatOut, across }] });
      run(5);
      return Math.round(kmh(me.bike.speed));
    });
    expect(held).toEqual([190, 108]);
  });
});

describe('steering', () => {
  test('R1 brakes take 14 to 25 m/s each second, and full lock gives 2.5 to 8.5 m/s within 0.2 s', () => {
    const after = (speed, controls, seconds) => {
      const { me, run } = scene({ people: [{ speed, buildUp: 1 }] });
      run(seconds, controls);
      return me.bike;
    };
    expect((RONIN_MPS - after(RONIN_MPS, BRAKE, 1 / 60).speed) * 60).toBeCloseTo(25, 1);
    expect((1 - after(1, BRAKE, 1 / 60).speed) * 60).toBeCloseTo(14, 0);
    expect(after(1, steering(1), 0.2).sideways).toBeCloseTo(2.45, 1);
    expect(after(flatOut.speed, steering(-1) | THROTTLE, 0.2).sideways).toBeCloseTo(-8.3, 0);
    expect([-1, -0.2, 0, 0.6, 1].map((lock) => lockOf(steering(lock)))).toEqual([-1, -0.2, 0, 0.6, 1]);
  });

  test('R1 a bend carries the bike outward at a fifth of speed squared over radius', () => {
    const { me, run, race } = scene({ legs: [right(500, 70)], people: [flatOut] });
    run(0.6);
    expect(me.bike.sideways).toBeCloseTo(-0.2 * me.bike.speed ** 2 * race.course.curvature[210], 1);
    expect(me.bike.sideways).toBeLessThan(-2.5);
  });

  test('R3 hard steering flat out lays the bike over in 0.8 s, and 0.6 s more is a lowside', () => {
    const { me, until, all } = scene({ legs: [right(85, 140)], people: [{ ...flatOut, along: -80, across: 0 }] });
    expect(until(() => me.handling.lean === 1, steering(1) | THROTTLE)).toBeCloseTo(0.8, 1);
    expect(until(() => all('crash').length > 0, steering(1) | THROTTLE)).toBeCloseTo(0.6, 1);
    expect([all('crash')[0].detail, me.bike.health]).toEqual(['lowside', 84]);
  });

  test('R3 laid over a bike turns 80% faster, and at lower speeds lean stops at 0.35', () => {
    const fast = scene({ people: [{ ...flatOut, across: -7 }] });
    fast.run(1.05, steering(1) | THROTTLE);
    expect(fast.me.bike.sideways / fullLockMps(fast.race.entrants[0], fast.me.bike.speed)).toBeCloseTo(1.8, 1);
    const slow = scene({ people: [{ speed: 50, across: -7 }] });
    slow.run(2, steering(1));
    expect(slow.me.handling.lean).toBe(0.35);
  });

  test('R9 oil on a 500 m bend drifts a bike about 2.3 m with hands still, and about 1.2 counter-steered', () => {
    const drift = (counter) => {
      const speed = 0.95 * RONIN_MPS;
      const patches = [{ kind: 'oil', along: 1050, across: 1.75 }];
      const { me, race, until } = scene({
        legs: [right(500, 70)],
        course: { patches },
        people: [{ speed, across: 3, buildUp: 0.6 }],
      });
      const hold = -carryMps(1 / 497, speed) / fullLockMps(race.entrants[0], speed);
      let widest = 99;
      until(() => me.handling.grip < 1, steering(hold) | THROTTLE);
      const from = me.bike.across;
      expect(me.handling.grip).toBe(0.08);
      until(
        () => {
          widest = Math.min(widest, me.bike.across);
          return me.handling.grip === 1;
        },
        steering(counter ? 1 : hold) | THROTTLE,
      );
      return from - widest;
    };
    expect(Math.abs(drift(false) - 2.3)).toBeLessThan(0.3);
    expect(Math.abs(drift(true) - 1.2)).toBeLessThan(0.3);
  });
});

describe('in the air', () => {
  function flight(options, controls = THROTTLE) {
    const { me, tick } = scene(options);
    const { speed } = me.bike;
    const flown = { seconds: 0, height: 0, me };
    for (let left = 240; left > 0; left--) {
      if (options.steady) me.bike.speed = speed;
      tick(me.bike.airborne ? controls : THROTTLE);
      flown.seconds += Number(me.bike.airborne) / 60;
      flown.height = Math.max(flown.height, me.bike.height);
    }
    return flown;
  }
  const legs = [straight(120), hump()];

  test('R10 a hump gives over 1 s and 3.5 to 5 m of air flat out, and none at 60% of top', () => {
    for (const [level, top] of [
      [1, 275],
      [3, 295],
      [5, 315],
    ]) {
      const { seconds, height } = flight({ level, legs, people: [{ speed: (0.98 * top) / 3.6, buildUp: 1 }] });
      expect(seconds).toBeGreaterThan(1);
      expect(Math.abs(height - 4.25)).toBeLessThanOrEqual(0.75);
      expect(flight({ level, legs, steady: true, people: [{ speed: (0.6 * top) / 3.6 }] }).seconds).toBe(0);
    }
  });

  test('R10 no control works in the air, and Ridge Road gives only centimetres', () => {
    const { me } = flight({ legs, people: [flatOut] }, steering(1) | BRAKE);
    const hopped = scene({ people: [flatOut] });
    hop(hopped.me.bike, 3);
    hopped.run(0.5, FOOT);
    expect([me.bike.across, hopped.all('swing').length]).toEqual([1.75, 0]);
    expect(me.bike.speed).toBeGreaterThan(flatOut.speed);
    const { slopes, grade } = buildCourse({ road: 'ridge-road', level: 3 });
    const brow = slopes.findIndex((slope, step) => slope - slopes[step + 1] >= 3) * 4.85;
    const { height } = flight({ course: { grade }, people: [{ ...flatOut, along: brow - 1050 }] });
    expect(height).toBeGreaterThan(0.01);
    expect(height).toBeLessThan(0.5);
  });

  test('R11 a cone hops the bike at 1.5 m/s and 0.035 of its speed, and lies flat for 4 s', () => {
    const { me, until, all, view } = scene({ course: { cones: [{ along: 1020, across: 1.75 }] }, people: [flatOut] });
    until(() => all('cone').length > 0);
    expect(me.bike.climb).toBeCloseTo(1.5 + 0.035 * me.bike.speed, 6);
    expect(until(() => !view().cones[0].flat)).toBeCloseTo(4, 1);
    expect([me.condition.kind, all('land').length]).toEqual(['riding', 1]);
  });
});
