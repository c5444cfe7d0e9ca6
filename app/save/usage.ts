// Counts of how the game is used (A9). Nothing is counted until the player opts in.

import { $settings } from './settings.ts';

export type UsageName = string;
const counts: Record<UsageName, number> = {};

export function count(name: UsageName, amount = 1): void {
  if ($settings.get().shareUsage) counts[name] = (counts[name] ?? 0) + amount;
}
