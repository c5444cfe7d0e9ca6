// What every phase of a tick is handed, and how it reports what happened.

import { type EventKind, NOBODY, type RaceEvent } from './events.ts';
import { clamp } from './maths.ts';
import type { Race } from './race.ts';
import type { Rider, World } from './world.ts';

export interface Moment {
  race: Race;
  world: World;
  events: RaceEvent[];
}

function countFor(kind: EventKind, { tally }: Rider): number {
  switch (kind) {
    case 'swing':
    case 'blow':
    case 'snatch':
      return tally.swings;
    case 'knock-off':
      return tally.knockOffs;
    case 'crash':
    case 'thud':
    case 'remount':
      return tally.falls;
    case 'finish':
    case 'wreck':
    case 'bust':
    case 'leave':
      return 0;
    default:
      return ++tally.touches;
  }
}

export function report(
  now: Moment,
  kind: EventKind,
  actor: Rider,
  force = 1,
  target = NOBODY,
  detail: RaceEvent['detail'] = '',
): void {
  const count = countFor(kind, actor);
  now.events.push({ kind, tick: now.world.tick, actor: actor.index, target, count, detail, force: clamp(force, 0, 1) });
}

/** Leaning on something is one touch, not one for each tick. */
const TOUCH_TICKS = 15;

/** Tilts the bike away from what it touched (K13). */
export function touch(now: Moment, kind: EventKind, rider: Rider, tilt: number, target = NOBODY): void {
  if (now.world.tick - rider.tally.touchTick < TOUCH_TICKS) return;
  rider.tally.touchTick = now.world.tick;
  rider.handling.tilt = tilt;
  report(now, kind, rider, Math.abs(tilt), target);
}
