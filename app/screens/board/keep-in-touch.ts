// For the life of the page: keeps a ticket in hand, sends what waits, and tells of what was counted late (L2, X3).

import { $fates, sendEntries } from '../../save/outbox.ts';
import { $server } from '../../save/server.ts';
import { topUpTicket } from '../../save/tickets.ts';
import { toast } from '../kit/toasts.tsx';
import { $route } from '../route.ts';
import { rideInWords, scoreInWords } from './wording.ts';

export function keepInTouch(): void {
  $server.subscribe((server): void => {
    if (server === 'asking') return;
    topUpTicket();
    sendEntries();
  });
  $route.listen(topUpTicket);
  $fates.listen((fates, _, id): void => {
    const fate = id && fates[id];
    if (fate && fate.state === 'counted' && $route.get().screen !== 'race') {
      toast(`${rideInWords(fate.entry)} has been checked: ${scoreInWords(fate.result)}.`);
    }
  });
}
