// Whole careers, ridden by the scripted player with a player's controls and a player's money.
import { expect, test } from 'vitest';
import { bundled } from '../bundled.ts';

const { playCareer, splurge } = await bundled('spec/sim/career/campaign.ts');

test('S1 the skilled player wins a career in 30 to 60 races, on at least three bikes', () => {
  for (const seed of [101, 102]) {
    const { career, log } = playCareer('skilled', seed);
    expect(career.state).toBe('won');
    expect(log.length).toBeGreaterThanOrEqual(30);
    expect(log.length).toBeLessThanOrEqual(60);
    expect(new Set(log.map(({ bike }) => bike)).size).toBeGreaterThanOrEqual(3);
  }
});

test('S1 skill does not replace a bike: the first wins nothing at level 3, and the best rat bike nothing at level 5', () => {
  for (const from of [
    { level: 3, bike: 'stray' },
    { level: 5, bike: 'anvil' },
  ]) {
    const { log } = playCareer('skilled', 103, { from: { ...from, cash: 1e6 }, shop: () => {}, mostRaces: 4 });
    expect(log.filter(({ outcome }) => outcome === 'finished').length).toBeGreaterThan(0);
    expect(log.filter(({ gained }) => gained)).toEqual([]);
  }
});

test('S1 the reckless player goes broke', () => {
  for (const seed of [101, 103]) expect(playCareer('reckless', seed, { shop: splurge }).career.state).toBe('broke');
});
