import { describe, expect, test } from 'vitest';
import { arcadeMachine } from '../../../sim/riding/arcade-bikes.ts';
import { carryMps, fullLockMps } from '../../../sim/riding/steering.ts';
import { buildCourse, layCourse } from '../../../sim/road/build.ts';
import { ASPHALT_M, elevationAt, RUN_OFF_M, SHOULDER_M, STEP_M, wallAt, zoneAt } from '../../../sim/road/course.ts';
import { climb, right, straight, through } from '../../../sim/road/legs.ts';
import { pave, pavedLength, startPaving } from '../../../sim/road/pave.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';

const courses = ROAD_IDS.map((road) => buildCourse({ road, level: 5 }));
const long = ROAD_IDS.map((road) => buildCourse({ road, level: 5, length: 30_000 }));
const gaps = (things) => things.map(({ along }, index) => along - (things[index - 1]?.along ?? 0));
const lay = (...legs) => layCourse({ road: 'ridge-road', level: 1, length: 100 }, legs);

/** The road as a list of bends, each told by its sharpest byte and its length. */
function bends({ turns }) {
  return turns
    .join(' ')
    .split(/(?:^| )0(?: 0)*(?: |$)/)
    .filter(Boolean);
}

describe('the shape of a road', () => {
  test('D2 a turn byte of 8 makes a 310 m radius and a slope byte climbs its 256th of a step', () => {
    const course = lay(through('pines'), climb(5), straight(300), right(310, 40), straight(500));
    expect(course.turns[80]).toBe(8);
    expect(1 / course.curvature[80]).toBeCloseTo(310.5, 0);
    expect(course.slopes[80]).toBe(13);
    expect(elevationAt(course, 81 * STEP_M) - elevationAt(course, 80 * STEP_M)).toBeCloseTo((13 / 256) * STEP_M, 9);
  });

  test('D3 four lanes and a shoulder lie inside every kind of wall', () => {
    expect([ASPHALT_M, SHOULDER_M]).toEqual([7, 9.5]);
    const walls = ['rail', 'cliff', 'canyon', 'shopfront', 'fence'];
    expect(walls.map((wall) => wallAt(lay(through('coast', wall), straight(600)), 50, 1))).toEqual([
      9.9, 11, 12, 13, 19,
    ]);
  });

  test('T1 each of five roads crosses more than one kind of country and never turns back on itself', () => {
    for (const course of [...courses, ...long]) {
      expect(new Set(course.zones.map(({ country }) => country)).size).toBeGreaterThan(1);
      let heading = 0;
      const headings = course.curvature.map((curvature) => (heading += curvature * STEP_M));
      expect(Math.max(...headings.map(Math.abs))).toBeLessThan((80 * Math.PI) / 180);
    }
    expect(courses[1].zones[0]).toMatchObject({ left: 'cliff', right: 'rail' });
  });

  test('T2 every road has three signed bends that full lock cannot hold flat out, and no stretch twice', () => {
    const racer = arcadeMachine(1);
    const { topMps } = racer.bike;
    for (const course of courses) {
      const tight = course.tightBends.filter(({ to }) => to < 8500);
      expect(tight.length).toBeGreaterThanOrEqual(3);
      for (const { radius, from, to } of tight) {
        expect(radius).toBeGreaterThan(75);
        expect(-carryMps(1 / radius, 0.98 * topMps)).toBeGreaterThan(fullLockMps(racer, topMps));
        expect(course.obstacles.some(({ kind, along }) => kind === 'chevron' && along > from && along < to)).toBe(true);
      }
    }
    for (const course of [...courses, ...long]) {
      const stretches = bends(course)
        .slice(1)
        .map((bend, index) => `${bends(course)[index]} | ${bend}`);
      expect(new Set(stretches).size).toBe(stretches.length);
    }
  });

  test('S7 a race is 8.5 km and 300 m more a level, on a road written to 400 m past the longest', () => {
    expect(LEVELS.map((level) => buildCourse({ road: 'gold-town', level }).length)).toEqual([
      8500, 8800, 9100, 9400, 9700,
    ]);
    for (const road of ROAD_IDS) {
      const paving = startPaving();
      for (const leg of ROADS[road].legs) pave(paving, leg);
      expect(pavedLength(paving)).toBeGreaterThanOrEqual(9700 + RUN_OFF_M);
      expect(buildCourse({ road, level: 1 }).turns).toEqual(buildCourse({ road, level: 5 }).turns);
    }
  });
});

describe('what is placed on a road', () => {
  test('R9 a patch of the local kind lies in one lane every 450 to 850 m', () => {
    for (const { patches } of courses) {
      expect(Math.min(...gaps(patches))).toBeGreaterThanOrEqual(450);
      expect(Math.max(...gaps(patches))).toBeLessThanOrEqual(850);
    }
    const kinds = courses.map(({ patches }) => [...new Set(patches.map(({ kind }) => kind))].sort().join());
    expect([kinds[0], kinds[1], kinds[4]]).toEqual(['ice', 'oil', 'mud']);
  });

  test('R11 three to five cones block one lane every 900 to 1500 m', () => {
    for (const { cones } of courses) {
      const firsts = cones.filter((_, index) => gaps(cones)[index] > 10);
      expect(Math.min(...gaps(firsts))).toBeGreaterThanOrEqual(900);
      expect(Math.max(...gaps(firsts))).toBeLessThanOrEqual(1500);
      for (const first of firsts) {
        const group = cones.filter(({ along }) => Math.abs(along - first.along) < 10);
        expect([3, 4, 5]).toContain(group.length);
        expect(new Set(group.map(({ across }) => Math.floor(across / 3.5))).size).toBe(1);
      }
    }
  });

  test('T5 side roads cross only town, farmland and pines, and more hold a car at each level', () => {
    expect(courses.map(({ sideRoads }) => sideRoads.length > 2)).toEqual([true, false, true, true, false]);
    for (const { sideRoads, zones } of courses) {
      for (const { along } of sideRoads) expect(zoneAt(zones, along).country).toMatch(/town|farmland|orchard|pines/);
      expect(Math.min(...gaps(sideRoads))).toBeGreaterThanOrEqual(1200);
    }
    expect(Math.max(...gaps(courses[2].sideRoads))).toBeLessThanOrEqual(2000);
    const waiting = (level) =>
      buildCourse({ road: 'orchard-valley', level })
        .sideRoads.slice(0, 6)
        .filter(({ carSide }) => carSide);
    expect(LEVELS.map((level) => waiting(level).length)).toEqual([0, 2, 4, 6, 6]);
  });

  test('T6 a town has a stroller every 120 to 200 m, and two people cross at each side road', () => {
    const { walkers, zones, sideRoads } = courses[3];
    const main = zones.filter(({ country }) => country === 'town')[1];
    const strollers = walkers.filter(({ kind, along }) => kind === 'stroller' && along > main.from && along < main.to);
    expect(strollers.length).toBeGreaterThan(5);
    for (const gap of gaps(strollers).slice(1)) expect(Math.abs(gap - 160)).toBeLessThanOrEqual(40);
    for (const road of sideRoads) {
      expect(walkers.filter(({ kind, along }) => kind === 'crosser' && Math.abs(along - road.along) < 6)).toHaveLength(
        2,
      );
    }
  });

  test('P5 from level 4 a roadblock stands on a straight about three fifths along', () => {
    for (const road of ROAD_IDS) {
      expect(buildCourse({ road, level: 3 }).roadblock).toBeNull();
      for (const level of [4, 5]) {
        const { roadblock, length, turns } = buildCourse({ road, level });
        expect(roadblock / length).toBeCloseTo(0.6, 1);
        expect(turns.slice((roadblock - 250) / STEP_M, (roadblock + 120) / STEP_M).every((turn) => turn === 0)).toBe(
          true,
        );
      }
    }
  });

  test('K9 no obstacle stands on the asphalt or the shoulder', () => {
    const inner = courses.flatMap(({ obstacles }) => obstacles.map(({ across, radius }) => Math.abs(across) - radius));
    expect(Math.min(...inner)).toBeGreaterThan(SHOULDER_M);
  });
});
