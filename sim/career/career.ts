// A career as plain data, and the only two things that move it on: a race and a trade (S1, B3).

import type { Outcome } from '../frame.ts';
import { clamp, M_PER_MILE } from '../maths.ts';
import { purpose, random } from '../random.ts';
import { HIGH_GRUDGE } from '../rivals/grudges.ts';
import { LEVELS, type Level, MAX_SEED, type Person, ROAD_IDS, type RoadId, type Setup } from '../setup.ts';
import type { Standing } from '../standings.ts';
import { QUALIFYING_PLACES } from '../standings.ts';
import { FULL } from '../world.ts';
import { SHOP, type ShopBike, shopBike } from './bikes.ts';
import type { Build } from './builds.ts';
import { billFor, prizeFor, STARTING_CASH, tradeInOf } from './money.ts';
import { RIVALS, TEMPERAMENTS } from './rivals.ts';

/** What the last race came to. */
export interface Statement {
  road: RoadId;
  level: Level;
  outcome: Outcome;
  place: number;
  prize: number;
  bill: number;
  /** It won a road that had not been won at this level. */
  gained: boolean;
  /** Rivals whose grudge became high. */
  angered: number[];
}

export interface Career extends Person {
  seed: number;
  build: Build;
  state: 'racing' | 'won' | 'broke';
  level: Level;
  /** Below zero only when broke. */
  cash: number;
  bike: string;
  /** The best place on each road at this level, or 0. */
  places: number[];
  /** Prize money at this level: the player's, then each rival's. */
  winnings: number[];
  /** For each rival: their grudge toward the player, and how often the player has finished ahead of them. */
  grudges: number[];
  beaten: number[];
  races: number;
  wins: number;
  earned: number;
  last: Statement | null;
}

const CAREER_RACE = purpose('career race');
// biome-ignore format: a table, with the roads in their usual order
const RACE_MILES: Record<Level, readonly number[]> = {
  1: [5, 5.2, 5, 5.1, 5.4],
  2: [6.4, 7, 6.6, 6.2, 7.4],
  3: [8.4, 9.2, 8.6, 8, 10],
  4: [10.6, 12, 11, 10.2, 13.4],
  5: [13.5, 16, 14.5, 13, 18.5],
};

const freshSeason = (): Pick<Career, 'places' | 'winnings'> => ({
  places: ROAD_IDS.map(() => 0),
  winnings: [0, ...RIVALS.map(() => 0)],
});

export function startCareer({ name, leathers }: Person, build: Build, seed: number): Career {
  return {
    name,
    leathers,
    seed,
    build,
    state: 'racing',
    level: 1,
    cash: STARTING_CASH,
    bike: SHOP[0].id,
    ...freshSeason(),
    grudges: RIVALS.map(({ temperament }) => TEMPERAMENTS[temperament].restingGrudge),
    beaten: RIVALS.map(() => 0),
    races: 0,
    wins: 0,
    earned: 0,
    last: null,
  };
}

export const qualifies = (place: number): boolean => place > 0 && place <= QUALIFYING_PLACES;

/** The first road still to be won, going round from the one after the last race. */
export function nextRoad({ places, last }: Career): RoadId {
  const from = last ? ROAD_IDS.indexOf(last.road) : 0;
  const round = ROAD_IDS.map((_, turn) => (from + turn) % ROAD_IDS.length);
  return ROAD_IDS[round.find((road) => !qualifies(places[road])) ?? from];
}

export function raceMetres(level: Level, road: RoadId): number {
  return Math.round(RACE_MILES[level][ROAD_IDS.indexOf(road)] * M_PER_MILE);
}

/** The rivals who will start the next race after the player, the angriest first. */
export function enemiesOf({ grudges }: Career): number[] {
  return [...grudges.keys()].filter((rival) => grudges[rival] >= HIGH_GRUDGE).sort((a, b) => grudges[b] - grudges[a]);
}

/** The seed follows from the career, so closing the game does not deal a different race. */
export function careerSetup(
  { name, leathers, seed, races, level, bike, build, grudges }: Career,
  road: RoadId,
): Required<Setup> {
  return {
    road,
    level,
    seed: Math.floor(random(seed, CAREER_RACE, races) * MAX_SEED),
    people: [{ name, leathers }],
    npcs: RIVALS.length,
    traffic: true,
    length: raceMetres(level, road),
    career: { bike, build, grudges },
  };
}

function grudgeAfter(rival: number, theirs: Standing, own: Standing): number {
  const envious = own.outcome === 'finished' && qualifies(own.place) && own.place < theirs.place;
  const envy = envious ? TEMPERAMENTS[RIVALS[rival].temperament].envy : 0;
  return clamp(Math.round((theirs.grudge ?? 0) + envy), 0, FULL);
}

/** A rival who is still on the road is paid for the place that they hold. */
function winningsOf(level: Level, { outcome, place }: Standing): number {
  return outcome === 'finished' || outcome === 'racing' ? prizeFor(level, place) : 0;
}

export function afterRace(career: Career, road: RoadId, standings: readonly Standing[]): Career {
  const { level } = career;
  const byRider = [...standings].sort((a, b) => a.rider - b.rider);
  const [own, ...rivals] = byRider;
  const { outcome, place } = own;
  const finished = outcome === 'finished';
  const prize = winningsOf(level, own);
  const bill = billFor(outcome, level, shopBike(career.bike));
  const here = ROAD_IDS.indexOf(road);
  const places = career.places.map((best, index) =>
    finished && index === here ? Math.min(best || place, place) : best,
  );
  const grudges = rivals.map((theirs, rival) => grudgeAfter(rival, theirs, own));
  const angered = [...grudges.keys()].filter(
    (rival) => grudges[rival] >= HIGH_GRUDGE && career.grudges[rival] < HIGH_GRUDGE,
  );
  const gained = qualifies(places[here]) && !qualifies(career.places[here]);
  const after: Career = {
    ...career,
    cash: career.cash + prize - bill,
    places,
    winnings: byRider.map((line) => career.winnings[line.rider] + winningsOf(level, line)),
    grudges,
    beaten: rivals.map((theirs, rival) => career.beaten[rival] + Number(finished && place < theirs.place)),
    races: career.races + 1,
    wins: career.wins + Number(finished && place === 1),
    earned: career.earned + prize,
    last: { road, level, outcome, place, prize, bill, gained, angered },
  };
  if (after.cash < 0) return { ...after, state: 'broke' };
  if (!places.every(qualifies)) return after;
  const higher = LEVELS.find((next) => next > level);
  return higher ? { ...after, level: higher, ...freshSeason() } : { ...after, state: 'won' };
}

/** After trading in the bike that is owned. Trading down pays out. */
export function costOf({ bike }: Career, wanted: ShopBike): number {
  return wanted.price - tradeInOf(shopBike(bike));
}

export function canBuy(career: Career, wanted: ShopBike): boolean {
  return career.state === 'racing' && wanted.id !== career.bike && costOf(career, wanted) <= career.cash;
}

/** Unchanged if the bike cannot be bought. */
export function afterBuying(career: Career, wanted: ShopBike): Career {
  return canBuy(career, wanted) ? { ...career, bike: wanted.id, cash: career.cash - costOf(career, wanted) } : career;
}
