import { expect, test } from 'vitest';
import { bassGuitar, leadGuitar, rhythmGuitar } from '../../../app/sound/synth/guitar.ts';
import { readLine } from '../../../app/sound/synth/score.ts';
import { RATE_HZ } from '../../../app/sound/synth/signal.ts';
import { SONGS } from '../../../assets/songs/songs.ts';
import { centsFrom, cut, levelDb, secondsOf } from './measure.ts';

const songs = Object.values(SONGS);

test('H5 each road has a song with its own key, tempo, riff, lead tone and form, and 90 s before it repeats', () => {
  expect(new Set(songs.flatMap((song) => [song.key, song.bpm, song.parts.riff.riff, song.tone])).size).toBe(20);
  expect(new Set(songs.map(({ order }) => order.slice(0, 5).join())).size).toBe(5);
  for (const song of songs) {
    expect(secondsOf(song)).toBeGreaterThan(90);
    expect(song.order).toEqual(expect.arrayContaining(['intro', 'verse', 'chorus', 'break']));
    for (const part of Object.values(song.parts)) {
      for (const line of Object.values(part.beat)) expect(line).toHaveLength(16);
      for (const line of [part.riff, part.bass, part.lead]) if (line) expect(part.bars % readLine(line).length).toBe(0);
    }
  }
});

test.each([
  ['bass', bassGuitar(), 'E1', 41.203],
  ['bass', bassGuitar(), 'A2', 110],
  ['left', rhythmGuitar(-1, 20), 'E2', 82.407],
  ['right', rhythmGuitar(1, 20), 'A3', 220],
  ['lead', leadGuitar('singing'), 'A4', 440],
  ['lead', leadGuitar('singing'), 'B5^', 987.77],
])('guitars are within 8 cents of true pitch: %s (%#)', (_, guitar, note, hz) => {
  const signal = guitar.play(readLine(`${note}:16`)[0], RATE_HZ, () => 0);
  expect(Math.abs(centsFrom(cut(signal, 0.2, 0.9), hz))).toBeLessThanOrEqual(8);
});

test('the five lead tones are within 1 dB of each other', () => {
  const [phrase] = readLine('E4:2 G4 B4 E5 G5^:4 B4:4');
  const levels = songs.map(({ tone }) =>
    levelDb(leadGuitar(tone).play(phrase, 2 * RATE_HZ, (step) => (step * RATE_HZ) / 8)),
  );
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(1);
});

test('a slip in a score is named', () => {
  expect(() => readLine('E2:4 G2')).toThrow('"E2:4 G2" lasts 8 sixteenths, not 16.');
  expect(() => readLine('E#2:16')).toThrow('"E#2:16" is not a note.');
});
