// Measures of a signal: level and pitch.
import { RATE_HZ } from '../../../app/sound/synth/signal.ts';
import type { Song } from '../../../assets/songs/song.ts';

export const secondsOf = (song: Song) =>
  (song.order.reduce((sum, name) => sum + song.parts[name].bars, 0) * 240) / song.bpm;

export const peakOf = (signal: Float32Array) => signal.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);

export function levelDb(signal: Float32Array) {
  let energy = 0;
  for (const value of signal) energy += value * value;
  return 10 * Math.log10(energy / signal.length);
}

export function cut(signal: Float32Array, fromS: number, toS: number) {
  return signal.subarray(Math.round(fromS * RATE_HZ), Math.round(toS * RATE_HZ));
}

export function strengthAt(signal: Float32Array, hz: number) {
  let real = 0;
  let imaginary = 0;
  for (let at = 0; at < signal.length; at++) {
    const value = signal[at] * Math.sin((Math.PI * at) / signal.length) ** 2;
    real += value * Math.cos((2 * Math.PI * hz * at) / RATE_HZ);
    imaginary += value * Math.sin((2 * Math.PI * hz * at) / RATE_HZ);
  }
  return Math.hypot(real, imaginary);
}

/** How far from `hz` the centre of a tone lies, looking `spanCents` each way. Vibrato averages out. */
export function centsFrom(signal: Float32Array, hz: number, spanCents = 100) {
  const tried = Array.from({ length: 101 }, (_, index) => (index / 50 - 1) * spanCents);
  const powers = tried.map((cents) => strengthAt(signal, hz * 2 ** (cents / 1200)) ** 2);
  return (
    powers.reduce((sum, power, index) => sum + power * tried[index], 0) / powers.reduce((sum, power) => sum + power)
  );
}
