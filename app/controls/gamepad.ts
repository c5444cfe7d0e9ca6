// Gamepads, in the standard layout (A8). They send no events, and must be read each frame.

import type { Action } from '../save/preferences.ts';
import { beyondDeadZone } from './analogue.ts';
import { $device } from './device.ts';
import type { Hands } from './hands.ts';

const DEAD_ZONE = 0.15;
const PUSHED = 0.5;
const TRIGGER_BITES = 0.15;
const BUTTONS: readonly [button: number, action: Action][] = [
  [0, 'throttle'],
  [1, 'foot'],
  [2, 'hand'],
  [3, 'nitro'],
  [4, 'foot'],
  [5, 'hand'],
  [6, 'brake'],
  [7, 'throttle'],
  [13, 'getOff'],
  [14, 'left'],
  [15, 'right'],
];

export const PAD_LABELS: Record<Action, string> = {
  throttle: 'RT',
  brake: 'LT',
  left: '←',
  right: '→',
  hand: 'X',
  foot: 'B',
  getOff: '↓',
  nitro: 'Y',
};

/** A pad is hidden until one of its buttons is pressed, an unplugged one leaves a null, and plain http has none. */
export function pads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

type Reader = (plugged: Gamepad[], nowMs: number) => void;
const readers = new Set<Reader>();
let polling = false;

function poll(nowMs: number): void {
  const plugged = pads();
  polling = plugged.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const read of [...readers]) read(plugged, nowMs);
}

function startPolling(): void {
  if (!polling) requestAnimationFrame(poll);
  polling = true;
}

/** Calls `read` in each frame while a pad is plugged in, and once more with none. Returns what stops it. */
export function watchPads(read: Reader): () => void {
  readers.add(read);
  addEventListener('gamepadconnected', startPolling);
  startPolling();
  return (): void => void readers.delete(read);
}

const seenAtRest = new Set<string>();

/** Pedals and other odd devices rest with an axis at its end, so one counts only after it has been near the middle. */
export function axisOf(pad: Gamepad, axis: 0 | 1): number {
  const [name, value] = [`${pad.id} ${pad.index} ${axis}`, pad.axes[axis] ?? 0];
  if (pad.mapping === 'standard' || Math.abs(value) < PUSHED) seenAtRest.add(name);
  return seenAtRest.has(name) ? value : 0;
}

export function padButtonDown(button: number, among: Gamepad[]): boolean {
  return among.some(({ buttons }) => buttons[button]?.pressed || buttons[button]?.value > TRIGGER_BITES);
}

export function rideByPad(hands: Hands, plugged: Gamepad[]): void {
  const lock = plugged.reduce((found, pad) => found || beyondDeadZone(axisOf(pad, 0), DEAD_ZONE), 0);
  // A worn stick rests a little off centre, which is no reason to take over from another device.
  if (Math.abs(lock) > PUSHED) $device.set('pad');
  for (const [button, action] of BUTTONS) {
    const down = padButtonDown(button, plugged);
    if (down) $device.set('pad');
    hands.grip(`pad ${button}`, down ? action : null);
  }
  hands.steer('pad', $device.get() === 'pad' ? lock : 0);
}
