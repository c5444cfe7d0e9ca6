// A race hosted by a server, for a rider or a watcher: from the loading screen to the standings.

import './shared.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Pool } from '../../../online/protocol/lobby.ts';
import type { Seat } from '../../../online/protocol/seat.ts';
import { $tilt } from '../../controls/tilt.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Notice } from '../kit/notice.tsx';
import { RaceView } from '../race/race-view.tsx';
import { SteeringOffer, useUndecided } from '../race/steering-offer.tsx';
import { guardBack } from '../route.ts';
import { Chat } from './chat.tsx';
import { CornerList } from './corner-list.tsx';
import { FrameTimes } from './frame-times.ts';
import { LeaveQuestion } from './leave-question.tsx';
import { SharedLoading } from './shared-loading.tsx';
import { SharedResult } from './shared-result.tsx';
import { SharedRun } from './shared-run.ts';
import { WatchBar } from './watch-bar.tsx';

/** A rider sees their own ending before the camera moves on to someone who is still racing. */
const LINGER_MS = 3000;
/** While Redis is away, living nodes seem gone too, so a mere stall must not be taken for the end of the race. */
const CUT_OFF_MS = 2500;

export interface SharedRaceProps {
  seat: Seat;
  /** The lobby says that the seat's node has died. */
  gone?: boolean;
  /** Words for the way out, such as "Back to the room". */
  closeLabel?: string;
  onClose(): void;
  onQueue(pool: Pool): void;
}

function Joining({ failure, onClose }: { failure: string | null; onClose(): void }): VNode {
  const back = (
    <Button data-back onClick={onClose}>
      Back
    </Button>
  );
  return (
    <main class="screen cork" data-menu>
      <Notice
        kind={failure ? 'error' : 'loading'}
        title={failure ? 'The race broke down' : 'Joining the race'}
        actions={back}
      >
        {failure}
      </Notice>
    </main>
  );
}

export function SharedRace({ seat, gone = false, closeLabel = 'Menu', onClose, onQueue }: SharedRaceProps): VNode {
  const [run] = useState(() => new SharedRun(seat));
  const { status, scene, share, failure } = useStore(run.$state);
  const [asking, setAsking] = useState(false);
  const [wantsResult, setWantsResult] = useState(false);
  const [watched, setWatched] = useState<number | null>(null);
  const [drawn, setDrawn] = useState(false);
  const tilt = useStore($tilt);
  const { you, own } = run;
  // The others wait for the answer, and an iPhone's question about the sensor, as they would for loading, and no longer.
  const mayWait = you !== null && !status.started && !failure;
  const undecided = useUndecided() && mayWait;
  const waits = undecided || (mayWait && tilt === 'asking');
  const riding = you !== null && (own?.outcome ?? 'racing') === 'racing';
  const leader = run.standings.find(({ kind, outcome }) => kind === 'person' && outcome === 'racing')?.rider;
  const showsResult = status.ending !== null || wantsResult;
  const covered = showsResult || failure !== null || share < 1 || !status.started;
  const isCutOff = gone && !status.ending && (status.reconnecting || !scene);

  useLayoutEffect(() => run.open(), [run]);
  useLayoutEffect(() => void (drawn && !waits && !failure && run.ready()), [run, drawn, waits]);
  useEffect(() => {
    if (!isCutOff) return;
    const timer = setTimeout(() => run.giveUp(), CUT_OFF_MS);
    return (): void => clearTimeout(timer);
  }, [isCutOff]);
  useEffect(() => void (status.removed && setWantsResult(true)), [status.removed]);
  useEffect(() => (covered ? guardBack(onClose) : undefined), [covered, onClose]);
  useEffect(() => {
    if (you === null || riding || leader === undefined) return;
    const timer = setTimeout(() => setWatched((chosen) => chosen ?? leader), LINGER_MS);
    return (): void => clearTimeout(timer);
  }, [you, riding, leader]);

  function leave(): void {
    if (you === null) return void onClose();
    run.leave();
    setAsking(false);
    setWantsResult(true);
  }

  function onMenu(): void {
    if (you === null) onClose();
    else if (riding) setAsking(!asking);
    else setWantsResult(true);
  }

  const result = showsResult && (
    <SharedResult {...{ run, closeLabel, onClose, onQueue }} cast={scene?.race} onWatch={() => setWantsResult(false)} />
  );
  if (!scene) return result || <Joining failure={failure} onClose={onClose} />;

  const { race, feed } = scene;
  const followed = watched ?? you ?? 0;
  return (
    <RaceView
      {...{ feed, riding, covered, onMenu }}
      rider={followed}
      onProgress={(loaded) => run.loaded(loaded)}
      onReady={() => setDrawn(true)}
      onFailure={(cause) => run.fail(cause)}
    >
      {result ||
        (undecided && <SteeringOffer />) ||
        (covered && <SharedLoading {...{ race, status, share, failure, onClose }} onLeave={leave} />)}
      {!covered && (
        <div class="company">
          <FrameTimes />
          {race.setup.people.length > 1 && <CornerList cast={race} status={status} followed={followed} />}
          <Chat run={run} cast={race} pingMs={status.reconnecting ? null : status.pingMs} />
          {status.reconnecting && (
            <p class="reconnecting" role="alert">
              <Icon name="offline" /> Reconnecting…
              {riding && <small>Your seat is held, and the bike rides itself.</small>}
            </p>
          )}
          {(you === null || watched !== null) && (
            <WatchBar cast={race} followed={followed} onFollow={setWatched}>
              <Button data-back onClick={onMenu}>
                {you === null ? 'Back' : 'Result'}
              </Button>
            </WatchBar>
          )}
          {asking && riding && <LeaveQuestion onLeave={leave} onStay={onMenu} />}
        </div>
      )}
    </RaceView>
  );
}
