export type ToLobby = never;
export type FromLobby = never;
