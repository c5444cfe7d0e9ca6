// Who has it in for whom (O4, O5, P7, B6).

import { ticks } from '../clock.ts';
import { approach } from '../maths.ts';
import { type Moment, report } from '../moment.ts';
import { FULL, type Rider } from '../world.ts';

export const HIGH_GRUDGE = 50;
const COOLING_TICKS = ticks(1);

export function resent(now: Moment, victim: Rider, attacker: Rider): void {
  const { kind, temper } = now.race.entrants[victim.index];
  const { mind } = victim;
  mind.grudges[attacker.index] = Math.min(FULL, mind.grudges[attacker.index] + temper.resentment);
  if (kind !== 'cop' || (mind.plan === 'chase' && mind.foe === attacker.index)) return;
  mind.plan = 'chase';
  mind.foe = attacker.index;
  report(now, 'chase', victim, 1, attacker.index);
}

export function coolGrudges({ race, world }: Moment): void {
  if (world.tick % COOLING_TICKS !== 0) return;
  for (const { index, mind } of world.riders) {
    const { restingGrudge, forgiveness } = race.entrants[index].temper;
    if (forgiveness === 0) continue;
    for (let other = 0; other < mind.grudges.length; other++) {
      mind.grudges[other] = approach(mind.grudges[other], restingGrudge, forgiveness);
    }
  }
}

export function holdsGrudge(rider: Rider, against: Rider): boolean {
  return rider.mind.grudges[against.index] >= HIGH_GRUDGE;
}
