// The tilt sensor (A2): asking for it, hearing it, and saying why when it cannot be had.

import { atom } from 'nanostores';
import { $settings, changeSettings } from '../save/settings.ts';
import { dipDeg, tiltLock } from './analogue.ts';

type TiltState = 'asking' | 'waiting' | 'on' | 'refused' | 'silent' | 'insecure';

export const TILT_TROUBLE: Partial<Record<TiltState, string>> = {
  refused: 'The tilt sensor was not allowed.',
  silent: 'This device gives no tilt readings.',
  insecure: 'Tilt needs an HTTPS address.',
};
const SILENCE_MS = 2000;
const SMOOTHING_MS = 35;

export const $tilt = atom<TiltState>('waiting');
let granted = false;
let centreDeg = 0;
let smoothedDeg = 0;

async function askForSensor(): Promise<void> {
  if (!isSecureContext) return $tilt.set('insecure');
  const before = $tilt.get();
  if (granted || before === 'asking') return;
  if (before !== 'on') $tilt.set('asking');
  const sensor = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;
  try {
    granted = ((await sensor?.requestPermission?.()) ?? 'granted') === 'granted';
    if ($tilt.get() !== 'on') $tilt.set(granted ? 'waiting' : 'refused');
  } catch {
    // The touch was a drag and not a tap. The next one asks again.
    if ($tilt.get() === 'asking') $tilt.set(before);
  }
}

/** Call inside a tap. */
export function chooseSteering(steering: 'tilt' | 'touch'): void {
  changeSettings({ steering });
  if (steering === 'tilt') askForSensor();
}

/** iOS may forget its permission at each launch, and asks only inside a tap, such as the one that starts a race. */
export function askTiltOnTaps(): void {
  function ask(): void {
    if ($settings.get().steering === 'tilt' && $tilt.get() !== 'refused') askForSensor();
  }
  for (const tap of ['click', 'touchend']) addEventListener(tap, ask, true);
}

/** However the phone is held now becomes straight ahead, until the screen next rotates. */
export function recentreTilt(): void {
  centreDeg = smoothedDeg;
}

/** An iPad's `screen.orientation` counts from landscape, but its sensor and the older property from portrait. */
function screenDeg(): number {
  return (window as { orientation?: number }).orientation ?? screen.orientation.angle;
}

let centredForDeg: number | undefined;

/** Calls `onLock` with each reading, from -1 to 1. Returns what stops listening. */
export function listenToTilt(onLock: (lock: number) => void): () => void {
  let readMs = Number.NEGATIVE_INFINITY;
  function steer(): void {
    const { tiltRangeDeg, tiltInverted } = $settings.get();
    onLock(tiltLock(smoothedDeg - centreDeg, tiltRangeDeg, tiltInverted));
  }

  let reading: { beta: number; gamma: number } | undefined;
  function read({ beta, gamma }: DeviceOrientationEvent): void {
    // A desktop sends one event, of nulls.
    if (beta === null || gamma === null) return;
    reading = { beta, gamma };
    $tilt.set('on');
  }
  // A phone held still sends nothing, so the smoothing runs by frames and not by readings.
  let request = requestAnimationFrame(function smooth(timeMs: number): void {
    request = requestAnimationFrame(smooth);
    if (!reading) return;
    const rotation = screenDeg();
    if (rotation !== centredForDeg) [centredForDeg, centreDeg] = [rotation, 0];
    const share = 1 - Math.exp((readMs - timeMs) / SMOOTHING_MS);
    smoothedDeg += (dipDeg(reading.beta, reading.gamma, rotation) - smoothedDeg) * share;
    readMs = timeMs;
    steer();
  });

  let silence: ReturnType<typeof setTimeout> | undefined;
  const unwatch = $tilt.subscribe((state): void => {
    clearTimeout(silence);
    if (state === 'waiting') silence = setTimeout(() => $tilt.set(isSecureContext ? 'silent' : 'insecure'), SILENCE_MS);
  });
  addEventListener('deviceorientation', read);
  return (): void => {
    unwatch();
    clearTimeout(silence);
    cancelAnimationFrame(request);
    removeEventListener('deviceorientation', read);
  };
}
