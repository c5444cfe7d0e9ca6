// Recordings of races that a bot has ridden, made as the game makes them.
import { film } from '../../../../app/worker/film.ts';
import { createFrame } from '../../../../online/protocol/frames.ts';
import { writeGhost } from '../../../../online/protocol/replay/ghost.ts';
import { writeReplay } from '../../../../online/protocol/replay/replay.ts';
import { createRace } from '../../../../sim/race.ts';
import { step } from '../../../../sim/step.ts';
import { writeFrame } from '../../../../sim/view.ts';
import { createWorld } from '../../../../sim/world.ts';
import { rideAsBot } from '../../server/board/rides.ts';

export async function tapeOf(setup, changes = {}) {
  const { inputs, own } = rideAsBot(setup);
  const cast = createRace(setup);
  const footage = await film(setup, inputs);
  const { road, level, seed } = setup;
  const at = Date.UTC(2027, 0, 1, 12) + (seed % 100) * 3_000_000;
  const label = { ...own, id: `tape-${seed}`, at, kind: 'arcade', road, level, riders: cast.competitors, ...changes };
  const [reel, ghost] = await Promise.all([writeReplay({ label, cast, footage }), writeGhost(footage, 0)]);
  return { inputs, own, cast, footage, label, reel, ghost };
}

/** Every so many ticks, the frame that the rules themselves give. */
export function framesOf(setup, inputs, every) {
  const race = createRace(setup);
  const world = createWorld(race);
  return inputs.flatMap((controls) => {
    step(race, world, [controls], []);
    if (world.tick % every > 0) return [];
    const { frame } = createFrame(race);
    writeFrame(race, world, frame);
    return [frame];
  });
}
