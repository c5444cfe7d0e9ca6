// What became of a ride that was entered for a board (L2, X3), said on its result or whenever the news comes.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CheckedResult, DailyResult } from '../../../online/protocol/api.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { DEFAULT_GRID, type Setup } from '../../../sim/setup.ts';
import type { Entry } from '../../save/kinds.ts';
import { $fates, dismissEntry, sendEntries } from '../../save/outbox.ts';
import { $server } from '../../save/server.ts';
import { topUpTicket } from '../../save/tickets.ts';
import { toast } from '../kit/toasts.tsx';
import { counted, ordinal, raceTime } from '../kit/wording.ts';
import { $route } from '../route.ts';

function scoreInWords(result: CheckedResult | DailyResult): string {
  if ('points' in result) return `${counted(result.points, 'point')} on the leaderboard`;
  return `${result.rank ? ordinal(result.rank) : 'unlisted'} on the daily board, with ${raceTime(result.bestSeconds)}`;
}

export function rideInWords({ road, post }: Entry): string {
  return `Your ${'daily' in post ? 'daily ' : ''}race on ${ROADS[road].name}`;
}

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
      {fate.state === 'refused' && `Not counted. ${fate.refusal}`}
    </p>
  );
}

export function Unranked({ setup }: { setup: Setup }): VNode | null {
  if (useStore($server) === 'none') return null;
  const why =
    setup.npcs === DEFAULT_GRID - 1
      ? 'it began without a ticket from the server'
      : `points need a grid of ${DEFAULT_GRID}`;
  return <p class="soft">Unranked: {why}.</p>;
}

/** For the life of the page: keeps a ticket in hand, sends what waits, and tells of what was counted late. */
export function keepInTouch(): void {
  $server.subscribe((server): void => {
    if (server === 'asking') return;
    topUpTicket();
    sendEntries();
  });
  $route.listen(topUpTicket);
  $fates.listen((fates, _, id): void => {
    const fate = id && fates[id];
    if (fate && fate.state === 'counted' && $route.get().screen !== 'race') {
      toast(`${rideInWords(fate.entry)} has been checked: ${scoreInWords(fate.result)}.`);
    }
  });
}
