// Whole careers, ridden by the scripted player with a player's controls and a player's money.
import { expect, test } from 'vitest';
import { SHOP } from '../../sim/career/bikes.ts';
import { canBuy } from '../../sim/career/career.ts';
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

test('S1 two bikes are not enough: nothing that the first can earn in time wins a road at level 5', () => {
  const keep = () => {};
  // Of 60 races, the last three levels need fifteen.
  const { career } = playCareer('skilled', 103, { shop: keep, mostRaces: 45 });
  expect(career.level).toBeLessThanOrEqual(3);
  const affordable = SHOP.filter((bike) => canBuy(career, bike));
  expect(affordable.length).toBeGreaterThan(4);
  for (const { id } of affordable) {
    const { log } = playCareer('skilled', 103, { from: { level: 5, bike: id, cash: 1e6 }, shop: keep, mostRaces: 3 });
    expect(log.filter(({ outcome }) => outcome === 'finished').length).toBeGreaterThan(0);
    expect(log.filter(({ gained }) => gained)).toEqual([]);
  }
});

test('S1 the reckless player goes broke', () => {
  for (const seed of [101, 103]) expect(playCareer('reckless', seed, { shop: splurge }).career.state).toBe('broke');
});
