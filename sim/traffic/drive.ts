// How cars drive. They keep to their own side, never swerve near a rider, and stop for what lies in their lane.

import { BIKE_WIDTH_M, CAR_LENGTH_M, CAR_WIDTH_M } from '../cast.ts';
import { TICK_S } from '../clock.ts';
import { approach } from '../maths.ts';
import type { Moment } from '../moment.ts';
import { purpose, random } from '../random.ts';
import { type Course, firstFrom, LANE_M, laneCentre } from '../road/course.ts';
import { type Car, firstRankBefore, placeOf } from '../world.ts';
import { type CarPlan, PARKED_M, WAITING_M } from './plan.ts';

const LANES = purpose('lanes');
/** A driver looks about this often. */
const GLANCE_TICKS = 12;
const LANE_KEPT_M = 900;
const LANE_CHANGE_MPS = 1.4;
/** A lane change never starts with a rider this near, so that what they see is what they must miss. */
const RIDER_CLEAR_M = 330;
const CONES_SEEN_M = 420;
/** Around a crest, cars keep to the outer lanes, so that a rider who cannot see or steer has a way through. */
const CREST_M = { lead: 130, span: 260 };
const PULL_AWAY_MPS2 = 3;
const BRAKE_MPS2 = 12;
/** Drivers plan on gentler braking than they have. */
const PLANNED_MPS2 = 7;
const STOP_SHORT_M = 7;
const FOLLOW_M = 22;
const LOOK_AHEAD_M = 170;
const PULL_OVER_M = 130;
/** A waiting car sets off with a rider this many seconds away, and no car too near to stop. */
const CROSSING_S = { soonest: 3, latest: 2 };
const CROSSING_CLEAR_M = 90;

function stoppingPace(distance: number): number {
  return Math.sqrt(2 * PLANNED_MPS2 * Math.max(0, distance));
}

function isNearCrest({ crests }: Course, { along }: Car, direction: number): boolean {
  const ahead = along + (direction * CREST_M.lead) / 2;
  return crests.some((crest) => ahead > crest - CREST_M.lead / 2 && ahead < crest + CREST_M.span + CREST_M.lead / 2);
}

function chooseLane({ race, world }: Moment, car: Car, { direction }: CarPlan, index: number): void {
  if (isNearCrest(race.course, car, direction)) {
    car.line = laneCentre(direction * 2);
    return;
  }
  const nearest = firstRankBefore(world, car.along + RIDER_CLEAR_M);
  const watched =
    nearest < world.order.length && world.riders[world.order[nearest]].bike.along > car.along - RIDER_CLEAR_M;
  if (watched && Math.abs(car.line) < PARKED_M) return;
  const inner = random(race.setup.seed, LANES, index, Math.floor(car.along / LANE_KEPT_M)) < 0.5;
  car.line = laneCentre(direction * (inner && !watched ? 1 : 2));
  const { cones } = race.course;
  const from = direction > 0 ? car.along - CAR_LENGTH_M : car.along - CONES_SEEN_M;
  const next = firstFrom(cones, from);
  const coned = next < cones.length && cones[next].along < from + CONES_SEEN_M + CAR_LENGTH_M;
  if (coned && Math.abs(cones[next].across - car.line) < LANE_M / 2) car.line = direction * 2 * LANE_M - car.line;
}

/** The fastest that a car may go with something `gap` metres ahead of where it should stop. */
function paceBehind(gap: number, itsMps: number): number {
  return gap < 0 ? itsMps / 2 : itsMps + stoppingPace(gap);
}

function paceForRiders({ world }: Moment, car: Car, { direction, cruiseMps }: CarPlan): number {
  let pace = cruiseMps;
  for (let rank = firstRankBefore(world, car.along + LOOK_AHEAD_M); rank < world.order.length; rank++) {
    const rider = world.riders[world.order[rank]];
    if (rider.bike.along < car.along - LOOK_AHEAD_M) break;
    // Nobody brakes for a bike that is coming at speed: it is the rider's to miss.
    if (rider.bike.speed > cruiseMps || rider.condition.kind === 'out') continue;
    const { along, across } = placeOf(rider);
    const ahead = direction * (along - car.along);
    if (ahead < 0 || Math.abs(across - car.across) > (CAR_WIDTH_M + BIKE_WIDTH_M) / 2) continue;
    pace = Math.min(pace, paceBehind(ahead - STOP_SHORT_M, direction > 0 ? rider.bike.speed : 0));
  }
  return pace;
}

/** Cars never overtake, so a lane change is always into an empty lane. */
function paceForCars({ race, world }: Moment, car: Car, { direction, cruiseMps }: CarPlan): number {
  let pace = cruiseMps;
  for (let index = 0; index < world.cars.length; index++) {
    const other = world.cars[index];
    const ahead = direction * (other.along - car.along);
    if (ahead <= 0 || ahead > LOOK_AHEAD_M) continue;
    const plan = race.cars[index];
    if (plan.crossing) {
      if (other.speed > 0) pace = Math.min(pace, paceBehind(ahead - STOP_SHORT_M, 0));
    } else if (plan.direction === direction && (Math.abs(other.across) < PARKED_M - 1 || car.line === other.line)) {
      pace = Math.min(pace, paceBehind(ahead - FOLLOW_M, other.speed));
    }
  }
  return pace;
}

function decide(now: Moment, car: Car, plan: CarPlan, index: number): void {
  if (now.world.tick < plan.leavesTick) return;
  const toPark = plan.parksAt === null ? Number.POSITIVE_INFINITY : plan.direction * (plan.parksAt - car.along);
  if (toPark < PULL_OVER_M) car.line = plan.direction * PARKED_M;
  else chooseLane(now, car, plan, index);
  car.pace = Math.min(paceForRiders(now, car, plan), paceForCars(now, car, plan), stoppingPace(toPark - 1));
}

function isTimeToCross({ race, world }: Moment, car: Car): boolean {
  const rank = firstRankBefore(world, car.along);
  if (rank === world.order.length || world.order[rank] >= race.competitors) return false;
  const { bike } = world.riders[world.order[rank]];
  const seconds = (car.along - bike.along) / Math.max(bike.speed, 1);
  if (seconds > CROSSING_S.soonest || seconds < CROSSING_S.latest) return false;
  return world.cars.every((other, index) => {
    const toGo = race.cars[index].direction * (car.along - other.along);
    return other === car || toGo < -CAR_LENGTH_M || toGo > CROSSING_CLEAR_M;
  });
}

function cross(now: Moment, car: Car, { direction, cruiseMps }: CarPlan): void {
  if (car.pace === 0 && isTimeToCross(now, car)) car.pace = cruiseMps;
  car.across = approach(car.across, direction * WAITING_M, car.pace * TICK_S);
  car.speed = car.across === direction * WAITING_M ? 0 : car.pace;
}

export function driveCars(now: Moment): void {
  const { cars, tick } = now.world;
  for (let index = 0; index < cars.length; index++) {
    const car = cars[index];
    const plan = now.race.cars[index];
    if (plan.crossing) {
      cross(now, car, plan);
      continue;
    }
    if ((tick + index) % GLANCE_TICKS === 0) decide(now, car, plan, index);
    car.speed = approach(car.speed, car.pace, (car.pace > car.speed ? PULL_AWAY_MPS2 : BRAKE_MPS2) * TICK_S);
    car.along += plan.direction * car.speed * TICK_S;
    car.across = approach(car.across, car.line, Math.min(LANE_CHANGE_MPS, car.speed / 3) * TICK_S);
  }
}
