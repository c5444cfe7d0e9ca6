// Starting, racing and trading in a saved career (S1). Each is one transaction that reads the career afresh, so a
// killed app or a second tab can neither lose money nor be paid twice.

import type { ShopBike } from '../../sim/career/bikes.ts';
import { afterBuying, afterRace, type Career, careerSetup } from '../../sim/career/career.ts';
import type { RoadId } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import type { CareerRide } from '../race/ride.ts';
import type { CareerCopy, SavedCareer } from './career-record.ts';
import { type PausedRace, rideKey } from './kinds.ts';
import { enterResult, type Verdict } from './results.ts';
import { randomId } from './rider.ts';
import { change, type Save, shelf } from './store.ts';

const TRAIL_CHARACTERS = 6;

export const $careers = shelf('career');

function add(save: Save, copy: CareerCopy): void {
  save.put('career', { id: randomId(), at: Date.now(), ...copy, spares: [] });
}

function moveOn(save: Save, saved: SavedCareer, career: Career): SavedCareer {
  const moved = { ...saved, career, at: Date.now(), trail: saved.trail + randomId().slice(0, TRAIL_CHARACTERS) };
  save.put('career', moved);
  return moved;
}

function changeCareer(id: string, work: (save: Save, saved: SavedCareer) => void | Promise<void>): Promise<void> {
  return change(async (save): Promise<void> => {
    const saved = await save.get('career', id);
    if (saved) await work(save, saved);
  });
}

export function addCareer(career: Career): Promise<void> {
  return change((save) => add(save, { career, trail: '' }));
}

/** Makes it the one that the Career screen shows. */
export function openCareer(id: string): Promise<void> {
  return changeCareer(id, (save, saved) => save.put('career', { ...saved, at: Date.now() }));
}

/** Makes each copy that was set aside a career of its own. */
export function keepSpares(id: string): Promise<void> {
  return changeCareer(id, (save, saved): void => {
    for (const spare of saved.spares) add(save, spare);
    save.put('career', { ...saved, spares: [] });
  });
}

export function deleteCareer(id: string): Promise<void> {
  return changeCareer(id, async (save): Promise<void> => {
    save.remove('career', id);
    for (const { ride } of await save.all('paused')) {
      if (ride.kind === 'career' && ride.career === id) save.remove('paused', rideKey(ride));
    }
  });
}

export function careerRide({ id, career }: SavedCareer, road: RoadId): CareerRide {
  return { kind: 'career', setup: careerSetup(career, road), career: id, number: career.races };
}

function isDue({ id, career }: SavedCareer, ride: CareerRide): boolean {
  return (
    ride.career === id && ride.number === career.races && ride.setup.level === career.level && career.state === 'racing'
  );
}

/** Until it is finished or left, the career can do nothing else: closing the game dodges no bill. */
export function raceUnderWay(saved: SavedCareer, paused: readonly PausedRace[]): PausedRace | undefined {
  return paused.find(({ ride }) => ride.kind === 'career' && isDue(saved, ride));
}

export function buyBike(id: string, bike: ShopBike): Promise<void> {
  return changeCareer(id, async (save, saved): Promise<void> => {
    const after = afterBuying(saved.career, bike);
    if (after !== saved.career && !raceUnderWay(saved, await save.all('paused'))) moveOn(save, saved, after);
  });
}

export interface Settlement {
  verdict: Verdict;
  /** The career after the race, or null if it had already gone on without it. */
  paid: SavedCareer | null;
}

export function settleRace(ride: CareerRide, standings: readonly Standing[]): Promise<Settlement> {
  const { setup } = ride;
  const id = randomId();
  return change(async (save): Promise<Settlement> => {
    const saved = await save.get('career', ride.career);
    const paid =
      saved && isDue(saved, ride) ? moveOn(save, saved, afterRace(saved.career, setup.road, standings)) : null;
    save.remove('paused', rideKey(ride));
    return { paid, verdict: await enterResult(save, { id, kind: 'career', setup, standings, rider: 0 }) };
  });
}
