// Where the database is: a SQLite file in the data directory, unless a PostgreSQL address is given.

import { join } from 'node:path';

export type DatabasePlace = { file: string } | { url: string };

export function placeOfDatabase(options: { dataDir: string; databaseUrl: string | null }): DatabasePlace {
  return options.databaseUrl ? { url: options.databaseUrl } : { file: join(options.dataDir, 'hard-shoulder.sqlite') };
}

/** Without the password. */
export function nameOfDatabase(place: DatabasePlace): string {
  if ('file' in place) return place.file;
  const { host, pathname } = new URL(place.url);
  return `postgres://${host}${pathname}`;
}
