import * as THREE from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { Builder } from '../../../app/scene/land/builder.ts';
import { CHUNK_M, CHUNK_STEPS } from '../../../app/scene/land/chunks.ts';
import { Land } from '../../../app/scene/land/land.ts';
import { OFFSET, VERTEX_FLOATS } from '../../../app/scene/land/layer.ts';
import { wallOf } from '../../../app/scene/land/lie.ts';
import { paintPlants } from '../../../app/scene/land/paint/foliage.ts';
import { firstVertex, PLANS } from '../../../app/scene/land/plans.ts';
import { Scenery } from '../../../app/scene/land/scenery.ts';
import { SHADE, sunShareAt } from '../../../app/scene/land/shade-map.ts';
import { worksRunBy } from '../../../app/scene/land/works.ts';
import { LIGHT } from '../../../app/scene/light.ts';
import { Track } from '../../../app/scene/track.ts';
import { buildCourse } from '../../../sim/road/build.ts';
import { ROADBLOCK, RUN_OFF_M, SHOULDER_M, STEP_M, wallAt, zoneAt } from '../../../sim/road/course.ts';
import { ROAD_IDS } from '../../../sim/setup.ts';

const { Ray, Vector3 } = THREE;
const SLOW = 120_000;
const RAIL_HEIGHTS_M = [0.3, 0.45, 0.53, 0.6, 0.77, 1.02, 1.1, 1.15];
const LAND_TRIANGLES = 75_000;
const plants = paintPlants().bytes;

/** Lots are built as they are ordered, unless `hold` is set: then they wait in `ordered` for `deliver`. */
function open(road, length?) {
  const course = buildCourse({ road, level: 5, length });
  const builder = new Builder(course, plants);
  const works = { hold: false, ordered: [], built: [], parcels: new Map() };
  function deliver(count = Number.POSITIVE_INFINITY) {
    for (const lot of works.ordered.splice(0, count)) {
      const name = `${lot.range} ${lot.chunk}`;
      works.built.push(name);
      works.parcels.set(name, builder.build(lot));
      scenery.receive(works.parcels.get(name));
    }
  }
  function order(lots) {
    works.ordered = lots;
    if (!works.hold) deliver();
  }
  const scenery = new Scenery(order, () => {});
  const shelves = Object.values(scenery.shelves).map(({ geometry }) => geometry);

  /** As a race does: a few frames in one place. */
  function visit(along, detail = 'medium') {
    for (let frame = 0; frame < 10; frame++) {
      scenery.approach(along, detail);
      scenery.doChore();
    }
  }

  /** A chunk's triangles as they go to the GPU, each with its bounds. */
  function trianglesOf(names, chunk, tier = 'fine') {
    return names.flatMap((name) => {
      const { floats, [tier]: corners } = works.parcels.get(`${PLANS[name].range} ${chunk}`).pieces[name];
      const first = firstVertex(name, chunk);
      return Array.from({ length: corners.length / 3 }, (_, index) => {
        const [a, b, c] = [0, 1, 2].map((corner) =>
          new Vector3().fromArray(floats, (corners[index * 3 + corner] - first) * VERTEX_FLOATS + OFFSET.position),
        );
        return { a, b, c, low: a.clone().min(b).min(c), high: a.clone().max(b).max(c) };
      });
    });
  }

  /** For each draw call, a sum over every corner that it draws. */
  const drawn = () =>
    shelves.map(({ index, drawRange, attributes }) =>
      index.array.subarray(0, drawRange.count).reduce((sum, corner) => sum + attributes.position.getY(corner), 0),
    );
  const triangleCount = () => shelves.reduce((sum, { drawRange }) => sum + drawRange.count / 3, 0);
  const spilled = () => Object.values(builder.layers).reduce((sum, layer) => sum + layer.spilled, 0);
  return {
    course,
    track: new Track(course),
    scenery,
    works,
    deliver,
    visit,
    trianglesOf,
    drawn,
    triangleCount,
    spilled,
  };
}

const ray = new Ray();
const hit = new Vector3();

/** Those that lie over or under the box between two points. */
function touching(triangles, from, to) {
  const [min, max] = [from.clone().min(to), from.clone().max(to)];
  return triangles.filter(({ low, high }) => low.z <= max.z && high.z >= min.z && low.x <= max.x && high.x >= min.x);
}

/** How far the line from `from` to `to` gets before it meets a triangle. */
function clearance(triangles, from, to) {
  ray.set(from, to.clone().sub(from).normalize());
  let nearest = Number.POSITIVE_INFINITY;
  for (const triangle of touching(triangles, from, to)) {
    if (ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, hit))
      nearest = Math.min(nearest, hit.distanceTo(from));
  }
  return nearest <= from.distanceTo(to) ? nearest : Number.POSITIVE_INFINITY;
}

/** Rides a whole road once, and notes everything that is out of place. */
function inspect(road) {
  const { course, track, visit, trianglesOf, triangleCount, spilled } = open(road);
  const at = (along, across, height) => track.place(along, across, height, new Vector3());
  const report = { covered: [], holes: [], walls: [], strays: [], obstacles: [], mostTriangles: 0, checks: 0 };
  const cache = new Map();
  const nearby = (names, chunk, tiers?) =>
    [].concat(
      ...[chunk - 1, chunk, chunk + 1].map((next) => {
        const key = `${names} ${next & 3} ${tiers}`;
        if (cache.get(key)?.chunk !== next) cache.set(key, { chunk: next, triangles: trianglesOf(names, next, tiers) });
        return cache.get(key).triangles;
      }),
    );
  for (let chunk = -1; chunk * CHUNK_M < course.length + RUN_OFF_M; chunk++) {
    visit((chunk + 0.5) * CHUNK_M);
    report.mostTriangles = Math.max(report.mostTriangles, triangleCount());
    const land = nearby(['ground', 'boulders'], chunk);
    const farLand = nearby(['ground'], chunk, 'coarse');
    const solids = [...land, ...nearby(['buildings', 'fittings'], chunk)];
    const surface = nearby(['road'], chunk);
    const obstacles = course.obstacles.filter(({ along }) => Math.abs(along - (chunk + 0.5) * CHUNK_M) < CHUNK_M);
    for (let step = chunk & 3; step < CHUNK_STEPS; step += 4) {
      const along = chunk * CHUNK_M + (step + 0.37) * STEP_M;
      const busy =
        obstacles.some((obstacle) => Math.abs(obstacle.along - along) < 1.5) ||
        Math.abs(along - course.roadblock + 7) < 9;
      for (const side of [-1, 1]) {
        const wall = wallAt(course, along, side);
        report.checks++;
        // Up to the underside of the arch, which is the only rock allowed overhead.
        for (const across of [side * 3, side * SHOULDER_M]) {
          if (clearance(land, at(along, across, -0.05), at(along, across, 12)) < 99) report.covered.push(along);
        }
        if (clearance(farLand, at(along, side * 7, 0), at(along, side * 7, 12)) < 99) report.covered.push(along);
        if (
          Math.abs(clearance(surface, at(along, side * (wall - 0.3), 1), at(along, side * (wall - 0.3), -1)) - 1) > 0.05
        )
          report.holes.push(along);
        if (busy) continue;
        const abreast = touching(solids, at(along, 0, 0), at(along, side * (wall + 1), 0));
        const reach = Math.min(
          ...RAIL_HEIGHTS_M.map((height) =>
            clearance(abreast, at(along, 0, height), at(along, side * (wall + 1), height)),
          ),
        );
        if (reach < wall - 0.15) report.strays.push([along, side, reach]);
        if (reach > wall + 0.45) report.walls.push([along, side, reach, wallOf(zoneAt(course.zones, along), side)]);
      }
    }
    for (const { kind, along, across, radius } of obstacles.filter(
      ({ along }) => Math.floor(along / CHUNK_M) === chunk,
    )) {
      if (Math.abs(across) > wallAt(course, along, Math.sign(across))) continue;
      const drawn =
        kind === 'tree'
          ? trianglesOf(['trees'], chunk).some(({ a }) => a.distanceTo(at(along, across, 0)) < 0.05)
          : Math.abs(clearance(solids, at(along - 2, across, 0.5), at(along, across, 0.5)) - (2 - radius)) < 0.4;
      if (!drawn) report.obstacles.push([kind, along]);
    }
  }
  return { ...report, spilled: spilled() };
}

describe.each(ROAD_IDS)('%s', (road) => {
  let report: ReturnType<typeof inspect>;
  beforeAll(() => {
    report = inspect(road);
  }, SLOW);

  test('T1 land never covers road or shoulder, and the road has no holes', () => {
    expect(report.checks).toBeGreaterThan(800);
    expect(report.covered).toEqual([]);
    expect(report.holes).toEqual([]);
  });

  test('D3 each wall is drawn where it stops a bike', () => {
    expect(report.walls).toEqual([]);
  });

  test('K9 each obstacle is drawn where it stands, and nothing else solid is between the walls', () => {
    expect(report.obstacles).toEqual([]);
    expect(report.strays).toEqual([]);
  });

  test('the land fits its buffers and its share of triangles', () => {
    expect(report.spilled).toBe(0);
    expect(report.mostTriangles).toBeLessThan(LAND_TRIANGLES * 0.85);
  });
});

test('P5 the roadblock is drawn with its slot open and its sand at the height that a bike rides', () => {
  const { course, track, visit, trianglesOf } = open('red-canyon');
  const at = (past, across, height) => track.place(course.roadblock + past, across, height, new Vector3());
  visit(course.roadblock, 'low');
  const solids = trianglesOf(['buildings'], Math.floor(course.roadblock / CHUNK_M));
  expect(clearance(solids, at(-5, 0.5, 0.6), at(5, 0.5, 0.6))).toBe(Number.POSITIVE_INFINITY);
  for (const across of [-5.9, -0.6, 0.6, 5.9])
    expect(clearance(solids, at(-0.3, across, 1), at(5, across, 1))).toBeCloseTo(0.3, 1);
  expect(3 - clearance(solids, at(-7, 8, 3), at(-7, 8, -1))).toBeCloseTo(ROADBLOCK.sandHeightM / 2, 1);
});

test(
  'a tree shades the ground on the side away from the sun',
  () => {
    const { course, track, visit } = open('orchard-valley');
    const sun = LIGHT.uSun.value;
    const shares = course.obstacles
      .filter(({ kind, along }) => kind === 'tree' && along < 1500)
      .map(({ along, across }) => {
        visit(along, 'low');
        const [heading, reach] = [track.headingAt(along), 7 / sun.y];
        return sunShareAt(
          along - reach * (sun.x * Math.sin(heading) - sun.z * Math.cos(heading)),
          across - reach * (sun.x * Math.cos(heading) + sun.z * Math.sin(heading)),
        );
      });
    expect(shares.length).toBeGreaterThan(5);
    expect(shares.sort()[shares.length >> 1]).toBeLessThan(0.2);
    expect(SHADE.filter((shade) => shade > 128).length / SHADE.length).toBeLessThan(0.2);
  },
  SLOW,
);

test(
  '30 km out, the same buffers hold as much land as at the start, however it was reached',
  () => {
    const ridden = open('ridge-road', 30_000);
    const buffers = () => Object.values(ridden.scenery.shelves).map(({ geometry }) => geometry.attributes.uv.array);
    const before = buffers();
    for (let along = 29_000; along <= 30_300; along += 20) ridden.visit(along);
    const jumped = open('ridge-road', 30_000);
    jumped.visit(30_300);
    expect(jumped.drawn()).toEqual(ridden.drawn());
    expect(ridden.drawn().every(Number.isFinite)).toBe(true);
    expect(buffers().every((buffer, index) => buffer === before[index])).toBe(true);
    expect(ridden.spilled()).toBe(0);
  },
  SLOW,
);

test(
  '30 km out, the road glides by in single precision with no more than a hundredth of a pixel of jitter',
  () => {
    const track = new Track(buildCourse({ road: 'red-canyon', level: 5, length: 30_000 }));
    const land = new Land(worksRunBy(() => {}));
    const camera = new THREE.PerspectiveCamera(60, 16 / 9);
    land.load(track);
    const point = new Vector3().fromArray(Float32Array.from(track.place(30_000, 3, 0, new Vector3()).toArray()));
    const single = (vector) => vector.fromArray(vector.toArray().map(Math.fround));
    let worstPixels = 0;
    for (let along = 29_990; along < 29_992; along += 0.013) {
      track.place(along, 0, 2, camera.position);
      camera.rotation.y = -track.headingAt(along);
      camera.updateMatrixWorld();
      land.update(along, camera);
      land.group.updateMatrixWorld();
      const modelView = camera.matrixWorldInverse.clone().multiply(land.group.matrixWorld);
      const place = single(point.clone().sub(single(land.uniforms.uOrigin.value.clone())));
      const drawn = single(place.applyMatrix4(single(modelView))).applyMatrix4(camera.projectionMatrix);
      const exact = point.clone().project(camera);
      worstPixels = Math.max(worstPixels, 540 * Math.abs(drawn.y - exact.y), 960 * Math.abs(drawn.x - exact.x));
    }
    expect(point.length()).toBeGreaterThan(20_000);
    expect(worstPixels).toBeLessThan(0.01);
  },
  SLOW,
);

test(
  'after a jump the close land comes first, and parcels meant for an earlier place do no harm',
  () => {
    const direct = open('gold-town');
    direct.visit(4000);
    const { scenery, works, deliver, drawn, triangleCount } = open('gold-town');
    works.hold = true;
    scenery.approach(1500, 'medium');
    const stale = works.ordered;
    expect(scenery.approach(4000, 'medium')).toBe('none');
    deliver(9);
    expect(scenery.approach(4000, 'medium')).toBe('close');
    expect(triangleCount()).toBeLessThan(0.7 * direct.triangleCount());
    works.ordered.push(...stale);
    deliver();
    expect(scenery.approach(4000, 'medium')).toBe('whole');
    expect(drawn()).toEqual(direct.drawn());
  },
  SLOW,
);

test(
  'a ride builds each chunk once, ahead of need, and never draws from a slot that has been restocked',
  () => {
    const { scenery, works, deliver, visit } = open('seawall-highway');
    visit(0);
    works.hold = true;
    for (let along = 0; along < 12 * CHUNK_M; along += 4) {
      expect(scenery.approach(along, 'medium')).toBe('whole');
      scenery.doChore();
      deliver();
      const { index, drawRange, attributes } = scenery.shelves.road.geometry;
      const furthest = Math.max(...[...index.array.subarray(0, drawRange.count)].map((at) => attributes.road.getX(at)));
      expect(furthest).toBeLessThan((Math.floor(along / CHUNK_M) + PLANS.road.drawn.ahead + 1) * CHUNK_M + 1);
    }
    expect(new Set(works.built).size).toBe(works.built.length);
  },
  SLOW,
);
