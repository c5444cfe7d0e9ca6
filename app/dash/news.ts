// The few things in a race that are worth words.

import type { Cast } from '../../sim/cast.ts';
import type { CrashCause, RaceEvent } from '../../sim/events.ts';

export interface News {
  text: string;
  tone: 'good' | 'bad';
}

const CRASHES: Record<CrashCause, string> = {
  'head-on': 'Head-on!',
  obstacle: 'Crashed!',
  'rear-end': 'Into the back of a car!',
  wall: 'Into the wall!',
  lowside: 'Leaned too far!',
};

const good = (text: string): News => ({ text, tone: 'good' });
const bad = (text: string): News => ({ text, tone: 'bad' });

/** What `rider` should be told of an event, if anything. */
export function newsOf({ entrants }: Cast, rider: number, { kind, actor, target, detail }: RaceEvent): News | null {
  const weapon = detail === 'club' || detail === 'chain' ? detail : 'weapon';
  if (actor === rider) {
    if (kind === 'knock-off') return good(`${entrants[target].name} is down!`);
    if (kind === 'snatch') return good(`Snatched ${entrants[target].name}’s ${weapon}!`);
    if (kind === 'crash') return bad(CRASHES[detail as CrashCause]);
    if (kind === 'finish') return good('Finish!');
    if (kind === 'wreck') return bad('The bike is finished');
    if (kind === 'bust') return bad('The law has you');
  } else if (target === rider) {
    if (kind === 'knock-off') return bad(`Knocked off by ${entrants[actor].name}`);
    if (kind === 'snatch') return bad(`${entrants[actor].name} took your ${weapon}`);
    if (kind === 'run-over') return bad(`Run over by ${entrants[actor].name}`);
    if (kind === 'chase') return bad('A cop is after you');
  }
  return null;
}
