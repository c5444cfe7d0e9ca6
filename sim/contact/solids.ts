// Bike against what does not give: walls, trees and posts, barriers and cars (K3, K7, K9, K12, P5).

import { BIKE_LENGTH_M, BIKE_WIDTH_M, CAR_HEIGHT_M, CAR_LENGTH_M, CAR_WIDTH_M } from '../cast.ts';
import { TICK_S } from '../clock.ts';
import type { CrashCause } from '../events.ts';
import { crash } from '../falls/fall.ts';
import { isReeling } from '../fight/kick.ts';
import { approach, sideOf } from '../maths.ts';
import { type Moment, touch } from '../moment.ts';
import { firstFrom, ROADBLOCK, SHOULDER_M, wallAt } from '../road/course.ts';
import { firstRankBefore, isRiding, type Rider } from '../world.ts';
import { push } from './bikes.ts';

const HALF_LENGTH_M = BIKE_LENGTH_M / 2;
const HALF_WIDTH_M = BIKE_WIDTH_M / 2;
const WALL_CRASH_MPS = 6;
const SCRAPE_MPS2 = 14;
/** Scraping slows a bike no further than this, so that nobody is pinned to a wall. */
const SCRAPE_FLOOR_MPS = 12;
const WALL_TILT = 0.7;
const NOSE_CRASH_MPS = 7;
/** Meeting a corner by less than this glances off it. */
const GLANCE_M = 0.12;
const FLANK = { mps: 2, tilt: 0.85, speedKept: 0.995 };
const BARRIER_HALF_LENGTH_M = 0.3;
const WIDEST_OBSTACLE_M = 1;

/** A box in road coordinates. This one is reused for everything that a bike may meet. */
const solid = { along: 0, across: 0, halfLength: 0, halfWidth: 0, speed: 0 };

function shape(along: number, across: number, halfLength: number, halfWidth: number, speed: number): void {
  solid.along = along;
  solid.across = across;
  solid.halfLength = halfLength;
  solid.halfWidth = halfWidth;
  solid.speed = speed;
}

function meetSolid(now: Moment, rider: Rider, cause: CrashCause): void {
  const { bike } = rider;
  const ahead = solid.along - bike.along;
  const depthAlong = solid.halfLength + HALF_LENGTH_M - Math.abs(ahead);
  const depthAcross = solid.halfWidth + HALF_WIDTH_M - Math.abs(solid.across - bike.across);
  if (depthAlong <= 0 || depthAcross <= 0) return;
  const side = sideOf(bike.across - solid.across);
  const closing = bike.speed - solid.speed;
  if (ahead > 0 && depthAlong <= closing * TICK_S + GLANCE_M && depthAcross > GLANCE_M) {
    bike.along -= depthAlong;
    if (closing > NOSE_CRASH_MPS * now.race.entrants[rider.index].drivetrain.scale) {
      crash(now, rider, cause, side, solid.speed);
    }
    if (!isRiding(rider)) return;
    bike.speed = Math.max(0, solid.speed);
    // Stopped dead, it is turned toward the nearer way round.
    push(bike, side, FLANK.mps / 2);
  } else {
    bike.across += side * depthAcross;
    bike.sideways = 0;
    bike.speed *= FLANK.speedKept;
    if (isReeling(now, rider) && side * bike.shove < 0) crash(now, rider, 'wall', side);
    if (!isRiding(rider)) return;
    push(bike, side, FLANK.mps);
  }
  touch(now, cause === 'obstacle' ? 'wall' : 'car-flank', rider, side * FLANK.tilt);
}

function meetWall(now: Moment, rider: Rider): void {
  const { bike, handling } = rider;
  const side = sideOf(bike.across);
  const room = wallAt(now.race.course, bike.along, side) - HALF_WIDTH_M;
  if (side * bike.across < room) return;
  bike.across = side * room;
  const into = side * (bike.sideways + bike.shove);
  if (into > WALL_CRASH_MPS || isReeling(now, rider)) crash(now, rider, 'wall', -side);
  if (!isRiding(rider)) return;
  if (into > 0) bike.sideways = bike.shove = 0;
  if (bike.speed > SCRAPE_FLOOR_MPS) bike.speed = approach(bike.speed, SCRAPE_FLOOR_MPS, SCRAPE_MPS2 * TICK_S);
  handling.scrape = side;
  touch(now, 'wall', rider, -side * WALL_TILT);
}

function meetObstacles(now: Moment, rider: Rider): void {
  const { obstacles } = now.race.course;
  const reach = HALF_LENGTH_M + WIDEST_OBSTACLE_M;
  for (let index = firstFrom(obstacles, rider.bike.along - reach); index < obstacles.length; index++) {
    const { along, across, radius } = obstacles[index];
    if (along > rider.bike.along + reach || !isRiding(rider)) return;
    shape(along, across, radius, radius, 0);
    meetSolid(now, rider, 'obstacle');
  }
}

function meetBarrier(now: Moment, rider: Rider, along: number): void {
  const { slotM, barrierEndM, heightM } = ROADBLOCK;
  const { bike } = rider;
  // Whoever is on the sand is carried over the barrier's end.
  if (bike.height >= heightM || Math.abs(bike.across) >= barrierEndM) return;
  const halfWidth = (barrierEndM - slotM / 2) / 2;
  shape(along, sideOf(bike.across) * (barrierEndM - halfWidth), BARRIER_HALF_LENGTH_M, halfWidth, 0);
  meetSolid(now, rider, 'obstacle');
}

export function meetRoadside(now: Moment, rider: Rider): void {
  const { roadblock } = now.race.course;
  rider.handling.scrape = 0;
  if (roadblock !== null && Math.abs(rider.bike.along - roadblock) < BIKE_LENGTH_M) meetBarrier(now, rider, roadblock);
  if (Math.abs(rider.bike.across) < SHOULDER_M - HALF_WIDTH_M) return;
  meetObstacles(now, rider);
  if (isRiding(rider)) meetWall(now, rider);
}

/** Needs the field in order. */
export function meetCars(now: Moment): void {
  const { riders, order, cars } = now.world;
  const reach = CAR_LENGTH_M / 2 + HALF_LENGTH_M;
  const first = riders[order[0]].bike.along;
  const last = riders[order[order.length - 1]].bike.along;
  for (let index = 0; index < cars.length; index++) {
    const car = cars[index];
    if (car.along > first + reach || car.along < last - reach) continue;
    for (let rank = firstRankBefore(now.world, car.along + reach); rank < order.length; rank++) {
      const rider = riders[order[rank]];
      if (rider.bike.along < car.along - reach) break;
      if (!isRiding(rider) || rider.bike.height > CAR_HEIGHT_M) continue;
      const { crossing, direction } = now.race.cars[index];
      if (crossing) shape(car.along, car.across, CAR_WIDTH_M / 2, CAR_LENGTH_M / 2, 0);
      else shape(car.along, car.across, CAR_LENGTH_M / 2, CAR_WIDTH_M / 2, direction * car.speed);
      meetSolid(now, rider, crossing || direction < 0 ? 'head-on' : 'rear-end');
    }
  }
}
