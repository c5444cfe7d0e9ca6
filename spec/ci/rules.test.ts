import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, ROAD_IDS } from '../../sim/setup.ts';
import { bundled } from '../bundled.ts';

const { rideChecked, rideThreeWays, unrulyPlay, unrulyRace } = await bundled('spec/sim/unruly.ts');

const EVERY = ROAD_IDS.flatMap((road) => LEVELS.map((level) => [road, level]));

test.each(EVERY)(
  '%s at level %i with 37 riders stays possible, and survives rollback and a keyframe',
  (road, level) => {
    const property = fc.property(unrulyPlay, fc.integer({ min: 0, max: 6000 }), (play, keyframeTick) => {
      const made = unrulyRace(road, level, play);
      expect(rideChecked(made)).toBeLessThanOrEqual(made.race.closingTick);
      const [plain, rolled, joined] = rideThreeWays(unrulyRace(road, level, play), keyframeTick);
      expect([rolled.hash, joined.hash]).toEqual([plain.hash, plain.hash]);
    });
    fc.assert(property, { seed: level * 100 + ROAD_IDS.indexOf(road), numRuns: 1, endOnFailure: true });
  },
);
