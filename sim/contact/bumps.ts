// What a bike rides over and hops on: cones, walkers, and fallen riders and bikes (R11, T6, C9, K9, K11).

import { BIKE_LENGTH_M, BIKE_WIDTH_M, CAR_LENGTH_M, CAR_WIDTH_M } from '../cast.ts';
import { ticks } from '../clock.ts';
import { launch } from '../falls/fall.ts';
import { GRAVITY_MPS2, sideOf } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { hop } from '../riding/air.ts';
import { firstFrom, stepAt } from '../road/course.ts';
import { STROLL_M } from '../road/roadside.ts';
import { isOnFoot, walkerPlace } from '../traffic/walkers.ts';
import { type Bike, firstRankBefore, isRiding, type Rider } from '../world.ts';

const HOP_MPS = 1.5;
const HOP_PER_MPS = 0.035;
export const CONE_FLAT_TICKS = ticks(4);
const CONE = { radiusM: 0.2, heightM: 0.7 };
const PERSON = { radiusM: 0.3, heightM: 1.6 };
const FALLEN_BIKE = { radiusM: 0.5, heightM: 0.1, speedKept: 0.9 };
/** A quarter of a second in the air. */
const RUN_OVER_HOP_MPS = GRAVITY_MPS2 * 0.125;
const RUN_OVER = { speedKept: 0.95, flungShare: 0.25, fastestMps: 11, asideMps: 4, climbMps: 3, tilt: 0.6 };
/** Slower than this, a bike nudges past. */
const BUMP_MPS = 5;

function passesOver(bike: Bike, along: number, across: number, size: { radiusM: number; heightM: number }): boolean {
  return (
    Math.abs(across - bike.across) < BIKE_WIDTH_M / 2 + size.radiusM &&
    Math.abs(along - bike.along) < BIKE_LENGTH_M / 2 + size.radiusM &&
    bike.height < size.heightM &&
    bike.speed > BUMP_MPS
  );
}

function bounce(now: Moment, rider: Rider, kind: 'cone' | 'pedestrian'): void {
  if (!rider.bike.airborne) hop(rider.bike, HOP_MPS + HOP_PER_MPS * rider.bike.speed);
  report(now, kind, rider);
}

function bumpCones(now: Moment, rider: Rider): void {
  const { cones } = now.race.course;
  const { tick, coneTicks } = now.world;
  const { bike } = rider;
  for (let index = firstFrom(cones, bike.along - BIKE_LENGTH_M); index < cones.length; index++) {
    const { along, across } = cones[index];
    if (along > bike.along + BIKE_LENGTH_M) return;
    if (tick - coneTicks[index] < CONE_FLAT_TICKS || !passesOver(bike, along, across, CONE)) continue;
    coneTicks[index] = tick;
    bounce(now, rider, 'cone');
  }
}

const place = { along: 0, across: 0, facing: 0 };

function bumpWalkers(now: Moment, rider: Rider): void {
  const { walkers } = now.race.course;
  const { tick, walkerTicks } = now.world;
  const { bike } = rider;
  for (let index = firstFrom(walkers, bike.along - STROLL_M - BIKE_LENGTH_M); index < walkers.length; index++) {
    if (walkers[index].along > bike.along + BIKE_LENGTH_M) return;
    walkerPlace(walkers[index], tick, place);
    if (!isOnFoot(tick, walkerTicks[index]) || !passesOver(bike, place.along, place.across, PERSON)) continue;
    walkerTicks[index] = tick;
    bounce(now, rider, 'pedestrian');
  }
}

export function bumpLitter(now: Moment, rider: Rider): void {
  const { course } = now.race;
  if (!course.littered[stepAt(course, rider.bike.along)]) return;
  bumpCones(now, rider);
  bumpWalkers(now, rider);
}

function fling(now: Moment, fallen: Rider, speed: number, side: number): void {
  const forward = Math.sign(speed) * Math.min(Math.abs(speed) * RUN_OVER.flungShare, RUN_OVER.fastestMps);
  launch(now, fallen, FALLEN_BIKE.heightM, forward, side * RUN_OVER.asideMps, RUN_OVER.climbMps);
}

function rideOver(rider: Rider, speedKept: number, side: number): void {
  hop(rider.bike, RUN_OVER_HOP_MPS);
  rider.bike.speed *= speedKept;
  rider.handling.tilt = -side * RUN_OVER.tilt;
}

/** The first bike on the ground that is passing over a place. */
function bikeOver(now: Moment, along: number, across: number, size: typeof PERSON): Rider | undefined {
  const { riders, order } = now.world;
  for (let rank = firstRankBefore(now.world, along + BIKE_LENGTH_M); rank < order.length; rank++) {
    const rider = riders[order[rank]];
    if (rider.bike.along < along - BIKE_LENGTH_M) break;
    if (isRiding(rider) && !rider.bike.airborne && passesOver(rider.bike, along, across, size)) return rider;
  }
}

function runOver(now: Moment, fallen: Rider, along: number, across: number): void {
  const rider = bikeOver(now, along, across, PERSON);
  if (rider) {
    const side = sideOf(across - rider.bike.across);
    fling(now, fallen, rider.bike.speed, side);
    rideOver(rider, RUN_OVER.speedKept, side);
    report(now, 'run-over', rider, 1, fallen.index);
    return;
  }
  const { cars } = now.world;
  for (let index = 0; index < cars.length; index++) {
    const car = cars[index];
    const under = Math.abs(car.along - along) < CAR_LENGTH_M / 2 && Math.abs(car.across - across) < CAR_WIDTH_M / 2;
    if (!under || car.speed <= BUMP_MPS) continue;
    fling(now, fallen, car.speed * now.race.cars[index].direction, sideOf(across - car.across));
  }
}

/** A rider who is off, and their bike, are hazards where they lie. Needs the field in order. */
export function lieInTheWay(now: Moment, fallen: Rider): void {
  const { condition, bike } = fallen;
  if (condition.kind === 'riding') return;
  if (condition.kind !== 'flying') runOver(now, fallen, condition.along, condition.across);
  const rider = bikeOver(now, bike.along, bike.across, FALLEN_BIKE);
  if (!rider || rider.bike.speed < bike.speed + BUMP_MPS) return;
  rideOver(rider, FALLEN_BIKE.speedKept, sideOf(bike.across - rider.bike.across));
  report(now, 'fallen-bike', rider, 1, fallen.index);
}
