// What the online screens show, and their line to the lobby connection in the worker.

import { atom, computed, map, type ReadableAtom } from 'nanostores';
import type { ServerInfo } from '../../../online/protocol/api.ts';
import type { Venue } from '../../../online/protocol/lobby.ts';
import { FIRST_STATE, type LobbyState } from '../../../online/protocol/lobby-state.ts';
import { PROTOCOL_VERSION } from '../../../online/protocol/version.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { $server } from '../../save/server.ts';
import type { LobbyOrder } from '../../worker/lobby-messages.ts';

export const $lobby = map<LobbyState>(FIRST_STATE);

/** The race that fills the screen, ridden if it has a token and watched if not. */
export const $shown = atom<Venue | null>(null);
export const $covered: ReadableAtom<boolean> = computed($shown, (shown) => shown !== null);

/** The dialog for typing a room code is up. */
export const $typingCode = atom(false);

export type Obstacle = 'connecting' | 'none' | 'offline' | 'unreachable' | 'outdated' | 'behind' | 'too-many';

export function mismatch({ protocol, rules }: ServerInfo): Obstacle | null {
  if (protocol > PROTOCOL_VERSION || rules > RULES_VERSION) return 'outdated';
  return protocol < PROTOCOL_VERSION || rules < RULES_VERSION ? 'behind' : null;
}

/** What stands between the player and the lobby, if anything. */
export const $obstacle = computed([$server, $lobby], (server, { link }): Obstacle | null => {
  if (server === 'asking') return 'connecting';
  // A socket that is still trying, or is through, knows better than one failed request.
  if (server === 'unreachable' && (link === 'connecting' || link === 'open')) return 'connecting';
  if (typeof server === 'string') return server;
  if (link === 'open') return mismatch(server);
  return mismatch(server) ?? (link === 'idle' ? 'connecting' : link);
});

let line: Promise<(order: LobbyOrder) => void> | undefined;

/** The worker is loaded on first use, so that the first screen does not wait for it. */
export function ask(order: LobbyOrder): void {
  line ??= import('../../race/link.ts').then(({ listen, send }) => {
    listen((message) => {
      if (message.type === 'lobby-state') $lobby.set({ ...$lobby.get(), ...message.change });
    });
    return (order: LobbyOrder): void => send({ type: 'lobby', order });
  });
  line.then((send) => send(order));
}
