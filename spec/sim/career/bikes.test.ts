import { expect, test } from 'vitest';
import { SHOP, shopBike } from '../../../sim/career/bikes.ts';
import { dynoRun, secondsTo } from '../../../sim/career/dyno.ts';
import { careerMachine } from '../../../sim/career/gearbox.ts';
import { BRAKE, HAND, NITRO, THROTTLE } from '../../../sim/controls.ts';
import { MPS_PER_MPH } from '../../../sim/maths.ts';
import { kmh } from '../scene.ts';
import { careerScene, mph } from './scenes.ts';

const within = (value, wanted, share) => expect(Math.abs(value / wanted - 1)).toBeLessThanOrEqual(share);

/** The gears that the box goes through while the controls are held, with no repeats. */
function gearsOver(ride, seconds, controls) {
  const gears = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    ride.tick(controls);
    if (ride.me.engine.gear !== gears.at(-1)) gears.push(ride.me.engine.gear);
  }
  return gears;
}

test('B2 the five reference bikes are within 3%, ridden on the road', () => {
  const references = [
    [2999, 35, 5.2, 22.53, 103.8],
    [4495, 38, 4.65, 13.02, 120.2],
    [21789, 45, 3.55, 7.85, 146.6],
    [29998, 42, 3.75, 7.65, 156.8],
    [40000, 48, 3.17, 6.35, 169.9],
  ];
  for (const [price, power, toSixty, toHundred, top] of references) {
    const model = SHOP.find((bike) => bike.price === price);
    expect(model.power).toBe(power);
    const ride = careerScene({ bike: model.id });
    const sixty = ride.until(() => mph(ride.me.bike.speed) >= 60);
    within(sixty, toSixty, 0.03);
    within(sixty + ride.until(() => mph(ride.me.bike.speed) >= 100), toHundred, 0.03);
    ride.run(60);
    within(mph(ride.me.bike.speed), top, 0.03);
  }
});

test('B1 all fifteen reach the top speed of the closed form, through every gear once, up and down', () => {
  expect(new Set(SHOP.map(({ id }) => id)).size).toBe(15);
  for (const { id, ratios, power } of SHOP) {
    for (const [build, factor] of Object.entries({ light: 1.005, middle: 0.99, heavy: 0.975 })) {
      const ride = careerScene({ bike: id, build });
      const upward = ratios.map((_, index) => index + 1);
      expect(gearsOver(ride, 70, THROTTLE), `${id} ${build}`).toEqual(upward);
      within(mph(ride.me.bike.speed), ((ratios.at(-1) * power * factor) / 256 - 8) * 5.041, 0.001);
      expect(gearsOver(ride, 6, BRAKE), `${id} ${build}`).toEqual(upward.reverse());
    }
  }
});

test('B1 no gearbox hunts when the speed is held at a change', () => {
  for (const { id, upMph } of SHOP) {
    for (const [index, held] of upMph.slice(0, -1).entries()) {
      const ride = careerScene({ bike: id });
      const hold = () => (mph(ride.me.bike.speed) < held ? THROTTLE : 0);
      ride.until(() => ride.me.engine.gear === index + 2);
      expect(gearsOver(ride, 5, hold), `${id} at ${held}`).toEqual([index + 2]);
    }
  }
});

test('B1 the throttle opens over 10 ticks and shuts over 15, and revs fall at each change up', () => {
  const ride = careerScene();
  expect(ride.until(() => ride.me.engine.throttle > 0.999) * 60).toBeCloseTo(10);
  expect(ride.until(() => ride.me.engine.throttle < 0.001, 0) * 60).toBeCloseTo(15);
  for (const [gear, revs] of [
    [2, 29 / 50],
    [3, 50 / 71],
    [4, 71 / 92],
  ]) {
    ride.until(() => ride.me.engine.gear === gear);
    expect(ride.view().riders[0].bike).toMatchObject({ gear, revs: expect.closeTo(revs, 1) });
  }
});

test('B2 the curve that the shop plots is the run that the bike makes in a race', () => {
  for (const model of SHOP) {
    const run = dynoRun(careerMachine(model, 'heavy'), 20);
    const ride = careerScene({ bike: model.id, build: 'heavy' });
    expect(ride.until(() => mph(ride.me.bike.speed) >= 60)).toBeCloseTo(secondsTo(run, 60 * MPS_PER_MPH), 5);
    ride.run(20 - secondsTo(run, 60 * MPS_PER_MPH));
    expect(ride.me.bike.speed).toBeCloseTo(run.at(-1), 5);
  }
});

test('R6 a lighter rider is faster and a heavier one hits harder', () => {
  const [light, middle, heavy] = ['light', 'middle', 'heavy'].map((build) => {
    const ride = careerScene({ build, people: [{}, { across: 3 }] });
    ride.tick(HAND, 0);
    ride.until(() => ride.all('blow').length > 0, 0, 0);
    return { top: ride.race.entrants[0].bike.topMps, blow: 100 - ride.riders[1].fight.stamina };
  });
  within(light.top / middle.top, 1.021, 0.002);
  within(heavy.top / middle.top, 0.979, 0.002);
  expect(light.blow / middle.blow).toBeCloseTo(0.88);
  expect(heavy.blow / middle.blow).toBeCloseTo(1.12);
});

test('R8 three costly bikes have ten charges of nitro, each 3.5 s and up to 35 km/h over the top', () => {
  expect(SHOP.filter(({ nitro }) => nitro).map(({ price }) => price)).toEqual([15500, 33500, 40000]);
  const { topMps } = careerMachine(shopBike('banshee'), 'middle').bike;
  const ride = careerScene({ bike: 'banshee', people: [{ speed: topMps }] });
  ride.tick(THROTTLE | NITRO);
  expect(ride.view().riders[0].bike).toMatchObject({ nitro: true, nitroCharges: 9 });
  expect(ride.until(() => !ride.view().riders[0].bike.nitro)).toBeCloseTo(3.5, 1);
  expect(kmh(ride.me.bike.speed - topMps)).toBeGreaterThan(30);
  let fastest = 0;
  ride.run(45, () => {
    fastest = Math.max(fastest, ride.me.bike.speed);
    return THROTTLE | NITRO;
  });
  expect(kmh(fastest - topMps)).toBeCloseTo(35);
  expect(ride.all('nitro')).toHaveLength(10);

  const plain = careerScene({ bike: 'meridian' });
  plain.run(1, THROTTLE | NITRO);
  expect(plain.all('nitro')).toEqual([]);
});
