// What the dash says about a frame (H1, V6, O4).

import type { Cast } from '../../sim/cast.ts';
import type { Frame } from '../../sim/frame.ts';
import { clamp, M_PER_MILE } from '../../sim/maths.ts';
import type { Settings } from '../save/preferences.ts';

export interface Scale {
  speedUnit: string;
  distanceUnit: string;
  unitM: number;
  dialTop: number;
  /** Between the dial's printed figures. */
  dialStep: number;
}

export const SCALES: Record<Settings['units'], Scale> = {
  kmh: { speedUnit: 'km/h', distanceUnit: 'km', unitM: 1000, dialTop: 360, dialStep: 60 },
  mph: { speedUnit: 'mph', distanceUnit: 'mi', unitM: M_PER_MILE, dialTop: 240, dialStep: 40 },
};

function speedOn({ unitM }: Scale, metresPerSecond: number): number {
  return (Math.abs(metresPerSecond) * 3600) / unitM;
}

/** A needle sweeps this far, evenly either side of straight up. */
export const SWEEP_DEG = 250;

function needleAt(share: number): number {
  return Math.round((clamp(share, 0, 1) - 0.5) * SWEEP_DEG);
}

export interface Readings {
  /** Degrees from straight up. */
  speedNeedle: number;
  revsNeedle: number;
  speed: string;
  position: string;
  field: string;
  distance: string;
  gear: string;
  nitro: string;
  name: string;
  weapon: string;
  foe: string;
  gap: string;
  /** Where the foe is; '' with nobody near. */
  foeSide: 'ahead' | 'behind' | '';
  hostile: boolean;
  /** For a screen reader. */
  warning: string;
  /** From 0 to 100. */
  stamina: number;
  foeStamina: number;
  health: number;
}

export function readDash({ entrants, course }: Cast, { riders }: Frame, rider: number, scale: Scale): Readings {
  const { bike, body, status, attack } = riders[rider];
  const foe = riders[status.foe] as Frame['riders'][number] | undefined;
  const gapM = foe ? foe.bike.along - body.along : 0;
  const hostile = foe !== undefined && status.foeHostile;
  const aboard = body.condition === 'riding';
  const speed = speedOn(scale, aboard ? bike.speed : 0);
  return {
    speedNeedle: needleAt(speed / scale.dialTop),
    revsNeedle: needleAt(aboard ? bike.revs : 0),
    speed: speed.toFixed(0),
    position: `${status.place}`,
    field: `/${entrants.filter(({ kind }) => kind !== 'cop').length}`,
    distance: (clamp(body.along, 0, course.length) / scale.unitM).toFixed(2),
    gear: bike.gear > 0 ? `${bike.gear}` : '',
    nitro: bike.nitroCharges > 0 ? `Nitro ×${bike.nitroCharges}` : '',
    name: entrants[rider].name,
    weapon: attack.weapon === 'none' ? '' : attack.weapon,
    foe: foe ? entrants[status.foe].name : '',
    gap: foe ? `${Math.abs(gapM).toFixed(1)} m` : '',
    foeSide: foe ? (gapM > 0 ? 'ahead' : 'behind') : '',
    hostile,
    warning: hostile ? `${entrants[status.foe].name} is after you` : '',
    stamina: Math.round(body.stamina),
    foeStamina: Math.round(foe?.body.stamina ?? 0),
    health: bike.health,
  };
}
