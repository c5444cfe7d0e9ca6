// One tick of a bike with its rider on it. People and NPCs go through the same lines.

import { BIKE_LENGTH_M } from '../cast.ts';
import { TICK_S, ticks } from '../clock.ts';
import { BRAKE, GET_OFF, lockOf, NITRO, THROTTLE } from '../controls.ts';
import { crash, getOff } from '../falls/fall.ts';
import { approach, lerp, MPS_PER_KMH, sideOf } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { curvatureAt, RUN_OFF_M } from '../road/course.ts';
import type { Bike, Rider } from '../world.ts';
import { followGround } from './air.ts';
import { feelGround } from './ground.ts';
import { hasLowsided, steer } from './steering.ts';

/** Braking near rest, and flat out. */
const SLOW_BRAKE_MPS2 = 14;
const FAST_BRAKE_MPS2 = 25;
/** A shove dies away as e^(-2t), so a bike travels half its first speed. */
const SHOVE_KEPT = 1 - 2 * TICK_S;
const TILT_SETTLE_S = 0.16;
const GET_OFF_BELOW_MPS = 20 * MPS_PER_KMH;
const NITRO_TICKS = ticks(3.5);

function burnNitro(now: Moment, rider: Rider): void {
  const { engine } = rider;
  if (engine.nitroTicks > 0 || engine.nitroCharges === 0) return;
  engine.nitroCharges--;
  engine.nitroTicks = NITRO_TICKS;
  report(now, 'nitro', rider);
}

function work(now: Moment, rider: Rider): void {
  const { course, entrants } = now.race;
  const racer = entrants[rider.index];
  const { bike, controls } = rider;
  const throttle = (controls & (THROTTLE | BRAKE)) === THROTTLE;
  const speedBefore = bike.speed;
  if (controls & NITRO) burnNitro(now, rider);
  racer.drivetrain.drive(rider, throttle);
  feelGround(course, rider, racer.drivetrain.scale, speedBefore);
  if (controls & BRAKE) {
    const braking = lerp(SLOW_BRAKE_MPS2, FAST_BRAKE_MPS2, speedBefore / racer.bike.topMps) * rider.handling.grip;
    bike.speed = Math.min(bike.speed, approach(speedBefore, 0, braking * TICK_S));
  }
  // A bike at rest goes nowhere, but one that is nosed against something can be worked round it.
  const lock = throttle || bike.speed > 0 ? lockOf(controls) : 0;
  steer(racer, rider, lock, curvatureAt(course, bike.along));
}

export function roll(now: Moment, bike: Bike): void {
  const end = now.race.course.length + RUN_OFF_M - BIKE_LENGTH_M;
  if (bike.along >= end) bike.speed = 0;
  bike.along += bike.speed * TICK_S;
  bike.across += (bike.sideways + bike.shove) * TICK_S;
  // Left to shrink for ever, these would reach the tiny doubles on which processors crawl.
  bike.shove = Math.abs(bike.shove) < 0.001 ? 0 : bike.shove * SHOVE_KEPT;
  if (Math.abs(bike.sideways) < 0.001) bike.sideways = 0;
}

export function ride(now: Moment, rider: Rider): void {
  const { bike, handling, engine } = rider;
  handling.tilt = approach(handling.tilt, 0, TICK_S / TILT_SETTLE_S);
  if (engine.nitroTicks > 0) engine.nitroTicks--;
  if (!bike.airborne) work(now, rider);
  roll(now, bike);
  followGround(now, rider);
  if (hasLowsided(rider)) crash(now, rider, 'lowside', sideOf(handling.lean));
  else if (rider.controls & GET_OFF && bike.speed < GET_OFF_BELOW_MPS && !bike.airborne) getOff(now, rider);
}
