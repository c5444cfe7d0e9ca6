// A looping sound whose level, pitch and side follow the race. A silent voice has no source, and costs nothing.

import type { Desk } from './desk.ts';
import type { LoopName } from './synth/loops.ts';

const GLIDE_S = 0.03;
const RELEASE_S = 6 * GLIDE_S;
const INAUDIBLE = 0.003;
const SMALLEST_CHANGE = 0.002;

/** Glides a parameter, and leaves it alone when the change would not be heard. */
export class Knob {
  private target = Number.POSITIVE_INFINITY;

  constructor(private readonly param: AudioParam) {}

  turn(value: number, now: number): void {
    if (!(Math.abs(value - this.target) > SMALLEST_CHANGE * Math.abs(value))) return;
    this.target = value;
    this.param.setTargetAtTime(value, now, GLIDE_S);
  }
}

export class Voice {
  private readonly input: AudioNode;
  private readonly level: Knob;
  private readonly pan: Knob;
  private playing?: { clip: LoopName; source: AudioBufferSourceNode; rate: Knob };

  /** The loop passes through `filters`, in order. */
  constructor(
    private readonly desk: Desk,
    filters: AudioNode[] = [],
  ) {
    const gain = new GainNode(desk.context, { gain: 0 });
    const panner = new StereoPannerNode(desk.context);
    const chain = [...filters, gain, panner, desk.effects];
    chain.reduce((from, to) => from.connect(to));
    this.input = chain[0];
    this.level = new Knob(gain.gain);
    this.pan = new Knob(panner.pan);
  }

  play(clip: LoopName, level: number, rate = 1, pan = 0): void {
    if (!(level > INAUDIBLE)) {
      this.hush();
      return;
    }
    const now = this.desk.context.currentTime;
    if (this.playing?.clip !== clip) this.start(clip, rate, now);
    this.playing?.rate.turn(rate, now);
    this.level.turn(level, now);
    this.pan.turn(pan, now);
  }

  hush(): void {
    if (!this.playing) return;
    const now = this.desk.context.currentTime;
    this.level.turn(0, now);
    this.playing.source.stop(now + RELEASE_S);
    this.playing = undefined;
  }

  private start(clip: LoopName, rate: number, now: number): void {
    const buffer = this.desk.clips.get(clip);
    if (!buffer) return;
    this.playing?.source.stop();
    const source = this.desk.source(buffer, this.input);
    source.loop = true;
    source.playbackRate.value = rate;
    // Two bikes of a kind must not fire in step.
    source.start(now, Math.random() * buffer.duration);
    this.playing = { clip, source, rate: new Knob(source.playbackRate) };
  }
}
