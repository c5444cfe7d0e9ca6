// What the online buttons do.

import type { Plan, Pool, Venue } from '../../../online/protocol/lobby.ts';
import type { Level, RoadId } from '../../../sim/setup.ts';
import { DEFAULT_SETTINGS } from '../../save/preferences.ts';
import { riderSecret } from '../../save/rider.ts';
import { $server, serverUrl } from '../../save/server.ts';
import { $settings } from '../../save/settings.ts';
import { $route, back } from '../route.ts';
import { $lobby, $shown, $typingCode, ask, mismatch } from './stores.ts';

/** Under this key a tab remembers the race that it is riding, to go straight back to it after a reload (F3). */
const RIDING = 'hard-shoulder-riding';
/** A room of friends wants fewer NPCs than a lone rider does. */
const ROOM_NPCS = 7;

export interface Course {
  road: RoadId;
  level: Level;
}

/** Sound is loaded late, but may be unlocked only while the tap is fresh. */
export function wakeSound(): void {
  import('../../sound/sound.ts').then(({ unlockSound }) => unlockSound());
}

/** Opens no socket unless a server has answered, and only then if it can race this app. */
export async function connect(): Promise<void> {
  const server = $server.get();
  const wasThere = server === 'unreachable' && $lobby.get().rider !== null;
  if (typeof server === 'string' ? !wasThere : mismatch(server)) return;
  ask({ type: 'connect', url: serverUrl, hello: { secret: await riderSecret(), name: $settings.get().name } });
}

/** A link reopens a closed room; a typed code does not. */
export function joinRoom(code: string, by: 'link' | 'typing'): void {
  $lobby.setKey('refusal', null);
  ask({ type: 'join', code, reopen: by === 'link' ? firstPlan() : null });
}

export function queue(pool: Pool, { road, level }: Course): void {
  const { npcs } = $settings.get();
  wakeSound();
  ask({ type: 'queue', vote: { pool, road, level, npcs: npcs === DEFAULT_SETTINGS.npcs ? null : npcs } });
}

export function firstPlan({ road, level }: Course = $settings.get()): Plan {
  return { road, level, npcs: ROOM_NPCS, traffic: true };
}

/** A browser that refuses storage throws, and its player rejoins by the button instead. */
function withTabStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export function wasRiding(race: string): boolean {
  return withTabStorage((storage) => storage.getItem(RIDING)) === race;
}

export function show(seat: Venue): void {
  // The worker runs one race at a time.
  if ($route.get().screen === 'race') back();
  if (seat.token) withTabStorage((storage) => storage.setItem(RIDING, seat.race));
  $typingCode.set(false);
  $shown.set(seat);
}

export function hide(): void {
  withTabStorage((storage) => storage.removeItem(RIDING));
  $shown.set(null);
}

export function queueAgain(pool: Pool): void {
  hide();
  queue(pool, $settings.get());
}
