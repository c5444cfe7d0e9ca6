// One tick of a race, as the list of its phases.

import { GO_TICK } from './clock.ts';
import { partBikes } from './contact/bikes.ts';
import { bumpLitter, lieInTheWay } from './contact/bumps.ts';
import { meetCars, meetRoadside } from './contact/solids.ts';
import { AWAY, type Controls, LEAVE } from './controls.ts';
import { NOBODY, type RaceEvent } from './events.ts';
import { recover } from './falls/recover.ts';
import { fight } from './fight/fight.ts';
import type { Moment } from './moment.ts';
import { judgeRace } from './outcomes.ts';
import type { Race } from './race.ts';
import { ride } from './riding/ride.ts';
import { coolGrudges } from './rivals/grudges.ts';
import { pilot } from './rivals/pilot.ts';
import { driveCars } from './traffic/drive.ts';
import { isRiding, sortField, type World } from './world.ts';

/** `inputs` has one value for each person. What happens is appended to `events`. */
export function step(race: Race, world: World, inputs: ArrayLike<Controls>, events: RaceEvent[]): void {
  const now: Moment = { race, world, events };
  readControls(now, inputs);
  if (world.tick === GO_TICK) dropFlag(now);
  if (world.tick >= GO_TICK) {
    driveCars(now);
    moveRiders(now);
    sortField(world);
    meetCars(now);
    meetTheRoad(now);
    partBikes(now);
    fight(now);
    coolGrudges(now);
  }
  judgeRace(now);
  world.tick++;
}

function readControls({ race, world }: Moment, inputs: ArrayLike<Controls>): void {
  const people = race.setup.people.length;
  for (const rider of world.riders) {
    const input = rider.index < people ? inputs[rider.index] : 0;
    const byHand = rider.index < people && rider.outcome === 'racing' && !(input & AWAY);
    const peaceable = rider.index < people || rider.outcome !== 'racing';
    if (byHand) rider.controls = input;
    else rider.controls = (input & (AWAY | LEAVE)) | (isRiding(rider) ? pilot(race, world, rider, peaceable) : 0);
  }
}

function dropFlag({ world, events }: Moment): void {
  events.push({ kind: 'go', tick: world.tick, actor: NOBODY, target: NOBODY, count: 0, detail: '', force: 1 });
}

function moveRiders(now: Moment): void {
  for (const rider of now.world.riders) {
    if (rider.condition.kind === 'riding') ride(now, rider);
    else recover(now, rider, rider.condition);
  }
}

function meetTheRoad(now: Moment): void {
  for (const rider of now.world.riders) {
    if (isRiding(rider)) {
      bumpLitter(now, rider);
      meetRoadside(now, rider);
    } else {
      lieInTheWay(now, rider);
    }
  }
}
