import { expect, test } from 'vitest';
import { BRAKE, HAND, steering, THROTTLE } from '../../../sim/controls.ts';
import { tips } from '../../../sim/rivals/tips.ts';
import { right } from '../../../sim/road/legs.ts';
import { LEVELS } from '../../../sim/setup.ts';
import { realRace, scene } from '../scene.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** A person who holds a line at 66 m/s and never goes down, beside one NPC. */
function sparring(options, across = 0) {
  const made = scene({
    people: [{ across, speed: 66 }],
    npcs: [{ across: across - 2, along: -3, speed: 66 }],
    level: 1,
    ...options,
  });
  const steady = () => {
    made.me.fight.stamina = 100;
    return steering(across - made.me.bike.across) | (made.me.bike.speed < 66 ? THROTTLE : 0);
  };
  return { ...made, steady, npc: made.riders[1] };
}

test('O1 the grid holds up to 8 people and 29 NPCs, in an order drawn from the seed', () => {
  const starts = (seed) =>
    realRace({ people: 8, npcs: 29, level: 5, seed }).race.entrants.map(({ start }) => start.along);
  expect(new Set(starts(1)).size).toBe(8 + 29 + 3);
  expect(starts(1)).toEqual(starts(1));
  const slots = seeds(120).map((seed) => realRace({ npcs: 14, seed }).me.bike.along);
  expect(new Set(slots).size).toBe(15);
});

test('O2 every NPC has a name and leathers of its own, and the same bike as everyone', () => {
  const { entrants } = realRace({ npcs: 29, traffic: false }).race;
  expect(new Set(entrants.map(({ name }) => name)).size).toBe(30);
  expect(new Set(entrants.map(({ leathers }) => `${leathers.suit} ${leathers.yoke}`)).size).toBe(30);
  expect(new Set(entrants.flatMap(({ bike, drivetrain, heft }) => [bike, drivetrain, heft])).size).toBe(3);
});

test('O5 an NPC rides at 0.93 to 0.98 of top by level and skill, wherever the people are', () => {
  const cruise = (level, along) => {
    const { riders, race, run } = scene({ level, people: [{ along, across: -6 }], npcs: [{ speed: 70, buildUp: 1 }] });
    run(15, 0);
    return riders[1].bike.speed / race.entrants[1].bike.topMps;
  };
  expect(cruise(1, -900)).toBeCloseTo(0.949, 2);
  expect(cruise(5, -900)).toBeCloseTo(0.98, 2);
  expect(cruise(1, 5000)).toBe(cruise(1, -900));
});

test('O5 an NPC dodges a car and brakes for a hairpin with the controls that a person has', () => {
  const cars = [
    { along: 150, across: 1.75, speed: 20 },
    { along: 150, across: 5.25, speed: 20 },
  ];
  const { me, until, all } = scene({ people: [], npcs: [{ speed: 75 }], cars, legs: [right(3000, 12), right(80, 80)] });
  let braked = false;
  let widest = 0;
  until(() => {
    braked ||= (me.controls & BRAKE) !== 0;
    widest = Math.max(widest, Math.abs(me.bike.across));
    return me.bike.along > 1900;
  });
  expect([braked, all('crash').length]).toEqual([true, 0]);
  expect(widest).toBeLessThan(7);
});

test('C11 an NPC holds the flank, swings about once a second, and breaks off within 5 to 15 s', () => {
  const fights = seeds(40).flatMap((seed) => {
    const { npc, run, until, all, steady } = sparring({ seed });
    npc.mind.grudges[0] = 100;
    run(1, steady);
    if (npc.mind.plan !== 'duel') return [];
    const seconds = until(() => npc.mind.plan !== 'duel', steady);
    const swings = all('swing');
    return {
      seconds,
      beats: swings.slice(1).map(({ tick }, index) => tick - swings[index].tick),
      rubs: all('rub').length,
    };
  });
  expect(fights.length).toBeGreaterThan(20);
  for (const { seconds } of fights) expect(Math.abs(seconds - 9.6)).toBeLessThanOrEqual(5.6);
  const beats = fights.flatMap((fight) => fight.beats).sort((a, b) => a - b);
  expect(beats[beats.length >> 1] / 60).toBeCloseTo(0.96, 1);
  expect(total(fights.map(({ rubs }) => rubs))).toBeGreaterThan(0);
});

test('K8 an NPC kicks when a wall lies on the far side of its victim, and punches otherwise', () => {
  const first = (wall) => {
    const { npc, until, all, steady } = sparring({ wall }, 5);
    Object.assign(npc.mind, { plan: 'duel', foe: 0, untilTick: 9999 });
    until(() => all('swing').length > 0, steady);
    return all('swing')[0].detail;
  };
  expect([first('rail'), first('fence')]).toEqual(['boot', 'fist']);
});

test('O4 an NPC is shown as after you once you have hit it, for the rest of the race', () => {
  const { me, riders, until, run, all, view } = scene({
    people: [{ across: 0, speed: 20 }],
    npcs: [{ across: 1.2, speed: 20 }],
  });
  expect(view().riders[0].status).toMatchObject({ foe: 1, foeHostile: false });
  until(() => all('blow').length > 0, HAND | THROTTLE);
  run(40, 0);
  Object.assign(me.bike, { along: riders[1].bike.along - 3, across: riders[1].bike.across });
  expect(view().riders[0].status).toMatchObject({ foe: 1, foeHostile: true });
});

test('S6 from level 1 to 5 aggression grows 3.2-fold, and a quarter and then two thirds start armed', () => {
  const fields = (level) =>
    seeds(30).flatMap((seed) => realRace({ level, seed, people: 0, npcs: 29, traffic: false }).race.entrants);
  const [first, last] = [fields(1), fields(5)];
  expect(last[0].temper.aggression / first[0].temper.aggression).toBeCloseTo(3.2, 6);
  const armed = (field) => field.filter(({ weapon }) => weapon !== 'none').length / field.length;
  expect(armed(first)).toBeCloseTo(0.25, 1);
  expect(armed(last)).toBeCloseTo(0.65, 1);
  const cars = LEVELS.map((level) => realRace({ level, road: 'red-canyon' }).race.cars.length);
  expect(cars).toEqual(cars.toSorted((a, b) => a - b));
});

test('O7 three NPCs give tips that are true of the road, chosen by the seed', () => {
  const said = seeds(20).map((seed) => tips(realRace({ road: 'gold-town', level: 5, npcs: 14, seed }).race));
  for (const three of said) expect(new Set(three.flatMap(({ speaker, text }) => [speaker, text])).size).toBe(6);
  const texts = [...new Set(said.flat().map(({ text }) => text))].join('\n');
  expect(texts.split('\n')).toHaveLength(6);
  expect(texts).toMatch(/Tailings Turn is a hard left at 4\.3 km/);
  expect(texts).toMatch(/blocked the road at 5\.8 km/);
  expect(texts).toMatch(/Three cops/);
});
