// Every career on this device, to open or delete, and the way to another (S1).

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shopBike } from '../../../sim/career/bikes.ts';
import type { Career } from '../../../sim/career/career.ts';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import type { SavedCareer } from '../../save/career-record.ts';
import { deleteCareer, keepSpares, openCareer } from '../../save/careers.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { counted } from '../kit/wording.ts';
import { dollars } from './dollars.ts';
import { $tab } from './tab.ts';

function summary({ bike, cash, races }: Career): string {
  return `${shopBike(bike).name} · ${dollars(Math.max(0, cash))} · ${counted(races, 'race')}`;
}

function Licence({ saved: { id, career, spares } }: { saved: SavedCareer }): VNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const { name, state, level } = career;
  const answers = [
    <Button key="keep" onClick={close}>
      Keep it
    </Button>,
    <Button key="delete" onClick={() => deleteCareer(id)}>
      Delete for good
    </Button>,
  ];
  return (
    <Card class="licence">
      <h2>
        <Helmet leathers={PEOPLE_LEATHERS[career.leathers]} />
        <bdi>{name}</bdi>
        <Sticker tone={state === 'broke' ? 'steel' : state === 'won' ? 'green' : 'yellow'}>
          {state === 'racing' ? `Level ${level}` : state}
        </Sticker>
      </h2>
      <p>{summary(career)}</p>
      <div class="row">
        <Button aria-label={`Open ${name}`} onClick={() => openCareer(id).then(() => $tab.set('Season'))}>
          Open
        </Button>
        <Button tone="quiet" aria-label={`Delete ${name}`} onClick={() => setAsking(true)}>
          Delete
        </Button>
      </div>
      {spares.length > 0 && (
        <>
          <p class="soft">
            It went differently on another device: {spares.map((spare) => summary(spare.career)).join('; ')}.
          </p>
          <Button onClick={() => keepSpares(id)}>Keep that as a career too</Button>
        </>
      )}
      {asking && (
        <Dialog title="Delete this career?" onClose={close} actions={answers}>
          <p>
            <bdi>{name}</bdi>: {summary(career)}. It cannot be brought back.
          </p>
        </Dialog>
      )}
    </Card>
  );
}

export function CareerList({ careers }: { careers: readonly SavedCareer[] }): VNode {
  return (
    <>
      <div class="row">
        <Button tone="hot" onClick={() => $tab.set('Entry form')}>
          New career
        </Button>
      </div>
      <div class="licences">
        {careers.map((saved) => (
          <Licence key={saved.id} saved={saved} />
        ))}
      </div>
      <Keepsakes />
    </>
  );
}
