import { expect, test } from 'vitest';
import { shopBike } from '../../../sim/career/bikes.ts';
import { afterBuying, afterRace, careerSetup, enemiesOf, nextRoad, raceMetres } from '../../../sim/career/career.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { createRace } from '../../../sim/race.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';
import { createWorld } from '../../../sim/world.ts';
import { newCareer, standingsFor } from './campaign.ts';

const race = (career, place, outcome = 'finished', road = nextRoad(career)) =>
  afterRace(career, road, standingsFor(place, outcome));

test('S1 prizes go by place and level, and a fine, repairs or leaving cost money', () => {
  const gain = (level, place, outcome) =>
    race(newCareer({ level, bike: 'swift', cash: 9000 }), place, outcome).cash - 9000;
  expect([1, 2, 3, 4, 15].map((place) => gain(1, place))).toEqual([1000, 800, 640, 500, 20]);
  expect(LEVELS.map((level) => gain(level, 1))).toEqual([1000, 2000, 3500, 5500, 8000]);
  expect(LEVELS.map((level) => gain(level, 15, 'busted'))).toEqual([-600, -1200, -2000, -3000, -4000]);
  expect(gain(3, 15, 'wrecked')).toBe(-1390);
  expect(LEVELS.map((level) => gain(level, 15, 'left'))).toEqual([-1390, -1390, -2000, -3000, -4000]);
  expect(gain(3, 1, 'out-of-time')).toBe(0);
});

test('S1 a bill that can just be paid is survived, and one dollar less ends the career', () => {
  expect(race(newCareer({ cash: 600 }), 15, 'busted')).toMatchObject({ state: 'racing', cash: 0 });
  const broke = race(newCareer({ cash: 599, bike: 'ferret' }), 15, 'busted');
  expect(broke).toMatchObject({ state: 'broke', cash: -1 });
  expect(afterBuying(broke, shopBike('stray'))).toBe(broke);
});

test('S1 five podiums open the next level, a bust takes none away, and level 5 wins', () => {
  let career = race(race(newCareer({ cash: 5000 }), 4), 3);
  career = race(race(career, 15, 'busted'), 9, 'finished', 'ridge-road');
  expect(career).toMatchObject({ level: 1, places: [3, 0, 0, 0, 0] });
  const levels = [];
  while (career.state === 'racing') {
    levels.push(career.level);
    career = race(career, 2);
  }
  expect(levels.join('')).toBe('111122222333334444455555');
  expect(career.state).toBe('won');
});

test('S1 a trade-in pays 70%, and no trade is made on credit or at a profit', () => {
  const career = newCareer({ cash: 1595 });
  expect(afterBuying(career, shopBike('ferret'))).toMatchObject({ bike: 'ferret', cash: 0 });
  expect(afterBuying({ ...career, cash: 1594 }, shopBike('ferret')).bike).toBe('stray');
  expect(afterBuying(career, shopBike('stray'))).toBe(career);
  expect(afterBuying(newCareer({ bike: 'halcyon', cash: 0 }), shopBike('corsair')).cash).toBe(28000 - 21789);
  expect(
    afterBuying(afterBuying(newCareer({ bike: 'halcyon', cash: 50_000 }), shopBike('stray')), shopBike('halcyon')).cash,
  ).toBeLessThan(50_000);
});

test('B6 a grudge is carried into the next race, and a sore loser takes one from being beaten', () => {
  const [duke, roxy] = ['Duke', 'Roxy'].map((name) => RIVALS.findIndex((rival) => rival.name === name));
  const standings = standingsFor(1).map((line) => ({ ...line, grudge: line.rider === roxy + 1 ? 79.6 : 19 }));
  const career = afterRace(newCareer(), 'ridge-road', standings);
  expect(enemiesOf(career)).toEqual([roxy, duke]);
  expect(career.last.angered).toEqual([duke, roxy]);
  const { riders } = createWorld(createRace(careerSetup(career, 'gold-town')));
  expect([riders[roxy + 1].mind.grudges[0], riders[duke + 1].mind.grudges[0]]).toEqual([80, 54]);
});

test('B3 races run from 5 miles to 18.5, and no half kilometre of bends comes twice', () => {
  expect(raceMetres(1, 'ridge-road') / 1609.344).toBeCloseTo(5);
  expect(raceMetres(5, 'red-canyon') / 1609.344).toBeCloseTo(18.5);
  for (const road of ROAD_IDS) {
    const { turns } = createRace(careerSetup(newCareer({ level: 5 }), road)).course;
    const bendsIn = (stretch) =>
      stretch.filter((turn, step) => step > 0 && turn !== 0 && stretch[step - 1] === 0).length;
    const stretches = Array.from({ length: turns.length - 103 }, (_, from) => turns.subarray(from, from + 103));
    const winding = stretches.filter((stretch) => bendsIn(stretch) >= 2).map(String);
    expect(winding.length).toBeGreaterThan(200);
    expect(new Set(winding).size, road).toBe(winding.length);
  }
});
