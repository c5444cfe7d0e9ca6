// Cops on patrol and in pursuit, and the NPCs who bait them (P2, P7).

import { ticks } from '../clock.ts';
import { NOBODY } from '../events.ts';
import { MPS_PER_KMH } from '../maths.ts';
import type { Race } from '../race.ts';
import { purpose, random } from '../random.ts';
import { ASPHALT_M } from '../road/course.ts';
import { isInPlay, isRiding, type Mind, type Rider, type World } from '../world.ts';
import { breakOff, holdFlank } from './duel.ts';
import { holdsGrudge } from './grudges.ts';

const PATROL_LINE_M = ASPHALT_M - 0.3;
const PATROL_MPS = 70 * MPS_PER_KMH;
const GIVE_UP_M = 150;
const HARD_BRAKING_MPS2 = 14;

const BAITING = purpose('baiting');
const BAIT_FROM_M = [250, 170] as const;
const BAIT_TICKS = ticks(9);
/** The chance, at full aggression, that an NPC stops for a given cop: armed, and unarmed. */
const BAIT_CHANCE = { armed: 0.06, unarmed: 0.2 };

export function patrol(race: Race, rider: Rider, mind: Mind): void {
  mind.line = PATROL_LINE_M;
  mind.pace = rider.bike.along < race.course.length ? PATROL_MPS : 0;
}

export function chase(race: Race, world: World, rider: Rider, mind: Mind): void {
  const foe = world.riders[mind.foe];
  // Only a person is worth stopping for.
  const wanted = foe.outcome === 'racing' && (isRiding(foe) || foe.index < race.setup.people.length);
  if (wanted && Math.abs(foe.bike.along - rider.bike.along) < GIVE_UP_M) {
    holdFlank(race, world, rider, mind, HARD_BRAKING_MPS2);
    return;
  }
  mind.plan = 'patrol';
  mind.foe = NOBODY;
}

export function spotCop(race: Race, world: World, rider: Rider, mind: Mind): void {
  for (let index = race.competitors; index < world.riders.length; index++) {
    const cop = world.riders[index];
    const ahead = cop.bike.along - rider.bike.along;
    if (ahead > BAIT_FROM_M[0] || ahead < BAIT_FROM_M[1] || cop.mind.plan !== 'patrol' || !isRiding(cop)) continue;
    const keenness = BAIT_CHANCE[rider.fight.weapon === 'none' ? 'unarmed' : 'armed'];
    const chance = keenness * race.entrants[rider.index].temper.aggression;
    if (holdsGrudge(cop, rider) || random(race.setup.seed, BAITING, rider.index, index) >= chance) continue;
    mind.plan = 'bait';
    mind.foe = index;
    mind.untilTick = world.tick + BAIT_TICKS;
  }
}

/** Brakes down to the cop's flank. Once he has been hit and gives chase, it is an ordinary fight. */
export function bait(race: Race, world: World, rider: Rider, mind: Mind): void {
  const cop = world.riders[mind.foe];
  if (cop.mind.plan === 'chase' || !isInPlay(cop) || world.tick >= mind.untilTick) breakOff(race, world, rider, mind);
  else holdFlank(race, world, rider, mind, HARD_BRAKING_MPS2);
}
