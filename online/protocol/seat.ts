// What the lobby hands out: where a race is hosted, and the right to ride in it or to watch it.

export const RACE_NAMESPACE = '/race';

export interface Seat {
  /** The address of the node that hosts the race. Empty for the server that the page already talks to. */
  url: string;
  race: string;
  /** The secret that claims and reclaims a rider's place. A watcher has none. */
  token?: string;
}
