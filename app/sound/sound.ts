// All that the rest of the page asks of sound. Where audio cannot start, each call does nothing.

import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { stingOf } from './cues.ts';
import { type Clips, Desk, toBuffer, type Volumes } from './desk.ts';
import { Effects } from './effects.ts';
import { Music } from './music.ts';
import type { StingName } from './synth/clips.ts';
import { RATE_HZ } from './synth/signal.ts';
import type { FromSynth } from './synth/worker.ts';

export type { Volumes };

const LONGEST_LOAD_MS = 100;
const STALL_MS = 1500;
const STING_S = 3;
const STING_LEVEL = 0.9;
const MATCH_LEVEL = 0.7;

interface Output {
  context: AudioContext;
  desk: Desk;
  effects: Effects;
  music: Music;
}

const clips: Clips = new Map();
let synth: Worker | undefined;
let output: Output | undefined;
let volumes: Volumes = { music: 1, effects: 1 };
let race: Cast | undefined;
let paused = false;
let timedOut = false;
let stallCheck: ReturnType<typeof setTimeout> | undefined;

/** Starts making the clips, and opens the audio device on the next tap. Both are slow, so call it in the menus. */
export function standBy(): void {
  synth ??= startSynth();
}

function startSynth(): Worker {
  const worker = new Worker(new URL('./synth/worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<FromSynth>) => {
    if ('clip' in data) clips.set(data.clip, toBuffer(data.channels));
    else output?.music.queue(data.take, data.channels);
  });
  document.addEventListener('visibilitychange', settle);
  // After a phone call only a tap can bring sound back, and any tap will do.
  for (const tap of ['pointerup', 'touchend', 'keydown']) addEventListener(tap, unlockSound, { capture: true });
  return worker;
}

function open(): Output | undefined {
  try {
    // An ambient session mixes with the player's own music, and obeys the silent switch.
    if ('audioSession' in navigator) (navigator.audioSession as { type: string }).type = 'ambient';
    const context = new AudioContext({ sampleRate: RATE_HZ });
    standBy();
    const desk = new Desk(context, clips, volumes);
    return { context, desk, effects: new Effects(desk), music: new Music(desk, (ask) => synth?.postMessage(ask)) };
  } catch {
    return undefined;
  }
}

/** Outside a race a hidden page stays awake, so that Match Found can call the player back. */
function shouldSound(): boolean {
  return !race || !(paused || document.hidden);
}

/** The browser may refuse, and then the next tap tries again. */
function ignore(): void {}

/** iOS can leave a context interrupted for good, or running with its clock stopped. Only a new one cures that. */
function watchClock({ context }: Output): void {
  const before = context.currentTime;
  stallCheck ??= setTimeout(() => {
    stallCheck = undefined;
    if (context.state === 'suspended' || context.currentTime > before) return;
    context.close().catch(ignore);
    output = open();
  }, STALL_MS);
}

function settle(): void {
  if (!output) return;
  if (shouldSound()) {
    output.context.resume().catch(ignore);
    watchClock(output);
  } else {
    clearTimeout(stallCheck);
    stallCheck = undefined;
    output.context.suspend().catch(ignore);
  }
}

/** Call inside a tap or key press. */
export function unlockSound(): void {
  output ??= open();
  settle();
}

/** Call before each start. The song begins from the top with the first frame (H5). */
export async function loadSound(cast: Cast): Promise<void> {
  stopSound();
  race = cast;
  unlockSound();
  if (!output || clips.size > 0) return;
  await new Promise((resolve) => {
    synth?.addEventListener('message', resolve, { once: true });
    setTimeout(resolve, LONGEST_LOAD_MS);
  });
}

/** `rider` is who listens. `events` are those that are new since the last call. */
export function playFrame(frame: Frame, rider: number, events: readonly RaceEvent[]): void {
  // Sounds sent to a sleeping context would all go off together when it woke.
  if (!race || paused || output?.context.state !== 'running' || !frame.riders[rider]) return;
  output.music.play(race.setup.road);
  output.effects.play(race, frame, rider, events);
  const { outcome, place } = frame.riders[rider].status;
  for (const event of events) playSting(output, event.actor === rider ? stingOf(event, place) : null);
  // The one ending that is not an event.
  if (outcome === 'out-of-time' && !timedOut) playSting(output, 'late');
  timedOut = outcome === 'out-of-time';
}

function playSting({ music, desk }: Output, sting: StingName | null): void {
  if (!sting) return;
  music.duck(STING_S);
  desk.hit(sting, STING_LEVEL);
}

export function pauseSound(isPaused: boolean): void {
  if (paused === isPaused) return;
  paused = isPaused;
  settle();
}

/** Ends the race's sound. A sting that has begun plays out. */
export function stopSound(): void {
  output?.music.stop();
  output?.effects.hush();
  race = undefined;
  paused = false;
  settle();
}

export function setVolumes(chosen: Volumes): void {
  volumes = chosen;
  output?.desk.setVolumes(chosen);
}

export function playMatchFound(): void {
  if (output?.context.state === 'running') output.desk.hit('match', MATCH_LEVEL);
}
