// The connection to IndexedDB: one store of records, keyed by kind and key. It is opened again whenever it drops.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { atom } from 'nanostores';
import { KINDS, type KindName, rulesOf, type ValueOf } from './kinds.ts';
import { migrate, SAVE_VERSION, type Shelves } from './migrations.ts';

interface Layout extends DBSchema {
  records: { key: [kind: string, key: string]; value: unknown };
}

export type Records<Mode extends IDBTransactionMode> = IDBPObjectStore<Layout, ['records'], 'records', Mode>;

const DATABASE_NAME = 'hard-shoulder';
/** An open can hang for good, behind a frozen tab or on a waking iPhone. The game must not wait with it. */
const OPEN_PATIENCE_MS = 4000;

/** Counts the opens that came good after being given up on. */
export const $lateOpens = atom(0);
let connection: Promise<IDBPDatabase<Layout>> | undefined;

async function upgrade(records: Records<'versionchange'>, fromVersion: number): Promise<void> {
  const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
  const shelves: Shelves = {};
  for (const [index, [kind]] of keys.entries()) {
    shelves[kind] ??= [];
    shelves[kind].push(values[index]);
  }
  const migrated = migrate(shelves, fromVersion);
  // Kinds that this build does not know are left as they are.
  for (const kind of Object.keys(KINDS) as KindName[]) {
    records.delete(rangeOf(kind));
    for (const value of migrated[kind] ?? []) records.put(value, [kind, rulesOf(kind).key(value as ValueOf<KindName>)]);
  }
}

async function open(): Promise<IDBPDatabase<Layout>> {
  const opening = openDB<Layout>(DATABASE_NAME, SAVE_VERSION, {
    upgrade(database, fromVersion, _to, transaction): void {
      if (fromVersion === 0) database.createObjectStore('records');
      // A step that fails undoes the whole upgrade, and leaves the old save untouched.
      transaction.done.catch(() => {});
      upgrade(transaction.objectStore('records') as Records<'versionchange'>, fromVersion).catch(() =>
        transaction.abort(),
      );
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout((): void => {
      reject(new DOMException('The save did not open.', 'TimeoutError'));
      // If it opens after all, the next caller gets it.
      opening.then((): void => {
        connection = opening;
        $lateOpens.set($lateOpens.get() + 1);
      }, disconnect);
    }, OPEN_PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function connect(): Promise<IDBPDatabase<Layout>> {
  connection ??= open();
  return connection;
}

export function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

export function rangeOf(kind: KindName): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([kind], [kind, []]);
}
