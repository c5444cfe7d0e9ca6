// Everything that the player is holding, on every device, mixed into one Controls value and sent as it changes.

import {
  BRAKE,
  type Controls,
  FOOT,
  GET_OFF,
  HAND,
  held,
  NITRO,
  STEER_NOTCHES,
  steering,
  THROTTLE,
} from '../../sim/controls.ts';
import { clamp } from '../../sim/maths.ts';
import type { Action } from '../save/preferences.ts';

/** A key gives this much lock at once, so a tap is felt on the next tick, and the rest over RAMP_MS. */
const FIRST_LOCK = 0.27;
const RAMP_MS = 180;
/** An analogue lock must pass this far from its notch to leave it, so a trembling thumb sends nothing. */
const HYSTERESIS_NOTCHES = 0.8;
/** Long enough for a swing to have shown in a frame. */
const REPEAT_MS = 200;
const PRESS_BITS: Partial<Record<Action, Controls>> = { hand: HAND, foot: FOOT, nitro: NITRO };

type Wheel = 'pad' | 'stick' | 'tilt';

export class Hands {
  /** What was last sent. */
  controls: Controls = 0;
  /** An attack is under way, so a held one must wait to repeat. */
  swinging = false;
  /** By whatever holds each: a key's code, a finger, a pad's button. The newest is last. */
  private readonly grips = new Map<string, Action>();
  private readonly wheels: Record<Wheel, number> = { pad: 0, stick: 0, tilt: 0 };
  private arrangement = { resting: true, autoThrottle: false };
  private presses: Controls = 0;
  private pressedMs = 0;
  private side = 0;
  private sideSinceMs = 0;
  private notch = 0;

  constructor(
    private readonly emit: (controls: Controls) => void,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  /** Resting hands send nothing, but remember what is held. */
  arrange(arrangement: Hands['arrangement']): void {
    this.arrangement = arrangement;
    this.update();
  }

  /** `action` is what `holder` holds now, or null for nothing. */
  grip(holder: string, action: Action | null): void {
    if ((this.grips.get(holder) ?? null) === action) return;
    this.grips.delete(holder);
    if (action) {
      this.grips.set(holder, action);
      this.presses |= PRESS_BITS[action] ?? 0;
    }
    this.update();
  }

  steer(wheel: Wheel, lock: number): void {
    if (this.wheels[wheel] === lock) return;
    this.wheels[wheel] = lock;
    this.update();
  }

  releaseAll(): void {
    this.grips.clear();
    Object.assign(this.wheels, { pad: 0, stick: 0, tilt: 0 });
    this.update();
  }

  /** Call each frame as well, for the ramp and the repeats. */
  update(): void {
    const nowMs = this.nowMs();
    const wanted = steering(this.notchOf(this.lock(nowMs)) / STEER_NOTCHES) | this.pedals() | this.takePresses(nowMs);
    const controls = this.arrangement.resting ? 0 : wanted;
    if (controls !== held(this.controls)) this.emit(controls);
    this.controls = controls;
  }

  holds(action: Action): boolean {
    for (const gripped of this.grips.values()) if (gripped === action) return true;
    return false;
  }

  private lock(nowMs: number): number {
    let side = 0;
    for (const action of this.grips.values()) side = action === 'left' ? -1 : action === 'right' ? 1 : side;
    if (side !== this.side) this.sideSinceMs = nowMs;
    this.side = side;
    if (side === 0) return this.wheels.pad || this.wheels.stick || this.wheels.tilt;
    return side * Math.min(1, FIRST_LOCK + ((1 - FIRST_LOCK) * (nowMs - this.sideSinceMs)) / RAMP_MS);
  }

  private notchOf(lock: number): number {
    const exact = clamp(lock, -1, 1) * STEER_NOTCHES;
    if (Math.abs(exact - this.notch) > HYSTERESIS_NOTCHES) this.notch = Math.round(exact);
    return this.notch;
  }

  private pedals(): Controls {
    const slowing = (this.holds('brake') ? BRAKE : 0) | (this.holds('getOff') ? GET_OFF : 0);
    const open = this.holds('throttle') || (this.arrangement.autoThrottle && !slowing);
    return slowing | (open ? THROTTLE : 0);
  }

  private takePresses(nowMs: number): Controls {
    let { presses } = this;
    if (!presses && !this.swinging && nowMs - this.pressedMs >= REPEAT_MS) {
      presses = this.holds('hand') ? HAND : this.holds('foot') ? FOOT : 0;
    }
    if (presses) this.pressedMs = nowMs;
    this.presses = 0;
    return presses;
  }
}
