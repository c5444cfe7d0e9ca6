// Moves a save to another device or address, as a file or in a link (A7). An import merges record by record, so
// twice equals once and nothing already here is lost.

import { type KindName, rulesOf } from './kinds.ts';
import { type Parcel, travellingKinds, writeParcel } from './parcel.ts';
import { serverUrl } from './server.ts';
import { changeOrFail, read } from './store.ts';

export async function exportSave(by: 'file' | 'link'): Promise<string> {
  const records = await read(async (save): Promise<Record<string, unknown[]>> => {
    const shelves: Record<string, unknown[]> = {};
    for (const kind of travellingKinds(by)) {
      const pack = rulesOf(kind).travel?.pack;
      const held = await save.all(kind);
      shelves[kind] = pack ? held.flatMap((value) => pack(value, serverUrl) ?? []) : held;
    }
    return shelves;
  });
  return writeParcel(records);
}

/** All or nothing: rejects, having changed nothing, if it cannot be stored. Gives how many records changed. */
export function importSave({ records }: Parcel): Promise<number> {
  return changeOrFail(async (save): Promise<number> => {
    let changed = 0;
    for (const kind of Object.keys(records) as KindName[]) {
      const { key, merge, travel } = rulesOf(kind);
      const held = new Map((await save.all(kind)).map((value) => [key(value), value]));
      for (const packed of records[kind] ?? []) {
        const arriving = travel?.arrive?.(packed, serverUrl) ?? packed;
        const before = held.get(key(arriving));
        const after = before ? merge(before, arriving) : arriving;
        if (after === before || (before && JSON.stringify(after) === JSON.stringify(before))) continue;
        held.set(key(after), after);
        save.put(kind, after);
        changed++;
      }
    }
    return changed;
  });
}
