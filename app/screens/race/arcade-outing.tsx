// An Arcade race: it counts toward qualifying, scores points if it has a ticket, and leads on to the next race.

import type { VNode } from 'preact';
import { writeInputs } from '../../../online/protocol/inputs.ts';
import { LEVELS, ROAD_IDS, type Setup } from '../../../sim/setup.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import type { Ride } from '../../race/ride.ts';
import { enter } from '../../save/outbox.ts';
import { recordResult, type Verdict } from '../../save/results.ts';
import { randomId } from '../../save/rider.ts';
import { changeSettings } from '../../save/settings.ts';
import { arcadeRide } from '../../save/tickets.ts';
import { FateLine, Unranked } from '../board/fate.tsx';
import { Duel, TimeToBeat } from '../replays/challenge.tsx';
import type { Outing, Sequel } from './outing.ts';

export function arcadeOuting(ride: Extract<Ride, { kind: 'arcade' }>): Outing {
  const { setup, pass, challenge } = ride;
  const id = randomId();
  function sequel(label: string, { road, level }: Pick<Setup, 'road' | 'level'>): Sequel {
    return {
      label,
      ride(): Ride {
        changeSettings({ road, level });
        return arcadeRide({ npcs: setup.npcs });
      },
    };
  }
  return {
    corner: challenge && <TimeToBeat {...challenge} />,
    async settle(standings, inputs): Promise<Verdict> {
      const verdict = await recordResult({ id, kind: 'arcade', setup, standings, rider: 0 });
      if (!pass || verdict.word === 'Left') return verdict;
      const { road, level } = setup;
      const ticketed = { ticket: pass.ticket, road, level, rules: RULES_VERSION, inputs: writeInputs(inputs) };
      await enter(id, setup, { secret: pass.secret, ticketed });
      return verdict;
    },
    resultLines({ seconds, practice }): VNode | null {
      if (challenge) return <Duel {...challenge} own={seconds} />;
      if (pass) return <FateLine id={id} />;
      return practice || seconds === null ? null : <Unranked setup={setup} />;
    },
    restart: () => ride,
    sequels({ word, levelComplete }): Sequel[] {
      if (challenge) return [{ label: 'Try again', ride: () => ride }];
      const again = sequel('Race again', setup);
      if (word !== 'Qualified') return [again];
      const level = LEVELS.find((higher) => higher > setup.level);
      if (levelComplete && level) return [sequel(`Level ${level}`, { road: ROAD_IDS[0], level }), again];
      const road = ROAD_IDS[(ROAD_IDS.indexOf(setup.road) + 1) % ROAD_IDS.length];
      return [sequel('Next road', { road, level: setup.level }), again];
    },
  };
}
