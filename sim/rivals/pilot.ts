// How a computer rides: now and then it thinks, and on every tick it works the same controls as a person (O5).

import { ticks } from '../clock.ts';
import { BRAKE, type Controls, NITRO, STEER_NOTCHES, steering, THROTTLE } from '../controls.ts';
import { clamp, lerp, sideOf } from '../maths.ts';
import type { Race } from '../race.ts';
import { purpose, random } from '../random.ts';
import { carryMps, fullLockMps } from '../riding/steering.ts';
import { ASPHALT_M, curvatureAt, firstFrom, RUN_OFF_M, SHOULDER_M } from '../road/course.ts';
import type { Mind, Rider, World } from '../world.ts';
import { dodge } from './dodge.ts';
import { duel, pickFight, strike } from './duel.ts';
import { bait, chase, patrol, spotCop } from './police.ts';

const LINES = purpose('lines');
const THINK_TICKS = 8;
/** A rider's favourite line lies in this range, and changes this often. */
const LINE_M = [-2.2, 5.6] as const;
const LINE_TICKS = ticks(9);
/** Metres a second of swerve for each metre off the line. */
const EAGERNESS_PER_S = 3.2;
/** The most lock that does not lay the bike over. */
const SAFE_LOCK = (STEER_NOTCHES - 2) / STEER_NOTCHES;
const BRAKE_OVER_MPS = 1.5;
/** A kick takes this long to answer. */
const STAGGER_TICKS = ticks(0.4);
const PARKING = { lineM: ASPHALT_M + 1.2, gapM: 7, brakingMps2: 9 };
const NITRO_FROM = 0.8;

function favouriteLine({ setup }: Race, world: World, { index }: Rider): number {
  const spell = Math.floor((world.tick + index * 97) / LINE_TICKS);
  return lerp(...LINE_M, random(setup.seed, LINES, index, spell));
}

/** Out of the race, a bike stops on the shoulder: past the finish in its own space, otherwise at once. */
function pullOver({ course }: Race, rider: Rider, mind: Mind): void {
  const space = course.length + RUN_OFF_M - (rider.rank + 2) * PARKING.gapM;
  const toGo = rider.outcome === 'finished' ? Math.max(0, space - rider.bike.along) : 0;
  const parked = rider.bike.across > ASPHALT_M + 0.5;
  mind.pace = Math.max(parked ? 0 : 5, Math.sqrt(2 * PARKING.brakingMps2 * toGo));
  mind.line = toGo < 100 ? PARKING.lineM : clamp(rider.bike.across, 1, ASPHALT_M - 1);
}

/** Off the asphalt, the way back must not lead into a post. */
function getBackOn({ course: { obstacles } }: Race, { bike }: Rider, mind: Mind): void {
  const next = firstFrom(obstacles, bike.along);
  for (
    let index = next;
    index < obstacles.length && obstacles[index].along < bike.along + bike.speed * 0.6 + 2;
    index++
  ) {
    const { across, radius } = obstacles[index];
    const outside = sideOf(bike.across) * (bike.across - across) > 0 && across * bike.across > 0;
    if (outside) mind.line = sideOf(across) * Math.max(Math.abs(bike.across), Math.abs(across) + radius + 0.7);
  }
}

/** Chooses a line and a pace. A peaceable rider only races. */
function think(race: Race, world: World, rider: Rider, mind: Mind, peaceable: boolean): void {
  const { temper } = race.entrants[rider.index];
  mind.line = favouriteLine(race, world, rider);
  mind.pace = temper.pace(race, world, rider);
  if (rider.outcome !== 'racing') pullOver(race, rider, mind);
  else if (mind.plan === 'duel') duel(race, world, rider, mind);
  else if (mind.plan === 'bait') bait(race, world, rider, mind);
  else if (mind.plan === 'chase') chase(race, world, rider, mind);
  else if (mind.plan === 'patrol') patrol(race, rider, mind);
  else if (!peaceable) {
    spotCop(race, world, rider, mind);
    if (mind.plan === 'race') pickFight(race, world, rider, mind);
  }
  dodge(race, world, rider, mind);
  if (Math.abs(rider.bike.across) > SHOULDER_M) getBackOn(race, rider, mind);
}

/** The controls that follow the chosen line at the chosen pace. */
export function follow(race: Race, world: World, rider: Rider, { line, pace }: Mind): Controls {
  const racer = race.entrants[rider.index];
  const { along, across, speed, shove } = rider.bike;
  const carry = carryMps(curvatureAt(race.course, along + speed * 0.06), speed, racer.drivetrain.tyre);
  const wanted = ((line - across) * EAGERNESS_PER_S - carry - shove) / fullLockMps(racer, speed);
  const most = Math.abs(rider.handling.lean) > 0.8 || Math.abs(wanted) < 1.3 ? SAFE_LOCK : 1;
  const lock = world.tick - rider.fight.kickedTick < STAGGER_TICKS ? rider.handling.steer : clamp(wanted, -most, most);
  const pedal = speed < pace ? THROTTLE : speed > pace + BRAKE_OVER_MPS || pace === 0 ? BRAKE : 0;
  const { topMps } = racer.bike;
  // Charges are spread over the race, with the last kept for the run to the line.
  const spare =
    rider.engine.nitroCharges > racer.drivetrain.nitroCharges * Math.max(0, 0.95 - along / race.course.length);
  const burns = spare && pace > topMps && speed > topMps * NITRO_FROM && carry === 0;
  return steering(lock) | pedal | (burns ? NITRO : 0);
}

export function pilot(race: Race, world: World, rider: Rider, peaceable: boolean): Controls {
  const { mind } = rider;
  if ((world.tick + rider.index) % THINK_TICKS === 0 || mind.pace === 0) think(race, world, rider, mind, peaceable);
  return follow(race, world, rider, mind) | (peaceable ? 0 : strike(race, world, rider, mind));
}
