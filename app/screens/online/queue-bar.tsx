// The bar that waits with the player: the pool, the time waited and when the room forms (N5, N9); or a held seat (F3).

import { useStore } from '@nanostores/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Booking, Venue, Vote } from '../../../online/protocol/lobby.ts';
import type { LobbyState } from '../../../online/protocol/lobby-state.ts';
import { MAX_PEOPLE } from '../../../sim/setup.ts';
import { chosenSetup } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useNow } from '../kit/use-now.ts';
import { clock } from '../kit/wording.ts';
import { $route, go } from '../route.ts';
import { show, wakeSound } from './actions.ts';
import { $covered, $lobby, ask } from './stores.ts';
import { MODES } from './wording.ts';

const RacePreview = lazy('the preview', async () => (await import('../shared/race-preview.tsx')).RacePreview);

/** On a busy server the newest race changes all the time, and each preview is a connection. */
const PREVIEW_MS = 20_000;
/** A seat that has just been left takes a moment to be reported free. */
const SETTLE_MS = 1500;

/** Along the bottom of a menu, which makes room for it; a small tab at the top of a race. */
function Bar({ label, children }: { label: string; children(isSmall: boolean): ComponentChildren }): VNode {
  const isRiding = useStore($route).screen === 'race';
  const isSmall = useStore($covered) || isRiding;
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = bar.current;
    if (isSmall || !element) return;
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(() => style.setProperty('--bar-height', `${element.offsetHeight}px`));
    sizes.observe(element);
    return (): void => {
      sizes.disconnect();
      style.removeProperty('--bar-height');
    };
  }, [isSmall]);
  return (
    <aside ref={bar} class={isSmall ? 'queue-bar small' : 'queue-bar'} aria-label={label}>
      {children(isSmall)}
    </aside>
  );
}

function NewestRace({ newest, nowMs }: { newest: Venue; nowMs: number }): VNode | null {
  const [isLoaded, setLoaded] = useState(false);
  // The bar does without a preview that cannot be loaded.
  useEffect(() => void RacePreview.prefetch().then(() => setLoaded(true), reportError), []);
  const kept = useRef({ seat: newest, sinceMs: nowMs });
  if (newest.race !== kept.current.seat.race && nowMs - kept.current.sinceMs > PREVIEW_MS) {
    kept.current = { seat: newest, sinceMs: nowMs };
  }
  if (!isLoaded) return null;
  return (
    <div class="queue-preview">
      <RacePreview key={kept.current.seat.race} seat={kept.current.seat} />
    </div>
  );
}

function prospect(queue: LobbyState['queue'], nowMs: number): string {
  if (queue?.phase !== 'waiting') return 'Reaching the lobby…';
  if (queue.formsInMs === null) return 'Waiting for a second rider';
  const seconds = Math.max(0, Math.ceil((queue.heardMs + queue.formsInMs - nowMs) / 1000));
  return `Room forms in ${seconds}\u00a0s · ${queue.people}\u00a0of\u00a0${MAX_PEOPLE}`;
}

export function QueueBar({ vote }: { vote: Vote }): VNode {
  const { queue, crowd } = useStore($lobby);
  const nowMs = useNow();
  const sinceMs = useRef(nowMs);
  if (queue?.phase === 'waiting') sinceMs.current = queue.heardMs - queue.waitedMs;
  const rideSolo = (): void => go({ screen: 'race', ride: { kind: 'arcade', setup: chosenSetup() } });
  return (
    <Bar label="Queue">
      {(isSmall) => (
        <>
          <span class="queue-clock" role="timer" aria-label="Time waited">
            {clock((nowMs - sinceMs.current) / 1000)}
          </span>
          <p class="queue-words">
            <b>{MODES[vote.pool]}</b> {prospect(queue, nowMs)}
          </p>
          {!isSmall && crowd?.newest && <NewestRace newest={crowd.newest} nowMs={nowMs} />}
          {!isSmall && <Button onClick={rideSolo}>Ride solo</Button>}
          <Button aria-label="Leave queue" onClick={() => ask({ type: 'unqueue' })}>
            <Icon name="close" />
          </Button>
        </>
      )}
    </Bar>
  );
}

export function SeatBar({ booking }: { booking: Booking }): VNode | null {
  const [isSettled, settle] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => settle(true), SETTLE_MS);
    return (): void => clearTimeout(timer);
  }, []);

  function rejoin(): void {
    wakeSound();
    show(booking);
  }

  if (!isSettled) return null;
  return (
    <Bar label="Your seat">
      {() => (
        <>
          <p class="queue-words" role="status">
            <b>Your race is on</b> Your seat is being held.
          </p>
          <Button tone="hot" onClick={rejoin}>
            Rejoin
          </Button>
          <Button onClick={() => ask({ type: 'give-up-seat' })}>Give up</Button>
        </>
      )}
    </Bar>
  );
}
