// Starting, racing and trading in a saved career (S1). Each is one transaction that reads the career afresh, so a
// killed app or a second tab can neither lose money nor be paid twice.

import type { ShopBike } from '../../sim/career/bikes.ts';
import { afterBuying, afterRace, type Career, careerSetup } from '../../sim/career/career.ts';
import type { RoadId } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import type { CareerRide } from '../race/ride.ts';
import { awaits, type CareerCopy, type SavedCareer } from './career-record.ts';
import { type PausedRace, rideKey } from './kinds.ts';
import { enterResult, type Verdict } from './results.ts';
import { randomId } from './rider.ts';
import { $saveTrouble, change, type Save, shelf } from './store.ts';

const TRAIL_CHARACTERS = 6;

export const $careers = shelf('career');

/** Makes it the latest, which the Career screen shows, even if another was played by a clock that ran ahead. */
async function putOnTop(save: Save, saved: Omit<SavedCareer, 'at'>): Promise<SavedCareer> {
  const at = Math.max(Date.now(), ...(await save.all('career')).map((other) => other.at + 1));
  save.put('career', { ...saved, at });
  return { ...saved, at };
}

async function add(save: Save, copy: CareerCopy): Promise<void> {
  await putOnTop(save, { id: randomId(), ...copy, spares: [] });
}

function moveOn(save: Save, saved: SavedCareer, career: Career): Promise<SavedCareer> {
  return putOnTop(save, { ...saved, career, trail: saved.trail + randomId().slice(0, TRAIL_CHARACTERS) });
}

function changeCareer(id: string, work: (save: Save, saved: SavedCareer) => Promise<unknown>): Promise<void> {
  return change(async (save): Promise<void> => {
    const saved = await save.get('career', id);
    if (saved) await work(save, saved);
  });
}

export function addCareer(career: Career): Promise<void> {
  return change((save) => add(save, { career, trail: '' }));
}

export function openCareer(id: string): Promise<void> {
  return changeCareer(id, putOnTop);
}

/** Makes each copy that was set aside a career of its own. */
export function keepSpares(id: string): Promise<void> {
  return changeCareer(id, async (save, saved): Promise<void> => {
    for (const spare of saved.spares) await add(save, spare);
    save.put('career', { ...saved, spares: [] });
  });
}

export function deleteCareer(id: string): Promise<void> {
  return changeCareer(id, async (save): Promise<void> => {
    save.remove('career', id);
    for (const { ride } of await save.all('paused')) {
      if (ride.kind === 'career' && ride.from.id === id) save.remove('paused', rideKey(ride));
    }
  });
}

export function careerRide(from: SavedCareer, road: RoadId): CareerRide {
  return { kind: 'career', setup: careerSetup(from.career, road), from };
}

/** Until it is finished or left, the career can do nothing else: closing the game dodges no bill. */
export function raceUnderWay(saved: SavedCareer, paused: readonly PausedRace[]): PausedRace | undefined {
  return paused.find(({ ride }) => ride.kind === 'career' && awaits(saved, ride.from));
}

export function buyBike(id: string, bike: ShopBike): Promise<void> {
  return changeCareer(id, async (save, saved): Promise<void> => {
    const after = afterBuying(saved.career, bike);
    if (after !== saved.career && !raceUnderWay(saved, await save.all('paused'))) await moveOn(save, saved, after);
  });
}

export interface Settlement {
  verdict: Verdict;
  /** The career after the race, or null if it had already gone on without it. */
  paid: SavedCareer | null;
}

export function settleRace(ride: CareerRide, standings: readonly Standing[]): Promise<Settlement> {
  const { setup, from } = ride;
  const id = randomId();
  return change(async (save): Promise<Settlement> => {
    // While the save cannot be read, the career is taken to be as it was. The two are merged when it can.
    const saved = (await save.get('career', from.id)) ?? ($saveTrouble.get() ? from : undefined);
    const paid =
      saved && awaits(saved, from) ? await moveOn(save, saved, afterRace(saved.career, setup.road, standings)) : null;
    save.remove('paused', rideKey(ride));
    return { paid, verdict: await enterResult(save, { id, kind: 'career', setup, standings, rider: 0 }) };
  });
}
