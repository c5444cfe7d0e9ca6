// What the online screens show, and their line to the lobby connection in the worker.

import { atom, computed, map, type ReadableAtom } from 'nanostores';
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

export type Obstacle = 'connecting' | 'none' | 'offline' | 'unreachable' | 'outdated' | 'behind' | 'too-many';

/** What stands between the player and the lobby, if anything. */
export const $obstacle = computed([$server, $lobby], (server, { link }): Obstacle | null => {
  if (server === 'asking') return 'connecting';
  if (typeof server === 'string') return server;
  if (server.protocol > PROTOCOL_VERSION || server.rules > RULES_VERSION) return 'outdated';
  if (server.protocol < PROTOCOL_VERSION || server.rules < RULES_VERSION) return 'behind';
  if (link === 'open') return null;
  return link === 'idle' ? 'connecting' : link;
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
