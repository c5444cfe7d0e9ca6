// Rides on their way to the boards (L2, X3). Each is saved before it is sent and removed only when the server has
// answered. The server counts a repeat once, so a lost reply, a killed app or a second tab does no harm.

import { map } from 'nanostores';
import type { CheckedResult, DailyResult } from '../../online/protocol/api.ts';
import { DAY_MS } from '../../online/protocol/daily.ts';
import { askApi, Refused, signIn } from './api.ts';
import type { Entry, Stage } from './kinds.ts';
import { $server, checkServer, serverUrl } from './server.ts';
import { change, read, shelf } from './store.ts';
import { count } from './usage.ts';

const RETRY_MS = { first: 2000, longest: 5 * 60_000 };
/** No server takes a ride as old as this. */
const HOPELESS_MS = 2 * DAY_MS;

export type Fate = { entry: Entry } & (
  | { state: 'sending' | 'waiting' }
  | { state: 'counted'; result: CheckedResult | DailyResult }
  | { state: 'refused'; refusal: string }
);

/** What has become of each entry that this tab has handled, by its id. */
export const $fates = map<Record<string, Fate | undefined>>({});
export const $entries = shelf('entry');

let turn = Promise.resolve();
let retryMs = RETRY_MS.first;
let retry: ReturnType<typeof setTimeout> | undefined;

export function dismissEntry(id: string): Promise<void> {
  return change((save) => save.remove('entry', id));
}

async function submit({ post }: Entry): Promise<CheckedResult | DailyResult> {
  if ('daily' in post) return askApi('POST /api/daily', (await signIn()).secret, post.daily);
  return askApi('POST /api/results', post.secret, post.ticketed);
}

async function deliver(entry: Entry): Promise<Fate> {
  if (typeof $server.get() === 'string') return { entry, state: 'waiting' };
  try {
    const result = await submit(entry);
    await dismissEntry(entry.id);
    return { entry, state: 'counted', result };
  } catch (error) {
    if (!(error instanceof Refused && error.final)) return { entry, state: 'waiting' };
    count('scores-refused');
    await change((save) => save.put('entry', { ...entry, refusal: error.message }));
    return { entry, state: 'refused', refusal: error.message };
  }
}

async function deliverAll(): Promise<void> {
  clearTimeout(retry);
  const entries = (await read((save) => save.all('entry'))).filter((it) => it.server === serverUrl && !it.refusal);
  if (entries.length > 0 && $server.get() === 'unreachable') await checkServer();
  let stuck = false;
  for (const entry of entries.sort((a, b) => a.at - b.at)) {
    if ($server.get() === 'none' && Date.now() - entry.at > HOPELESS_MS) dismissEntry(entry.id);
    const fate = await deliver(entry);
    $fates.setKey(entry.id, fate);
    stuck ||= fate.state === 'waiting';
  }
  if (stuck && $server.get() !== 'none') retry = setTimeout(sendEntries, retryMs);
  retryMs = stuck ? Math.min(2 * retryMs, RETRY_MS.longest) : RETRY_MS.first;
}

/** Sends whatever waits, oldest first, and tries again by itself if it cannot. */
export function sendEntries(): Promise<void> {
  turn = turn.then(deliverAll);
  return turn;
}

/** Resolves once the ride is saved; its fate follows in `$fates`. */
export async function enter(id: string, { road }: Stage, post: Entry['post']): Promise<void> {
  const entry = { id, road, post, at: Date.now(), server: serverUrl };
  await change((save) => save.put('entry', entry));
  $fates.setKey(entry.id, { entry, state: 'sending' });
  sendEntries();
}
