// Which cars a race has, where they start, and how fast they like to go (T4, T5, P5).

import { CAR_LENGTH_M, type CarModel } from '../cast.ts';
import { GO_TICK, ticks } from '../clock.ts';
import { lerp, MPS_PER_KMH } from '../maths.ts';
import { pick, purpose, random } from '../random.ts';
import { ASPHALT_M, type Course, laneCentre, type Side } from '../road/course.ts';
import { levelShare, type Setup } from '../setup.ts';

export interface CarPlan extends CarModel {
  start: { along: number; across: number };
  startSpeed: number;
  cruiseMps: number;
  /** It waits on the shoulder until this tick. */
  leavesTick: number;
  /** It pulls on to the shoulder and stops here, short of the roadblock. */
  parksAt: number | null;
}

const TRAFFIC = purpose('traffic');
const KINDS: readonly CarModel['kind'][] = ['sedan', 'sedan', 'sedan', 'taxi', 'pickup', 'pickup'];
const CRUISE_KMH = [100, 150] as const;
/** Road for each car, counting both ways, at levels 1 and 5. */
const ROAD_EACH_M = [980, 500] as const;
/** The nearest car starts this far off: ahead going the same way, and oncoming. */
const CLEAR_START_M = { ahead: 450, oncoming: 1200 };
/** Oncoming cars start out to this many race lengths, so that they keep coming to the end. */
const ONCOMING_REACH = 1.65;
const ROADBLOCK_CLEAR_M = 155;
const PARKING_GAP_M = 15;
export const PARKED_M = ASPHALT_M + 1.4;
export const WAITING_M = ASPHALT_M + 1.1 + CAR_LENGTH_M / 2;
/** No field reaches a place sooner than at this speed. */
const FASTEST_FIELD_MPS = 85;
const STOPPING_M = 200;

/** Nobody drives through the roadblock. A car parks short of it, or waits just past it as if it had been let by. */
function mindRoadblock(car: CarPlan, roadblock: number, queue: { parked: number; waiting: number }): void {
  const { direction, start } = car;
  const toGo = direction * (roadblock - start.along);
  if (toGo < -ROADBLOCK_CLEAR_M) return;
  const seconds = (toGo + ROADBLOCK_CLEAR_M) / car.cruiseMps;
  const letBy = direction < 0 && seconds < roadblock / FASTEST_FIELD_MPS - 10;
  const slot = ROADBLOCK_CLEAR_M + PARKING_GAP_M * (letBy ? queue.waiting++ : queue.parked++);
  if (letBy) car.leavesTick = GO_TICK + ticks(seconds);
  else car.parksAt = roadblock - direction * slot;
  if (!letBy && toGo > slot + STOPPING_M) return;
  car.start = { along: car.parksAt ?? roadblock - slot, across: direction * PARKED_M };
  car.startSpeed = 0;
}

/** The cars going one way, the leading one first. */
function planStream({ seed, level }: Setup, course: Course, direction: Side): CarPlan[] {
  const gap = 2 * lerp(...ROAD_EACH_M, levelShare(level));
  const nearest = direction > 0 ? CLEAR_START_M.ahead : CLEAR_START_M.oncoming;
  const furthest = course.length * (direction > 0 ? 1 : ONCOMING_REACH);
  const cars = Array.from({ length: Math.max(0, Math.round((furthest - nearest) / gap)) }, (_, slot): CarPlan => {
    const draw = (what: number): number => random(seed, TRAFFIC, direction * (slot + 1), what);
    const cruiseMps = lerp(...CRUISE_KMH, draw(1)) * MPS_PER_KMH;
    return {
      kind: pick(KINDS, draw(0)),
      crossing: false,
      direction,
      start: { along: nearest + (slot + 0.7 * draw(2)) * gap, across: laneCentre(direction * pick([1, 2], draw(3))) },
      startSpeed: cruiseMps,
      cruiseMps,
      leavesTick: 0,
      parksAt: null,
    };
  });
  if (direction > 0) cars.reverse();
  const queue = { parked: 0, waiting: 0 };
  for (const car of cars) if (course.roadblock !== null) mindRoadblock(car, course.roadblock, queue);
  return cars;
}

export function planTraffic(setup: Setup, course: Course): CarPlan[] {
  if (!setup.traffic) return [];
  const waiting = course.sideRoads.filter(({ along, carSide }) => carSide !== 0 && along < course.length);
  const crossing = waiting.map(
    ({ along, carSide }, index): CarPlan => ({
      kind: KINDS[(index * 5) % KINDS.length],
      crossing: true,
      direction: -carSide as Side,
      start: { along, across: carSide * WAITING_M },
      startSpeed: 0,
      cruiseMps: 3.5,
      leavesTick: 0,
      parksAt: null,
    }),
  );
  return [...planStream(setup, course, 1), ...planStream(setup, course, -1), ...crossing];
}
