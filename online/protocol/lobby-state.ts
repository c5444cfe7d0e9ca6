// All that one client knows of the lobby: what its connection keeps, and its screens show.

import type { Booking, Crowd, LivePage, QueueView, Refusal, RoomView, Vote } from './lobby.ts';

export interface LobbyState {
  /** The last three have stopped trying. */
  link: 'idle' | 'connecting' | 'open' | 'unreachable' | 'outdated' | 'too-many';
  rider: number | null;
  crowd: Crowd | null;
  /** Set for as long as the rider means to be queued, even while the lobby is out of reach. */
  vote: Vote | null;
  /** Its spans count from `heardMs`, which is by `Date.now()`. */
  queue: (QueueView & { heardMs: number }) | null;
  room: RoomView | null;
  booking: Booking | null;
  /** The last race that this client, and not another tab, was called to ride. */
  called: string | null;
  live: LivePage | null;
  /** The latest, as a new object each time. */
  refusal: { why: Refusal } | null;
}

export const FIRST_STATE: LobbyState = {
  link: 'idle',
  rider: null,
  crowd: null,
  vote: null,
  queue: null,
  room: null,
  booking: null,
  called: null,
  live: null,
  refusal: null,
};
