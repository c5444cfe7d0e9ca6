import { beforeAll, expect, test } from 'vitest';
import { careerSetup } from '../../../sim/career/career.ts';
import { bikeOf, PRICE_BAND } from '../../../sim/career/field.ts';
import { RIVALS, TEMPERAMENTS } from '../../../sim/career/rivals.ts';
import { HAND, THROTTLE } from '../../../sim/controls.ts';
import { MPS_PER_MPH } from '../../../sim/maths.ts';
import { createRace } from '../../../sim/race.ts';
import { STEP_M } from '../../../sim/road/course.ts';
import { right } from '../../../sim/road/legs.ts';
import { LEVELS } from '../../../sim/setup.ts';
import { percentile } from '../../bench/row.ts';
import { bundled } from '../../bundled.ts';
import { newCareer } from './campaign.ts';
import { careerScene, mph } from './scenes.ts';

const PIP = RIVALS.length - 1;
/** What was seen in five races at each level. */
let levels;

beforeAll(async () => {
  const { watchRivals } = await bundled('spec/sim/career/scenes.ts');
  levels = ['stray', 'mule', 'swift', 'corsair', 'meridian'].map((bike, index) => watchRivals(index + 1, bike));
});

test('B6 with a high grudge a rival swings 4, 8, 25, 64 or 256 ticks in 256, and never within 0.6 s', () => {
  for (const [index, odds] of [4, 8, 25, 64, 256].entries()) {
    const { chances, swings, tooSoon } = levels[index];
    const expected = (chances * odds) / 256;
    expect(swings).toBeGreaterThan(100);
    expect(Math.abs(swings - expected)).toBeLessThanOrEqual(3.5 * Math.sqrt(expected * (1 - odds / 256)));
    expect(tooSoon).toBe(0);
  }
});

test('B5 rivals take tight bends at the corner cap of their own tyres', () => {
  for (const { cornerShares } of levels) {
    expect(cornerShares.length).toBeGreaterThan(300);
    expect(Math.abs(percentile(cornerShares, 0.5) - 1)).toBeLessThan(0.03);
  }
});

test('B5 a better tyre carries the player less far out in a bend', () => {
  const [mule, lancet] = ['mule', 'lancet'].map((bike) => {
    const ride = careerScene({ bike, people: [{ speed: 40, across: 4 }], legs: [right(500, 55)] });
    ride.run(1, () => (ride.me.bike.speed < 40 ? THROTTLE : 0));
    return 4 - ride.me.bike.across;
  });
  expect(mule / lancet).toBeCloseTo(66 / 33, 1);
});

test('B4 the ceilings run from 87 to 120 mph at level 1, and at level 5 the bikes are the limit', () => {
  const cruising = (level, rival) => percentile(levels[level - 1].straightMph[rival], 0.9);
  expect(cruising(1, PIP)).toBeCloseTo(87, -0.5);
  expect(cruising(1, 0)).toBeGreaterThan(115);
  expect(cruising(1, 0)).toBeLessThan(121);
  const { entrants } = createRace(careerSetup(newCareer({ level: 5 }), 'red-canyon'));
  const top = mph(entrants[PIP + 1].bike.topMps);
  expect(top).toBeLessThan(175);
  expect(cruising(5, PIP) / top).toBeCloseTo(0.98, 1);
});

test('B4 ten temperaments ride shop bikes from the band of the level, and cops ride the model of the player', () => {
  expect(new Set(RIVALS.map(({ temperament }) => temperament)).size).toBe(10);
  for (const level of LEVELS) {
    const { entrants } = createRace(careerSetup(newCareer({ level, bike: 'anvil' }), 'gold-town'));
    const prices = RIVALS.map((rival) => bikeOf(rival, level).price);
    expect([Math.min(...prices), Math.max(...prices)]).toEqual(PRICE_BAND[level]);
    expect(entrants.slice(1, 15).map(({ bike }) => bike.name)).toEqual(
      RIVALS.map((rival) => bikeOf(rival, level).name),
    );
    expect(entrants.at(-1)).toMatchObject({
      kind: 'cop',
      bike: { name: 'Anvil 750', topMps: entrants[0].bike.topMps },
    });
  }
});

test('R8 rivals on nitro bikes burn their ten charges, and no others do', () => {
  const { mostNitro } = levels[4];
  expect(mostNitro.map((burns) => burns > 0)).toEqual(RIVALS.map((rival) => bikeOf(rival, 5).nitro));
  expect(Math.max(...mostNitro)).toBe(10);
});

test('O6 a rival held a set gap from the player rides at the catch-up table', () => {
  const table = [
    [-11, 0],
    [-8, 15],
    [-5, 15],
    [-4, 14],
    [-2, 12],
    [0, 10],
    [4, 6],
    [5, 4],
    [6.5, 2],
    [8, 0],
    [9, -1],
    [11, 0],
  ];
  for (const [stepsAhead, percent] of table) {
    const npcs = RIVALS.map((_, index) =>
      index === PIP ? { speed: 102 * MPS_PER_MPH } : { along: 2000 + 60 * index, speed: 40 },
    );
    const ride = careerScene({ npcs });
    const pip = ride.riders[PIP + 1];
    pip.mind.untilTick = Number.POSITIVE_INFINITY;
    const pace = () => {
      Object.assign(ride.me.bike, { along: pip.bike.along - stepsAhead * STEP_M, across: -6, speed: pip.bike.speed });
      return THROTTLE;
    };
    ride.run(6, pace);
    const from = pip.bike.along;
    ride.run(5, pace);
    const gained = 100 * (mph((pip.bike.along - from) / 5) / 87 - 1);
    expect(Math.abs(gained - percent), `${stepsAhead} steps ahead`).toBeLessThan(0.5);
  }
});

test('B6 a blow raises a grudge, which drifts back toward rest once a second', () => {
  const { resentment, forgiveness, restingGrudge } = TEMPERAMENTS[RIVALS[0].temperament];
  const ride = careerScene({ people: [{ speed: 30 }], npcs: [{ across: 3, speed: 30 }] });
  const grudge = () => ride.riders[1].mind.grudges[0];
  ride.tick(THROTTLE | HAND);
  ride.until(() => ride.all('blow').length > 0);
  expect(grudge()).toBe(restingGrudge + resentment);
  ride.run(20);
  expect(grudge()).toBeCloseTo(restingGrudge + resentment - 20 * forgiveness);
});
