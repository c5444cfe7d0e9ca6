// A time trial (X2): the road to yourself, against the ghost of your best run on it.

import { loadGhost } from '../../race/recording.ts';
import type { Ride } from '../../race/ride.ts';
import { recordResult } from '../../save/results.ts';
import { randomId } from '../../save/rider.ts';
import type { Outing } from '../race/outing.ts';
import { chaseGhost } from './ghost-chase.tsx';

export function trialOuting(ride: Ride): Outing {
  const { setup } = ride;
  return {
    ...chaseGhost(() => loadGhost(setup)),
    settle: (standings) => recordResult({ id: randomId(), kind: 'trial', setup, standings, rider: 0 }),
    restart: () => ride,
    instantRestart: true,
    heading: ({ best, seconds }) => (seconds === null ? undefined : best ? 'New best!' : 'Finished'),
    sequels: () => [{ label: 'Ride again', ride: () => ride }],
  };
}
