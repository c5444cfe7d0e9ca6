// What passes between the page and the worker's lobby connection.

export type ToLobby = { type: 'lobby'; order: { type: 'disconnect' } };
export type FromLobby = { type: 'lobby-state' };
