// Arcade's NPCs: their pace and their beat in a fight (O5, S6, C11).

import { ticks } from '../clock.ts';
import { lerp } from '../maths.ts';
import type { Race, Racer } from '../race.ts';
import { cornerMps } from '../riding/steering.ts';
import { type Course, STEP_M, stepAt } from '../road/course.ts';
import { type Level, levelShare } from '../setup.ts';
import { FULL, type Rider, type World } from '../world.ts';
import { holdsGrudge } from './grudges.ts';
import type { Temper } from './temper.ts';

// Pairs are at level 1 and level 5.
const PACE = [0.9, 0.98] as const;
const SKILL_PACE = [0.07, 0.12] as const;
/** The share of full lock that an NPC will use to hold a bend, and what skill adds. */
const NERVE = [0.45, 1] as const;
const SKILL_NERVE = 0.15;
const AGGRESSION = [0.25, 0.8] as const;
/** Aces are there to win, and leave most of the brawling to the rest. */
const SKILL_AGGRESSION = [1.9, 0.1] as const;
const BEAT_S = [1.04, 0.9] as const;
const ANGRY_BEAT = 0.92;
const REACH_M = 14;
export const ARMED_SHARE = [0.25, 0.65] as const;

const PLANNED_BRAKING_MPS2 = 15;
const LOOK_AHEAD_STEPS = 36;
const LOOK_EVERY_STEPS = 4;

/** The fastest that a bike can go and still brake for the bends ahead. */
export function bendPace(course: Course, racer: Racer, along: number, nerve: number): number {
  const here = stepAt(course, along);
  const last = Math.min(here + LOOK_AHEAD_STEPS, course.turns.length - 1);
  let pace = racer.bike.topMps;
  let sharpest = 0;
  for (let step = here; step <= last; step += LOOK_EVERY_STEPS) {
    const curvature = Math.abs(course.curvature[step]);
    if (curvature <= sharpest) continue;
    sharpest = curvature;
    const corner = cornerMps(racer, 1 / curvature, nerve);
    pace = Math.min(pace, Math.sqrt(corner * corner + 2 * PLANNED_BRAKING_MPS2 * (step - here) * STEP_M));
  }
  return pace;
}

/** Skill runs from 0 to 1. */
export function arcadeTemper(level: Level, skill: number, paceShare?: number): Temper {
  const share = levelShare(level);
  const cruise = paceShare ?? Math.min(1, lerp(...PACE, share) + lerp(...SKILL_PACE, share) * skill);
  const nerve = lerp(...NERVE, share) + SKILL_NERVE * skill;
  const beatS = lerp(...BEAT_S, share);
  return {
    // The field thins at level 5, so aggression must grow fastest there for it to be the roughest.
    aggression: lerp(...AGGRESSION, share * share) * lerp(...SKILL_AGGRESSION, skill),
    reachM: REACH_M,
    firstGrudges: [],
    resentment: FULL,
    restingGrudge: 0,
    forgiveness: 0,
    pace(race: Race, _world: World, rider: Rider): number {
      const racer = race.entrants[rider.index];
      return Math.min(cruise * racer.bike.topMps, bendPace(race.course, racer, rider.bike.along, nerve));
    },
    swings(_race: Race, world: World, rider: Rider, foe: Rider): boolean {
      return world.tick - rider.fight.attackTick >= ticks(holdsGrudge(rider, foe) ? beatS * ANGRY_BEAT : beatS);
    },
  };
}
