import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { NEAR } from '../../../app/scene/actors/coachwork.ts';
import { modelOf } from '../../../app/scene/actors/models.ts';
import { createCamera } from '../../../app/scene/camera.ts';
import { Track } from '../../../app/scene/track.ts';
import { createFrame } from '../../../online/protocol/frames.ts';
import { GO_TICK, ticks } from '../../../sim/clock.ts';
import { crash } from '../../../sim/falls/fall.ts';
import { createRace } from '../../../sim/race.ts';
import { buildCourse } from '../../../sim/road/build.ts';
import { soloSetup } from '../../../sim/setup.ts';
import { step } from '../../../sim/step.ts';
import { writeFrame } from '../../../sim/view.ts';
import { createWorld } from '../../../sim/world.ts';
import { posed, riderView, skinOf } from './posing.ts';

const track = new Track(buildCourse({ road: 'orchard-valley', level: 1 }));
const CHASE = { rider: 0, camera: 'chase', dash: true, reducedMotion: false, ghost: null };
const WIDE = 16 / 9;
/** The grid is straight and level. */
const START = 10;

function film(on = track) {
  const { camera, aim } = createCamera();
  return ({ tick = 0, along = START, across = 0, speed = 50, aspect = WIDE, body = {}, bike = {}, ...shot } = {}) => {
    const view = riderView({ body: { along, across, ...body }, bike: { along, across, speed, ...bike } });
    aim(on, { tick, riders: [view] }, { ...CHASE, ...shot }, aspect);
    return camera;
  };
}

const placeOf = (along, across = 0, height = 0, on = track) => on.place(along, across, height, new Vector3());
const horizonOf = (camera) => (1 - camera.position.clone().setZ(-1e5).project(camera).y) / 2;

test('V2: the camera is about 6 m behind and 1.95 m up, with the horizon a third of the way down', () => {
  for (const speed of [0, 40, 85]) {
    const camera = film()({ speed });
    const offset = camera.position.clone().sub(placeOf(START));
    expect(Math.abs(offset.z - 6)).toBeLessThan(0.35);
    expect(offset.y).toBeCloseTo(1.95, 1);
    expect(horizonOf(camera)).toBeGreaterThan(0.33);
    expect(horizonOf(camera)).toBeLessThan(0.38);
  }
});

test('V2: at racing speeds rider and bike are centred, 9 to 11% of the width and 22 to 27% of the height', () => {
  for (const shape of ['wasp', 'hornet', 'ronin', 'kestrel', 'bravo']) {
    for (const speed of [55, 80]) {
      const camera = film()({ speed });
      const points = skinOf(posed({ bike: { speed } }, shape), modelOf(shape, NEAR));
      const box = new Box3().setFromPoints(points.map((point) => point.add(placeOf(START)).project(camera)));
      const size = box.getSize(new Vector3()).divideScalar(2);
      expect(Math.abs(box.min.x + box.max.x)).toBeLessThan(0.01);
      expect(Math.abs(size.x - 0.1), `${shape} at ${speed}`).toBeLessThan(0.01);
      expect(Math.abs(size.y - 0.245), `${shape} at ${speed}`).toBeLessThan(0.025);
    }
  }
});

test('V2: it trails sideways by 0.2 s and 1.5 m at most, and never rolls', () => {
  for (const [sideways, trail] of [
    [4, 0.8],
    [20, 1.5],
  ]) {
    const aim = film();
    let camera;
    for (let tick = 0; tick <= ticks(1); tick++) camera = aim({ tick, across: (sideways * tick) / ticks(1) });
    expect(sideways - camera.position.x).toBeCloseTo(trail, 1);
  }
  const winding = new Track(buildCourse({ road: 'ridge-road', level: 1 }));
  for (let along = 0; along < 5000; along += 97) {
    expect(film(winding)({ along, bike: { lean: 1 } }).matrixWorld.elements[1]).toBeCloseTo(0, 9);
  }
});

test('V3: an upright window gets a wider lens, which keeps a chain at full stretch in view', () => {
  const upright = film()({ aspect: 390 / 844 });
  expect(upright.fov).toBeGreaterThan(film()().fov * 1.4);
  expect(placeOf(START, 2.6, 1.3).project(upright).x).toBeLessThan(1);
});

test('H2: hiding the dash re-aims the camera, even in a pause', () => {
  const aim = film();
  const withDash = horizonOf(aim());
  expect(horizonOf(aim({ dash: false })) - withDash).toBeGreaterThan(0.03);
});

/** The person's view at each tick of a real crash, until they are back on the bike. */
function* crashed(race, along, across, speed, cause) {
  const world = createWorld(race);
  const { frame } = createFrame(race);
  while (world.tick <= GO_TICK) step(race, world, [0], []);
  Object.assign(world.riders[0].bike, { along, across, speed });
  writeFrame(race, world, frame);
  yield frame;
  crash({ race, world, events: [] }, world.riders[0], cause, 1);
  while (world.riders[0].condition.kind !== 'riding') {
    step(race, world, [0], []);
    writeFrame(race, world, frame);
    yield frame;
  }
}

test('V13: rider and bike both stay in the picture and above the dash, from the crash to the remount', () => {
  const race = createRace({ ...soloSetup('ridge-road', 5, 96, 'You'), npcs: 0, traffic: false });
  const ridge = new Track(race.course);
  const worst = { aside: 0, high: 0, low: 0, size: 1 };
  for (const aspect of [WIDE, 844 / 390, 390 / 844]) {
    for (const along of [150, ...race.course.tightBends.slice(0, 4).map(({ from, to }) => (from + to) / 2)]) {
      for (const [cause, speed, across] of [
        ['obstacle', 15, 1.8],
        ['obstacle', 35, -8],
        ['obstacle', 60, 8],
        ['head-on', 80, -1.8],
        ['lowside', 25, 1.8],
        ['wall', 80, 8],
      ]) {
        const { camera, aim } = createCamera();
        for (const frame of crashed(race, along, across, speed, cause)) {
          aim(ridge, frame, CHASE, aspect);
          const { body, bike } = frame.riders[0];
          const seen = (thing, up) => placeOf(thing.along, thing.across, thing.height + up, ridge).project(camera);
          for (const { x, y } of [seen(body, 0.9), seen(bike, 0.3)]) {
            worst.aside = Math.max(worst.aside, Math.abs(x));
            worst.high = Math.max(worst.high, y);
            worst.low = Math.min(worst.low, y);
          }
          if (aspect > 1) worst.size = Math.min(worst.size, (seen(body, 1.8).y - seen(body, 0).y) / 2);
        }
      }
    }
  }
  expect(worst.aside).toBeLessThan(0.9);
  expect(worst.high).toBeLessThan(0.9);
  expect(worst.low).toBeGreaterThan(-0.5);
  expect(worst.size).toBeGreaterThan(0.1);
});

test('a jump in a replay is a cut, either way', () => {
  for (const tick of [500, 1500]) {
    const aim = film();
    aim({ tick: 1000 });
    expect(aim({ tick, across: 1 }).position.x).toBeCloseTo(1);
  }
});

test('the roadside camera stands still beside the road, and keeps the rider in the middle', () => {
  const aim = film();
  const posts = new Set();
  for (let along = 50; along < 480; along += 5) {
    const camera = aim({ along, camera: 'roadside' });
    const { x, y } = placeOf(along, 0, 0.8).project(camera);
    expect(Math.hypot(x, y)).toBeLessThan(0.01);
    posts.add(camera.position.toArray().join());
  }
  expect(posts.size).toBe(4);
});
