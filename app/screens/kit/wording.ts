// Figures as the screens write them.

import { M_PER_MILE } from '../../../sim/maths.ts';
import type { Settings } from '../../save/preferences.ts';

const YARD_M = 0.9144;
const POUND_KG = 0.45359237;
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const lists = new Intl.ListFormat('en-GB');
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** 125.5 gives `2:05.50`. */
export function raceTime(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export function ordinal(place: number): string {
  return `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
}

export function distance(metres: number, units: Settings['units']): string {
  return units === 'mph' ? `${(metres / M_PER_MILE).toFixed(1)} miles` : `${(metres / 1000).toFixed(1)} km`;
}

/** In metres or yards while those are easier to picture. */
export function shortDistance(metres: number, units: Settings['units']): string {
  if (metres >= 900) return distance(metres, units);
  return units === 'mph' ? `${Math.ceil(metres / YARD_M)} yd` : `${Math.ceil(metres)} m`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** 65 gives `1:05`. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[]): string {
  return lists.format(items);
}

export function weight(pounds: number, units: Settings['units']): string {
  return units === 'mph' ? `${pounds} lb` : `${Math.round(pounds * POUND_KG)} kg`;
}
