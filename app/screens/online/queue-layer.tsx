// What lies over every screen: the queue bar, Match Found, and the shared race itself.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Venue } from '../../../online/protocol/lobby.ts';
import { holdUpdates } from '../../../sw/updates.ts';
import { lazy } from '../kit/lazy.tsx';
import { $route } from '../route.ts';
import { hide, queueAgain } from './actions.ts';
import { followLobby } from './follow.ts';
import { MatchFound } from './match-found.tsx';
import { QueueBar, SeatBar } from './queue-bar.tsx';
import { $lobby, $shown } from './stores.ts';
import './online.css';

const SharedRace = lazy('the race', async () => (await import('../shared/shared-race.tsx')).SharedRace);
const WAYS_OUT: Record<string, string> = { room: 'Back to the room', live: 'Back to Live' };

function RaceCover({ seat }: { seat: Venue }): VNode {
  const { crowd } = useStore($lobby);
  const { screen } = useStore($route);
  const gone = crowd !== null && !crowd.nodes.includes(seat.node);
  return (
    <div class="race-cover">
      <SharedRace
        key={seat.token ?? seat.race}
        seat={seat}
        gone={gone}
        closeLabel={WAYS_OUT[screen]}
        onClose={hide}
        onQueue={queueAgain}
      />
    </div>
  );
}

export function QueueLayer(): VNode {
  const { vote, queue, room, booking } = useStore($lobby);
  const shown = useStore($shown);
  const isExpecting = vote !== null || room !== null;
  const isQueued = vote !== null;
  useEffect(followLobby, []);
  useEffect(() => (isQueued ? holdUpdates() : undefined), [isQueued]);
  useEffect(() => {
    // Fetched ahead, so that nobody waits for it. A failure is met again, and shown, when the race is.
    if (isExpecting) SharedRace.prefetch().catch(() => {});
  }, [isExpecting]);
  return (
    <>
      {shown && <RaceCover seat={shown} />}
      {vote && queue?.phase !== 'found' && <QueueBar key={vote.pool} vote={vote} />}
      {booking && !vote && !shown && <SeatBar booking={booking} />}
      {queue?.phase === 'found' && <MatchFound {...queue} />}
    </>
  );
}
