// The numbered history of the save. The database and exported files share one version, and both go through the
// same steps, so a save from any release opens in every later one.

/** Records by kind, in the shapes of some version. */
export type Shelves = Record<string, unknown[]>;

/** The step at index n takes version n to n + 1. Add steps at the end, with a fixture; never change one. */
const MIGRATIONS: readonly ((shelves: Shelves) => Shelves)[] = [
  // 1: the first save, which starts empty.
  (): Shelves => ({}),
];

export const SAVE_VERSION = MIGRATIONS.length;

export function migrate(shelves: Shelves, fromVersion: number): Shelves {
  return MIGRATIONS.slice(fromVersion).reduce((older, step) => step(older), shelves);
}
