import { expect, test } from 'vitest';
import { Actors } from '../../../app/scene/actors/actors.ts';
import { bodyGeometry } from '../../../app/scene/actors/body.ts';
import { DESIGNS } from '../../../app/scene/actors/designs.ts';
import { BODY_MESH_M, modelOf } from '../../../app/scene/actors/models.ts';
import { createCamera } from '../../../app/scene/camera.ts';
import { Track } from '../../../app/scene/track.ts';
import { createFrame } from '../../../online/protocol/frames.ts';
import { ticks } from '../../../sim/clock.ts';
import { THROTTLE } from '../../../sim/controls.ts';
import { createRace } from '../../../sim/race.ts';
import { soloSetup } from '../../../sim/setup.ts';
import { step } from '../../../sim/step.ts';
import { writeFrame } from '../../../sim/view.ts';
import { createWorld } from '../../../sim/world.ts';

const CHASE = { rider: 0, camera: 'chase', dash: true, reducedMotion: false, ghost: null };

function staged(npcs, detail, shapes = [], seats = 1) {
  const people = Array.from({ length: seats }, (_, leathers) => ({ name: `Rider ${leathers}`, leathers }));
  const race = createRace({ ...soloSetup('orchard-valley', 4, 96, 'You'), people, npcs });
  const entrants = race.entrants.map((entrant, index) => ({
    ...entrant,
    bike: { ...entrant.bike, shape: shapes[index % shapes.length] ?? entrant.bike.shape },
  }));
  const world = createWorld(race);
  const { frame } = createFrame(race);
  const track = new Track(race.course);
  const { camera, aim } = createCamera();
  const actors = new Actors();
  actors.setDetail(detail);
  actors.load({ ...race, entrants }, track);
  writeFrame(race, world, frame);
  // A batch's first frame has a blank copy in it.
  actors.update(frame, CHASE, [], camera);
  return {
    frame,
    ride() {
      for (let tick = 0; tick < 10; tick++) step(race, world, [THROTTLE], []);
      writeFrame(race, world, frame);
    },
    /** What the renderer would be asked for. */
    draw(shot = {}) {
      aim(track, frame, { ...CHASE, ...shot }, 844 / 390);
      actors.update(frame, { ...CHASE, ...shot }, [], camera);

      const drawn = actors.group.children.map(({ geometry }) => geometry).filter(({ instanceCount }) => instanceCount);
      const sum = (each) => drawn.reduce((total, geometry) => total + each(geometry) * geometry.instanceCount, 0);
      return {
        calls: drawn.length,
        triangles: sum(({ index }) => index.count / 3),
        riders: sum(({ attributes }) => (attributes.row ? 1 : 0)),
        cards: sum(({ attributes }) => (attributes.row ? 0 : 1)),
      };
    },
  };
}

test('fifteen riders at phone detail take at most 10 draw calls and 40,000 triangles, on any mix of bikes', () => {
  for (const shapes of [[], ['rat', 'sport', 'super', 'police'], ['rat'], ['sport'], ['super']]) {
    const { ride, draw } = staged(14, 'medium', shapes);
    const draws = [];
    for (let tick = 0; tick < ticks(6); tick += 10) {
      ride();
      for (let rider = 0; rider < 15; rider++) draws.push(draw({ rider }));
    }
    const most = (key) => Math.max(...draws.map((each) => each[key]));
    expect(most('riders')).toBe(15);
    expect(most('calls')).toBeLessThanOrEqual(10);
    expect(most('triangles')).toBeLessThanOrEqual(40_000);
  }
});

test('from the back of a full grid, all 37 riders are drawn with their shadows', () => {
  const { frame, draw } = staged(29, 'low', [], 8);
  const rider = frame.riders.reduce(
    (last, { bike }, index, all) => (bike.along < all[last].bike.along ? index : last),
    0,
  );
  frame.riders[rider].bike.along = frame.riders[rider].body.along -= 10;
  const { riders, cards } = draw({ rider });
  expect(riders).toBeGreaterThanOrEqual(37);
  expect(cards).toBeGreaterThanOrEqual(37);
});

test('R8: nitro always shows a flame, on every bike', () => {
  for (const shape of Object.keys(DESIGNS)) {
    const { frame, draw } = staged(0, 'low', [shape]);
    const { cards } = draw();
    frame.riders[0].bike.nitro = true;
    expect(draw().cards - cards).toBeGreaterThanOrEqual(7);
  }
});

test('a ghost is drawn only when the shot has one, and casts no shadow', () => {
  const { frame, draw } = staged(0, 'low');
  const alone = draw();
  expect(draw({ ghost: frame.riders[0] })).toMatchObject({ calls: alone.calls + 2, cards: alone.cards });
  expect(draw()).toEqual(alone);
});

test('V5: the body is one closed skin, in one piece', () => {
  const { index, attributes } = bodyGeometry(BODY_MESH_M[0]);
  const pieces = Array.from({ length: attributes.position.count }, (_, at) => at);
  function pieceOf(at) {
    if (pieces[at] !== at) pieces[at] = pieceOf(pieces[at]);
    return pieces[at];
  }
  const edges = new Set();
  for (let at = 0; at < index.count; at++) {
    const [from, to] = [index.array[at], index.array[at % 3 === 2 ? at - 2 : at + 1]];
    edges.add(`${from} ${to}`);
    pieces[pieceOf(from)] = pieceOf(to);
  }
  expect(new Set(pieces.map((_, at) => pieceOf(at))).size).toBe(1);
  expect([...edges].filter((edge) => !edges.has(edge.split(' ').reverse().join(' ')))).toEqual([]);
});

test('each level of detail has under half the triangles of the one before', () => {
  for (const shape of Object.keys(DESIGNS)) {
    const [near, middle, far] = [0, 1, 2].map((level) => modelOf(shape, level).index.count);
    expect(middle).toBeLessThan(near / 2);
    expect(far).toBeLessThan(middle / 2);
  }
});

test('no two bikes have the same bodywork', () => {
  const bodies = Object.values(DESIGNS).flatMap(({ parts, tail }) => parts.map((own) => [tail, ...own].sort().join()));
  expect(new Set(bodies).size).toBe(21);
});
