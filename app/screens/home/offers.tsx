// Notes taped across the home screen. One shows at a time, the most pressing first: saving has failed, a race is
// waiting to be resumed (A6), a result was refused (L2), an update is ready (A4), or the game can be installed (A3).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ROADS } from '../../../sim/road/roads.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { $updateHeld, $updateReady, applyUpdate } from '../../../sw/updates.ts';
import { awaits } from '../../save/career-record.ts';
import type { Entry, PausedRace } from '../../save/kinds.ts';
import { $entries, dismissEntry } from '../../save/outbox.ts';
import { $pausedRaces, forgetPausedRace } from '../../save/paused-race.ts';
import { $saveTrouble, type SaveTrouble, shelf } from '../../save/store.ts';
import { rideInWords } from '../board/wording.ts';
import { SAVE_TROUBLES } from '../housekeeping.ts';
import { Button } from '../kit/button.tsx';
import { resume, useAbandoned } from '../resuming.ts';
import { go } from '../route.ts';
import { InstallOffer } from './install-offer.tsx';
import { Offer } from './offer.tsx';

const $careers = shelf('career');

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

function ResumeOffer({ paused, onLater }: { paused: PausedRace; onLater: () => void }): VNode {
  const { ride, rules } = paused;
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
      <Button onClick={() => resume(paused)}>{sameRules ? 'Resume' : 'Start again'}</Button>
      <Button tone="quiet" onClick={owed ? onLater : () => forgetPausedRace(ride)}>
        {owed ? 'Later' : 'Let it go'}
      </Button>
    </Offer>
  );
}

function RefusalOffer({ entry }: { entry: Entry }): VNode {
  return (
    <Offer text={`${rideInWords(entry)} did not reach the board. ${entry.refusal}`}>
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

export function Offers(): VNode {
  const trouble = useStore($saveTrouble);
  const [latest] = [...(useStore($pausedRaces) ?? [])].sort((a, b) => b.at - a.at);
  const isAbandoned = useAbandoned(latest);
  const [putOff, setPutOff] = useState(false);
  const refused = useStore($entries)?.find(({ refusal }) => refusal);
  const updateReady = useStore($updateReady);

  if (trouble) return <TroubleOffer trouble={trouble} />;
  if (isAbandoned && !putOff) return <ResumeOffer paused={latest} onLater={() => setPutOff(true)} />;
  if (refused) return <RefusalOffer entry={refused} />;
  return updateReady ? <UpdateOffer /> : <InstallOffer />;
}
