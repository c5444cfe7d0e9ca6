// Who the player is to a server: a random secret, one for each server, made on first use.

import { serverUrl } from './server.ts';
import { change, shelf } from './store.ts';

/** Hexadecimal. Unlike `randomUUID`, this also works over plain http. */
export function randomId(bytes = 12): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** 64 hexadecimal digits. */
export function riderSecret(): Promise<string> {
  const secret = randomId(32);
  return change(async (save): Promise<string> => {
    const rider = await save.get('rider', serverUrl);
    if (rider) return rider.secret;
    const raced = (await save.all('result', 1)).length > 0;
    save.put('rider', { server: serverUrl, secret, raced, spares: [] });
    return secret;
  });
}

export const $riders = shelf('rider');

/** Goes on to the next of the riders that imports have set aside. */
export function switchRider(): Promise<void> {
  return change(async (save): Promise<void> => {
    const rider = await save.get('rider', serverUrl);
    if (!rider?.spares.length) return;
    const [secret, ...others] = rider.spares;
    save.put('rider', { ...rider, secret, spares: [...others, rider.secret] });
  });
}
