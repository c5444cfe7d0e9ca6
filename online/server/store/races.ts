// Finished races: their results, and the grudges that they leave (O3).

import { pointsFor } from '../../protocol/api.ts';
import { addResult } from './points.ts';
import { ridersAmong } from './riders.ts';
import type { Database } from './schema.ts';
import type { Grudge, RaceRecord, SpentTicket } from './store.ts';

/** Anyone erased since the start is left out. */
export async function recordRace(trx: Database, race: RaceRecord): Promise<void> {
  const { id, road, level, endedAt } = race;
  const added = await trx
    .insertInto('races')
    .values({ id, road, level, ended_at: endedAt, practice: Number(race.practice), digest: race.digest ?? null })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;

  const riders = await ridersAmong(
    trx,
    race.results.map(({ rider }) => rider),
  );
  for (const result of race.results) {
    const rider = riders.get(result.rider);
    if (!rider) continue;
    const { place, outcome, seconds } = result;
    await trx.insertInto('results').values({ race: id, rider: rider.number, place, outcome, seconds }).execute();
    if (!race.practice && !rider.probe) await addResult(trx, rider, result, endedAt);
  }
  for (const { attacker, victim, knockOffs } of race.grudges) {
    if (knockOffs === 0 || !riders.has(attacker) || !riders.has(victim)) continue;
    await trx
      .insertInto('grudges')
      .values({ attacker, victim, knock_offs: knockOffs })
      .onConflict((clash) =>
        clash
          .columns(['attacker', 'victim'])
          .doUpdateSet((row) => ({ knock_offs: row('grudges.knock_offs', '+', knockOffs) })),
      )
      .execute();
  }
}

export async function grudgesAmong(db: Database, riders: number[]): Promise<Grudge[]> {
  if (riders.length < 2) return [];
  return db
    .selectFrom('grudges')
    .select(['attacker', 'victim', 'knock_offs as knockOffs'])
    .where('attacker', 'in', riders)
    .where('victim', 'in', riders)
    .orderBy('attacker')
    .orderBy('victim')
    .execute();
}

/** A ticket is spent when there is a race with its id. */
export async function findTicket(db: Database, id: string): Promise<SpentTicket | null> {
  const row = await db
    .selectFrom('races')
    .innerJoin('results', 'results.race', 'races.id')
    .select(['digest', 'outcome', 'place', 'seconds'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row?.digest) return null;
  const { digest, outcome, place, seconds } = row;
  return { digest, result: { outcome, place, seconds, points: pointsFor(outcome, place) } };
}
