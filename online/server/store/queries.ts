// The store, on an open database and on the calling thread.

import { dailyBoard, dailyLeader, enterDaily, findDaily, sweepDailyRides } from './daily.ts';
import { reading, scrub, writing } from './database.ts';
import { sweepBoards } from './ladder.ts';
import { pointsPage } from './points.ts';
import { findTicket, grudgesAmong, recordRace } from './races.ts';
import { eraseRider, findRider, renameRider, saveRider } from './riders.ts';
import type { Database } from './schema.ts';
import type { Store } from './store.ts';
import { addUsage, usage } from './usage.ts';

export function storeOn(db: Database): Store {
  const ticketKey = async (): Promise<string> =>
    (await db.selectFrom('server').select('ticket_key').executeTakeFirstOrThrow()).ticket_key;
  return {
    findRider: (secret) => findRider(db, secret),
    saveRider: (secret, details) => saveRider(db, secret, details),
    renameRider: (rider, name) => writing(db, (trx) => renameRider(trx, rider, name)),
    async eraseRider(rider: number): Promise<boolean> {
      const erased = await writing(db, (trx) => eraseRider(trx, rider));
      await scrub(db);
      return erased;
    },
    recordRace: (race) => writing(db, (trx) => recordRace(trx, race)),
    grudgesAmong: (riders) => grudgesAmong(db, riders),
    board: (request) => reading(db, (trx) => pointsPage(trx, request)),
    ticketKey,
    findTicket: (id) => findTicket(db, id),
    spendTicket: (race) => writing(db, (trx) => recordRace(trx, race).then(() => findTicket(trx, race.id))),
    enterDaily: (entry) => writing(db, (trx) => enterDaily(trx, entry)),
    findDaily: (rider, ride) => reading(db, (trx) => findDaily(trx, rider, ride)),
    dailyBoard: (date, page, asker, now) => reading(db, (trx) => dailyBoard(trx, date, page, asker, now)),
    dailyLeader: (date) => dailyLeader(db, date),
    addUsage: (date, counts) => writing(db, (trx) => addUsage(trx, date, counts)),
    usage: () => usage(db),
    sweep: (now) => writing(db, (trx) => sweepBoards(trx, now).then(() => sweepDailyRides(trx, now))),
    ping: async () => void (await ticketKey()),
    close: () => db.destroy(),
  };
}
