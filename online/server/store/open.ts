// The store as the race thread sees it: every call crosses to the store's own thread.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, Fault } from '../fault.ts';
import type { Log } from '../log.ts';
import { threadOf } from '../thread.ts';
import type { DatabasePlace } from './place.ts';
import type { RaceRecord, Store } from './store.ts';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;
/** How long closing waits for results that have not yet landed. */
const LAST_CHANCE_MS = 15_000;

export async function openStore(place: DatabasePlace, threadDir: string, log: Log): Promise<Store> {
  const thread = threadOf(join(threadDir, 'store-thread.js'), place);
  const landing = new Set<Promise<void>>();
  let closed = false;

  async function land(race: RaceRecord): Promise<void> {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_RETRY_MS)) {
      try {
        await thread.call('recordRace', race);
        return;
      } catch (error) {
        log.error({ event: closed ? 'result-lost' : 'result-delayed', race: race.id, cause: causeOf(error) });
        if (closed) throw error;
        await sleep(waitMs);
      }
    }
  }

  function recordRace(race: RaceRecord): Promise<void> {
    const landed = land(race).finally(() => landing.delete(landed));
    landing.add(landed);
    return landed;
  }

  async function close(): Promise<void> {
    const lastChance = sleep(LAST_CHANCE_MS, undefined, { ref: false });
    await Promise.race([Promise.allSettled(landing).then(() => thread.call('close')), lastChance]).catch(() => {});
    closed = true;
    await thread.end();
    await Promise.allSettled(landing);
  }

  function remote<Method extends keyof Store>(method: Method): Store[Method] {
    return ((...args: unknown[]) => thread.call(method, ...args)) as Store[Method];
  }

  await thread.call('ping').catch((error) => {
    throw new Fault(causeOf(error));
  });
  return {
    recordRace,
    close,
    findRider: remote('findRider'),
    saveRider: remote('saveRider'),
    renameRider: remote('renameRider'),
    eraseRider: remote('eraseRider'),
    grudgesAmong: remote('grudgesAmong'),
    board: remote('board'),
    ticketKey: remote('ticketKey'),
    findTicket: remote('findTicket'),
    spendTicket: remote('spendTicket'),
    enterDaily: remote('enterDaily'),
    findDaily: remote('findDaily'),
    dailyBoard: remote('dailyBoard'),
    dailyLeader: remote('dailyLeader'),
    addUsage: remote('addUsage'),
    usage: remote('usage'),
    sweep: remote('sweep'),
    ping: remote('ping'),
  };
}
