// A bike on the rolling road: its real drivetrain, flat out from rest, with nothing else in the way.

import { TICK_S, ticks } from '../clock.ts';
import type { Machine } from '../riding/drivetrain.ts';
import type { Rider } from '../world.ts';

/** Metres a second after each tick. */
export function dynoRun({ drivetrain }: Machine, seconds: number): number[] {
  const rig = { bike: { speed: 0 }, engine: { throttle: 0, gear: 0, nitroTicks: 0 } } as Rider;
  return Array.from({ length: ticks(seconds) }, (): number => {
    drivetrain.drive(rig, true);
    return rig.bike.speed;
  });
}

export function secondsTo(run: readonly number[], mps: number): number {
  return (run.findIndex((speed) => speed >= mps) + 1) * TICK_S;
}
