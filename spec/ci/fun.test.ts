// Whether the game is fun, in numbers, over 20 seeds on every road. It prints the table in sim/README.md.
import { afterAll, expect, test } from 'vitest';
import { LEVELS } from '../../sim/setup.ts';
import { bundled } from '../bundled.ts';

const { measureField, measureFun } = await bundled('spec/sim/fun.ts');

const SEEDS = 20;
const DEVICES = ['keys', 'analogue'];
const players = {};
const fields = {};

function fun(style, device, level) {
  const key = `${style}, ${device}, level ${level}`;
  players[key] ??= measureFun(style, device, level, SEEDS);
  return players[key];
}

afterAll(() => {
  for (const table of [players, fields]) {
    console.table(
      JSON.parse(JSON.stringify(table, (_, value) => (typeof value === 'number' ? +value.toFixed(2) : value))),
    );
  }
});

test('throttle alone never qualifies', () => {
  expect([1, 5].map((level) => fun('throttle', 'keys', level).qualified)).toEqual([0, 0]);
});

test.each(DEVICES)('on %s the careless qualify in 50 to 80% of level 1 races, and under 10% at level 5', (device) => {
  expect(fun('careless', device, 1).qualified).toBeGreaterThanOrEqual(0.5);
  expect(fun('careless', device, 1).qualified).toBeLessThanOrEqual(0.8);
  expect(fun('careless', device, 5).qualified).toBeLessThan(0.1);
});

test.each(DEVICES)('on %s the skilled qualify in 25 to 60% at level 5, and place better for fighting', (device) => {
  expect(fun('skilled', device, 5).qualified).toBeGreaterThanOrEqual(0.25);
  expect(fun('skilled', device, 5).qualified).toBeLessThanOrEqual(0.6);
  expect(fun('skilled', device, 5).place).toBeLessThan(fun('peaceful', device, 5).place);
});

test('a player in the pack has company a third of the time, and is swung at on every road, more at each level', () => {
  const levels = LEVELS.map((level) => fun('peaceful', 'keys', level));
  for (const [index, { company, leastSwungAt, swungAt }] of levels.entries()) {
    expect(company).toBeGreaterThan(1 / 3);
    expect(leastSwungAt).toBeGreaterThan(0);
    expect(swungAt).toBeGreaterThan(levels[index - 1]?.swungAt ?? 0);
  }
});

test.each(LEVELS)('at level %i 85% of NPCs finish, the winner in 100 to 150 s, and none is stuck for 15 s', (level) => {
  const field = measureField(level, SEEDS);
  fields[`level ${level}`] = field;
  expect(field.finished).toBeGreaterThanOrEqual(0.85);
  expect(field.fastestWinnerS).toBeGreaterThan(100);
  expect(field.slowestWinnerS).toBeLessThan(150);
  expect(field.stuckS).toBeLessThan(15);
});
