// Counts of how the game is used (A9). Nothing is counted until the player opts in, and a report holds nothing
// but the counts: no secret, no cookie, no referrer.

import type { UsageCount } from '../../online/protocol/api.ts';
import { $server, callServer } from './server.ts';
import { $settings } from './settings.ts';

const REPORT_AFTER_MS = 60_000;

let counts: Partial<Record<UsageCount, number>> = {};
let timer: number | undefined;

export function count(name: UsageCount, amount = 1): void {
  if (!$settings.get().shareUsage) return;
  counts[name] = (counts[name] ?? 0) + amount;
  timer ??= setTimeout(reportUsage, REPORT_AFTER_MS);
}

/** With no server in reach the counts wait in memory. They are not worth saving or sending twice. */
export function reportUsage(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!$settings.get().shareUsage) counts = {};
  const whole = Object.entries(counts).map(([name, amount]) => [name, Math.round(amount)]);
  if (whole.length === 0 || typeof $server.get() === 'string') return;
  counts = {};
  callServer('usage', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(Object.fromEntries(whole)),
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
  }).catch(() => {});
}
