// One page of a board: fresh from the server if it answers, and until then the last copy that was seen (L1).

import { useStore } from '@nanostores/preact';
import { useEffect, useState } from 'preact/hooks';
import { Refused } from '../../save/api.ts';
import type { BoardCopy } from '../../save/kinds.ts';
import { $entries } from '../../save/outbox.ts';
import { riderSecret } from '../../save/rider.ts';
import { $server, checkServer, serverUrl } from '../../save/server.ts';
import { change, read } from '../../save/store.ts';

export interface Seen<Page> {
  copy: { at: number; page: Page } | null;
  /** Why the copy, if there is one, is not fresh. A refusal is in the server's words. */
  trouble: 'none' | 'offline' | 'unreachable' | Refused | null;
  loading: boolean;
  refresh(): void;
}

function keepCopy(copy: BoardCopy): Promise<void> {
  return change(async (save): Promise<void> => {
    for (const { board, page } of await save.all('copy')) {
      if ('closesAt' in page && page.closesAt < copy.page.now) save.remove('copy', board);
    }
    save.put('copy', copy);
  });
}

/** `name` is the board's, whichever page of it `ask` fetches. It is fetched again when a result has been sent. */
export function useBoard<Page extends BoardCopy['page']>(
  name: string,
  page: number,
  ask: (secret: string) => Promise<Page>,
): Seen<Page> {
  const board = `${name} at ${serverUrl}`;
  const server = useStore($server);
  const unsent = useStore($entries)?.length ?? 0;
  const [tries, setTries] = useState(0);
  const [seen, setSeen] = useState<Omit<Seen<Page>, 'refresh'> & { board: string }>();
  const link = typeof server === 'string' && server !== 'unreachable' ? server : 'worth a try';

  useEffect(() => {
    let wanted = true;
    async function look(): Promise<void> {
      const copy = ((await read((save) => save.get('copy', board))) ?? null) as Seen<Page>['copy'];
      const show = (latest: Partial<Seen<Page>>): void => {
        if (wanted) setSeen({ board, copy, trouble: null, loading: false, ...latest });
      };
      if (link === 'none' || link === 'offline') return show({ trouble: link });
      show({ loading: true });
      if (link === 'asking') return;
      try {
        const fresh = { board, page: await ask(await riderSecret()), at: Date.now() };
        if (wanted) keepCopy(fresh);
        show({ copy: fresh });
      } catch (error) {
        show({ trouble: error instanceof Refused ? error : 'unreachable' });
      }
    }
    look();
    return (): void => {
      wanted = false;
    };
  }, [board, page, link, unsent, tries]);

  function refresh(): void {
    checkServer();
    setTries((count) => count + 1);
  }
  return { ...(seen?.board === board ? seen : { copy: null, trouble: null, loading: true }), refresh };
}
