// Bike against bike: rubs and shunts, which unseat nobody (K0, K1, K2, K14, R7).

import { BIKE_LENGTH_M, BIKE_WIDTH_M } from '../cast.ts';
import { TICK_S } from '../clock.ts';
import { clamp, sideOf } from '../maths.ts';
import { type Moment, touch } from '../moment.ts';
import { type Course, wallAt } from '../road/course.ts';
import { type Bike, isRiding, type Rider, sortField } from '../world.ts';

/** A bike this much higher passes over another. */
export const CLEARS_BIKE_M = 1.2;
/** Parted bikes are left this far apart, so that rounding never finds them touching. */
const GAP_M = 0.001;
const REBOUND = 0.3;
/** After a shunt the two part at this share of the closing speed, within these limits. */
const PARTING = { share: 0.5, leastMps: 1.5, mostMps: 5 };
const RUB = { leastMps: 1.2, share: 0.6, mostMps: 4, tilt: 0.5 };
const SHUNT_TILT = 0.35;
/** A crowd against a wall needs several rounds to make room. */
const ROUNDS = 4;

function overlap(a: Bike, b: Bike): boolean {
  return (
    Math.abs(a.across - b.across) < BIKE_WIDTH_M &&
    Math.abs(a.along - b.along) < BIKE_LENGTH_M &&
    Math.abs(a.height - b.height) < CLEARS_BIKE_M
  );
}

/** The share of a knock between the two that `taker` takes: the lighter gives way more. */
function shareOf({ race: { entrants } }: Moment, taker: Rider, giver: Rider): number {
  const { weight } = entrants[giver.index].drivetrain;
  return weight / (weight + entrants[taker.index].drivetrain.weight);
}

function shunt(now: Moment, front: Rider, rear: Rider, side: number): void {
  const closing = rear.bike.speed - front.bike.speed;
  const knock = closing * (1 + REBOUND);
  front.bike.speed += knock * shareOf(now, front, rear);
  rear.bike.speed -= knock * shareOf(now, rear, front);
  rear.bike.along = front.bike.along - BIKE_LENGTH_M - GAP_M;
  const parting = clamp(closing * PARTING.share, PARTING.leastMps, PARTING.mostMps) / 2;
  push(front.bike, side, parting);
  push(rear.bike, -side, parting);
  front.handling.tilt = side * SHUNT_TILT;
  touch(now, 'shunt', rear, -side * SHUNT_TILT, front.index);
}

/** Makes sure that a bike is leaving toward `side` at `mps` or more. */
export function push(bike: Bike, side: number, mps: number): void {
  bike.shove = side * Math.max(side * bike.shove, mps);
}

function roomToward(course: Course, bike: Bike, side: -1 | 1): number {
  return Math.max(0, wallAt(course, bike.along, side) - BIKE_WIDTH_M / 2 - side * bike.across);
}

/** `a` is on the `side` of `b`. Whichever was moving toward the other faster does the shoving. */
function rub(now: Moment, a: Rider, b: Rider, side: -1 | 1): void {
  const other = -side as -1 | 1;
  const depth = BIKE_WIDTH_M + GAP_M - Math.abs(a.bike.across - b.bike.across);
  const roomOfB = roomToward(now.race.course, b.bike, other);
  const moveA = Math.min(Math.max(depth / 2, depth - roomOfB), roomToward(now.race.course, a.bike, side));
  a.bike.across += side * moveA;
  b.bike.across += other * (depth - moveA);

  const towardB = other * (a.bike.sideways + a.bike.shove);
  const towardA = side * (b.bike.sideways + b.bike.shove);
  if (towardA + towardB <= 0) return;
  const pusher = towardB > towardA ? a : b;
  const struck = pusher === a ? b : a;
  const way = pusher === a ? other : side;
  const shove = clamp((towardA + towardB) * RUB.share, RUB.leastMps, RUB.mostMps);
  push(struck.bike, way, shove * 2 * shareOf(now, struck, pusher));
  pusher.bike.sideways = 0;
  pusher.bike.shove /= 2;
  struck.handling.tilt = way * RUB.tilt;
  touch(now, 'rub', pusher, (-way * RUB.tilt) / 2, struck.index);
}

function collide(now: Moment, front: Rider, rear: Rider): void {
  const side = sideOf(front.bike.across - rear.bike.across);
  const closing = rear.bike.speed - front.bike.speed;
  const depth = BIKE_LENGTH_M - (front.bike.along - rear.bike.along);
  if (closing > 0 && depth <= closing * TICK_S + 2 * GAP_M) shunt(now, front, rear, side);
  else rub(now, front, rear, side);
}

function partPairs(now: Moment): boolean {
  const { riders, order } = now.world;
  let touched = false;
  for (let rank = 1; rank < order.length; rank++) {
    const rear = riders[order[rank]];
    if (!isRiding(rear)) continue;
    for (let ahead = rank - 1; ahead >= 0; ahead--) {
      const front = riders[order[ahead]];
      if (front.bike.along - rear.bike.along >= BIKE_LENGTH_M) break;
      if (!isRiding(front) || !overlap(front.bike, rear.bike)) continue;
      collide(now, front, rear);
      touched = true;
    }
  }
  return touched;
}

/** The last resort, which cannot fail: from the front back, a bike with no room drops behind. */
function fileIn({ world: { riders, order } }: Moment): void {
  for (let rank = 1; rank < order.length; rank++) {
    const rear = riders[order[rank]];
    for (let ahead = 0; ahead < rank && isRiding(rear); ahead++) {
      const front = riders[order[ahead]];
      if (!isRiding(front) || !overlap(front.bike, rear.bike)) continue;
      rear.bike.along = front.bike.along - BIKE_LENGTH_M - GAP_M;
      ahead = -1;
    }
  }
}

/** Leaves the field in order, with no two bikes overlapping. */
export function partBikes(now: Moment): void {
  for (let round = 0; round < ROUNDS; round++) {
    sortField(now.world);
    if (!partPairs(now)) return;
  }
  fileIn(now);
  sortField(now.world);
}
