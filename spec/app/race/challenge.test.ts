import { expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../../app/race/challenge.ts';
import { soloSetup } from '../../../sim/setup.ts';

const read = (query) => readChallenge(new URLSearchParams(query));

test('X4 a link carries the race, and any name and time, to a friend', () => {
  const setup = soloSetup('gold-town', 3, 4_000_000_000, 'Me');
  const link = challengeLink('https://game.test/ride/', setup, { name: ' Zoë & <b>\u202e', seconds: 125.504 });
  expect(link).toMatch(/^https:\/\/game\.test\/ride\/\?race=gold-town&level=3&seed=4000000000&npcs=14&/);
  expect(read(new URL(link).search)).toEqual({ name: 'Zoë & <b>', seconds: 125.5 });
  expect(read('race=gold-town&by=Ann')).toBeUndefined();
});

test.each(['125.50', '2:05.5', ' 125.5 ', '125.50.', '125.50)'])('X4 reads %j as a time', (time) => {
  expect(read({ time })).toEqual({ name: 'Rider', seconds: 125.5 });
});

test.each(['', '0', '-3', 'fast', '1e2', '99999'])('X4 refuses %j, and says what a time looks like', (time) => {
  expect(() => read({ time })).toThrow('is not a time. Use 125.50 or 2:05.50.');
});
