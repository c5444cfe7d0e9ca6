// An Arcade race: it counts toward qualifying, and leads on to the same road again or the next one.

import { LEVELS, ROAD_IDS, type Setup } from '../../../sim/setup.ts';
import type { Ride } from '../../race/ride.ts';
import { recordResult } from '../../save/results.ts';
import { randomId } from '../../save/rider.ts';
import { changeSettings, chosenSetup } from '../../save/settings.ts';
import type { Outing, Sequel } from './outing.ts';

export function arcadeOuting(ride: Ride): Outing {
  const { setup } = ride;
  function sequel(label: string, { road, level }: Pick<Setup, 'road' | 'level'>): Sequel {
    return {
      label,
      ride(): Ride {
        changeSettings({ road, level });
        return { kind: 'arcade', setup: chosenSetup({ npcs: setup.npcs }) };
      },
    };
  }
  return {
    settle: (standings) => recordResult({ id: randomId(), kind: 'arcade', setup, standings, rider: 0 }),
    restart: () => ride,
    sequels({ word, levelComplete }): Sequel[] {
      const again = sequel('Race again', setup);
      if (word !== 'Qualified') return [again];
      const level = LEVELS.find((higher) => higher > setup.level);
      if (levelComplete && level) return [sequel(`Level ${level}`, { road: ROAD_IDS[0], level }), again];
      const road = ROAD_IDS[(ROAD_IDS.indexOf(setup.road) + 1) % ROAD_IDS.length];
      return [sequel('Next road', { road, level: setup.level }), again];
    },
  };
}
