import { describe, expect, test } from 'vitest';
import { HAND, steering, THROTTLE } from '../../../sim/controls.ts';
import { hump, straight } from '../../../sim/road/legs.ts';
import { scene } from '../scene.ts';

const RIGHT = steering(1) | THROTTLE;

describe('bike against bike', () => {
  test('K0 eight bikes driven together into a rail never overlap or pass through it', () => {
    const people = Array.from({ length: 8 }, (_, index) => ({ across: 2 + index, along: index * 0.1, speed: 20 }));
    const { riders, tick } = scene({ wall: 'rail', people });
    for (let left = 240; left > 0; left--) {
      tick(...Array(8).fill(steering(1)));
      for (const [index, { bike }] of riders.entries()) {
        expect(bike.across).toBeLessThanOrEqual(9.5 + 1e-9);
        const clear = ({ bike: other }) =>
          Math.abs(other.along - bike.along) >= 2.1 || Math.abs(other.across - bike.across) >= 0.8;
        expect(riders.slice(index + 1).every(clear)).toBe(true);
      }
    }
  });

  test('K1 a rub from the side shoves the other bike over', () => {
    const { riders, until, run, all } = scene({
      people: [
        { across: -1, speed: 60 },
        { across: 1, speed: 60 },
      ],
    });
    until(() => all('rub').length > 0, RIGHT);
    run(1);
    expect(all('rub')[0]).toMatchObject({ actor: 0, target: 1 });
    expect(riders[1].bike.across - 1).toBeCloseTo(1.7, 0);
  });

  test('K2 the hardest rub costs no stamina and puts nobody down', () => {
    const { riders, run, all } = scene({
      people: [
        { across: -5, speed: 72 },
        { across: 5, speed: 72 },
      ],
    });
    run(1, RIGHT, steering(-1) | THROTTLE);
    expect(all('rub').length).toBeGreaterThan(0);
    expect(riders.map(({ fight, condition }) => `${condition.kind} ${fight.stamina}`)).toEqual(
      Array(2).fill('riding 100'),
    );
  });

  function shunted() {
    const made = scene({ people: [{ along: -2.2, across: 1.7, speed: 70 }, { speed: 40 }] });
    made.tick();
    return made;
  }

  test('K14 a shunt keeps momentum, rebounds by 0.3, and parts the two at up to 5 m/s', () => {
    const {
      riders: [rear, front],
      run,
      all,
    } = shunted();
    expect(rear.bike.speed + front.bike.speed).toBeCloseTo(110.3, 1);
    expect(front.bike.speed - rear.bike.speed).toBeCloseTo(0.3 * 29.8, 1);
    expect(front.bike.shove - rear.bike.shove).toBe(5);
    run(0.5);
    expect(front.bike.across - rear.bike.across).toBeGreaterThan(0.8);
    expect([all('shunt').length, all('crash').length]).toEqual([1, 0]);
  });

  test('R7 the bike in front gains the speed of the shunt', () => {
    expect(shunted().riders[1].bike.speed).toBeCloseTo(59.6, 0);
  });

  test('K13 a touch tilts the struck bike away on its own tick and settles within 0.16 s, and a blow recoils', () => {
    const { until, all, view, run } = scene({
      people: [
        { across: 0, speed: 20 },
        { across: 1, speed: 20 },
      ],
    });
    until(() => all('rub').length > 0, steering(1), 0);
    expect(view().riders.map(({ bike }) => bike.tilt)).toEqual([-0.25, 0.5]);
    run(0.16, 0, 0);
    expect(view().riders.map(({ bike }) => bike.tilt)).toEqual([0, 0]);
    until(() => all('blow').length > 0, HAND, 0);
    expect(view().riders[1].body.recoil).toBe(1);
  });
});

describe('bike against what does not give', () => {
  const tree = { kind: 'tree', along: 1020, across: 13, radius: 0.4 };

  test('K3 an oncoming car or a tree met head-on throws the rider clear', () => {
    const car = scene({
      people: [{ across: -1.75, speed: 70 }],
      cars: [{ along: 60, across: -1.75, speed: 30, direction: -1 }],
    });
    const wood = scene({ people: [{ across: 13, speed: 30 }], course: { obstacles: [tree] } });
    for (const { until, all, view } of [car, wood]) {
      until(() => all('crash').length > 0);
      expect(view().riders[0].body).toMatchObject({ condition: 'flying', thrown: true });
    }
    expect([car.me.condition.climb, wood.me.condition.climb]).toEqual([9, 6]);
  });

  test('K7 the back of a car is a crash when closing at over 7 m/s', () => {
    const crashes = (speed) => {
      const { run, all } = scene({ people: [{ speed }], cars: [{ along: 3.6, across: 1.75, speed: 30 }] });
      run(0.3, 0);
      return [all('crash').map(({ detail }) => detail), all('car-flank').length > 0];
    };
    expect([crashes(37.5), crashes(36.5)]).toEqual([
      [['rear-end'], false],
      [[], true],
    ]);
  });

  test('K9 every kind of post crashes a bike where it stands, and a near miss does not', () => {
    for (const kind of ['tree', 'rock', 'pole', 'sign', 'lamp']) {
      const ridden = (across) => {
        const made = scene({ people: [{ across, speed: 30 }], course: { obstacles: [{ ...tree, kind }] } });
        made.until(() => made.all('crash').length > 0 || made.me.bike.along > 1030);
        return made.me.bike;
      };
      expect(ridden(13.5).along).toBeCloseTo(1020 - 0.4 - 1.05, 6);
      expect(ridden(13.81).health).toBe(100);
    }
  });

  test('K12 each wall stops a bike at its face, scraping under 6 m/s sideways and crashing over', () => {
    for (const [wall, face] of [
      ['rail', 9.9],
      ['cliff', 11],
      ['canyon', 12],
      ['shopfront', 13],
      ['fence', 19],
    ]) {
      const { me, run, all, view } = scene({ wall, people: [{ across: face - 1, speed: 30 }] });
      run(1, steering(0.5) | THROTTLE);
      expect(me.bike.across).toBeCloseTo(face - 0.4, 9);
      expect([all('crash').length, view().riders[0].bike.scrape]).toEqual([0, 1]);
      expect(me.bike.speed).toBeLessThan(wall === 'rail' ? 40 : 30);
    }
    const crashesAt = (mps) => {
      const { me, run, all } = scene({ wall: 'rail', people: [{ across: 9.48, speed: 50 }] });
      me.bike.shove = mps;
      run(0.5, THROTTLE);
      return all('crash').map(({ detail }) => detail);
    };
    expect([crashesAt(5.8), crashesAt(6.5)]).toEqual([[], ['wall']]);
  });

  test('P5 the barriers stop all but the slot, and the sand jumps a fast bike over', () => {
    const tried = (across) => {
      const { me, until, all } = scene({ course: { roadblock: 1050 }, people: [{ across, speed: 70 }] });
      let height = 0;
      until(() => {
        height = Math.max(height, me.bike.height);
        return all('crash').length > 0 || me.bike.along > 1200;
      });
      return all('crash').length > 0 ? 'crash' : height > 1.5 ? 'jump' : 'through';
    };
    expect([-6.5, -3, 0.1, 0.4, 5.9, 6.1, 8].map(tried).join(' ')).toBe('jump crash through crash crash jump jump');
  });

  test('R10 a car passes beneath a flying bike', () => {
    const { me, until, run, all, world } = scene({
      legs: [straight(120), hump()],
      people: [{ speed: 78, buildUp: 1 }],
      cars: [{ along: -500, across: 1.75, speed: 0 }],
    });
    until(() => me.bike.height > 2);
    world.cars[0].along = me.bike.along + 8;
    run(2);
    expect([all('crash').length, me.bike.along > world.cars[0].along]).toEqual([0, true]);
  });
});
