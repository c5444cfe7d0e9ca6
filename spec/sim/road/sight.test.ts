import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Track } from '../../../app/scene/track.ts';
import { arcadeMachine } from '../../../sim/riding/arcade-bikes.ts';
import { cornerMps } from '../../../sim/riding/steering.ts';
import { bendPace } from '../../../sim/rivals/arcade-temper.ts';
import { buildCourse } from '../../../sim/road/build.ts';
import { wallAt, zoneAt } from '../../../sim/road/course.ts';
import { ROAD_IDS } from '../../../sim/setup.ts';
import { realRace } from '../scene.ts';

const racer = arcadeMachine(5);
const REACTION_S = 0.25;
/** Reacting, reaching full lock, and moving half a car and half a bike sideways. */
const MISS_S = REACTION_S + 0.2 + 0.2;
const SEE_THROUGH = ['fence', 'rail'];

/** Whether the camera sees the roof of a car, over crests and round walls. */
function sees(track, along, across, ahead) {
  const eye = track.place(along - 6, across, 1.95, new Vector3());
  const thing = track.place(along + ahead, across, 1.4, new Vector3());
  for (let metres = 0; metres < ahead; metres += 5) {
    const ray = eye.clone().lerp(thing, (metres + 6) / (ahead + 6));
    const centre = track.place(along + metres, 0, 0, new Vector3());
    const heading = track.headingAt(along + metres);
    const off = (ray.x - centre.x) * Math.cos(heading) + (ray.z - centre.z) * Math.sin(heading);
    const wall = zoneAt(track.course.zones, along + metres)[off < 0 ? 'left' : 'right'];
    if (ray.y < centre.y) return false;
    if (Math.abs(off) > wallAt(track.course, along + metres, Math.sign(off)) && !SEE_THROUGH.includes(wall))
      return false;
  }
  return true;
}

test.each(ROAD_IDS)('on %s the fastest bike sees whatever stands in its own two lanes in time to miss it', (road) => {
  const track = new Track(buildCourse({ road, level: 5 }));
  const blind = [];
  for (let along = 0; along < track.course.length; along += 10) {
    const ahead = bendPace(track.course, racer, along, 1) * MISS_S;
    if (![1.75, 5.25].every((across) => sees(track, along, across, ahead))) blind.push(along);
  }
  const isOnHump = (along) => track.course.crests.some((crest) => along > crest && along < crest + 100);
  expect(blind.filter((along) => !isOnHump(along))).toEqual([]);
});

test('over a hump, where a rider can neither see nor steer, the two middle lanes are always empty', () => {
  const { race, world, finish } = realRace({ road: 'orchard-valley', level: 5, people: 0, npcs: 3 });
  const { crests, patches, cones, sideRoads } = race.course;
  const isUnderFlight = ({ along }) => crests.some((crest) => along > crest && along < crest + 220);
  const lanes = [];
  finish(() => {
    if (world.tick > 360) lanes.push(...world.cars.filter(isUnderFlight).map(({ across }) => Math.abs(across)));
  });
  expect(lanes.length).toBeGreaterThan(1000);
  expect([...new Set(lanes)]).toEqual([5.25]);
  expect([...patches, ...cones, ...sideRoads].filter(isUnderFlight)).toEqual([]);
});

test('every tight bend is signed further out than the fastest bike needs to react and brake', () => {
  const { topMps } = racer.bike;
  for (const road of ROAD_IDS) {
    const { tightBends, obstacles } = buildCourse({ road, level: 5 });
    for (const { from, radius } of tightBends) {
      const sign = obstacles.findLast(({ kind, along }) => kind === 'warning' && along < from - 160);
      const needed = topMps * REACTION_S + (topMps ** 2 - cornerMps(racer, radius, 1) ** 2) / (2 * 20);
      expect(from - sign.along).toBeGreaterThan(needed);
      expect(from - sign.along).toBeLessThan(200);
    }
  }
});
