// Offers the game a place on the home screen, once it has earned one (A3).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAY_MS } from '../../../online/protocol/daily.ts';
import { $install, promptInstall } from '../../../sw/install.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { shelf } from '../../save/store.ts';
import { count } from '../../save/usage.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { go } from '../route.ts';
import { Offer } from './offer.tsx';

const RACES_BEFORE_INSTALL = 2;
const SILENCE_MS = 3 * DAY_MS;

const $firstResults = shelf('result', RACES_BEFORE_INSTALL);

function declineInstall(): void {
  changeSettings({ installDeclinedAt: Date.now() });
}

function IphoneHint({ onClose }: { onClose: () => void }): VNode {
  const actions = [
    <Button key="move" onClick={() => go({ screen: 'transfer' })}>
      Move save
    </Button>,
    <Button key="done" tone="hot" onClick={onClose}>
      Got it
    </Button>,
  ];
  return (
    <Dialog title="Put it on your Home Screen" onClose={onClose} actions={actions}>
      <ol class="steps">
        <li>
          Tap <Icon name="share" /> <b>Share</b> in the browser’s bar.
        </li>
        <li>
          Choose <Icon name="plus" /> <b>Add to Home Screen</b>.
        </li>
      </ol>
      <p class="soft">
        The installed game starts with an empty save, and Safari clears this one after a week away. To bring yours
        along, copy its link now and paste it into Move save there.
      </p>
    </Dialog>
  );
}

function Invitation({ by }: { by: 'prompt' | 'hint' }): VNode {
  const [hinting, setHinting] = useState(false);
  useEffect(() => count('install-offers'), []);

  async function install(): Promise<void> {
    if (by === 'hint') setHinting(true);
    else if (!(await promptInstall())) declineInstall();
  }

  return (
    <Offer text="Keep Hard Shoulder on your home screen: full screen, and no signal needed.">
      <Button onClick={install}>Install</Button>
      <Button tone="quiet" onClick={declineInstall}>
        Not now
      </Button>
      {hinting && <IphoneHint onClose={declineInstall} />}
    </Offer>
  );
}

export function InstallOffer(): VNode | null {
  const by = useStore($install);
  const races = useStore($firstResults)?.length ?? 0;
  const silenced = Date.now() - useStore($settings).installDeclinedAt < SILENCE_MS;
  return by && races >= RACES_BEFORE_INSTALL && !silenced ? <Invitation by={by} /> : null;
}
