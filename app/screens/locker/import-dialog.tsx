// Shows what an arriving save holds and asks before merging it, or says why it was refused (A7).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesOf } from '../../save/kinds.ts';
import { type Parcel, travellingKinds } from '../../save/parcel.ts';
import { importSave } from '../../save/transfer.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toast } from '../kit/toasts.tsx';
import { counted, listed } from '../kit/wording.ts';
import { $arrival } from './arrival.ts';

function close(): void {
  $arrival.set(null);
}

function contents({ records }: Parcel): string[] {
  return travellingKinds('file').flatMap((kind) => {
    const [count, noun] = [records[kind]?.length, rulesOf(kind).travel?.noun];
    return count && noun ? counted(count, ...noun) : [];
  });
}

function Question({ parcel }: { parcel: Parcel }): VNode {
  const [busy, setBusy] = useState(false);
  const name = parcel.records.setting?.find((setting) => setting.name === 'name')?.value;

  async function merge(): Promise<void> {
    setBusy(true);
    try {
      toast((await importSave(parcel)) > 0 ? 'Save imported.' : 'Everything in that save was already here.');
      close();
    } catch (error) {
      const full = (error as Error).name === 'QuotaExceededError';
      $arrival.set({ refusal: full ? 'This device is out of storage.' : 'The browser refused storage.' });
    }
  }

  const actions = [
    <Button key="no" disabled={busy} onClick={close}>
      Cancel
    </Button>,
    <Button key="yes" tone="hot" disabled={busy} onClick={merge}>
      {busy ? 'Importing…' : 'Import'}
    </Button>,
  ];
  return (
    <Dialog title="Import this save?" onClose={close} actions={actions}>
      <p>
        {name ? (
          <>
            <b>
              <bdi>{String(name)}</bdi>
            </b>
            ’s save
          </>
        ) : (
          'It'
        )}{' '}
        holds {listed(contents(parcel)) || 'nothing'}.
      </p>
      <p class="soft">
        It is added to what is on this device, and nothing here is lost.
        {parcel.records.rider?.some(({ raced }) => raced) &&
          ' You will race online as its rider, so import only a save of your own.'}
      </p>
    </Dialog>
  );
}

export function ImportDialog(): VNode | null {
  const arrival = useStore($arrival);
  if (!arrival) return null;
  if ('records' in arrival) return <Question parcel={arrival} />;
  return (
    <Dialog title="Not imported" onClose={close} actions={<Button onClick={close}>Close</Button>}>
      <p role="alert">{arrival.refusal}</p>
      <p class="soft">Nothing on this device has changed.</p>
    </Dialog>
  );
}
