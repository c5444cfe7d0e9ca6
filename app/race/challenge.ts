// A challenge (X4): a race link that also carries a name and a time. It proves nothing, so it needs no server.

import { cleanName } from '../../online/protocol/rider.ts';
import { type Setup, SetupError } from '../../sim/setup.ts';

export interface Challenge {
  name: string;
  seconds: number;
}

const LONGEST_S = 3600;
const QUOTED_CHARACTERS = 40;

/** The time comes last, so that a link that was cut short is no challenge rather than a wrong race. */
export function challengeLink(base: string, { road, level, seed, npcs }: Setup, { name, seconds }: Challenge): string {
  const query = { race: road, level: `${level}`, seed: `${seed}`, npcs: `${npcs}`, by: cleanName(name) };
  return `${base}?${new URLSearchParams(query)}&time=${seconds.toFixed(2)}`;
}

/** The time is in seconds, or as the game shows it. Throws a SetupError that names the valid forms. */
export function readChallenge(query: URLSearchParams): Challenge | undefined {
  const typed = query.get('time');
  if (typed === null) return undefined;
  // A link that ends a sentence brings the full stop along.
  const [, minutes = 0, rest] = /^\s*(?:(\d+):)?(\d+(?:\.\d+)?)[\s.)]*$/.exec(typed) ?? [];
  const seconds = 60 * Number(minutes) + Number(rest);
  if (seconds > 0 && seconds < LONGEST_S) return { name: cleanName(query.get('by') ?? ''), seconds };
  throw new SetupError(`${JSON.stringify(typed.slice(0, QUOTED_CHARACTERS))} is not a time. Use 125.50 or 2:05.50.`);
}
