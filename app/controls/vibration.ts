// What the rider feels, through the phone or the gamepad (A8).

import type { EventKind, RaceEvent } from '../../sim/events.ts';
import type { Device } from './device.ts';
import { pads } from './gamepad.ts';

/** Milliseconds, for the one who does it and the one it is done to. */
const FELT_MS: Partial<Record<EventKind, [actor: number, target: number]>> = {
  blow: [18, 45],
  snatch: [30, 30],
  'knock-off': [40, 220],
  crash: [260, 0],
  rub: [12, 12],
  shunt: [30, 30],
  'car-flank': [40, 0],
  wall: [30, 0],
  cone: [15, 0],
  pedestrian: [25, 0],
  'run-over': [30, 120],
  'fallen-bike': [30, 0],
  land: [25, 0],
};

export function vibrateFor(events: readonly RaceEvent[], rider: number, device: Device): void {
  let duration = 0;
  for (const { kind, actor, target } of events) {
    if (actor === rider || target === rider) duration = Math.max(duration, FELT_MS[kind]?.[+(actor !== rider)] ?? 0);
  }
  if (duration === 0) return;
  // A browser logs an error for a buzz that comes before the first tap.
  if (device === 'touch' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
  if (device !== 'pad') return;
  // A pad's motors take longer to spin up.
  const rumble = { duration: duration + 60, strongMagnitude: Math.min(1, duration / 80), weakMagnitude: 0.6 };
  for (const pad of pads()) pad.vibrationActuator?.playEffect('dual-rumble', rumble).catch(() => {});
}
