import { expect, test } from 'vitest';
import { countAt } from '../../../app/dash/count.tsx';
import { newsOf } from '../../../app/dash/news.ts';
import { readDash, SCALES } from '../../../app/dash/readings.ts';
import { createFrame } from '../../../online/protocol/frames.ts';
import { NOBODY } from '../../../sim/events.ts';
import { createRace } from '../../../sim/race.ts';
import { soloSetup } from '../../../sim/setup.ts';

const race = createRace(soloSetup('ridge-road', 1, 7, 'Ada'));
const rival = race.entrants[3].name;

function duel(status = {}) {
  const { frame } = createFrame(race);
  const [own, , , foe] = frame.riders;
  Object.assign(own.bike, { along: 3218.7, speed: 75, health: 60 });
  Object.assign(own.body, { along: 3218.7, stamina: 74 });
  Object.assign(own.status, { place: 4, foe: 3, ...status });
  foe.bike.along = 3221.2;
  foe.body.stamina = 35;
  return frame;
}

test('H1 the dash reads the bike, the rider and the closest opponent, in either unit', () => {
  const own = { speed: '270', position: '4', field: '/15', distance: '3.22', health: 60, stamina: 74, name: 'Ada' };
  const foe = { foe: rival, foeStamina: 35, gap: '2.5 m', foeSide: 'ahead' };
  expect(readDash(race, duel(), 0, SCALES.kmh)).toMatchObject({ ...own, ...foe, gear: '', nitro: '' });
  expect(readDash(race, duel(), 0, SCALES.mph)).toMatchObject({ speed: '168', distance: '2.00' });
});

test('V6 with nobody near, the dash names nobody', () => {
  expect(readDash(race, duel({ foe: NOBODY }), 0, SCALES.kmh)).toMatchObject({ foe: '', gap: '', foeStamina: 0 });
});

test('O4 a screen reader is told by name who is after you', () => {
  expect(readDash(race, duel({ foeHostile: true }), 0, SCALES.kmh).warning).toBe(`${rival} is after you`);
  expect(readDash(race, duel(), 0, SCALES.kmh).warning).toBe('');
});

test('V16 the count runs 3, 2, 1 at 60% brightness, which lifts over 0.4 s', () => {
  const ticks = [0, 60, 179, 180, 192, 204, 240];
  expect(ticks.map((tick) => countAt(tick).figure)).toEqual(['3', '2', '1', 'GO!', 'GO!', 'GO!', '']);
  expect(ticks.map((tick) => 1 - countAt(tick).dimming)).toEqual([0.6, 0.6, 0.6, 0.6, 0.8, 1, 1]);
});

test('O3 the victim is told who knocked them off, and a bystander nothing', () => {
  const event = { kind: 'knock-off', actor: 3, target: 0, detail: 'fist' };
  expect(newsOf(race, 0, event).text).toBe(`Knocked off by ${rival}`);
  expect(newsOf(race, 3, event).text).toBe('Ada is down!');
  expect(newsOf(race, 5, event)).toBeNull();
});
