// Runs in the studio's page: sets a real race going from a chosen place, and photographs it a moment later.
import type { Detail } from '../../app/scene/detail.ts';
import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, TICK_S, ticks } from '../../sim/clock.ts';
import { createRace } from '../../sim/race.ts';
import { type RoadId, soloSetup } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';
import { CHASE, load, photograph, sheet, stage } from './still.ts';

export interface Moment {
  road: RoadId;
  /** Where the person's bike is put, alone, once the race is under way. Without it, the whole field is on the grid. */
  bike?: { along: number; across: number; speed: number };
  /** The first car of each kind given that goes that way is put this far ahead. */
  cars?: { kind: string; direction: number; ahead: number; across: number }[];
  /** The first cop is put here. */
  cop?: { ahead: number; across: number };
  /** The person is alone, and starts at GO or on the front row. */
  pole?: boolean;
  controls?: number;
  seconds: number;
}

const SEED = 96;

async function take(
  { road, bike, cars = [], cop, pole, controls = 0, seconds }: Moment,
  size: [number, number, Detail],
) {
  const race = createRace({ ...soloSetup(road, 5, SEED, 'You'), npcs: bike || pole ? 0 : 14 });
  const world = createWorld(race);
  const { frame } = createFrame(race);
  await load(race, ...size);
  if (bike) {
    while (world.tick < GO_TICK + (pole ? 0 : ticks(1))) step(race, world, [0], []);
    Object.assign(world.riders[0].bike, bike);
    const officer = world.riders[race.entrants.findIndex(({ kind }) => kind === 'cop')];
    if (cop) Object.assign(officer.bike, bike, { along: bike.along + cop.ahead, across: cop.across });
    for (const { kind, direction, ahead, across } of cars) {
      const index = race.cars.findIndex((car) => car.kind === kind && car.direction === direction && !car.crossing);
      Object.assign(world.cars[index], { along: bike.along + ahead, across, line: across });
    }
  }
  // The frames before the last stir up the dust, and need not be painted.
  const { render } = stage.renderer;
  stage.renderer.render = () => {};
  for (let tick = 0; tick < ticks(seconds); tick++) {
    const events = [];
    step(race, world, [controls], events);
    writeFrame(race, world, frame);
    stage.draw(frame, { ...CHASE, dash: false }, events, TICK_S);
  }
  stage.renderer.render = render;
  return photograph(frame, { ...CHASE, dash: false }, TICK_S);
}

export async function contactSheet(moments: Moment[], columns: number, ...size: [number, number, Detail]) {
  const pictures = [];
  for (const moment of moments) pictures.push(await take(moment, size));
  return sheet(pictures, columns).toDataURL();
}
