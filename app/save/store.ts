// Reads and changes the save. A change is one transaction, so two tabs cannot overwrite each other. What cannot be
// written is held in memory, so that the game plays on, and is written with the next change that succeeds.

import { unwrap } from 'idb';
import { atom, onMount, type ReadableAtom } from 'nanostores';
import { $lateOpens, connect, disconnect, type Records, rangeOf } from './database.ts';
import { KINDS, type KindName, rulesOf, type ValueOf } from './kinds.ts';

/** Await nothing else while using one, or the transaction ends early. */
export interface Save {
  get<Name extends KindName>(kind: Name, key: string): Promise<ValueOf<Name> | undefined>;
  /** With `enough`, reading may stop once that many have been found. */
  all<Name extends KindName>(kind: Name, enough?: number): Promise<ValueOf<Name>[]>;
  put<Name extends KindName>(kind: Name, value: ValueOf<Name>): void;
  remove(kind: KindName, key: string): void;
}

/** May be run more than once, so it must change nothing but the save. */
type Work<Answer> = (save: Save) => Answer | Promise<Answer>;

/** A change not yet in the database. Without a value, it is a removal. */
interface Edit {
  kind: KindName;
  key: string;
  value?: ValueOf<KindName>;
}
type Edits = Map<string, Edit>;

export type SaveTrouble = 'full' | 'refused' | 'newer';

/** Why the last change was not saved, or null if it was. */
export const $saveTrouble = atom<SaveTrouble | null>(null);

const unsaved: Edits = new Map();
const watchers = new Set<(kinds: KindName[]) => void>();
const otherTabs = new BroadcastChannel('hard-shoulder-save');
let queue: Promise<unknown> = Promise.resolve();

otherTabs.onmessage = ({ data }: MessageEvent<KindName[]>): void => {
  for (const watcher of watchers) watcher(data);
};

// Whatever was read in the meantime was read blind.
$lateOpens.listen(async (): Promise<void> => {
  $saveTrouble.set(null);
  await change(() => {});
  for (const watcher of watchers) watcher(Object.keys(KINDS) as KindName[]);
});

function announce(edits: Edits): void {
  const kinds = [...new Set([...edits.values()].map(({ kind }) => kind))];
  if (kinds.length === 0) return;
  otherTabs.postMessage(kinds);
  for (const watcher of watchers) watcher(kinds);
}

/** The stored records, if they can be read, seen through `edits`. */
function view(records: Records<'readonly' | 'readwrite'> | null, edits: Edits): Save {
  return {
    async get<Name extends KindName>(kind: Name, key: string): Promise<ValueOf<Name> | undefined> {
      const edit = edits.get(`${kind}/${key}`);
      return (edit ? edit.value : await records?.get([kind, key])) as ValueOf<Name> | undefined;
    },
    async all<Name extends KindName>(kind: Name, enough?: number): Promise<ValueOf<Name>[]> {
      const stored = ((await records?.getAll(rangeOf(kind), enough)) ?? []) as ValueOf<Name>[];
      const edited = [...edits.values()].filter((edit) => edit.kind === kind && edit.value);
      const untouched = stored.filter((value) => !edits.has(`${kind}/${rulesOf(kind).key(value)}`));
      return untouched.concat(edited.map(({ value }) => value as ValueOf<Name>));
    },
    put<Name extends KindName>(kind: Name, value: ValueOf<Name>): void {
      const key = rulesOf(kind).key(value);
      edits.set(`${kind}/${key}`, { kind, key, value });
    },
    remove(kind: KindName, key: string): void {
      edits.set(`${kind}/${key}`, { kind, key });
    },
  };
}

async function commit<Answer>(work: Work<Answer>): Promise<Answer> {
  const transaction = (await connect()).transaction('records', 'readwrite');
  const records = transaction.store;
  // Not idb's `done`, which rejects at a request's error, before the transaction can say that the cause was the quota.
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = (): void => reject(transaction.error ?? new DOMException('Aborted', 'AbortError'));
  });
  for (const ending of [done, transaction.done]) ending.catch(() => {});
  const edits: Edits = new Map();
  for (const [id, edit] of unsaved) {
    // It may have been made blind to what was stored, so it is merged rather than laid on top.
    const stored = (await records.get([edit.kind, edit.key])) as Edit['value'];
    edits.set(id, stored && edit.value ? { ...edit, value: rulesOf(edit.kind).merge(edit.value, stored) } : edit);
  }
  const answer = await work(view(records, edits));
  // The plain store spares a promise for each of an import's many records.
  const store = unwrap(records);
  try {
    for (const { kind, key, value } of edits.values()) {
      if (value) store.put(value, [kind, key]);
      else store.delete([kind, key]);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await done;
  unsaved.clear();
  if (edits.size > 0) $saveTrouble.set(null);
  announce(edits);
  return answer;
}

async function look<Answer>(work: Work<Answer>, edits: Edits): Promise<Answer> {
  return work(view((await connect()).transaction('records').store, edits));
}

/** An iPhone drops the connection in the background, so a failure earns one more try on a new one. */
function twice<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  return attempt().catch((error: Error) => {
    if (error.name === 'TimeoutError') throw error;
    disconnect();
    return attempt();
  });
}

function report({ name }: Error): void {
  $saveTrouble.set(name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'refused');
}

async function lookOrGuess<Answer>(work: Work<Answer>, edits: Edits): Promise<Answer> {
  try {
    return await twice(() => look(work, edits));
  } catch (error) {
    report(error as Error);
    return work(view(null, edits));
  }
}

function inTurn<Answer>(job: () => Promise<Answer>): Promise<Answer> {
  const answer = queue.then(job);
  queue = answer.catch(() => {});
  return answer;
}

export function read<Answer>(work: Work<Answer>): Promise<Answer> {
  return inTurn(() => lookOrGuess(work, new Map(unsaved)));
}

/** Storage trouble never rejects this: it is reported through `$saveTrouble`. */
export function change<Answer>(work: Work<Answer>): Promise<Answer> {
  return inTurn(async (): Promise<Answer> => {
    try {
      return await twice(() => commit(work));
    } catch (error) {
      const edits = new Map(unsaved);
      const answer = await lookOrGuess(work, edits);
      report(error as Error);
      const fresh: Edits = new Map([...edits].filter(([id, edit]) => unsaved.get(id) !== edit));
      for (const [id, edit] of fresh) unsaved.set(id, edit);
      announce(fresh);
      return answer;
    }
  });
}

/** For a change that must be whole and lasting or not happen at all. Rejects if it cannot be written. */
export function changeOrFail<Answer>(work: Work<Answer>): Promise<Answer> {
  return inTurn(() => twice(() => commit(work)));
}

/** Calls `changed` whenever any tab changes a record of this kind. Returns a function that stops it. */
export function watch(kind: KindName, changed: () => void): () => void {
  const watcher = (kinds: KindName[]): void => {
    if (kinds.includes(kind)) changed();
  };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Every record of a kind, kept current while anything listens. Undefined until first read. */
export function shelf<Name extends KindName>(kind: Name, enough?: number): ReadableAtom<ValueOf<Name>[] | undefined> {
  const $shelf = atom<ValueOf<Name>[] | undefined>(undefined);
  const refresh = async (): Promise<void> => $shelf.set(await read((save) => save.all(kind, enough)));
  onMount($shelf, () => {
    refresh();
    const stop = watch(kind, refresh);
    return (): void => {
      stop();
      $shelf.set(undefined);
    };
  });
  return $shelf;
}
