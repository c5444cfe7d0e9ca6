// Everything that a player can set, with what is valid for each and where it starts.

import * as v from 'valibot';
import { DEFAULT_GRID, LEVELS, MAX_NPCS, ROAD_IDS } from '../../sim/setup.ts';

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const word = v.pipe(v.string(), v.maxLength(40));
/** `code` is the key's place on the keyboard, and `label` what is printed on it. */
const key = v.object({ code: word, label: word });

export const SETTINGS = {
  name: v.pipe(v.string(), v.maxLength(200)),
  units: v.picklist(['kmh', 'mph']),
  musicVolume: between(0, 1),
  effectsVolume: between(0, 1),
  musicMuted: v.boolean(),
  detail: v.picklist(['auto', 'low', 'medium', 'high']),
  dashShown: v.boolean(),
  /** On a touch screen, a race hides the browser's bars. */
  fullScreen: v.boolean(),
  keys: v.object({ throttle: key, brake: key, left: key, right: key, hand: key, foot: key, getOff: key, nitro: key }),
  steering: v.picklist(['ask', 'touch', 'tilt']),
  tiltRangeDeg: v.picklist([28, 22, 16]),
  tiltInverted: v.boolean(),
  /** Null until chosen: on with tilt, and off otherwise. */
  autoThrottle: v.nullable(v.boolean()),
  leftHanded: v.boolean(),
  controlSize: v.picklist(['small', 'medium', 'large']),
  vibration: v.boolean(),
  /** The lessons already given, by name. */
  taught: v.pipe(v.array(word), v.maxLength(100)),
  shareUsage: v.boolean(),
  road: v.picklist(ROAD_IDS),
  level: v.picklist(LEVELS),
  npcs: v.pipe(between(0, MAX_NPCS), v.integer()),
  /** By `Date.now()`. */
  installDeclinedAt: v.number(),
};

export type Settings = { [Name in keyof typeof SETTINGS]: v.InferOutput<(typeof SETTINGS)[Name]> };
export type Action = keyof Settings['keys'];
export type Binding = Settings['keys'][Action];

/** These describe one device, or consent given on it, so they do not move with a save. */
export const DEVICE_SETTINGS: readonly string[] = ['detail', 'shareUsage', 'installDeclinedAt'];

const letter = (label: string): Binding => ({ code: `Key${label}`, label });

export const DEFAULT_SETTINGS: Settings = {
  name: 'Rider',
  units: 'kmh',
  musicVolume: 0.7,
  effectsVolume: 0.9,
  musicMuted: false,
  detail: 'auto',
  dashShown: true,
  fullScreen: true,
  keys: {
    throttle: letter('W'),
    brake: letter('S'),
    left: letter('A'),
    right: letter('D'),
    hand: letter('J'),
    foot: letter('K'),
    getOff: letter('L'),
    nitro: letter('N'),
  },
  steering: 'ask',
  tiltRangeDeg: 22,
  tiltInverted: false,
  autoThrottle: null,
  leftHanded: false,
  controlSize: 'medium',
  vibration: true,
  taught: [],
  shareUsage: false,
  road: 'ridge-road',
  level: 1,
  npcs: DEFAULT_GRID - 1,
  installDeclinedAt: 0,
};

export function isValidSetting(name: string, value: unknown): boolean {
  return Object.hasOwn(SETTINGS, name) && v.is(SETTINGS[name as keyof Settings], value);
}
