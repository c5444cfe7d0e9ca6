import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventKey } from '../../sim/events.ts';
import { hashWorld } from '../../sim/snapshot.ts';
import { RULES_VERSION } from '../../sim/version.ts';
import { PINNED_SETUPS, rideWithBots } from './pinned.ts';
import { realRace } from './scene.ts';
import { rideChecked, rideThreeWays, unrulyPlay, unrulyRace } from './unruly.ts';

const PINS = 'spec/sim/fixtures/pinned.json';

test('the pinned races end as they did under this rules version', () => {
  const races = PINNED_SETUPS.map(rideWithBots).map(({ ticks, order, hash }) => ({ ticks, order, hash }));
  // Only a new version may pin anew, so a change to any race forces the version up.
  if (JSON.parse(readFileSync(PINS, 'utf8')).version < RULES_VERSION && !process.env.CI) {
    writeFileSync(PINS, `${JSON.stringify({ version: RULES_VERSION, races }, null, 2)}\n`);
  }
  const pinned = JSON.parse(readFileSync(PINS, 'utf8'));
  expect({ version: RULES_VERSION, races }, 'If the rules were meant to change, raise RULES_VERSION').toEqual(pinned);
});

test('rolling back on every tick changes nothing, and nor does a keyframe at any tick', () => {
  const property = fc.property(unrulyPlay, fc.integer({ min: 0, max: 1500 }), (play, keyframeTick) => {
    const [plain, rolled, joined] = rideThreeWays(unrulyRace('gold-town', 5, play, 1200), keyframeTick);
    expect(rolled).toEqual(plain);
    expect(joined).toEqual(plain);
    expect(plain.events.length).toBeGreaterThan(100);
    expect(new Set(plain.events.map(eventKey)).size).toBe(plain.events.length);
  });
  fc.assert(property, { seed: 1, numRuns: 1, endOnFailure: true });
});

test('K0 whatever is pressed there is no NaN, no overlap and nobody past top speed, and the race ends', () => {
  const property = fc.property(unrulyPlay, fc.constantFrom('seawall-highway', 'orchard-valley'), (play, road) => {
    const made = unrulyRace(road, 5, play, 3000);
    expect(rideChecked(made)).toBeLessThanOrEqual(made.race.closingTick);
  });
  fc.assert(property, { seed: 2, numRuns: 3, endOnFailure: true });
});

test('the hash notices a change to any one value in the world', () => {
  const { world, run } = realRace({ npcs: 1, level: 2 });
  run(5);
  const before = hashWorld(world);
  const unnoticed = [];
  function nudge(branch, path) {
    for (const [key, value] of Object.entries(branch)) {
      if (typeof value === 'object') {
        nudge(value, `${path}.${key}`);
        continue;
      }
      branch[key] = typeof value === 'boolean' ? !value : value + 1e-9;
      if (hashWorld(world) === before) unnoticed.push(`${path}.${key}`);
      branch[key] = value;
    }
  }
  nudge(world, 'world');
  expect([unnoticed, hashWorld(world)]).toEqual([[], before]);
});
