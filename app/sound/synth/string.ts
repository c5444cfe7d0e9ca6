// A plucked string: a wave going round a delay line, losing a little of its edge each time.

import { HUM, RATE_HZ, type Signal, samples, TURN } from './signal.ts';

/** Longer than the period of the lowest bass note. */
const LINE = 1024;
const WRAP = LINE - 1;
const PICK_PLACE = 0.19;
const BEND_S = 0.045;
const WHOLE_TONE = 2 ** (2 / 12);
const VIBRATO_HZ = 5.6;
const VIBRATO_DELAY_S = 0.45;
const DAMPED_S = 0.07;

export interface Touch {
  /** To fall by 60 dB. */
  ringS: number;
  /** Partials above this die quickly. */
  brightHz: number;
  /** The edge of the pick's stroke. */
  pickHz: number;
  level: number;
  /** As a share of the pitch. */
  vibrato: number;
}

function follow(hz: number): number {
  return 1 - Math.exp((-TURN * hz) / RATE_HZ);
}

export class GuitarString {
  private readonly line = new Float32Array(LINE);
  private head = 0;
  private delay = LINE / 2;
  /** Extra delay that a bend has still to take up. */
  private slack = 0;
  private keep = 0;
  private bright = 1;
  private smoothed = 0;
  private vibrato = 0;
  private age = 0;

  constructor(private readonly scratch: () => number) {}

  pluck(hz: number, touch: Touch, bent: boolean): void {
    const period = RATE_HZ / hz;
    const angle = TURN / period;
    this.bright = follow(touch.brightHz);
    // The loss filter delays the wave too, and the string would be flat by that much.
    const dull = 1 - this.bright;
    this.delay = period - Math.atan2(dull * Math.sin(angle), 1 - dull * Math.cos(angle)) / angle;
    this.slack = bent ? period * (WHOLE_TONE - 1) : 0;
    this.keep = 1000 ** (-1 / (hz * touch.ringS));
    this.vibrato = touch.vibrato * period;
    this.age = 0;
    this.smoothed = 0;
    this.line.fill(0);
    const length = Math.floor(this.delay + this.slack);
    const edge = follow(touch.pickHz);
    let wave = 0;
    let mean = 0;
    for (let at = 0; at < length; at++) {
      wave += edge * ((at < length * PICK_PLACE ? 1 : 0) - PICK_PLACE + 0.3 * this.scratch() - wave);
      this.line[at] = wave * touch.level;
      mean += this.line[at] / length;
    }
    for (let at = 0; at < length; at++) this.line[at] -= mean;
    this.head = length;
  }

  damp(): void {
    this.keep = 1000 ** (-this.delay / samples(DAMPED_S));
  }

  /** Adds the string's sound to samples `from` up to `to`. */
  sound(into: Signal, from: number, to: number): void {
    const { line, delay, keep, bright, vibrato } = this;
    let { head, slack, smoothed, age } = this;
    const tighten = Math.exp(-1 / samples(BEND_S));
    const fullVibrato = samples(VIBRATO_DELAY_S);
    for (let at = from; at < to; at++, age++) {
      const waver = vibrato && vibrato * Math.min(1, age / fullVibrato) * Math.sin((age * TURN * VIBRATO_HZ) / RATE_HZ);
      const place = head + LINE - delay - slack - waver;
      const whole = Math.floor(place);
      const share = place - whole;
      // A cubic between samples: a straight line would smother the high notes.
      const a = line[(whole - 1) & WRAP];
      const b = line[whole & WRAP];
      const c = line[(whole + 1) & WRAP];
      const d = line[(whole + 2) & WRAP];
      const wave = b + 0.5 * share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
      smoothed += bright * (wave - smoothed);
      line[head] = smoothed * keep + HUM;
      head = (head + 1) & WRAP;
      slack = slack > HUM ? slack * tighten : 0;
      into[at] += wave;
    }
    this.head = head;
    this.slack = slack;
    this.smoothed = smoothed;
    this.age = age;
  }
}
