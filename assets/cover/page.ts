// Runs in the studio's page: rides a few races, and photographs the weapon blow that has most riders around it.

import { createFrame } from '../../online/protocol/frames.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { createRace, type Race } from '../../sim/race.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { type RoadId, soloSetup } from '../../sim/setup.ts';
import { isOver } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';
import { type Framing, photograph } from '../postcards/tripod.ts';

const SEEDS = 12;
/** Closer than this, the two would hide the weapon. */
const APART_M = 1.45;
const SETTLING_TICKS = 30;
const AHEAD_M = { from: 3, to: 30 };
/** The camera stands this far behind, where nobody may block it. */
const BEHIND_M = 6;

interface Blow {
  race: Race;
  tick: number;
  actor: number;
  target: number;
  crowd: number;
}

/** Calls `look` after each tick, until it returns true. */
function ride(race: Race, look: (frame: Frame, blows: RaceEvent[]) => boolean): void {
  const world = createWorld(race);
  const { frame } = createFrame(race);
  for (let done = false; !done && !isOver(world); ) {
    const events: RaceEvent[] = [];
    step(race, world, [botControls(race, world, 0)], events);
    writeFrame(race, world, frame);
    done = look(
      frame,
      events.filter(({ kind, detail }) => kind === 'blow' && (detail === 'club' || detail === 'chain')),
    );
  }
}

function blowsOn(road: RoadId): Blow[] {
  const found: Blow[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const race = createRace({ ...soloSetup(road, 5, seed, 'You'), npcs: 29 });
    ride(race, ({ tick, riders }, blows) => {
      for (const { actor, target } of blows) {
        const victim = riders[target].body;
        if (victim.condition !== 'riding' || Math.abs(victim.across - riders[actor].body.across) < APART_M) continue;
        const gaps = riders.map(({ body }) => body.along - riders[actor].body.along);
        if (gaps.some((gap, rider) => gap < -1 && gap > -BEHIND_M && rider !== target)) continue;
        const crowd = gaps.reduce((sum, gap) => sum + (gap > AHEAD_M.from && gap < AHEAD_M.to ? gap ** -0.5 : 0), 0);
        found.push({ race, tick, actor, target, crowd });
      }
      return false;
    });
  }
  return found.sort((a, b) => b.crowd - a.crowd);
}

/** `rank` 0 is the most crowded blow. */
export function take(road: RoadId, rank: number, framing: Framing): Promise<string> {
  const { race, tick, actor, target } = blowsOn(road)[rank];
  const frames: Frame[] = [];
  ride(race, (frame) => {
    if (frame.tick > tick - SETTLING_TICKS) frames.push(structuredClone(frame));
    return frame.tick >= tick;
  });
  const { riders } = frames[frames.length - 1];
  const [a, b] = [riders[actor].body, riders[target].body];
  return photograph(race, frames, [(a.along + b.along) / 2, (a.across + b.across) / 2, 0], framing, actor);
}
