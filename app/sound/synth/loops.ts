// Sounds that go on: firing pulses, wind, surfaces, skids, the siren. Each joins up with its own start.

import { FIRINGS, type Layout, RECORDED_RPM } from '../motors.ts';
import { add, Filter, noise, normalise, RATE_HZ, type Signal, samples, silence, TURN } from './signal.ts';
import { rush } from './strike.ts';

const JOIN_S = 0.1;
const CYCLES = 48;
const PULSE_S = 0.02;
/** The pulse comes back from the pipe's open end, inverted. */
const PIPE_S = 0.0011;

/** Fades the last moments over the first. */
function join(signal: Signal, steady = false): Signal {
  const overlap = samples(JOIN_S);
  const length = signal.length - overlap;
  // Unrelated noise adds by power, and a signal that repeats by amplitude.
  const curve = steady ? 1 : 0.5;
  for (let at = 0; at < overlap; at++) {
    const share = at / overlap;
    signal[at] = signal[at] * share ** curve + signal[length + at] * (1 - share) ** curve;
  }
  return normalise(signal.slice(0, length));
}

/** No two cylinders and no two firings are quite alike, which is what tells an engine from a buzzer. */
function firingPulses(layout: Layout): Signal {
  const cycleS = 120 / RECORDED_RPM;
  const signal = silence(CYCLES * cycleS + JOIN_S);
  const chance = noise(FIRINGS[layout].length);
  const pulse = silence(PULSE_S);
  const push = pulse.map((_, at) => (at / samples(0.0003)) * Math.exp(1 - at / samples(0.0003)));
  const gas = pulse.map((_, at) => 0.34 * Math.exp(-at / samples(0.0025)));
  for (let cycle = 0; samples(cycle * cycleS) < signal.length; cycle++) {
    FIRINGS[layout].forEach((share, cylinder) => {
      for (let at = 0; at < pulse.length; at++) pulse[at] = push[at] + gas[at] * chance();
      const level = [1, 0.55, 0.85, 0.4][cylinder] * (1 + 0.2 * chance());
      const start = samples((cycle + share + 0.005 * (1 + chance())) * cycleS);
      add(signal, pulse, level, start);
      add(signal, pulse, -0.6 * level, start + samples(PIPE_S));
      add(signal, pulse, 0.2 * level, start + samples(2 * PIPE_S));
    });
  }
  return join(new Filter('low', 5000).run(new Filter('high', 35).run(signal)), true);
}

function bed(seconds: number, ...bands: [hz: number, q: number, level: number, grit?: number][]): Signal {
  const signal = silence(seconds + JOIN_S);
  for (const [hz, q, level, grit] of bands) add(signal, rush(hz, q, seconds + JOIN_S, grit), level);
  return join(signal);
}

/** A tone with harmonics whose pitch follows `hzAt`, trimmed to a whole number of waves. */
function wail(seconds: number, harmonics: number[], hzAt: (share: number) => number): Signal {
  const signal = silence(seconds);
  const pitches = signal.map((_, at) => hzAt(at / signal.length) / RATE_HZ);
  const waves = pitches.reduce((sum, pitch) => sum + pitch);
  let phase = 0;
  for (let at = 0; at < signal.length; at++) {
    phase += (TURN * pitches[at] * Math.round(waves)) / waves;
    for (let index = 0; index < harmonics.length; index++)
      signal[at] += harmonics[index] * Math.sin(phase * (index + 1));
  }
  return normalise(signal);
}

function squeal(): Signal {
  const wobble = (share: number): number =>
    30 * Math.sin(TURN * 3 * share) + 22 * Math.sin(TURN * 17 * share) + 16 * Math.sin(TURN * 61 * share);
  const signal = bed(1, [1080, 22, 1], [1560, 25, 0.6], [2500, 2, 0.25]);
  const tone = wail(1, [1, 0.45, 0.2], (share) => 1050 + wobble(share));
  add(signal, tone, 0.5);
  return normalise(signal);
}

export const LOOPS = {
  single: (): Signal => firingPulses('single'),
  twin: (): Signal => firingPulses('twin'),
  'v-twin': (): Signal => firingPulses('v-twin'),
  triple: (): Signal => firingPulses('triple'),
  four: (): Signal => firingPulses('four'),
  'v-four': (): Signal => firingPulses('v-four'),
  wind: (): Signal => bed(2.3, [140, 0.8, 1], [650, 0.6, 0.7]),
  asphalt: (): Signal => bed(1.1, [850, 1.2, 0.35], [110, 2, 0.4]),
  shoulder: (): Signal => bed(1.3, [2400, 1.2, 1, 500], [700, 2, 0.7, 160], [130, 2, 0.6, 90]),
  grass: (): Signal => bed(1.3, [3600, 0.8, 0.3], [95, 2.5, 1, 40], [260, 1.5, 0.4, 120]),
  oil: (): Signal => bed(0.6, [4200, 1.5, 1], [1500, 4, 0.5, 300]),
  mud: (): Signal => bed(0.8, [380, 6, 1, 45], [900, 5, 0.7, 70], [140, 1, 0.5]),
  ice: (): Signal => bed(0.6, [6200, 4, 0.8], [3300, 14, 1, 110]),
  squeal,
  scrape: (): Signal => bed(1.1, [2900, 14, 1, 900], [4350, 16, 0.8, 700], [1250, 6, 0.7, 400], [420, 1, 0.5, 250]),
  roar: (): Signal => bed(1.2, [120, 1.2, 1], [420, 1, 0.9, 900], [2200, 0.7, 0.4]),
  car: (): Signal => bed(1.2, [92, 14, 0.8], [184, 14, 0.5], [760, 1.6, 1]),
  siren: (): Signal => wail(2.4, [1, 0.25, 0.4], (share) => 640 + 760 * Math.sin(Math.PI * share ** 0.7)),
};
export type LoopName = keyof typeof LOOPS;
