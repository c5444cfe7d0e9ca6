// What became of a ride that was entered for a board (L2, X3), as its result says it.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { DEFAULT_GRID, type Setup } from '../../../sim/setup.ts';
import { $fates, dismissEntry } from '../../save/outbox.ts';
import { $server } from '../../save/server.ts';
import { scoreInWords } from './wording.ts';

export function FateLine({ id }: { id: string }): VNode | null {
  const fate = useStore($fates)[id];
  const hasServer = useStore($server) !== 'none';
  const refused = fate?.state === 'refused';
  // It has been seen here, so the home screen need not say it again.
  useEffect(() => void (refused && dismissEntry(id)), [id, refused]);
  if (!fate || !hasServer) return null;
  return (
    <p role="status">
      {fate.state === 'sending' && 'The server is checking your ride…'}
      {fate.state === 'waiting' && 'Saved. It will be sent to the board when the server answers.'}
      {fate.state === 'counted' && `Checked: ${scoreInWords(fate.result)}.`}
      {fate.state === 'refused' && `Not on the board. ${fate.refusal}`}
    </p>
  );
}

export function Unranked({ setup }: { setup: Setup }): VNode | null {
  if (useStore($server) === 'none') return null;
  const why = setup.npcs === DEFAULT_GRID - 1 ? 'the server did not set this race' : `they need ${DEFAULT_GRID} riders`;
  return <p class="soft">No leaderboard points: {why}.</p>;
}
