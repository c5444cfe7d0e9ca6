// How a bike moves on its wheels: lean, squat and dive, steering, and the tumble when it goes down (V5, V13, K13, R9).

import { Quaternion, Vector3 } from 'three';
import type { BikeView } from '../../../sim/frame.ts';
import { approach, clamp, lerp } from '../../../sim/maths.ts';
import { WHEEL } from './designs.ts';
import { ramp, turnOf } from './pose.ts';
import { BONE, Bone } from './skeleton.ts';

/** In radians: at the end of ordinary steering, and laid right over. */
const LEAN = { from: 0.35, steering: 0.4, most: 0.68 };
const TILT = 0.3;
export const FALLEN = { roll: 1.36, liftM: 0.17, fallPerS: 5, risePerS: 2.6 };
/** Any faster and the spokes would strobe. */
const MOST_SPIN_PER_S = 38;
const SPRING_PER_S = 9;
const TREAD = new Vector3(0, 0.08, 0);
const MIDDLE = new Vector3(0, 0.45, 0);
const REAR_AXLE = new Vector3(0, WHEEL.radiusM, WHEEL.rearZ);
const FRONT_AXLE = new Vector3(0, WHEEL.radiusM, WHEEL.frontZ);
const HEADSTOCK = new Vector3(0, 0.94, -0.46);
const RAKE = HEADSTOCK.clone().sub(FRONT_AXLE).normalize();

const turn = new Quaternion();
const place = new Vector3();
const leaning = new Bone();

export class Machine {
  /** Radians, to the right. */
  roll = 0;
  /** From -1 under the brakes to 1 under full power. */
  surge = 0;
  /** From -1 to 1: how far it has fallen, and to which side. */
  down = 0;
  /** From 0 to 1: how hard the springs are squashed by a landing. */
  bump = 0;
  private lean = 0;
  private steer = 0;
  private yaw = 0;
  private wheelie = 0;
  private spin = 0;
  private skew = 0;
  private fallS = 0;
  private somersault = 0;
  private height = 0;

  /** `thrown` is whether its rider is in the air off something solid. A step of Infinity settles it at once. */
  move(view: BikeView, thrown: boolean, stepS: number, bones: Bone[]): void {
    this.ease(view, stepS);
    this.tumble(view, thrown, stepS);
    const fallen = Math.abs(this.down);
    const bounce = this.somersault * Math.sin(Math.PI * Math.min(1, this.fallS / 0.9));
    const flip = this.somersault * 2 * Math.PI * ramp(this.fallS, -0.15, 0.9);
    const rattle = fallen * Math.min(1, view.speed / 20) * Math.sin(this.fallS * 17) * Math.exp(-this.fallS);
    this.roll = this.lean * (1 - fallen) + view.tilt * TILT;
    turnOf(0, this.yaw + this.skew, this.roll + this.down * FALLEN.roll - rattle * 0.25, leaning.turn);
    const lift = FALLEN.liftM * fallen * fallen + Math.abs(rattle) * 0.2 + bounce * 1.1;
    leaning.pin(TREAD, place.set(-this.down * 0.4, TREAD.y + view.height + lift, 0));
    const swingarm = bones[BONE.swingarm];
    const chassis = bones[BONE.chassis];
    swingarm.hinge(
      leaning,
      bounce > 0 ? MIDDLE : REAR_AXLE,
      turnOf(flip * (bounce > 0 ? 1 : 0) - this.wheelie, 0, 0, turn),
    );
    chassis.hinge(swingarm, MIDDLE, turnOf(this.surge * (this.surge < 0 ? -0.06 : -0.04), 0, 0, turn));
    chassis.shift.y -= (Math.abs(this.surge) * 0.02 + this.bump * 0.07) * (1 - fallen);
    turn.setFromAxisAngle(RAKE, -this.steer);
    bones[BONE.bars].hinge(chassis, HEADSTOCK, turn);
    bones[BONE.sliders].hinge(swingarm, HEADSTOCK, turn);
    turnOf(this.spin, 0, 0, turn);
    bones[BONE.frontWheel].hinge(bones[BONE.sliders], FRONT_AXLE, turn);
    bones[BONE.rearWheel].hinge(swingarm, REAR_AXLE, turn);
  }

  private ease(view: BikeView, stepS: number): void {
    const { speed, height } = view;
    const quick = 1 - Math.exp(-stepS * 22);
    const spring = 1 - Math.exp(-stepS * SPRING_PER_S);
    const amount = Math.abs(view.lean);
    const angle =
      amount < LEAN.from
        ? (amount / LEAN.from) * LEAN.steering
        : lerp(LEAN.steering, LEAN.most, (amount - LEAN.from) / (1 - LEAN.from));
    const moving = ramp(speed, 0, 10);
    const pull = view.throttle ? 1 - ramp(speed, 10, 85) : 0;
    const launch = view.throttle ? ramp(speed, 1, 6) * (1 - ramp(speed, 12, 26)) : 0;
    const lifted = (height > 0.1 ? 0.13 : Math.max(launch * 0.2, view.nitro ? 0.09 : 0)) * (1 - amount);
    this.lean = lerp(this.lean, Math.sign(view.lean) * angle * moving, quick);
    this.steer = lerp(this.steer, view.steer * lerp(0.35, 0.05, moving) - view.slide * 0.25 + this.down * 0.5, quick);
    this.yaw = lerp(this.yaw, clamp(view.sideways / Math.max(speed, 8), -0.4, 0.4) * 0.8 + view.slide * 0.3, spring);
    this.surge = lerp(this.surge, view.brake ? -moving : pull * moving, spring);
    this.wheelie = lerp(this.wheelie, view.fallen ? 0 : lifted, 1 - Math.exp(-stepS * 6));
    this.bump = this.height > 0 && height === 0 && stepS < 1 ? 1 : this.bump * (1 - spring);
    this.height = height;
    this.spin = (this.spin + Math.min(speed / WHEEL.radiusM, MOST_SPIN_PER_S) * Math.min(stepS, 1)) % (2 * Math.PI);
  }

  private tumble({ fallen, speed }: BikeView, thrown: boolean, stepS: number): void {
    this.down = approach(this.down, fallen, (fallen ? FALLEN.fallPerS : FALLEN.risePerS) * stepS);
    if (!fallen) {
      this.fallS = this.somersault = 0;
      const turned = this.skew - 2 * Math.PI * Math.round(this.skew / (2 * Math.PI));
      this.skew = turned * Math.exp(-stepS * 9);
      return;
    }
    if (this.fallS === 0 && thrown) this.somersault = 1;
    const spinning = Math.min(speed * 0.2, 5) + (this.fallS < 0.9 ? this.somersault : 0);
    this.skew += fallen * spinning * Math.min(stepS, 1);
    this.fallS = Math.min(this.fallS + stepS, 10);
  }
}
