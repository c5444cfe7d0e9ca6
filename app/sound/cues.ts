// Which clip each event of a race plays, and how loudly (K13).

import type { AttackKind, EventKind, RaceEvent } from '../../sim/events.ts';
import { QUALIFYING_PLACES } from '../../sim/standings.ts';
import type { StingName } from './synth/clips.ts';
import type { HitName } from './synth/hits.ts';

export type Cue = readonly [clip: HitName, level: number];

const BLOWS: Record<AttackKind, Cue> = {
  fist: ['scuff', 0.24],
  boot: ['scuff', 0.28],
  chain: ['lash', 0.26],
  club: ['crack', 1.3],
};

const CUES: Record<EventKind, Cue | null> = {
  go: ['go', 0.45],
  swing: ['swish', 0.14],
  blow: BLOWS.fist,
  snatch: ['snatch', 0.4],
  'knock-off': ['clatter', 0.55],
  crash: ['smash', 1],
  rub: ['rub', 0.5],
  shunt: ['shunt', 0.6],
  'car-flank': ['panel', 0.7],
  wall: ['wall', 0.65],
  cone: ['cone', 0.55],
  pedestrian: ['tumble', 0.55],
  'run-over': ['bump', 0.7],
  'fallen-bike': ['clatter', 0.65],
  land: ['land', 0.7],
  thud: ['tumble', 0.6],
  remount: ['starter', 0.4],
  nitro: ['ignite', 0.7],
  chase: ['whoop', 0.35],
  finish: null,
  wreck: null,
  bust: null,
  leave: null,
};

export function cueOf({ kind, detail }: RaceEvent): Cue | null {
  if (kind === 'blow' && detail in BLOWS) return BLOWS[detail as AttackKind];
  if (kind === 'swing' && detail === 'chain') return ['links', 0.18];
  if (kind === 'crash' && detail === 'lowside') return ['spill', 0.8];
  return CUES[kind];
}

/** What the band plays when this event ends the listener's race. */
export function stingOf({ kind }: RaceEvent, place: number): StingName | null {
  if (kind === 'finish') return place <= QUALIFYING_PLACES ? 'won' : 'finished';
  return kind === 'wreck' || kind === 'bust' ? 'lost' : null;
}
