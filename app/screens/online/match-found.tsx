// Match Found: ten seconds for everyone to accept, with a box filling for each (N9).

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ACCEPT_MS, type QueueView } from '../../../online/protocol/lobby.ts';
import { pauseRide } from '../../race/pause.ts';
import { Button } from '../kit/button.tsx';
import { Progress } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { useNow } from '../kit/use-now.ts';
import { counted } from '../kit/wording.ts';
import { wakeSound } from './actions.ts';
import { ask } from './stores.ts';
import { MODES } from './wording.ts';

type Found = Extract<QueueView, { phase: 'found' }> & { heardMs: number };

export function MatchFound({ pool, accepted, you, leftMs, heardMs }: Found): VNode {
  const msLeft = Math.max(0, heardMs + leftMs - useNow());
  const hasAccepted = accepted[you];

  useEffect(() => {
    pauseRide();
    import('../../sound/sound.ts').then(({ playMatchFound }) => playMatchFound());
    // A tab in the background shows only its title.
    const title = document.title;
    document.title = 'Match found!';
    return (): void => {
      if (document.title === 'Match found!') document.title = title;
    };
  }, []);

  function accept(): void {
    wakeSound();
    ask({ type: 'accept' });
  }

  const decline = (): void => ask({ type: 'unqueue' });
  const actions = (
    <>
      <Button tone="hot" big aria-disabled={hasAccepted} onClick={accept}>
        {hasAccepted ? 'Accepted' : 'Accept'}
      </Button>
      <Button onClick={decline}>Decline</Button>
    </>
  );
  return (
    <Dialog title="Match found" tone="dark" onClose={decline} actions={actions}>
      <div class="match-head">
        <p>
          {MODES[pool]} · {counted(accepted.length, 'rider')}
        </p>
        <span class="queue-clock" role="timer" aria-label="Seconds left">
          {Math.ceil(msLeft / 1000)}
        </span>
      </div>
      <div
        class="match-boxes"
        role="img"
        aria-label={`${accepted.filter(Boolean).length} of ${accepted.length} accepted`}
      >
        {accepted.map((isIn, seat) => (
          <span key={seat} class={isIn ? 'accepted' : undefined}>
            {isIn ? <Icon name="tick" /> : seat === you && 'You'}
          </span>
        ))}
      </div>
      <Progress label="Time left to accept" share={msLeft / ACCEPT_MS} />
    </Dialog>
  );
}
