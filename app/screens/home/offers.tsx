// Notes taped across the home screen. One shows at a time, the most pressing first: saving has failed, a race is
// waiting to be resumed (A6), a result was refused (L2), an update is ready (A4), or the game can be installed (A3).

import { useStore } from '@nanostores/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ROADS } from '../../../sim/road/roads.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { $install, promptInstall } from '../../../sw/install.ts';
import { whenUnlocked } from '../../../sw/locks.ts';
import { $updateHeld, $updateReady, applyUpdate } from '../../../sw/updates.ts';
import { awaits } from '../../save/career-record.ts';
import { type Entry, type PausedRace, rideKey } from '../../save/kinds.ts';
import { $entries, dismissEntry } from '../../save/outbox.ts';
import { $pausedRaces, forgetPausedRace } from '../../save/paused-race.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { $saveTrouble, type SaveTrouble, shelf } from '../../save/store.ts';
import { count } from '../../save/usage.ts';
import { rideInWords } from '../board/fate.tsx';
import { SAVE_TROUBLES } from '../housekeeping.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { go } from '../route.ts';

const RACES_BEFORE_INSTALL = 2;
const INSTALL_SILENCE_MS = 3 * 24 * 60 * 60 * 1000;

const $careers = shelf('career');
const $firstResults = shelf('result', RACES_BEFORE_INSTALL);

function Offer({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="offer">
      <p role="status">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

function TroubleOffer({ trouble }: { trouble: SaveTrouble }): VNode {
  return (
    <Offer text={SAVE_TROUBLES[trouble]}>
      {trouble === 'newer' ? (
        <Button onClick={applyUpdate}>Update</Button>
      ) : (
        <Button onClick={() => go({ screen: 'transfer' })}>Keep a copy</Button>
      )}
    </Offer>
  );
}

function ResumeOffer({ ride, inputs, rules, onLater }: PausedRace & { onLater: () => void }): VNode {
  const race = `${ROADS[ride.setup.road].name}, level ${ride.setup.level}`;
  // A Career race cannot be let go, since leaving it has a price.
  const careers = useStore($careers);
  const owed = ride.kind === 'career' && (!careers || careers.some((saved) => awaits(saved, ride.from)));
  const sameRules = rules === RULES_VERSION;
  const text = sameRules
    ? `Your race on ${race} is paused.`
    : `An update has changed the rules, so your race on ${race} cannot go on. Starting it again costs nothing.`;
  return (
    <Offer text={text}>
      <Button onClick={() => go({ screen: 'race', ride, inputs: sameRules ? inputs : undefined })}>
        {sameRules ? 'Resume' : 'Start again'}
      </Button>
      <Button tone="quiet" onClick={owed ? onLater : () => forgetPausedRace(ride)}>
        {owed ? 'Later' : 'Let it go'}
      </Button>
    </Offer>
  );
}

function RefusalOffer({ entry }: { entry: Entry }): VNode {
  return (
    <Offer text={`${rideInWords(entry)} was not counted. ${entry.refusal}`}>
      <Button onClick={() => dismissEntry(entry.id)}>OK</Button>
    </Offer>
  );
}

function UpdateOffer(): VNode {
  if (useStore($updateHeld))
    return <Offer text="The update will be fitted as soon as your other tab is out of its race." />;
  return (
    <Offer text="A new version of the game is ready.">
      <Button onClick={applyUpdate}>Update</Button>
    </Offer>
  );
}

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

function InstallOffer({ by }: { by: 'prompt' | 'hint' }): VNode {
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

/** The latest unfinished race, once no tab is riding it. */
function useAbandonedRace(): PausedRace | undefined {
  const [latest] = [...(useStore($pausedRaces) ?? [])].sort((a, b) => b.at - a.at);
  const [freeAt, setFreeAt] = useState<number>();
  // Asked again at each save, since another tab may have taken it up.
  useEffect(() => latest && whenUnlocked(rideKey(latest.ride), () => setFreeAt(latest.at)), [latest?.at]);
  return latest?.at === freeAt ? latest : undefined;
}

export function Offers(): VNode | null {
  const trouble = useStore($saveTrouble);
  const paused = useAbandonedRace();
  const [putOff, setPutOff] = useState(false);
  const refused = useStore($entries)?.find(({ refusal }) => refusal);
  const updateReady = useStore($updateReady);
  const install = useStore($install);
  const races = useStore($firstResults)?.length ?? 0;
  const silenced = Date.now() - useStore($settings).installDeclinedAt < INSTALL_SILENCE_MS;

  if (trouble) return <TroubleOffer trouble={trouble} />;
  if (paused && !putOff) return <ResumeOffer {...paused} onLater={() => setPutOff(true)} />;
  if (refused) return <RefusalOffer entry={refused} />;
  if (updateReady) return <UpdateOffer />;
  return install && races >= RACES_BEFORE_INSTALL && !silenced ? <InstallOffer by={install} /> : null;
}
