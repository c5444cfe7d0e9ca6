// A save that has arrived and waits for the player's yes (A7).

import { atom } from 'nanostores';
import { LINK_MARK, type Parcel, ParcelError, readLink } from '../../save/parcel.ts';

export const $arrival = atom<Parcel | { refusal: string } | null>(null);

export async function receive(reading: Promise<Parcel>): Promise<void> {
  try {
    $arrival.set(await reading);
  } catch (error) {
    $arrival.set({ refusal: error instanceof ParcelError ? error.message : `It could not be read. ${error}` });
  }
}

function takeFromAddress(): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  // Wiped before anything else, since it holds the rider's secret.
  history.replaceState(history.state, '', pathname + search);
  receive(readLink(hash));
}

export function catchSaveLinks(): void {
  takeFromAddress();
  addEventListener('hashchange', takeFromAddress);
}
