// Dodging: of the lines across the road, the one nearest to what is wanted that hits nothing.

import { BIKE_LENGTH_M, BIKE_WIDTH_M, CAR_LENGTH_M, CAR_WIDTH_M } from '../cast.ts';
import { approach, clamp } from '../maths.ts';
import type { Race } from '../race.ts';
import { fullLockMps } from '../riding/steering.ts';
import { ASPHALT_M, firstFrom, LANE_M, PATCH_LENGTH_M, ROADBLOCK } from '../road/course.ts';
import { isRiding, type Mind, type Rider, type World } from '../world.ts';

const LOOK_AHEAD_S = 2.4;
const WIDEST_LINE_M = ASPHALT_M - 0.35;
/** How many metres off its wanted line a rider would go to miss each, a second away. */
const COST = { car: 60, fallen: 8, bike: 4, cones: 6, patch: 3 };
const CAR_MARGIN_M = 0.65;
const MARGIN_M = 0.2;
/** The share of full lock that can be counted on for a swerve. */
const SWERVE = 0.55;
/** With a car this close and no way round it, brake. */
const PANIC_S = 1.3;
const SAND_LINE_M = ROADBLOCK.barrierEndM + 0.65;
const SAND_FROM_M = 260;

/** What is in the way: from when until when, and where across the road. Reused for every look. */
const hazards = Array.from({ length: 12 }, () => ({ fromS: 0, untilS: 0, across: 0, halfWidth: 0, cost: 0, speed: 0 }));
let seen = 0;

function see(
  rider: Rider,
  along: number,
  length: number,
  speed: number,
  across: number,
  width: number,
  cost: number,
): void {
  const reach = (length + BIKE_LENGTH_M) / 2;
  const ahead = along - rider.bike.along;
  const closing = Math.max(rider.bike.speed - speed, 2);
  if (ahead < -reach || ahead - reach > closing * LOOK_AHEAD_S || seen === hazards.length) return;
  const hazard = hazards[seen++];
  hazard.fromS = Math.max(0, ahead - reach) / closing;
  hazard.untilS = Math.min(LOOK_AHEAD_S, (ahead + reach) / closing);
  hazard.across = across;
  hazard.halfWidth = (width + BIKE_WIDTH_M) / 2 + (cost === COST.car ? CAR_MARGIN_M : MARGIN_M);
  hazard.cost = cost;
  hazard.speed = speed;
}

function seeCars(race: Race, world: World, rider: Rider): void {
  for (let index = 0; index < world.cars.length; index++) {
    const car = world.cars[index];
    const ahead = car.along - rider.bike.along;
    if (ahead < -CAR_LENGTH_M || ahead > 350) continue;
    const { crossing, direction } = race.cars[index];
    if (crossing) {
      const crawled = (direction * car.speed * Math.max(0, ahead)) / Math.max(rider.bike.speed, 10);
      see(rider, car.along, CAR_WIDTH_M, 0, car.across + crawled, CAR_LENGTH_M + 1, COST.car);
    } else {
      const swept = car.line - car.across;
      see(
        rider,
        car.along,
        CAR_LENGTH_M,
        direction * car.speed,
        car.across + swept / 2,
        CAR_WIDTH_M + Math.abs(swept),
        COST.car,
      );
    }
  }
}

function seeRiders(world: World, rider: Rider, foe: number): void {
  for (let rank = rider.rank - 1; rank >= 0; rank--) {
    const other = world.riders[world.order[rank]];
    const { along, across, speed } = other.bike;
    if (along - rider.bike.along > rider.bike.speed * LOOK_AHEAD_S + BIKE_LENGTH_M) break;
    if (!isRiding(other)) see(rider, along, BIKE_LENGTH_M, speed, across, BIKE_LENGTH_M, COST.fallen);
    else if (other.index !== foe && speed < rider.bike.speed + 1)
      see(rider, along, BIKE_LENGTH_M, speed, across, BIKE_WIDTH_M, COST.bike);
  }
}

function seeRoad({ course: { cones, patches } }: Race, rider: Rider): void {
  const cone = firstFrom(cones, rider.bike.along);
  if (cone < cones.length) {
    const lane = (Math.floor(cones[cone].across / LANE_M) + 0.5) * LANE_M;
    see(rider, cones[cone].along + 4, 8, 0, lane, LANE_M - 0.6, COST.cones);
  }
  const patch = firstFrom(patches, rider.bike.along - PATCH_LENGTH_M);
  if (patch < patches.length) {
    see(
      rider,
      patches[patch].along + PATCH_LENGTH_M / 2,
      PATCH_LENGTH_M,
      0,
      patches[patch].across,
      LANE_M - BIKE_WIDTH_M,
      COST.patch,
    );
  }
}

/** How deep into a hazard a swerve from `from` to `line` goes, from 0 to 1. */
function depthInto(index: number, from: number, line: number, swerveMps: number): number {
  const { fromS, untilS, across, halfWidth } = hazards[index];
  const first = approach(from, line, swerveMps * fromS) - across;
  const last = approach(from, line, swerveMps * Math.max(fromS, untilS)) - across;
  const nearest = first * last < 0 ? 0 : Math.min(Math.abs(first), Math.abs(last));
  return Math.max(0, 1 - nearest / halfWidth);
}

function costOf(line: number, wanted: number, from: number, swerveMps: number): number {
  let cost = Math.abs(line - wanted) + Math.abs(line - from) / 2;
  for (let index = 0; index < seen; index++) {
    const depth = depthInto(index, from, line, swerveMps);
    if (depth > 0) cost += (hazards[index].cost * (0.5 + depth) * 1.3) / (hazards[index].fromS + 0.3);
  }
  return cost;
}

/** Takes `mind.line` and `mind.pace` as wishes, and changes them as little as safety allows. */
export function dodge(race: Race, world: World, rider: Rider, mind: Mind): void {
  const { along, across, speed } = rider.bike;
  const { roadblock } = race.course;
  if (roadblock !== null && along < roadblock + BIKE_LENGTH_M && along > roadblock - SAND_FROM_M) {
    // Two files to each heap, so that a pair who arrive together do not shove each other into the barrier.
    mind.line = (across < -1 ? -1 : 1) * (SAND_LINE_M + (along > roadblock - 60 ? rider.index % 2 : 0));
    if (along > roadblock - SAND_FROM_M / 2) return;
  }
  seen = 0;
  seeCars(race, world, rider);
  seeRoad(race, rider);
  seeRiders(world, rider, mind.foe);
  if (seen === 0) return;

  const wanted = mind.line;
  const swerveMps = SWERVE * fullLockMps(race.entrants[rider.index], speed);
  let least = costOf(wanted, wanted, across, swerveMps);
  if (least <= Math.abs(wanted - across) / 2) return;
  for (let edge = 0; edge < 2 * seen; edge++) {
    const hazard = hazards[edge >> 1];
    const line = clamp(hazard.across + (edge & 1 ? 1 : -1) * (hazard.halfWidth + 0.05), -WIDEST_LINE_M, WIDEST_LINE_M);
    const cost = costOf(line, wanted, across, swerveMps);
    if (cost >= least) continue;
    least = cost;
    mind.line = line;
  }
  for (let index = 0; index < seen; index++) {
    const { cost, fromS, speed: itsMps } = hazards[index];
    if (cost !== COST.car || fromS > PANIC_S || fromS === 0) continue;
    if (depthInto(index, across, mind.line, swerveMps) > 0.35) mind.pace = Math.min(mind.pace, Math.max(3, itsMps));
  }
}
