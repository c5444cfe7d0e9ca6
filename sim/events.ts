// What happened in a tick, for sound, effects and messages. The rules never read these.

export const EVENT_KINDS = [
  'go',
  // actor attacks target; detail is the attack.
  'swing',
  'blow',
  'snatch',
  'knock-off',
  // actor comes off by themselves; detail is the cause.
  'crash',
  // actor and target touch: side to side, nose to tail.
  'rub',
  'shunt',
  // actor touches something and rides on.
  'car-flank',
  'wall',
  'cone',
  'pedestrian',
  'run-over',
  'fallen-bike',
  'land',
  // actor's body meets the ground after a flight.
  'thud',
  'remount',
  'nitro',
  // actor is a cop, who sets off after target.
  'chase',
  // actor's race is over.
  'finish',
  'wreck',
  'bust',
  'leave',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const ATTACKS = ['fist', 'boot', 'club', 'chain'] as const;
export type AttackKind = (typeof ATTACKS)[number];

export const CRASH_CAUSES = ['head-on', 'obstacle', 'rear-end', 'wall', 'lowside'] as const;
export type CrashCause = (typeof CRASH_CAUSES)[number];

export const NOBODY = -1;

export interface RaceEvent {
  kind: EventKind;
  tick: number;
  /** Rider indexes, or NOBODY. */
  actor: number;
  target: number;
  /** How many swings, falls or touches the actor had made, by the kind of event. */
  count: number;
  detail: AttackKind | CrashCause | '';
  /** How hard, from 0 to 1. */
  force: number;
}

/** The same for an event and its twin in a re-run, even when the twin falls on another tick. */
export function eventKey(event: RaceEvent): string {
  return `${event.kind} ${event.actor} ${event.count}`;
}
