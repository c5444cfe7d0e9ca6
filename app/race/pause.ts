// Whether the offline race is held. It lives apart from the race's screen, so that the menus can hold a race too.

import { atom } from 'nanostores';

export const $ridePaused = atom(false);

/** Holds the offline race, if one is running, until the player resumes it (N5). */
export function pauseRide(): void {
  $ridePaused.set(true);
}
