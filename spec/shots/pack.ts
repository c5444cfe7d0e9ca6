// Puts a real race's pack at any place on its road.
import { createFrame } from '../../online/protocol/frames.ts';
import { ticks } from '../../sim/clock.ts';
import type { Frame } from '../../sim/frame.ts';
import { clamp } from '../../sim/maths.ts';
import { createRace, type Race } from '../../sim/race.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { curvatureAt } from '../../sim/road/course.ts';
import type { Level, RoadId } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';

const SEED = 96;
/** By then the field has opened out, but is still all in view. */
const PACK_S = 8;
const LEAN_PER_CURVATURE = 130;

export interface View {
  road: RoadId;
  along: number;
  /** Given this, the person rides there alone. */
  across?: number;
  seed?: number;
  people?: number;
  npcs?: number;
  level?: Level;
  length?: number;
}

export function raceOn({ road, level = 5, length, seed = SEED, people = 1, npcs = 14 }: Omit<View, 'along'>): Race {
  const riders = Array.from({ length: people }, (_, leathers) => ({ name: 'You', leathers }));
  return createRace({ road, level, seed, people: riders, npcs, traffic: true, length });
}

/** The race as it stands soon after the start. */
export function packOf(race: Race): Frame {
  const world = createWorld(race);
  const controls = () => race.setup.people.map((_, person) => botControls(race, world, person));
  while (world.tick < ticks(PACK_S)) step(race, world, controls(), []);
  const { frame } = createFrame(race);
  writeFrame(race, world, frame);
  return frame;
}

/** Carries the whole field along the road, until the person is at `along`. */
export function carry(race: Race, frame: Frame, along: number): Frame {
  const shift = along - frame.riders[0].bike.along;
  for (const { bike, body, status } of frame.riders) {
    if (status.place === 0) continue;
    bike.along += shift;
    body.along += shift;
    bike.lean = clamp(curvatureAt(race.course, bike.along) * LEAN_PER_CURVATURE, -0.7, 0.7);
  }
  return frame;
}
