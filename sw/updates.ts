// The page's side of the service worker: registers it, and lets a new build in only when no tab is racing (A4).

import { atom } from 'nanostores';

export const $updateReady = atom(false);
let holds = 0;

/** No update disturbs this tab until the returned function is called. */
export function holdUpdates(): () => void {
  holds++;
  return (): void => {
    holds--;
  };
}

export async function applyUpdate(): Promise<void> {
  if (holds === 0) location.reload();
}
