// The page that tests, pictures and the benchmark drive. It watches Web Audio from outside the game's code.
import * as sound from '../../../../app/sound/sound.ts';
import * as measure from '../measure.ts';
import { eventOf, scene } from '../scene.ts';
import { drawSpectrogram } from './spectrogram.ts';
import { takes } from './takes.ts';

const plugged = new Set<AudioNode>();
const contexts = new Set<BaseAudioContext>();
/** When each bar of music was set to start, and for how long. */
const bars: [startS: number, seconds: number][] = [];

function spy<T extends object>(prototype: T, method: keyof T, watch: (self: T, first: number) => void) {
  prototype[method] = new Proxy(prototype[method] as (first: number) => void, {
    apply(target, self, values) {
      watch(self, values[0]);
      return Reflect.apply(target, self, values);
    },
  }) as T[keyof T];
}

spy(AudioNode.prototype, 'connect', (node) => {
  plugged.add(node);
  contexts.add(node.context);
});
spy(AudioNode.prototype, 'disconnect', (node) => plugged.delete(node));
spy(AudioBufferSourceNode.prototype, 'start', ({ buffer }, when) => {
  if (buffer?.numberOfChannels === 2) bars.push([when, buffer.duration]);
});
document.querySelector('button')?.addEventListener('click', sound.unlockSound);

/** Plays a crowded race, with a blow in each frame, until `done`. */
async function play(race: ReturnType<typeof scene>, done: (frames: number) => boolean) {
  for (let frames = 0; !done(frames); frames++) {
    sound.playFrame(race.frame, 0, [eventOf('blow', 'club')]);
    await new Promise((resolve) => setTimeout(resolve, 16));
  }
}

const booth = { sound, takes, plugged, contexts, bars, play, scene, eventOf, drawSpectrogram, ...measure };
export type Booth = typeof booth;
Object.assign(globalThis, { booth });
