// A replay as a file, to send to a friend or to open from one (X1).

import { MAX_REEL_BYTES, ReplayError, TOO_LARGE } from '../../../online/protocol/replay/reel.ts';
import { readReplay } from '../../../online/protocol/replay/replay.ts';
import { bytesOf } from '../../../online/protocol/squeeze.ts';
import type { KeptReplay } from '../../save/kinds.ts';
import { shelveReplay } from '../../save/replays.ts';
import { downloadFile } from '../kit/share.ts';

export function exportReplay({ road, level, at, reel }: KeptReplay): void {
  const stamp = new Date(at).toISOString().slice(0, 16).replace('T', '-').replace(':', '');
  downloadFile(`${road}-level-${level}-${stamp}.hsreplay`, new Blob([reel], { type: 'application/octet-stream' }));
}

/** Shelves it with a star, so that it stays, and gives its id. Rejects with a ReplayError, having changed nothing. */
export async function importReplay(file: Blob): Promise<string> {
  if (file.size > MAX_REEL_BYTES) throw new ReplayError(TOO_LARGE);
  const reel = await bytesOf(file);
  const { label } = await readReplay(reel);
  await shelveReplay(label, reel, true);
  return label.id;
}
