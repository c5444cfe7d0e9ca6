// From a thumb, a stick or a tilted phone to a steering lock.

import { clamp } from '../../sim/maths.ts';

const RADIANS = Math.PI / 180;
const TILT_DEAD_DEG = 1.5;
const STICK_DEAD = 0.08;
/** Shares of the stick's reach. The throttle opens easily and stays open; the brake takes a deliberate pull. */
const THROTTLE_OPENS = 0.2;
const THROTTLE_CLOSES = 0.05;
const BRAKE_BITES = 0.55;
const BRAKE_FREES = 0.4;

/** Nothing inside the dead zone, then evenly up to full lock at 1. */
export function beyondDeadZone(share: number, dead: number): number {
  return Math.sign(share) * clamp((Math.abs(share) - dead) / (1 - dead), 0, 1) || 0;
}

/**
 * How far the screen's right edge dips below level (A2). It is the edge's share of gravity, so unlike the raw
 * angles it does not flip as the phone comes upright.
 */
export function dipDeg(betaDeg: number, gammaDeg: number, screenDeg: number): number {
  const [beta, gamma, screen] = [betaDeg * RADIANS, gammaDeg * RADIANS, screenDeg * RADIANS];
  const sine = Math.cos(beta) * Math.sin(gamma) * Math.cos(screen) + Math.sin(beta) * Math.sin(screen);
  return Math.asin(clamp(sine, -1, 1)) / RADIANS;
}

export function tiltLock(offCentreDeg: number, rangeDeg: number, inverted: boolean): number {
  return beyondDeadZone((inverted ? -offCentreDeg : offCentreDeg) / rangeDeg, TILT_DEAD_DEG / rangeDeg);
}

/** A stick centred wherever the thumb lands. Pushed past its reach it is dragged along, so turning back is instant. */
export class ThumbStick {
  /** From -1 to 1, rightward and downward. */
  x = 0;
  y = 0;
  pedal: 'throttle' | 'brake' | null = null;

  constructor(
    public centreX: number,
    public centreY: number,
    readonly reachPx: number,
  ) {}

  get lock(): number {
    return beyondDeadZone(this.x, STICK_DEAD);
  }

  moveTo(thumbX: number, thumbY: number): void {
    this.x = clamp((thumbX - this.centreX) / this.reachPx, -1, 1);
    this.y = clamp((thumbY - this.centreY) / this.reachPx, -1, 1);
    this.centreX = thumbX - this.x * this.reachPx;
    this.centreY = thumbY - this.y * this.reachPx;
    if (-this.y > (this.pedal === 'throttle' ? THROTTLE_CLOSES : THROTTLE_OPENS)) this.pedal = 'throttle';
    else this.pedal = this.y > (this.pedal === 'brake' ? BRAKE_FREES : BRAKE_BITES) ? 'brake' : null;
  }
}
