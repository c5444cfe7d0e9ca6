import { describe, expect, test } from 'vitest';
import { FOOT, HAND, THROTTLE } from '../../../sim/controls.ts';
import { NOBODY } from '../../../sim/events.ts';
import { realRace, scene } from '../scene.ts';

const PUNCH = HAND | THROTTLE;
const KICK = FOOT | THROTTLE;
/** Below the speed at which a blow's lost build-up would part them. */
const pair = (mine = {}, theirs = {}, rest = {}) =>
  scene({
    ...rest,
    people: [
      { across: 0, ...mine },
      { across: 1.2, ...theirs },
    ],
  });

function lands(press, weapon, along, across) {
  const { tick, run, all } = pair({ weapon }, { along, across });
  tick(press, 0);
  run(1, 0, 0);
  return all('blow').length === 1;
}

describe('aim and reach', () => {
  test('C1 attacks aim at the closest rider within 8 m along and 5 across, across counting 1.5 times', () => {
    const foe = (...others) => scene({ people: [{ across: 0 }, ...others] }).view().riders[0].status.foe;
    expect(foe({ along: 4.4, across: 0 }, { across: 3 })).toBe(1);
    expect(foe({ along: 4.6, across: 0 }, { across: 3 })).toBe(2);
    expect(foe({ along: -7.9, across: 4.9 })).toBe(1);
    expect(foe({ along: 8.1, across: 0 }, { across: -5.1 })).toBe(NOBODY);
  });

  test('C3 fist, boot, club and chain each reach as far as stated, on either side', () => {
    const reaches = [
      [HAND, 'none', 0.9, 1.6],
      [FOOT, 'none', 0.8, 1.7],
      [HAND, 'club', 1.1, 2.1],
      [HAND, 'chain', 1.3, 2.6],
    ];
    for (const [press, weapon, along, across] of reaches) {
      expect(lands(press, weapon, along - 0.01, across - 0.01)).toBe(true);
      expect(lands(press, weapon, 0.01 - along, 0.01 - across)).toBe(true);
      expect(lands(press, weapon, along + 0.01, 1)).toBe(false);
      expect(lands(press, weapon, 0, across + 0.01)).toBe(false);
    }
  });
});

describe('blows', () => {
  function blowsToFell(weapon) {
    const { until, all } = pair({ weapon });
    until(() => all('knock-off').length > 0, HAND, 0);
    return all('blow');
  }

  test('C2 eight quick fists or seven club blows put a rider down', () => {
    expect([blowsToFell('none').length, blowsToFell('club').length]).toEqual([8, 7]);
  });

  test('C5 club and chain are swung with the hand key and take more stamina than a fist', () => {
    const taken = ['none', 'chain', 'club'].map((weapon) => {
      const { until, all, riders } = pair({ weapon });
      until(() => all('blow').length > 0, HAND, 0);
      return `${all('blow')[0].detail} ${100 - riders[1].fight.stamina}`;
    });
    expect(taken).toEqual(['fist 13', 'chain 15', 'club 16']);
  });

  test('V15 a fist lands in 0.12 s and repeats every 0.44, a kick in 0.07 and 0.6, a weapon in 0.61 and 0.9', () => {
    const timing = (press, weapon) => {
      const { run, all } = pair({ weapon });
      run(1, press, 0);
      const [first, second] = all('swing');
      return [all('blow')[0].tick - first.tick, second.tick - first.tick];
    };
    expect([timing(HAND), timing(FOOT), timing(HAND, 'club')]).toEqual([
      [7, 26],
      [4, 36],
      [37, 54],
    ]);
  });

  test('M1 after 1 s without a blow stamina returns at 20 a second', () => {
    const { until, run, all, riders } = pair();
    until(() => all('blow').length === 3, HAND, 0);
    run(0.95, 0, 0);
    expect(riders[1].fight.stamina).toBe(61);
    run(1.05, 0, 0);
    expect(riders[1].fight.stamina).toBeCloseTo(81, 0);
  });

  test('C8 at zero stamina the rider comes off, and remounting refills it', () => {
    const { until, riders } = pair();
    until(() => riders[1].condition.kind === 'flying', HAND, 0);
    expect(riders[1].fight.stamina).toBe(0);
    until(() => riders[1].condition.kind === 'riding', 0, 0);
    expect(riders[1].fight.stamina).toBe(100);
  });

  test('K6 being knocked off by blows does the bike no damage', () => {
    const { until, all, riders, me } = pair();
    until(() => all('knock-off').length > 0, HAND, 0);
    expect([riders[1].bike.health, me.tally.knockOffs]).toEqual([100, 1]);
  });

  test('C4 a kick costs no stamina, tilts at once, and after 0.15 s sends the bike 7.5 m', () => {
    const { tick, until, run, all, riders } = pair({ across: -5 }, { across: -3.8 });
    tick(FOOT, 0);
    until(() => all('blow').length > 0, 0, 0);
    expect(riders[1].handling.tilt).toBe(1);
    expect(until(() => riders[1].bike.shove > 0, 0, 0)).toBe(0.15);
    expect(riders[1].bike.shove).toBe(15);
    run(5, 0, 0);
    expect(riders[1].bike.across + 3.8).toBeCloseTo(7.5, 1);
    expect(riders.map(({ fight }) => fight.stamina)).toEqual([100, 100]);
  });

  test('C4 a wall met within a second of a kick is a crash, however gently', () => {
    const kicked = (across) => {
      const { tick, run, all } = pair({ across: across - 1.2, speed: 30 }, { across, speed: 30 }, { wall: 'rail' });
      tick(KICK);
      run(3);
      return [all('crash').length, all('knock-off').length, all('wall').length > 0];
    };
    expect(kicked(3.3)).toEqual([1, 1, false]);
    expect(kicked(2.5)).toEqual([0, 0, true]);
  });
});

describe('weapons', () => {
  /** The second rider swings, and the first presses hand this many ticks later. */
  function grab(after, made = pair({}, { weapon: 'chain' })) {
    made.tick(0, HAND);
    made.run((after - 1) / 60, 0, 0);
    made.tick(HAND, 0);
    made.run(1, 0, 0);
    return [
      made.me.fight.weapon,
      made.riders[1].fight.weapon,
      made.events.some(({ kind, actor }) => kind === 'blow' && actor === 1),
    ];
  }

  test('C6 a press in the last 0.12 s takes the weapon, and one earlier or later is only a punch', () => {
    expect([31, 37].map((after) => grab(after))).toEqual(Array(2).fill(['chain', 'none', false]));
    expect([30, 38].map((after) => grab(after))).toEqual(Array(2).fill(['none', 'chain', true]));
    expect(grab(34, pair({ weapon: 'club' }, { weapon: 'chain' }))).toEqual(['club', 'chain', true]);
  });

  test('C7 the club of a cop can be snatched, and he rides on without', () => {
    const { me, riders, world, until, run, all } = scene({
      people: [{ across: 5.4, speed: 20 }],
      cops: [{ across: 6.7, speed: 20 }],
    });
    const cop = riders[1];
    const timed = () =>
      (me.bike.speed < 30 ? THROTTLE : 0) |
      (cop.fight.attack === 'club' && world.tick - cop.fight.attackTick === 34 ? HAND : 0);
    until(() => all('blow').length > 0, PUNCH);
    until(() => all('snatch').length > 0, timed);
    run(1, timed);
    expect([me.fight.weapon, cop.fight.weapon, cop.condition.kind]).toEqual(['club', 'none', 'riding']);
  });

  test('C10 people start empty-handed and some NPCs start armed', () => {
    const weapons = realRace({ people: 8, npcs: 29, level: 5 }).riders.map(({ fight }) => fight.weapon);
    expect(weapons.slice(0, 8)).toEqual(Array(8).fill('none'));
    expect(new Set(weapons.slice(8, 37))).toEqual(new Set(['none', 'club', 'chain']));
  });
});
