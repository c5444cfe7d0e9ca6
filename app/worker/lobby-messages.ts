// What passes between the page and the worker's lobby connection.

import type { Hello, Request } from '../../online/protocol/lobby-requests.ts';
import type { LobbyState } from '../../online/protocol/lobby-state.ts';

export type LobbyOrder = Request | { type: 'connect'; url: string; hello: Hello } | { type: 'disconnect' };

export type ToLobby = { type: 'lobby'; order: LobbyOrder };
export type FromLobby = { type: 'lobby-state'; change: Partial<LobbyState> };
