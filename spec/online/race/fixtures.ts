// Rigs that close themselves when the test ends, and the scene that most tests start from.

import { onTestFinished } from 'vitest';
import type { Setup } from '../../../sim/setup.ts';
import { isUnderWay, type Joined, type Rig, type RigOptions, startRig } from './rig.ts';

export async function testRig(options?: RigOptions) {
  const rig = await startRig({ stepMs: 16, ...options });
  onTestFinished(rig.close);
  return rig;
}

/** Opens a race, seats a bot in each place, and runs until a second after GO. */
export async function underWay(rig: Rig, setup: Setup, ...options: Parameters<Rig['join']>[1][]) {
  const opened = await rig.open(setup);
  const bots: Joined[] = [];
  for (const [person, seat] of opened.seats.entries()) bots.push(await rig.join(seat, options[person]));
  await rig.until(() => isUnderWay(...bots));
  return { ...opened, bots };
}
