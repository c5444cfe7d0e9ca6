// Picks the country that a rider is listed under, on a server that is not told where its riders are (L1).

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signIn } from '../../save/api.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { countryName } from './wording.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Codes that have a name but are no country. */
const NOT_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^a-z]/gi, '')
    .toLowerCase();

/** The browser knows them all, so the game carries no list. The one that its language suggests comes first. */
function listCountries(): { code: string; name: string }[] {
  const { region: likely } = new Intl.Locale(
    navigator.languages[0]?.match(/^[a-z]+(-[A-Z]{2})?/)?.[0] ?? 'en',
  ).maximize();
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => !NOT_COUNTRIES.includes(code) && new Intl.Locale(`en-${code}`).region === code)
    .flatMap((code) => {
      const name = countryName(code);
      return name ? { code, name } : [];
    })
    .sort((a, b) => Number(b.code === likely) - Number(a.code === likely) || a.name.localeCompare(b.name));
}

export function CountryDialog({ onClose }: { onClose(): void }): VNode {
  const [countries] = useState(listCountries);
  const [typed, setTyped] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const pick = (code: string | null): Promise<void> =>
    signIn(code).then(onClose, () => setFailure('The server did not take that. Check the network, and try again.'));
  const sought = plain(typed);
  const found = countries.filter(({ code, name }) => plain(name).includes(sought) || plain(code) === sought);
  const actions = (
    <>
      <Button onClick={() => pick(null)}>No country</Button>
      <Button onClick={onClose}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Your country" onClose={onClose} actions={actions}>
      <Field label="Find" value={typed} onChange={setTyped} />
      <div class="countries">
        {found.map(({ code, name }) => (
          <Button key={code} onClick={() => pick(code)}>
            {name}
          </Button>
        ))}
        {found.length === 0 && <p>No country has that in its English name.</p>}
      </div>
      {failure && <p role="alert">{failure}</p>}
    </Dialog>
  );
}
