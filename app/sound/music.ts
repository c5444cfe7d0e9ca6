// Keeps a few bars of the song queued end to end. A bar that ends asks for another, so frames play no part.

import type { RoadId } from '../../sim/setup.ts';
import { type Desk, toBuffer } from './desk.ts';
import { RATE_HZ, type Stereo, samples } from './synth/signal.ts';
import type { ToSynth } from './synth/worker.ts';

const BARS_AHEAD = 3;
const LEAD_IN_S = 0.04;
const DUCK_S = 0.06;
const RETURN_S = 0.8;

/** Counts across contexts, so that a bar meant for an earlier start is never played. */
let takes = 0;

export class Music {
  private readonly fader: GainNode;
  private readonly queued = new Set<AudioBufferSourceNode>();
  private request?: ToSynth;
  /** Whole samples, so that bars meet without a click. */
  private nextSample = 0;

  constructor(
    private readonly desk: Desk,
    private readonly ask: (request: ToSynth) => void,
  ) {
    this.fader = new GainNode(desk.context);
    this.fader.connect(desk.music);
  }

  /** Starts from the top, unless already playing. */
  play(road: RoadId): void {
    if (this.request) return;
    this.request = { road, take: ++takes };
    this.nextSample = 0;
    this.fader.gain.cancelScheduledValues(0).setValueAtTime(1, this.desk.context.currentTime);
    for (let bar = 0; bar < BARS_AHEAD; bar++) this.ask(this.request);
  }

  queue(take: number, bar: Stereo): void {
    const { request } = this;
    if (take !== request?.take) return;
    const source = this.desk.source(toBuffer(bar), this.fader);
    const start = Math.max(this.nextSample, samples(this.desk.context.currentTime + LEAD_IN_S));
    source.start(start / RATE_HZ);
    this.nextSample = start + bar[0].length;
    this.queued.add(source);
    source.addEventListener('ended', () => {
      if (this.queued.delete(source)) this.ask(request);
    });
  }

  /** Makes way for a sting. */
  duck(seconds: number): void {
    const now = this.desk.context.currentTime;
    this.fader.gain.setTargetAtTime(0, now, DUCK_S).setTargetAtTime(1, now + seconds, RETURN_S);
  }

  stop(): void {
    for (const source of this.queued) source.stop();
    this.queued.clear();
    this.request = undefined;
  }
}
