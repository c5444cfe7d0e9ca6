// One bike's engine: firing pulses, faster with the revs, through an exhaust that opens up under load.

import type { BikeModel } from '../../sim/cast.ts';
import type { RiderView } from '../../sim/frame.ts';
import { clamp, lerp } from '../../sim/maths.ts';
import type { Desk } from './desk.ts';
import type { Bearing } from './hearing.ts';
import { MOTORS, RECORDED_RPM } from './motors.ts';
import { Knob, Voice } from './voice.ts';

const LEVEL = 0.52;
const COASTING_SHARE = 0.55;
const COASTING_HZ = 650;
const PULLING_HZ = 2600;
/** Revs that the dial does not show: blipped on the grid, free in the air, spinning in a slide, on nitro. */
const BLIP_REVS = 0.6;
const BLIP_S = 0.7;
const AIR_REVS = 0.12;
const SLIDE_REVS = 0.1;
const NITRO_REVS = 0.08;
/** A leaning tyre is a smaller one. */
const LEAN_REVS = 0.04;
/** The road's ripples reach the crank, so that a bike held flat out is not one dead note. */
const RIPPLE_REVS = 0.007;
const VARIANT_PITCH = 0.04;
export const AIRBORNE_M = 0.15;

function revsOf({ bike }: RiderView, now: number): number {
  if (!bike.throttle) return bike.revs;
  if (bike.speed === 0) return BLIP_REVS * (1 - 0.7 * ((now / BLIP_S + Math.abs(bike.along + bike.across)) % 1));
  const free = (bike.height > AIRBORNE_M ? AIR_REVS : 0) + (bike.nitro ? NITRO_REVS : 0);
  const ripple = RIPPLE_REVS * (Math.sin(bike.along / 31) + Math.sin(bike.along / 7.3));
  return bike.revs + free + ripple + SLIDE_REVS * Math.abs(bike.slide) + LEAN_REVS * Math.abs(bike.lean);
}

export function isRunning({ bike, body }: RiderView): boolean {
  return bike.fallen === 0 && body.condition !== 'out';
}

export class Engine {
  private readonly voice: Voice;
  private readonly boom: Knob;
  private readonly rasp: Knob;
  private readonly muffle: Knob;

  constructor(private readonly desk: Desk) {
    const filters = [
      new BiquadFilterNode(desk.context, { type: 'peaking', Q: 1.4, gain: 8 }),
      new BiquadFilterNode(desk.context, { type: 'peaking', Q: 2, gain: 9 }),
      new BiquadFilterNode(desk.context, { type: 'lowpass', Q: 1 }),
    ];
    for (const filter of filters) filter.frequency.automationRate = 'k-rate';
    [this.boom, this.rasp, this.muffle] = filters.map((filter) => new Knob(filter.frequency));
    this.voice = new Voice(desk, filters);
  }

  /** `shifting` shuts the throttle for a gear change. */
  run(model: BikeModel, rider: RiderView, bearing: Bearing, shifting = false): void {
    const motor = MOTORS[model.shape];
    const now = this.desk.context.currentTime;
    const revs = clamp(revsOf(rider, now), 0, 1.2);
    const pulling = rider.bike.throttle && rider.body.condition === 'riding' && !shifting;
    const pitch = bearing.pitch * (1 + VARIANT_PITCH * model.variant);
    this.boom.turn(motor.boomHz * pitch, now);
    this.rasp.turn(motor.raspHz * pitch, now);
    this.muffle.turn((pulling ? PULLING_HZ : COASTING_HZ) * (1 + revs), now);
    const level = isRunning(rider) ? LEVEL * lerp(0.7, 1, revs) * (pulling ? 1 : COASTING_SHARE) : 0;
    const rpm = lerp(motor.idleRpm, motor.topRpm, revs);
    this.voice.play(motor.layout, level * bearing.level, (bearing.pitch * rpm) / RECORDED_RPM, bearing.pan);
  }

  hush(): void {
    this.voice.hush();
  }
}
