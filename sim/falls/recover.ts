// From the fall to the remount: the tumble, the loose bike, and the run back (K4, K5, M3, C8).

import { BIKE_WIDTH_M } from '../cast.ts';
import { TICK_S, ticks } from '../clock.ts';
import { GET_OFF, lockOf } from '../controls.ts';
import { approach, clamp, sideOf } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { fallAwayMps, fly } from '../riding/air.ts';
import { roll } from '../riding/ride.ts';
import { type Course, wallAt } from '../road/course.ts';
import { type Flying, FULL, type Rider, type Running, type Still } from '../world.ts';

const TUMBLE_TICKS = ticks(1.1);
const LIE_TICKS = ticks(0.3);
const RUN_MPS = 6.5;
const WALK_MPS = 2;
const REMOUNT_M = 1.2;
/** Against the pull of the bike, which is 1: enough to dodge, never enough to run away. */
const RUN_STEERING = 0.8;
const AIR_DRAG_PER_S = 0.3;
const TUMBLE_MPS2 = 38;
const LOOSE_BIKE_MPS2 = 30;
/** A bike that was coasting upright falls over below this. */
const TOPPLE_MPS = 15;
const THUD_MPS = 10;

function keepInside(course: Course, thing: { along: number; across: number }): void {
  const side = sideOf(thing.across);
  const room = wallAt(course, thing.along, side) - BIKE_WIDTH_M;
  thing.across = clamp(thing.across, -room, room);
}

function slideBike(now: Moment, rider: Rider): void {
  const { bike } = rider;
  if (bike.speed === 0 && bike.shove === 0 && bike.height === 0) return;
  bike.speed = approach(bike.speed, 0, LOOSE_BIKE_MPS2 * TICK_S);
  if (bike.fallen === 0 && bike.speed < TOPPLE_MPS) bike.fallen = sideOf(bike.across);
  roll(now, bike);
  keepInside(now.race.course, bike);
  if (bike.height > 0) fly(bike, fallAwayMps(now.race.course, bike));
  if (bike.height > 0) return;
  bike.height = bike.climb = 0;
  bike.airborne = false;
}

function become(now: Moment, rider: Rider, kind: Still['kind'], { along, across }: Flying | Running | Still): void {
  rider.condition = { kind, since: now.world.tick, along, across };
}

function setOff(now: Moment, rider: Rider, body: Still, speed: number): void {
  if (rider.outcome !== 'racing') become(now, rider, 'out', body);
  else rider.condition = { kind: 'running', since: now.world.tick, along: body.along, across: body.across, speed };
}

function tumble(now: Moment, rider: Rider, body: Flying): void {
  body.along += body.speed * TICK_S;
  body.across += body.sideways * TICK_S;
  keepInside(now.race.course, body);
  if (body.height > 0) {
    body.speed *= 1 - AIR_DRAG_PER_S * TICK_S;
    fly(body, fallAwayMps(now.race.course, body));
    if (body.height > 0) return;
    report(now, 'thud', rider, -body.climb / THUD_MPS);
    body.height = body.climb = 0;
  }
  body.speed = approach(body.speed, 0, TUMBLE_MPS2 * TICK_S);
  body.sideways = approach(body.sideways, 0, (TUMBLE_MPS2 / 4) * TICK_S);
  if (body.speed === 0 && now.world.tick - body.since >= TUMBLE_TICKS) become(now, rider, 'lying', body);
}

function remount(now: Moment, rider: Rider): void {
  const { bike } = rider;
  rider.condition = { kind: 'riding', since: now.world.tick };
  rider.fight.stamina = FULL;
  rider.engine.gear = 0;
  bike.fallen = bike.speed = bike.shove = 0;
  report(now, 'remount', rider);
}

/** Only a wall stops a runner, so the way back is never blocked. */
function run(now: Moment, rider: Rider, body: Running): void {
  const ahead = rider.bike.along - body.along;
  const aside = rider.bike.across - body.across;
  const distance = Math.sqrt(ahead * ahead + aside * aside);
  if (distance <= REMOUNT_M) {
    remount(now, rider);
    return;
  }
  const steered = aside + lockOf(rider.controls) * RUN_STEERING * distance;
  const stride = (body.speed * TICK_S) / Math.sqrt(ahead * ahead + steered * steered);
  body.along += ahead * stride;
  body.across += steered * stride;
  keepInside(now.race.course, body);
}

/** One tick of a rider who is off the bike, and of the bike. */
export function recover(now: Moment, rider: Rider, body: Flying | Running | Still): void {
  slideBike(now, rider);
  switch (body.kind) {
    case 'flying':
      tumble(now, rider, body);
      break;
    case 'lying':
      if (now.world.tick - body.since >= LIE_TICKS) setOff(now, rider, body, RUN_MPS);
      break;
    case 'standing':
      if (!(rider.controls & GET_OFF)) setOff(now, rider, body, WALK_MPS);
      break;
    case 'running':
      if (rider.outcome === 'racing') run(now, rider, body);
      else become(now, rider, 'out', body);
      break;
    case 'out':
      break;
  }
}
