// Takes a save out as a file or a link, and brings one in (A7).

import './locker.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf } from '../../../online/protocol/daily.ts';
import { MAX_PARCEL_BYTES, PASSWORD_WARNING, readFile, readLink, writeLink } from '../../save/parcel.ts';
import { $riders, switchRider } from '../../save/rider.ts';
import { baseUrl, serverUrl } from '../../save/server.ts';
import { exportSave } from '../../save/transfer.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Field } from '../kit/controls.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { Screen } from '../kit/screen.tsx';
import { copyLink, downloadFile } from '../kit/share.ts';
import { toast } from '../kit/toasts.tsx';
import { counted } from '../kit/wording.ts';
import { receive } from './arrival.ts';

const TOO_MANY_REPLAYS =
  'Your replays make the file too large. Save some as files of their own and delete them here, or use a link.';

async function download(): Promise<void> {
  const contents = new Blob([await exportSave('file')], { type: 'application/json' });
  // A file that could not be read back would be no copy at all.
  if (contents.size > MAX_PARCEL_BYTES) toast(TOO_MANY_REPLAYS, 'error');
  else downloadFile(`hard-shoulder-private-${dateOf(Date.now())}.json`, contents);
}

const copy = (link: string): Promise<void> => copyLink(link, 'Link copied. Open or paste it on the other device.');

function Outgoing(): VNode {
  const [link, setLink] = useState('');
  // Making and copying are two taps, because Safari lets a page copy only in the instant of one.
  const makeLink = async (): Promise<void> =>
    writeLink(baseUrl, await exportSave('link')).then(setLink, (error: Error) => toast(error.message, 'error'));
  return (
    <Card title="Take it with you" tiltDeg={-0.5}>
      <p>
        Your careers, qualifications, times, past races, settings and online rider, for another device or another
        address.
      </p>
      <p>
        <Sticker tone="hot">Private</Sticker> {PASSWORD_WARNING}
      </p>
      <div class="row">
        <Button tone="hot" onClick={download}>
          <Icon name="install" />
          Save to a file
        </Button>
        <Button onClick={link ? () => copy(link) : makeLink}>{link ? 'Copy the link' : 'Make a link'}</Button>
      </div>
      {link && <Field label="Your link" value={link} readOnly onChange={setLink} />}
    </Card>
  );
}

function Incoming(): VNode {
  const [pasted, setPasted] = useState('');

  function openLink(event: Event): void {
    event.preventDefault();
    receive(readLink(pasted));
    setPasted('');
  }

  return (
    <Card title="Bring one in" tiltDeg={0.6}>
      <p>You see what it holds first. It is added to what is here, so nothing is lost and twice does no harm.</p>
      <div class="row">
        <FileButton onFile={(file) => receive(readFile(file))}>Open a file</FileButton>
      </div>
      <form class="row paste" onSubmit={openLink}>
        <Field label="Or a link" value={pasted} placeholder="Paste it here" onChange={setPasted} />
        <Button type="submit" disabled={!pasted}>
          Open
        </Button>
      </form>
    </Card>
  );
}

export function TransferScreen(): VNode {
  const spares = useStore($riders)?.find(({ server }) => server === serverUrl)?.spares.length ?? 0;
  return (
    <Screen title="Move save">
      <div class="columns">
        <Outgoing />
        <Incoming />
        {spares > 0 && (
          <Card title="Set aside" tone="dark">
            <p>An import set aside {counted(spares, 'online rider')}, with their own points and grudges.</p>
            <Button onClick={() => switchRider().then(() => toast('Rider switched.'))}>Switch rider</Button>
          </Card>
        )}
      </div>
      <Keepsakes />
    </Screen>
  );
}
