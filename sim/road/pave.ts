// Compiles legs to byte pairs, one pair for each step (D2).

import { approach, atan, clamp } from '../maths.ts';
import { type Landmark, STEP_M, type TightBend, type Zone } from './course.ts';
import type { Leg } from './legs.ts';

/** A bend of this radius or less cannot be taken flat out, and is signed (T2). */
const TIGHT_RADIUS_M = 140;
/** A bend tightens and opens over this many steps. */
const EASING_STEPS = 4;
/** In slope bytes a step: gentle enough never to lift a wheel. */
const GENTLE_RISE = 0.5;
const HUMP = { rise: 3, fall: 5, steepest: 25 };
const BROW_FALL = 3;
const RADIANS_PER_DEGREE = Math.PI / 180;

export interface Paving {
  turns: number[];
  slopes: number[];
  zones: Zone[];
  tightBends: TightBend[];
  landmarks: Landmark[];
  /** Where each hump or brow begins. */
  crests: number[];
  /** At the end so far. */
  headingDegrees: number;
  elevationM: number;
  slope: number;
  wantedSlope: number;
}

export function startPaving(): Paving {
  const lists = { turns: [], slopes: [], zones: [], tightBends: [], landmarks: [], crests: [] };
  return { ...lists, headingDegrees: 0, elevationM: 0, slope: 0, wantedSlope: 0 };
}

/** Radians that one step turns through. */
export function turnAngle(turn: number): number {
  return atan(turn / 256) / 2;
}

export function pavedLength(paving: Paving): number {
  return paving.turns.length * STEP_M;
}

function lay(paving: Paving, turn: number, towardSlope = paving.wantedSlope, stride = GENTLE_RISE): void {
  paving.slope = approach(paving.slope, towardSlope, stride);
  paving.turns.push(turn);
  paving.slopes.push(Math.round(paving.slope));
  paving.headingDegrees += turnAngle(turn) / RADIANS_PER_DEGREE;
  paving.elevationM += (Math.round(paving.slope) / 256) * STEP_M;
}

function tip(paving: Paving, slope: number, stride: number): void {
  while (paving.slope !== slope) lay(paving, 0, slope, stride);
}

function layBend(paving: Paving, { side, radiusM, degrees, name }: Extract<Leg, { kind: 'bend' }>): void {
  const from = pavedLength(paving);
  const turn = Math.round((2 * 256 * STEP_M) / radiusM);
  const steps = Math.round((degrees * RADIANS_PER_DEGREE) / turnAngle(turn)) + EASING_STEPS - 1;
  for (let step = 1; step <= steps; step++) {
    const share = clamp(Math.min(step, steps + 1 - step) / EASING_STEPS, 0, 1);
    lay(paving, side * Math.round(turn * share));
  }
  if (radiusM > TIGHT_RADIUS_M) return;
  paving.tightBends.push({ name, from, to: pavedLength(paving), radius: STEP_M / turnAngle(turn), side });
}

export function pave(paving: Paving, leg: Leg): void {
  const here = pavedLength(paving);
  switch (leg.kind) {
    case 'straight':
      for (let step = Math.round(leg.metres / STEP_M); step > 0; step--) lay(paving, 0);
      break;
    case 'bend':
      layBend(paving, leg);
      break;
    case 'hump':
      paving.crests.push(here);
      tip(paving, HUMP.steepest, HUMP.rise);
      tip(paving, -HUMP.steepest, HUMP.fall);
      tip(paving, 0, HUMP.rise);
      break;
    case 'brow':
      paving.crests.push(here);
      paving.wantedSlope = paving.slope - 4 * BROW_FALL;
      tip(paving, paving.wantedSlope, BROW_FALL);
      break;
    case 'climb':
      paving.wantedSlope = Math.round(leg.percent * 2.56);
      break;
    case 'country':
      paving.zones.push({ from: here, to: here, country: leg.country, left: leg.left, right: leg.right });
      break;
    case 'landmark':
      paving.landmarks.push({ kind: leg.landmark, along: here, side: leg.side });
      break;
  }
  paving.zones[paving.zones.length - 1].to = pavedLength(paving);
}
