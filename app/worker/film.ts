// Rides an offline race again from its inputs, and records it. Racing itself then pays nothing for replays, and a
// race that was resumed, or is somebody else's, is recorded from its start like any other.

import { createFrame, packFrame } from '../../online/protocol/frames.ts';
import type { Footage } from '../../online/protocol/replay/footage.ts';
import { Recorder } from '../../online/protocol/replay/recorder.ts';
import type { RaceEvent } from '../../sim/events.ts';
import { createRace } from '../../sim/race.ts';
import type { Setup } from '../../sim/setup.ts';
import { isOver } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';

/** The next race may already be running on this thread, and must not be kept waiting. */
const SLICE_MS = 8;

export async function film(setup: Setup, inputs: ArrayLike<number>): Promise<Footage | null> {
  const race = createRace(setup);
  const world = createWorld(race);
  const slotted = createFrame(race);
  const packed = new Float64Array(slotted.slots.length);
  const recorder = new Recorder(slotted.slots);
  let restAtMs = performance.now() + SLICE_MS;
  while (world.tick < inputs.length && !isOver(world)) {
    const events: RaceEvent[] = [];
    step(race, world, [inputs[world.tick]], events);
    writeFrame(race, world, slotted.frame);
    packFrame(slotted, packed);
    recorder.add(packed, events);
    if (performance.now() < restAtMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restAtMs = performance.now() + SLICE_MS;
  }
  return recorder.finish();
}
