import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { DESIGNS, GRIP_X, gripZ, PEG } from '../../../app/scene/actors/designs.ts';
import { Figure } from '../../../app/scene/actors/figure.ts';
import { BONE, HELMET_WIDTH_M, JOINT } from '../../../app/scene/actors/skeleton.ts';
import { createFrame } from '../../../online/protocol/frames.ts';
import { GO_TICK, TICK_S, ticks } from '../../../sim/clock.ts';
import { crash } from '../../../sim/falls/fall.ts';
import { ATTACK, RAISED_S, SNATCH_S } from '../../../sim/fight/attacks.ts';
import { createRace } from '../../../sim/race.ts';
import { soloSetup } from '../../../sim/setup.ts';
import { step } from '../../../sim/step.ts';
import { writeFrame } from '../../../sim/view.ts';
import { createWorld } from '../../../sim/world.ts';
import { ankleOf, carried, fistOf, helmetOf, posed, riderView, shoulderOf } from './posing.ts';

const SIDES = [
  [-1, 0],
  [1, 1],
];
const attacking = (kind, side, seconds, shape) =>
  posed({ attack: { kind, side, seconds, weapon: kind === 'club' || kind === 'chain' ? kind : 'none' } }, shape);
const landing = (kind) => ticks(ATTACK[kind].landsS) * TICK_S;
const gripOf = (figure, side) =>
  carried(figure, BONE.bars, new Vector3(side * GRIP_X, figure.design.barsM, gripZ(figure.design)));
const degreesOver = (figure) =>
  (Math.asin(new Vector3(0, 1, 0).applyQuaternion(figure.bones[BONE.chassis].turn).x) * 180) / Math.PI;

test('hands stay on the bars and feet on the pegs, on every bike, however it is ridden', () => {
  const ways = [
    {},
    { speed: 85 },
    { speed: 8, steer: 1 },
    { brake: true, throttle: false },
    { lean: 1, steer: 1 },
    { lean: -1, slide: -1 },
    { height: 1 },
    { nitro: true },
  ];
  for (const shape of Object.keys(DESIGNS)) {
    for (const bike of ways) {
      const figure = posed({ bike }, shape);
      for (const [side, at] of SIDES) {
        const where = `${shape} ${JSON.stringify(bike)}`;
        const peg = carried(figure, BONE.chassis, new Vector3(side * PEG.x, PEG.y, PEG.z));
        const sole = carried(figure, BONE.foot + at, JOINT.ankle[at].clone().setY(0));
        expect(fistOf(figure, at).distanceTo(gripOf(figure, side)), where).toBeLessThan(0.04);
        expect(sole.distanceTo(peg), where).toBeLessThan(0.13);
      }
    }
  }
});

test('the other hand keeps hold of the bars through every attack', () => {
  for (const shape of Object.keys(DESIGNS)) {
    for (const [kind, { readyS }] of Object.entries(ATTACK)) {
      for (let seconds = 0; seconds < readyS; seconds += 0.05) {
        const figure = attacking(kind, 1, seconds, shape);
        expect(fistOf(figure, 0).distanceTo(gripOf(figure, -1)), `${shape} ${kind} ${seconds}`).toBeLessThan(0.06);
      }
    }
  }
});

test('V5: a bike laid right over leans 30 to 40 degrees', () => {
  for (const [side] of SIDES) {
    const degrees = degreesOver(posed({ bike: { lean: side } })) * side;
    expect(degrees).toBeGreaterThan(30);
    expect(degrees).toBeLessThan(40);
  }
});

test('V15: a fist is 3.4 helmet widths out at shoulder height as it lands, and stays there', () => {
  for (const [side, at] of SIDES) {
    for (const seconds of [landing('fist'), ATTACK.fist.holdsUntilS]) {
      const figure = attacking('fist', side, seconds);
      expect((fistOf(figure, at).x * side) / HELMET_WIDTH_M).toBeCloseTo(3.4, 0.5);
      expect(Math.abs(fistOf(figure, at).y - shoulderOf(figure, at).y)).toBeLessThan(0.06);
      expect(helmetOf(figure).y).toBeGreaterThan(helmetOf(posed()).y + 0.04);
    }
  }
});

test('V15: a boot is 4.2 helmet widths out as it lands', () => {
  for (const [side, at] of SIDES) {
    const sole = carried(attacking('boot', side, landing('boot')), BONE.foot + at, JOINT.ankle[at].clone().setY(0));
    expect((sole.x * side) / HELMET_WIDTH_M).toBeCloseTo(4.2, 0.5);
  }
});

test('V15: a weapon is raised by the helmet, is held high to be snatched, and is furthest out as it lands', () => {
  for (const kind of ['club', 'chain']) {
    for (const [side, at] of SIDES) {
      const raised = attacking(kind, side, RAISED_S);
      const drawn = attacking(kind, side, ATTACK[kind].landsS - SNATCH_S);
      const reach = (seconds) => carried(attacking(kind, side, seconds), BONE.weapon, new Vector3(0, 0.78, 0)).x * side;
      expect(fistOf(raised, at).distanceTo(helmetOf(raised))).toBeLessThan(0.42);
      expect(fistOf(drawn, at).y).toBeGreaterThan(helmetOf(drawn).y + 0.1);
      expect(fistOf(drawn, at).z).toBeGreaterThan(fistOf(raised, at).z + 0.2);
      expect(reach(landing(kind))).toBeGreaterThan(1.6);
      for (let seconds = 0; seconds < ATTACK[kind].readyS; seconds += TICK_S) {
        expect(reach(seconds)).toBeLessThan(reach(landing(kind)) + 0.02);
      }
    }
  }
});

test('V15: every attack is back in the riding pose when it can be made again', () => {
  for (const [kind, { readyS }] of Object.entries(ATTACK)) {
    const figure = attacking(kind, 1, readyS);
    expect(fistOf(figure, 1).distanceTo(fistOf(posed(), 1))).toBeLessThan(0.001);
    expect(ankleOf(figure, 1).distanceTo(ankleOf(posed(), 1))).toBeLessThan(0.001);
  }
});

test('a snatch throws the arm out at once, and brings it back over the helmet', () => {
  const figure = posed();
  figure.snatch(-1);
  figure.move(riderView(), 0, TICK_S);
  expect(fistOf(figure, 0).x).toBeLessThan(-0.75);
  figure.move(riderView(), 0, 0.35);
  expect(fistOf(figure, 0).y).toBeGreaterThan(helmetOf(figure).y + 0.15);
});

test('K13: a struck bike tilts and its rider recoils on the very next frame', () => {
  const figure = posed();
  figure.move(riderView({ bike: { tilt: 0.6 } }), 0, TICK_S);
  const tilted = helmetOf(figure).x;
  expect(degreesOver(figure)).toBeGreaterThan(8);
  figure.move(riderView({ bike: { tilt: 0.6 }, body: { recoil: 1 } }), 0, TICK_S);
  expect(helmetOf(figure).x - tilted).toBeGreaterThan(0.2);
});

test('V14: the winner sits up with both fists raised in a V', () => {
  const figure = posed({ body: { cheering: true }, status: { outcome: 'finished' } });
  expect(helmetOf(figure).y).toBeGreaterThan(helmetOf(posed()).y + 0.1);
  for (const [side, at] of SIDES) {
    expect(fistOf(figure, at).y).toBeGreaterThan(helmetOf(figure).y + 0.2);
    expect(fistOf(figure, at).x * side).toBeGreaterThan(0.45);
  }
});

test('V13: through a real crash and remount the body never jumps or sinks into the road', () => {
  for (const cause of ['obstacle', 'lowside']) {
    const race = createRace({ ...soloSetup('orchard-valley', 3, 96, 'You'), npcs: 0, traffic: false });
    const world = createWorld(race);
    const { frame } = createFrame(race);
    const figure = new Figure(race.entrants[0].bike);
    const [view] = frame.riders;
    const seen = new Set();
    let last;
    let lowest = 9;
    while (world.tick < GO_TICK + ticks(1)) step(race, world, [0], []);
    Object.assign(world.riders[0].bike, { along: 150, across: 1.8, speed: 35 });
    for (let tick = 0; tick < ticks(9); tick++) {
      if (tick === 5) crash({ race, world, events: [] }, world.riders[0], cause, 1);
      step(race, world, [0], []);
      writeFrame(race, world, frame);
      figure.move(view, tick * TICK_S, TICK_S);
      const { condition, along, across } = view.body;
      const helmet = helmetOf(figure);
      const remounted = condition === 'riding' && last?.condition === 'running';
      const shift = remounted ? new Vector3(across - last.across, 0, last.along - along) : new Vector3();
      if (last) expect(shift.add(helmet).distanceTo(last.helmet), `${cause} ${condition} ${tick}`).toBeLessThan(0.33);
      for (const point of [helmet, ankleOf(figure, 0), ankleOf(figure, 1)])
        expect(point.y, `${cause} ${condition} ${tick}`).toBeGreaterThan(0);
      lowest = Math.min(lowest, helmet.y);
      last = { condition, along, across, helmet };
      seen.add(condition);
    }
    expect([...seen]).toEqual(['riding', 'flying', 'lying', 'running']);
    expect(lowest).toBeLessThan(0.35);
    expect(fistOf(figure, 1).distanceTo(gripOf(figure, 1))).toBeLessThan(0.04);
  }
});
