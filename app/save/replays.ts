// The shelf of replays (X1): the last ten races, and any that are starred. Also the best ghost of each stage (X2).

import type { Label } from '../../online/protocol/replay/label.ts';
import type { Bytes } from '../../online/protocol/squeeze.ts';
import { type KeptGhost, rulesOf, stageKey } from './kinds.ts';
import { change, shelf } from './store.ts';

export const RECENT_REPLAYS = 10;

export const $replays = shelf('replay');

/** Only a new race pushes old ones off the shelf, so opening a file or taking off a star never does. */
export function shelveReplay(label: Label, reel: Bytes, starred = false): Promise<void> {
  return change(async (save): Promise<void> => {
    const arriving = { ...label, starred, reel };
    const held = await save.get('replay', label.id);
    save.put('replay', held ? rulesOf('replay').merge(held, arriving) : arriving);
    if (starred) return;
    const older = (await save.all('replay')).filter((replay) => !replay.starred && replay.id !== label.id);
    for (const { id } of older.sort((a, b) => b.at - a.at).slice(RECENT_REPLAYS - 1)) save.remove('replay', id);
  });
}

export function starReplay(id: string, starred: boolean): Promise<void> {
  return change(async (save): Promise<void> => {
    const replay = await save.get('replay', id);
    if (replay) save.put('replay', { ...replay, starred });
  });
}

export function discardReplay(id: string): Promise<void> {
  return change((save) => save.remove('replay', id));
}

/** It is kept only if it is the fastest on its road and level under the latest rules. */
export function offerGhost(ghost: KeptGhost): Promise<void> {
  return change(async (save): Promise<void> => {
    const held = await save.get('ghost', stageKey(ghost));
    save.put('ghost', held ? rulesOf('ghost').merge(held, ghost) : ghost);
  });
}
