// Challenge a friend (X4): the button that makes the link, and how a duel is put into words.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isLoopback } from '../../../online/protocol/lobby-codes.ts';
import type { Setup } from '../../../sim/setup.ts';
import { type Challenge, challengeLink } from '../../race/challenge.ts';
import { $server } from '../../save/server.ts';
import { $settings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { copyLink, publicBase, shareLink } from '../kit/share.ts';
import { raceTime } from '../kit/wording.ts';
import { NameField } from '../online/name-field.tsx';
import './rivalry.css';

interface ChallengeProps {
  setup: Setup;
  seconds: number;
}

function ChallengeDialog({ setup, seconds, onClose }: ChallengeProps & { onClose(): void }): VNode {
  const url = challengeLink(publicBase(useStore($server)), setup, { name: useStore($settings).name, seconds });
  const actions = (
    <>
      <Button tone="hot" autofocus onClick={() => copyLink(url, 'Challenge copied.')}>
        Copy link
      </Button>
      {'share' in navigator && (
        <Button onClick={() => shareLink(url, `Beat my ${raceTime(seconds)}`)}>
          <Icon name="share" />
          Share
        </Button>
      )}
      <Button onClick={onClose}>Close</Button>
    </>
  );
  return (
    <Dialog title={`Beat ${raceTime(seconds)}`} onClose={onClose} actions={actions}>
      <p>Whoever opens this link rides the same road, rivals and traffic against your time.</p>
      <NameField />
      <output class="challenge-link" aria-label="Challenge link">
        {url}
      </output>
      {isLoopback(url) && <p class="soft">This address leads only to this computer.</p>}
    </Dialog>
  );
}

export function ChallengeButton(props: ChallengeProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Challenge a friend</Button>
      {open && <ChallengeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function TimeToBeat({ name, seconds }: Challenge): VNode {
  return (
    <p class="to-beat">
      <bdi>{name}</bdi> <b>{raceTime(seconds)}</b>
    </p>
  );
}

/** Times are compared as they are shown, to the hundredth. `own` is null for a rider who did not finish. */
export function Duel({ name, seconds, own }: Challenge & { own: number | null }): VNode {
  const lead = own === null ? Number.NEGATIVE_INFINITY : Math.round(seconds * 100) - Math.round(own * 100);
  const margin = own === null ? '' : ` by ${(Math.abs(lead) / 100).toFixed(2)}\u00a0s`;
  const rival = <bdi>{name}</bdi>;
  return (
    <p class="duel" data-ahead={lead >= 0}>
      {lead > 0 && (
        <>
          You beat {rival}
          {margin}
        </>
      )}
      {lead < 0 && (
        <>
          {rival} wins{margin}
        </>
      )}
      {lead === 0 && <>A dead heat with {rival}</>}
    </p>
  );
}
