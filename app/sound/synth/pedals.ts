// What stands between a guitar and its amplifier, or after it. Each changes a signal in place.

import { RATE_HZ, type Signal, TURN } from './signal.ts';

const TREMOLO_HZ = 7.2;
const TREMOLO_DEPTH = 0.3;
const WAH_HZ = 2.33;
const WAH_MIDDLE_HZ = 1150;
const WAH_SWEEP_HZ = 650;
const WAH_DAMPING = 0.3;
const WAH_DRY = 0.3;

export interface Stage {
  run(signal: Signal): Signal;
}

export function volume(gain: number): Stage {
  return {
    run(signal: Signal): Signal {
      for (let at = 0; at < signal.length; at++) signal[at] *= gain;
      return signal;
    },
  };
}

export class Tremolo implements Stage {
  private age = 0;

  run(signal: Signal): Signal {
    for (let at = 0; at < signal.length; at++) {
      signal[at] *= 1 + TREMOLO_DEPTH * Math.sin((TURN * TREMOLO_HZ * this.age++) / RATE_HZ);
    }
    return signal;
  }
}

/** A resonance rocked up and down, about once a beat. */
export class Wah implements Stage {
  private age = 0;
  private low = 0;
  private band = 0;

  run(signal: Signal): Signal {
    for (let at = 0; at < signal.length; at++) {
      const hz = WAH_MIDDLE_HZ - WAH_SWEEP_HZ * Math.cos((TURN * WAH_HZ * this.age++) / RATE_HZ);
      const pull = (TURN * hz) / RATE_HZ;
      this.low += pull * this.band;
      this.band += pull * (signal[at] - this.low - WAH_DAMPING * this.band);
      signal[at] = WAH_DRY * signal[at] + WAH_DAMPING * this.band;
    }
    return signal;
  }
}

/** Folds the wave's lower half upward, which adds the octave above. */
export const OCTAVER: Stage = {
  run(signal: Signal): Signal {
    for (let at = 0; at < signal.length; at++) signal[at] = 0.5 * signal[at] + Math.abs(signal[at]);
    return signal;
  },
};
