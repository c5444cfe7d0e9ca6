// Erases what is kept about the player (A9): their rider on the server, or everything on this device.

import { askApi, Refused } from './api.ts';
import { KINDS, type KindName, rulesOf } from './kinds.ts';
import { serverUrl } from './server.ts';
import { changeOrFail, read } from './store.ts';

/** The secrets are the only way to ask, so they go only once the server has said yes to each. */
export async function eraseRider(): Promise<void> {
  const rider = await read((save) => save.get('rider', serverUrl));
  for (const secret of rider ? [rider.secret, ...rider.spares] : []) {
    await askApi('DELETE /api/rider', secret).catch((error: Error): never => {
      throw error instanceof Refused
        ? error
        : new Error('The server did not answer. Check the network, and try again.');
    });
  }
  await changeOrFail((save) => save.remove('rider', serverUrl));
}

export function eraseDevice(): Promise<void> {
  return changeOrFail(async (save): Promise<void> => {
    for (const kind of Object.keys(KINDS) as KindName[]) {
      for (const value of await save.all(kind)) save.remove(kind, rulesOf(kind).key(value));
    }
  });
}
