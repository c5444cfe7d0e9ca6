// Career's field: the player on their own bike, cops on the same model, and rivals on shop bikes (B4).

import { NPC_LEATHERS } from '../leathers.ts';
import type { Field } from '../race.ts';
import type { Level, Setup } from '../setup.ts';
import { FULL } from '../world.ts';
import { SHOP, type ShopBike, shopBike } from './bikes.ts';
import { type Build, heftOf } from './builds.ts';
import { careerMachine } from './gearbox.ts';
import { RIVALS, type Rival, TEMPERAMENTS, type Temperament } from './rivals.ts';
import { careerTemper } from './temper.ts';

/** What a career brings to a race. */
export interface CareerEntry {
  bike: string;
  build: Build;
  /** Each rival's grudge toward the player. */
  grudges: number[];
}

export const PRICE_BAND: Record<Level, readonly [number, number]> = {
  1: [2999, 4495],
  2: [4495, 9250],
  3: [9250, 18400],
  4: [18400, 33500],
  5: [29998, 40000],
};

const COP: Temperament = { ...TEMPERAMENTS.ace, aggression: 1, resentment: FULL, forgiveness: 0 };

/** The faster the temperament, the dearer the bike. */
export function bikeOf(rival: Rival, level: Level): ShopBike {
  const [least, most] = PRICE_BAND[level];
  const band = SHOP.filter(({ price }) => price >= least && price <= most);
  const { speed } = TEMPERAMENTS[rival.temperament];
  return band[Math.floor(speed * speed * (band.length - 1))];
}

export function careerField({ level, npcs }: Setup, { bike, build, grudges }: CareerEntry): Field {
  const own = shopBike(bike);
  const unruffled = careerTemper(level, COP, own, []);
  return {
    person: { ...careerMachine(own, build), heft: heftOf(build), temper: unruffled },
    cop: { ...careerMachine(own, 'middle'), heft: 1, temper: unruffled },
    npcs: RIVALS.slice(0, npcs).map((rival, index) => {
      const model = bikeOf(rival, level);
      const nature = TEMPERAMENTS[rival.temperament];
      return {
        ...careerMachine(model, rival.build, rival.skill),
        name: rival.name,
        leathers: NPC_LEATHERS[index],
        weapon: level >= rival.armedFrom ? rival.weapon : 'none',
        heft: heftOf(rival.build),
        temper: careerTemper(level, nature, model, [grudges[index], ...RIVALS.map(() => nature.restingGrudge)]),
      };
    }),
  };
}
