// Who and what takes part in a race, as far as anyone watching needs to know.

import type { Leathers } from './leathers.ts';
import type { Course } from './road/course.ts';
import type { Setup } from './setup.ts';

export const BIKE_LENGTH_M = 2.1;
export const BIKE_WIDTH_M = 0.8;
export const CAR_LENGTH_M = 4.6;
export const CAR_WIDTH_M = 1.9;
export const CAR_HEIGHT_M = 1.4;

/** The five Arcade bikes, the cops', and Career's three classes. */
export type BikeShape = 'wasp' | 'hornet' | 'ronin' | 'kestrel' | 'bravo' | 'police' | 'rat' | 'sport' | 'super';

export interface BikeModel {
  name: string;
  shape: BikeShape;
  /** Which of a Career class's five bikes this is; 0 in Arcade. */
  variant: number;
  topMps: number;
}

export interface Entrant {
  kind: 'person' | 'npc' | 'cop';
  name: string;
  leathers: Leathers;
  bike: BikeModel;
}

export interface CarModel {
  kind: 'sedan' | 'taxi' | 'pickup';
  /** A crossing car faces across the road: `direction` is then 1 for rightward. */
  crossing: boolean;
  direction: -1 | 1;
}

export interface Cast {
  setup: Setup;
  course: Course;
  /** People first, then NPCs, then cops. */
  entrants: readonly Entrant[];
  cars: readonly CarModel[];
}
