// Struck things, built from layers that ring, hiss or rattle and then die away. Drums and impacts use these.

import { add, Filter, fadeOut, noise, normalise, RATE_HZ, type Signal, samples, silence, TURN } from './signal.ts';

/** A layer's `seconds` are the time that it takes to fall by 60 dB. */
const FALL = Math.log(1000);
const SETTLE_S = 0.02;

function shape(signal: Signal, level: number, attackS: number): Signal {
  const attack = Math.max(1, samples(attackS));
  const keep = Math.exp(-FALL / (signal.length - attack));
  let gain = level;
  for (let at = 0; at < signal.length; at++) {
    signal[at] *= at < attack ? (gain * at) / attack : gain;
    if (at >= attack) gain *= keep;
  }
  return signal;
}

/** One mode of a body. A drum skin starts `sharp` times higher, and settles. */
export function ring(hz: number, seconds: number, level: number, sharp = 1): Signal {
  const signal = silence(seconds);
  const settle = Math.exp(-1 / samples(SETTLE_S));
  let extra = sharp - 1;
  let phase = 0;
  for (let at = 0; at < signal.length; at++) {
    phase += (TURN * hz * (1 + extra)) / RATE_HZ;
    extra *= settle;
    signal[at] = Math.sin(phase);
  }
  return shape(signal, level, 0.0005);
}

/** Steady noise around `hz`, with a peak of 1. `grit` is how many separate grains a second it is made of. */
export function rush(hz: number, q: number, seconds: number, grit = RATE_HZ): Signal {
  const signal = silence(seconds);
  const next = noise(hz + signal.length);
  const chance = grit / RATE_HZ;
  for (let at = 0; at < signal.length; at++) if (Math.abs(next()) <= chance) signal[at] = next();
  return normalise(new Filter('band', hz, q).run(signal));
}

export function hiss(hz: number, q: number, seconds: number, level: number, attackS = 0.001): Signal {
  return shape(rush(hz, q, seconds), level, attackS);
}

/** Loose pieces: links, gravel, glass. */
export function rattle(hz: number, q: number, seconds: number, level: number, grit: number): Signal {
  return shape(rush(hz, q, seconds, grit), level, 0.002);
}

/** Sheet metal: modes in no musical ratio, the higher ones dying sooner. */
export function clang(hz: number, seconds: number, level: number): Signal {
  const modes = [1, 1.47, 2.09, 2.56, 3.39, 4.13].map((ratio) => ring(hz * ratio, seconds / ratio ** 0.5, 1 / ratio));
  return layers(...modes).map((value) => value * level);
}

export function after(seconds: number, layer: Signal): Signal {
  const signal = new Float32Array(samples(seconds) + layer.length);
  signal.set(layer, samples(seconds));
  return signal;
}

/** Squashes the first spike, so that a short sound has body enough to be heard in a loud mix. */
export function thicken(signal: Signal, drive: number): Signal {
  return signal.map((value) => Math.tanh(value * drive) / Math.tanh(drive));
}

/** Sums layers, to a peak of 1. */
export function layers(...all: Signal[]): Signal {
  const signal = new Float32Array(Math.max(...all.map((layer) => layer.length)));
  for (const layer of all) add(signal, layer, 1);
  return fadeOut(normalise(signal), 0.005);
}
