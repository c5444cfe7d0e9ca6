// All that the rest of the page asks of sound. No call throws, and without audio each does nothing.

import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export function unlockSound(): void {}
export async function loadSound(_cast: Cast): Promise<void> {}
export function playFrame(_frame: Frame, _rider: number, _events: readonly RaceEvent[]): void {}
export function pauseSound(_paused: boolean): void {}
export function stopSound(): void {}
export function setVolumes(_volumes: Volumes): void {}
export function playMatchFound(): void {}
