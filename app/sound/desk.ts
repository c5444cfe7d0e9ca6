// The mixing desk: music and effects, each with its volume, into a limiter. Every source is started here.

import { clamp } from '../../sim/maths.ts';
import type { ClipName } from './synth/clips.ts';
import { RATE_HZ, roundOff, type Signal } from './synth/signal.ts';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export type Clips = Map<ClipName, AudioBuffer>;

const MUSIC_LEVEL = 0.45;
const EFFECTS_LEVEL = 0.7;
const LIMITER = { threshold: -8, knee: 3, ratio: 20, attack: 0.002, release: 0.15 };
/** The limiter adds gain of its own, which this takes back in part. */
const TRIM = 0.85;
const KNEE = 0.85;
const CEILING = 0.99;
const CURVE_POINTS = 513;
const VOLUME_GLIDE_S = 0.03;
/** The quietest hit needs half of these free, and the loudest only one. */
const HIT_CHANNELS = 24;

export function toBuffer(channels: readonly Signal[]): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: RATE_HZ,
  });
  for (const [index, channel] of channels.entries()) buffer.copyToChannel(channel, index);
  return buffer;
}

/** Squared, so that a slider's steps sound even. */
function gainOf(volume: number): number {
  return clamp(volume || 0, 0, 1) ** 2;
}

export class Desk {
  readonly music: GainNode;
  readonly effects: GainNode;
  /** Made once, since a node is slow to make and to plug in. */
  private readonly freeChannels: { gain: GainNode; panner: StereoPannerNode }[];

  constructor(
    readonly context: BaseAudioContext,
    readonly clips: Clips,
    volumes: Volumes,
  ) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    // Whatever is too quick for the limiter is rounded off below full scale.
    const curve = Float32Array.from({ length: CURVE_POINTS }, (_, at) =>
      roundOff((2 * at) / (CURVE_POINTS - 1) - 1, KNEE, CEILING),
    );
    limiter
      .connect(new GainNode(context, { gain: TRIM }))
      .connect(new WaveShaperNode(context, { curve }))
      .connect(context.destination);
    this.music = new GainNode(context, { gain: MUSIC_LEVEL * gainOf(volumes.music) });
    this.effects = new GainNode(context, { gain: EFFECTS_LEVEL * gainOf(volumes.effects) });
    this.music.connect(limiter);
    this.effects.connect(limiter);
    this.freeChannels = Array.from({ length: HIT_CHANNELS }, () => {
      const [gain, panner] = [new GainNode(context), new StereoPannerNode(context)];
      gain.connect(panner).connect(this.effects);
      return { gain, panner };
    });
  }

  setVolumes({ music, effects }: Volumes): void {
    const now = this.context.currentTime;
    this.music.gain.setTargetAtTime(MUSIC_LEVEL * gainOf(music), now, VOLUME_GLIDE_S);
    this.effects.gain.setTargetAtTime(EFFECTS_LEVEL * gainOf(effects), now, VOLUME_GLIDE_S);
  }

  /** A source that unplugs itself when it ends. The caller starts it. */
  source(buffer: AudioBuffer, into: AudioNode): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(into);
    source.addEventListener('ended', () => source.disconnect());
    return source;
  }

  /** Plays a clip once. In a pile-up, quiet ones past a limit are dropped. */
  hit(clip: ClipName, level: number, pan = 0, rate = 1): void {
    const buffer = this.clips.get(clip);
    const channel = buffer && this.freeChannels.length > (HIT_CHANNELS / 2) * (1 - level) && this.freeChannels.pop();
    if (!channel) return;
    channel.gain.gain.value = level;
    channel.panner.pan.value = pan;
    const source = this.source(buffer, channel.gain);
    source.playbackRate.value = rate;
    source.onended = (): void => void this.freeChannels.unshift(channel);
    source.start();
  }
}
