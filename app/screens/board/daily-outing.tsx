// A daily race (X3): an Arcade race whose every finish is entered for the day's board.

import { writeInputs } from '../../../online/protocol/inputs.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { filmLeader } from '../../race/recording.ts';
import type { Ride } from '../../race/ride.ts';
import { enter } from '../../save/outbox.ts';
import { recordResult, type Verdict } from '../../save/results.ts';
import { randomId } from '../../save/rider.ts';
import type { Outing } from '../race/outing.ts';
import { chaseGhost } from '../replays/ghost-chase.tsx';
import { FateLine } from './fate.tsx';

export function dailyOuting(ride: Extract<Ride, { kind: 'daily' }>): Outing {
  const { setup, date, leader } = ride;
  const id = randomId();
  const chase = leader && chaseGhost(() => filmLeader(setup, leader));
  return {
    ...chase,
    async settle(standings, inputs): Promise<Verdict> {
      const verdict = await recordResult({ id, kind: 'daily', setup, standings, rider: 0 });
      if (verdict.seconds === null) return verdict;
      await enter(id, setup, { daily: { date, rules: RULES_VERSION, inputs: writeInputs(inputs) } });
      return verdict;
    },
    restart: () => ride,
    instantRestart: true,
    sequels: () => [{ label: 'Ride again', ride: () => ride }],
    resultLines: (verdict) => (
      <>
        {chase?.resultLines(verdict)}
        <FateLine id={id} />
      </>
    ),
  };
}
