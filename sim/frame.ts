// What can be seen and heard of a race at one moment. The scene, the dash, the sound and replays read frames,
// never the world. A frame is made once for a race and then overwritten.

import type { AttackKind } from './events.ts';
import type { Surface } from './road/course.ts';

export const OUTCOMES = ['racing', 'finished', 'wrecked', 'busted', 'out-of-time', 'left'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** `standing` is off the bike by choice; `out` stands by the road with the race over. */
export const CONDITIONS = ['riding', 'flying', 'lying', 'running', 'standing', 'out'] as const;
export type ConditionKind = (typeof CONDITIONS)[number];

export type Weapon = 'none' | 'club' | 'chain';

export interface Place {
  along: number;
  across: number;
  height: number;
}

/** While riding, its place is the bike's. Otherwise `height` is 0 when the body is on the ground. */
export interface BodyView extends Place {
  condition: ConditionKind;
  /** Since the condition began. */
  seconds: number;
  /** Thrown spread-eagled off something solid, rather than sliding off. */
  thrown: boolean;
  /** From -1 to 1 toward the side that a blow knocked them, dying away. */
  recoil: number;
  /** 0 to 100. */
  stamina: number;
  /** The winner, past the line (V14). */
  cheering: boolean;
}

/** Its place is on the ground, midway between the wheels. */
export interface BikeView extends Place {
  /** Metres a second, along and across. */
  speed: number;
  sideways: number;
  /** -1 to 1, rightward. Steering lock; lean, where past 0.35 is laid over (R3) and 1 throws sparks. */
  steer: number;
  lean: number;
  /** -1 to 1, rightward, dying away: the jolt of a touch (K13), and the rear wheel kicked out (R9). */
  tilt: number;
  slide: number;
  throttle: boolean;
  brake: boolean;
  /** 0 to 1 of the dial. */
  revs: number;
  /** 0 where there is no gearbox. */
  gear: number;
  nitro: boolean;
  nitroCharges: number;
  /** 0 (wrecked) to 100 (whole). */
  health: number;
  surface: Surface;
  /** The side that is grinding along a wall, or 0. */
  scrape: number;
  /** 0 when upright; otherwise the side that it has fallen on. */
  fallen: number;
}

export interface AttackView {
  /** The attack under way. Its timing is in fight/attacks.ts. */
  kind: AttackKind | 'none';
  side: number;
  seconds: number;
  weapon: Weapon;
}

export interface StatusView {
  /** From 1; 0 for a cop. */
  place: number;
  outcome: Outcome;
  /** The closest opponent's rider index or NOBODY (C1), and whether that NPC or cop is after this rider (O4). */
  foe: number;
  foeHostile: boolean;
  /** A cop in pursuit. */
  siren: boolean;
}

export interface RiderView {
  body: BodyView;
  bike: BikeView;
  attack: AttackView;
  status: StatusView;
}

/** Car i is `race.cars[i]`. */
export interface CarView {
  along: number;
  across: number;
  /** Metres a second in the direction that it faces. */
  speed: number;
}

/** Walker i is `course.walkers[i]`. One that is far from every rider is `away`, and is not drawn. */
export interface WalkerView extends Place {
  pose: 'away' | 'walking' | 'waving' | 'flag-down' | 'flying' | 'lying';
  /** Which way round the walk they face: 1 toward `toAlong, toAcross`, -1 back. */
  facing: number;
}

export interface Frame {
  /** Fractional between ticks. */
  tick: number;
  /** Rider i is `race.entrants[i]`. */
  riders: RiderView[];
  cars: CarView[];
  walkers: WalkerView[];
  /** Cone i is `course.cones[i]`. */
  cones: { flat: boolean }[];
}
