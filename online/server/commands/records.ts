// The commands that work on the database. Each is safe to run beside a live server.

import { existsSync } from 'node:fs';
import { rename as renameFile, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { cleanName, tagOf } from '../../protocol/rider.ts';
import { Fault } from '../fault.ts';
import { copyDatabase } from '../store/copy.ts';
import { openDatabase } from '../store/database.ts';
import { type DatabasePlace, nameOfDatabase, placeOfDatabase } from '../store/place.ts';
import { storeOn } from '../store/queries.ts';
import { ridersAmong } from '../store/riders.ts';
import type { Database } from '../store/schema.ts';
import type { Rider, Store } from '../store/store.ts';
import { type Command, DATA_FLAGS, type Given, readData } from './flags.ts';

async function using<T>(place: DatabasePlace, work: (db: Database, store: Store) => Promise<T>): Promise<T> {
  const db = await openDatabase(place);
  return work(db, storeOn(db)).finally(() => db.destroy());
}

/** A mistyped folder must not quietly become a new, empty database. */
function existing(place: DatabasePlace): DatabasePlace {
  if ('file' in place && !existsSync(place.file)) throw new Fault(`There is no database at ${place.file}.`);
  return place;
}

function live(given: Given): DatabasePlace {
  return existing(placeOfDatabase(readData(given)));
}

/** With a name as well as a number, both must match, so that one wrong digit hits nobody else. */
async function riderOf(db: Database, typed: string): Promise<Rider> {
  const [, name, number] = /^(?:(.*)#)?\s*(\d{1,9})$/.exec(typed.trim()) ?? [];
  if (!number) throw new Fault(`${JSON.stringify(typed)} is not a rider. Use Name#number, or the number alone.`);
  const rider = (await ridersAmong(db, [Number(number)])).get(Number(number));
  if (!rider) throw new Fault(`There is no rider #${number}.`);
  if (name && cleanName(name).toLowerCase() !== rider.name.toLowerCase()) {
    throw new Fault(`That number is ${tagOf(rider)}, so nothing was changed.`);
  }
  return rider;
}

async function copy(from: DatabasePlace, to: DatabasePlace): Promise<string> {
  const { riders, results } = await using(from, (source) => using(to, (target) => copyDatabase(source, target)));
  return `Copied ${nameOfDatabase(from)} (riders: ${riders}, results: ${results})`;
}

export const rename: Command = {
  takes: ['<rider>', '<name>'],
  help: 'Give a rider a name that they cannot change.',
  flags: DATA_FLAGS,
  run: (given, [typed, name]) =>
    using(live(given), async (db, store) => {
      const rider = await riderOf(db, typed);
      await store.renameRider(rider.number, name);
      console.log(`${tagOf(rider)} is now ${tagOf({ ...rider, name: cleanName(name) })}.`);
    }),
};

export const remove: Command = {
  takes: ['<rider>'],
  help: 'Erase a rider, with their results, times and grudges.',
  flags: DATA_FLAGS,
  run: (given, [typed]) =>
    using(live(given), async (db, store) => {
      const rider = await riderOf(db, typed);
      await store.eraseRider(rider.number);
      console.log(`${tagOf(rider)} is erased.`);
    }),
};

export const usage: Command = {
  takes: [],
  help: 'Print the usage counts that players chose to send, one JSON line each.',
  flags: DATA_FLAGS,
  run: (given) =>
    using(live(given), async (_db, store) => {
      for (const row of await store.usage()) console.log(JSON.stringify(row));
    }),
};

export const backup: Command = {
  takes: ['<file>'],
  help: 'Copy the database, even while it is in use, to a new SQLite file.',
  flags: DATA_FLAGS,
  async run(given: Given, [typed]: string[]): Promise<void> {
    const file = resolve(typed);
    if (existsSync(file)) throw new Fault(`${file} already exists, and is left as it is. Name a new file.`);
    const partial = `${file}.${process.pid}.partial`;
    try {
      const copied = await copy(live(given), { file: partial });
      await renameFile(partial, file);
      console.log(`${copied} to ${file}.`);
    } finally {
      await rm(partial, { force: true });
    }
  },
};

export const move: Command = {
  takes: ['[file]'],
  help: "Copy the data folder's SQLite database, or a backup, into an empty PostgreSQL one.",
  flags: DATA_FLAGS,
  async run(given: Given, [file]: string[]): Promise<void> {
    const { dataDir, databaseUrl: url } = readData(given);
    if (!url) throw new Fault('Name the PostgreSQL database with --database-url (DATABASE_URL).');
    const source = existing(file ? { file: resolve(file) } : placeOfDatabase({ dataDir, databaseUrl: null }));
    console.log(`${await copy(source, { url })} to ${nameOfDatabase({ url })}.`);
  },
};
