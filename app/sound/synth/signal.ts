// What all the synthesis shares: the sample rate, filters, noise and mixing.

/** Nothing here needs more than 16 kHz, and a phone does a third less work than at 48,000. */
export const RATE_HZ = 32_000;
export const TURN = 2 * Math.PI;
/** Keeps dying signals out of the denormal range, where processors crawl. */
export const HUM = 1e-15;

export type Signal = Float32Array<ArrayBuffer>;
export type Stereo = [left: Signal, right: Signal];

export function samples(seconds: number): number {
  return Math.round(seconds * RATE_HZ);
}

export function silence(seconds: number): Signal {
  return new Float32Array(samples(seconds));
}

/** White noise from -1 to 1, the same for the same seed. */
export function noise(seed: number): () => number {
  let state = Math.imul(Math.round(seed) + 1, 0x9e3779b1);
  return (): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 0x80000000;
  };
}

export type FilterKind = 'low' | 'high' | 'band' | 'peak';

/** A state-variable filter that remembers its place from one stretch of signal to the next. */
export class Filter {
  private band = 0;
  private low = 0;
  private readonly tuning: number;
  private readonly damping: number;
  /** How much of the input, the band and the low output to take. */
  private readonly blend: number[];

  constructor(kind: FilterKind, hz: number, q = Math.SQRT1_2, boostDb = 0) {
    const boost = 10 ** (boostDb / 40);
    const damping = 1 / (q * boost);
    this.tuning = Math.tan((Math.PI * hz) / RATE_HZ);
    this.damping = damping;
    this.blend = {
      low: [0, 0, 1],
      high: [1, -damping, -1],
      band: [0, damping, 0],
      peak: [1, damping * (boost * boost - 1), 0],
    }[kind];
  }

  run(signal: Signal): Signal {
    const { tuning } = this;
    const [ofInput, ofBand, ofLow] = this.blend;
    const scale = 1 / (1 + tuning * (tuning + this.damping));
    let { band, low } = this;
    for (let at = 0; at < signal.length; at++) {
      const input = signal[at] + HUM;
      const bandOut = scale * (band + tuning * (input - low));
      const lowOut = low + tuning * bandOut;
      band = 2 * bandOut - band;
      low = 2 * lowOut - low;
      signal[at] = ofInput * input + ofBand * bandOut + ofLow * lowOut;
    }
    this.band = band;
    this.low = low;
    return signal;
  }
}

/** Adds `source` to `into` from sample `start`, dropping what does not fit. */
export function add(into: Signal, source: Signal, level: number, start = 0): void {
  const count = Math.min(source.length, into.length - start);
  for (let at = 0; at < count; at++) into[start + at] += source[at] * level;
}

/** Scales to a peak of 1. */
export function normalise(signal: Signal): Signal {
  let peak = HUM;
  for (let at = 0; at < signal.length; at++) peak = Math.max(peak, Math.abs(signal[at]));
  for (let at = 0; at < signal.length; at++) signal[at] /= peak;
  return signal;
}

export function fadeOut(signal: Signal, seconds: number): Signal {
  const count = Math.min(samples(seconds), signal.length);
  for (let left = 0; left < count; left++) signal[signal.length - 1 - left] *= left / count;
  return signal;
}

/** Leaves a value alone up to `knee`, then rounds it off so that it never passes `ceiling`. */
export function roundOff(value: number, knee: number, ceiling: number): number {
  const over = Math.abs(value) - knee;
  if (over <= 0) return value;
  const room = ceiling - knee;
  return Math.sign(value) * (knee + room * Math.tanh(over / room));
}
