// Races for the worker of the built site to re-run in another engine, and the hashes that they must end on.
import { readdirSync, readFileSync } from 'node:fs';
import { PINNED_SETUPS, rideWithBots } from './pinned.ts';

/** The one built script that answers a `solo` message, relative to the site. */
export function builtWorker() {
  const scripts = readdirSync('dist/site/assets').filter((file) => /^main-.*\.js$/.test(file));
  const worker = scripts.find((file) => readFileSync(`dist/site/assets/${file}`, 'utf8').includes('closingTick'));
  return `assets/${worker}`;
}

/** The offline worker seats one person, so the pinned grids are ridden again with one. */
export function soloRaces() {
  return PINNED_SETUPS.map((pinned) => {
    const setup = { ...pinned, people: pinned.people.slice(0, 1) };
    const { inputs, hash } = rideWithBots(setup);
    return { setup, inputs: inputs.flat(), hash };
  });
}
