// What a race leaves behind: its line in the history, qualifications won or lost (S4, S5, G3) and best times.

import { isPractice, ROAD_IDS, type RoadId, type Setup } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import { QUALIFYING_PLACES } from '../../sim/standings.ts';
import { RULES_VERSION } from '../../sim/version.ts';
import { type Result, rideKey, stageKey } from './kinds.ts';
import { change, type Save, shelf } from './store.ts';

/** Only these kinds of race win and lose qualifications. */
const COUNTING_KINDS = ['arcade', 'online', 'daily'];

export interface FinishedRace {
  /** The same for every report of one race. */
  id: string;
  kind: 'arcade' | 'online' | 'daily' | 'trial' | 'career';
  setup: Setup;
  standings: readonly Standing[];
  /** Which rider the player was. */
  rider: number;
  /** The server stopped before the race could end (N15). */
  stopped?: boolean;
}

export interface Verdict extends Result {
  /** This race won the last of its level's five qualifications. */
  levelComplete: boolean;
}

export const $results = shelf('result');
export const $qualifications = shelf('qualification');
export const $bests = shelf('best');

/** A time stands beside the others only if it was ridden over the same distance, on the same bike, in traffic. */
export function isComparable({ traffic, length, career }: Setup): boolean {
  return traffic && length === undefined && !career;
}

function wordFor({ outcome, place }: Standing, counts: boolean): Result['word'] {
  if (outcome === 'finished') return counts && place <= QUALIFYING_PLACES ? 'Qualified' : 'Placed';
  if (outcome === 'wrecked') return 'Wrecked';
  if (outcome === 'busted') return 'Busted';
  return outcome === 'out-of-time' ? 'Out of time' : 'Left';
}

async function qualifiedRoads(save: Save, { level }: Setup): Promise<RoadId[]> {
  const held = await save.all('qualification');
  return ROAD_IDS.filter((road) => held.some((stage) => stage.road === road && stage.level === level));
}

async function settle(save: Save, race: FinishedRace, own: Standing): Promise<Result> {
  const { id, kind, setup, standings } = race;
  const { road, level, seed } = setup;
  const at = Date.now();
  const practice = isPractice(setup);
  const counts = !practice && COUNTING_KINDS.includes(kind);
  const word = race.stopped ? 'Race stopped' : wordFor(own, counts || kind === 'career');
  const held = await qualifiedRoads(save, setup);

  const gained = counts && word === 'Qualified' && !held.includes(road);
  if (gained) save.put('qualification', { road, level });
  const lost = counts && (word === 'Wrecked' || word === 'Busted') ? held : [];
  for (const gone of lost) save.remove('qualification', stageKey({ road: gone, level }));

  const seconds = word === 'Qualified' || word === 'Placed' ? own.seconds : null;
  const toBeat = (await save.get('best', stageKey(setup)))?.seconds ?? Number.POSITIVE_INFINITY;
  const best = isComparable(setup) && kind !== 'career' && seconds !== null && seconds < toBeat;
  if (best) save.put('best', { road, level, seconds, at, rules: RULES_VERSION });

  const { place, knockOffs } = own;
  const riders = standings.length;
  const result = {
    id,
    at,
    kind,
    road,
    level,
    seed,
    word,
    place,
    riders,
    seconds,
    knockOffs,
    practice,
    gained,
    lost,
    best,
  };
  save.put('result', result);
  for (const rider of await save.all('rider')) if (!rider.raced) save.put('rider', { ...rider, raced: true });
  return result;
}

/** `recordResult`, as part of a larger change. */
export async function enterResult(save: Save, race: FinishedRace): Promise<Verdict> {
  const own = race.standings.find(({ rider }) => rider === race.rider);
  if (!own) throw new Error(`Rider ${race.rider} is not in the standings.`);
  const result = (await save.get('result', race.id)) ?? (await settle(save, race, own));
  // In the same change, so that a race can never be both recorded and resumed.
  save.remove('paused', rideKey(race));
  const levelComplete = result.gained && (await qualifiedRoads(save, race.setup)).length === ROAD_IDS.length;
  return { ...result, levelComplete };
}

/** Records a race once, however often it is reported, and says what it came to. */
export function recordResult(race: FinishedRace): Promise<Verdict> {
  return change((save) => enterResult(save, race));
}
