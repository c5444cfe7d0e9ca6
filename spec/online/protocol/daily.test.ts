import { expect, test } from 'vitest';
import { DAY_MS, dailySetup, dateOf } from '../../../online/protocol/daily.ts';

test('X3 derives one race from the UTC date, and visits every road and level in 25 days', () => {
  const days = Array.from({ length: 25 }, (_, day) => dailySetup(dateOf(Date.UTC(2026, 11, 20) + day * DAY_MS), 'Ann'));
  expect(new Set(days.map(({ road, level }) => `${road} ${level}`)).size).toBe(25);
  expect(new Set(days.map(({ seed }) => seed)).size).toBe(25);
  // An app and a server of different releases must agree on it.
  const { road, level, seed } = dailySetup('2027-01-01', 'Bo');
  expect([road, level, seed]).toMatchInlineSnapshot(`
    [
      "red-canyon",
      2,
      3158762009,
    ]
  `);
});
