// What things pay and cost, in dollars (S1).

import type { Outcome } from '../frame.ts';
import type { Level } from '../setup.ts';
import type { ShopBike } from './bikes.ts';

export const STARTING_CASH = 1000;
/** By place, at level 1. Every finisher gets something. */
const PRIZES = [1000, 800, 640, 500, 400, 320, 260, 200, 160, 120, 90, 70, 50, 30, 20];
const PURSE: Record<Level, number> = { 1: 1, 2: 2, 3: 3.5, 4: 5.5, 5: 8 };
const FINE: Record<Level, number> = { 1: 600, 2: 1200, 3: 2000, 4: 3000, 5: 4000 };
const REPAIR_SHARE = 0.15;
const TRADE_IN_SHARE = 0.7;

const toTens = (dollars: number): number => Math.round(dollars / 10) * 10;

export const prizeFor = (level: Level, place: number): number => PRIZES[place - 1] * PURSE[level];
export const fineAt = (level: Level): number => FINE[level];
export const repairOf = ({ price }: ShopBike): number => toTens(price * REPAIR_SHARE);
export const tradeInOf = ({ price }: ShopBike): number => toTens(price * TRADE_IN_SHARE);

/** The most that one race can cost. */
export function worstBill(level: Level, bike: ShopBike): number {
  return Math.max(fineAt(level), repairOf(bike));
}

/** Leaving costs the worst, so that it is never a way out of a bust or a wreck that is about to happen. */
export function billFor(outcome: Outcome, level: Level, bike: ShopBike): number {
  if (outcome === 'busted') return fineAt(level);
  if (outcome === 'wrecked') return repairOf(bike);
  return outcome === 'left' ? worstBill(level, bike) : 0;
}
