// One rider and bike in motion: chooses the pose that a frame calls for, and eases from the one before.

import type { BikeModel } from '../../../sim/cast.ts';
import type { ConditionKind, RiderView } from '../../../sim/frame.ts';
import { approach, clamp, lerp, sideOf } from '../../../sim/maths.ts';
import { type Motion, rise, run, tumble, wait } from './afoot.ts';
import {
  carry,
  flinch,
  MOUNT_S,
  mount,
  raiseHands,
  relax,
  ride,
  type Seat,
  SNATCH_POSE_S,
  snatch,
  strike,
} from './astride.ts';
import { DESIGNS, type Design, type Pipes } from './designs.ts';
import { FALLEN, Machine } from './machine.ts';
import { clearGround, Pose, ramp, solve } from './pose.ts';
import { createBones } from './skeleton.ts';

/** How long the pose before takes to give way to each. */
const FADE_S: Record<ConditionKind, number> = {
  riding: 0.2,
  flying: 0.25,
  lying: 0.25,
  running: 0.3,
  standing: 0.3,
  out: 0.6,
};
const STRIDE_M = 3.3;
const TURN = 2 * Math.PI;

export class Figure {
  /** The body's bones are over the body's place on the road, and the bike's over the bike's. */
  readonly bones = createBones();
  readonly design: Design;
  readonly pipes: Pipes;
  private readonly machine = new Machine();
  private readonly pose = new Pose();
  private readonly before = new Pose();
  private readonly seat: Seat = { tuck: 0, hang: 0, stopped: 0, aloft: 0 };
  private readonly motion: Motion = { side: 1, speed: 0, facing: 0, rolled: 0, stride: 0, landed: 0 };
  private condition: ConditionKind = 'riding';
  private attacking = false;
  private weaponSide = 1;
  private mountSide = 1;
  private along = 0;
  private across = 0;
  private handsUp = 0;
  private relaxed = 0;
  /** Since the pose last changed outright, the bike was picked up, and a weapon was snatched. */
  private fadeS = 1;
  private mountS = 1;
  private snatchS = 1;

  constructor(bike: BikeModel) {
    this.design = DESIGNS[bike.shape];
    this.pipes = this.design.pipes[bike.variant];
  }

  snatch(side: number): void {
    this.snatchS = 0;
    this.weaponSide = side;
  }

  /** `stepS` is race time since the last call. Infinity is a cut, which settles everything at once. */
  move(view: RiderView, clockS: number, stepS: number): void {
    const { body, attack } = view;
    const { pose, bones } = this;
    const riding = body.condition === 'riding';
    this.notice(view, stepS);
    this.machine.move(view.bike, body.thrown, stepS, bones);
    if (riding) this.poseAstride(view, clockS, stepS);
    else this.poseAfoot(view, stepS);
    const fade = 1 - ramp(this.fadeS, 0, FADE_S[body.condition]);
    if (fade > 0 && attack.kind === 'none') pose.blend(this.before, fade);
    solve(pose, attack.weapon === 'none' ? 0 : this.weaponSide, bones);
    if (!riding) clearGround(bones);
    this.along = body.along;
    this.across = body.across;
  }

  private notice({ body, bike, attack }: RiderView, stepS: number): void {
    const { motion, before } = this;
    const attacking = attack.kind !== 'none';
    const changed = body.condition !== this.condition;
    if (changed || (this.attacking && !attacking)) {
      before.blend(this.pose, 1);
      this.fadeS = 0;
    }
    if (changed && body.condition === 'riding') {
      // The body's place has jumped to the bike's.
      before.root.shift.x += this.across - body.across;
      before.root.shift.z -= this.along - body.along;
      this.mountS = 0;
      this.mountSide = sideOf(this.machine.down);
    }
    if (changed && this.condition === 'riding') {
      motion.side = bike.fallen || sideOf(body.recoil);
      motion.facing = motion.rolled = motion.landed = 0;
    }
    if (attack.kind === 'club' || attack.kind === 'chain') this.weaponSide = attack.side;
    this.condition = body.condition;
    this.attacking = attacking;
    this.fadeS += stepS;
    this.mountS += stepS;
    this.snatchS += stepS;
  }

  private poseAstride({ body, bike, attack, status }: RiderView, clockS: number, stepS: number): void {
    const { pose, seat, machine } = this;
    const ease = 1 - Math.exp(-stepS * 7);
    const racing = status.outcome === 'racing';
    const tuck = bike.nitro ? 1.25 : ramp(bike.speed, 15, 75) * (bike.throttle ? 1 : 0.5);
    seat.tuck = lerp(seat.tuck, bike.brake || !racing ? 0 : tuck, ease);
    seat.hang = lerp(seat.hang, clamp(bike.lean * 1.3, -1, 1) * ramp(bike.speed, 5, 25), ease);
    seat.stopped = approach(seat.stopped, bike.speed < 2.5 ? 1 : 0, stepS * 3.5);
    seat.aloft = lerp(seat.aloft, ramp(bike.height, 0, 0.4), ease);
    const handsUp = body.cheering || status.outcome === 'busted';
    this.handsUp = approach(this.handsUp, handsUp ? 1 : 0, stepS * 2.5);
    this.relaxed = approach(this.relaxed, racing ? 0 : 1, stepS * 2);
    ride(pose, seat, machine, this.design, this.bones);
    // The road and the wind never let a rider be quite still.
    const wind = ramp(bike.speed, 0, 60);
    const rough = bike.surface === 'asphalt' ? 0.006 : 0.035;
    pose.spine.x += Math.sin(clockS * 19) * rough * wind + Math.sin(clockS * 2.1) * 0.015;
    pose.gaze.y += Math.sin(clockS * 0.9) * ramp(Math.sin(clockS * 0.53), 0.3, 0.9) * 0.7 * seat.stopped;
    carry(pose, attack.weapon, this.weaponSide, wind, clockS);
    if (this.mountS < MOUNT_S) mount(pose, this.mountSide, this.mountS, machine.down * FALLEN.roll);
    if (this.relaxed > 0) relax(pose, ramp(this.relaxed, 0, 1));
    if (this.handsUp > 0) raiseHands(pose, ramp(this.handsUp, 0, 1), body.cheering, clockS);
    if (this.snatchS < SNATCH_POSE_S) snatch(pose, this.weaponSide, this.snatchS);
    strike(pose, attack);
    flinch(pose, body.recoil);
  }

  private poseAfoot({ body, bike, status }: RiderView, stepS: number): void {
    const { pose, motion } = this;
    const { condition } = body;
    const ease = 1 - Math.exp(-stepS * 10);
    const step = Math.min(stepS, 1);
    const moved = Math.sqrt((body.along - this.along) ** 2 + (body.across - this.across) ** 2);
    if (stepS > 0) motion.speed = lerp(motion.speed, moved / stepS, ease);
    if (condition === 'flying') {
      motion.landed = lerp(motion.landed, body.height > 0 ? 0 : 1, ease);
      motion.facing = lerp(motion.facing, motion.side * lerp(body.thrown ? 0.3 : 0.9, 1.35, motion.landed), ease / 2);
      const rolling = motion.landed * ramp(motion.speed, 1, 9);
      motion.rolled -= motion.side * rolling * 15 * step;
      motion.rolled = lerp(motion.rolled, TURN * Math.round(motion.rolled / TURN), ease * (1 - rolling));
      tumble(pose, body, motion);
    } else if (condition === 'lying') {
      rise(pose, body.seconds, motion);
    } else {
      const ahead = bike.along - body.along;
      const aside = bike.across - body.across;
      const swing = Math.atan2(aside, ahead) - motion.facing;
      motion.facing += (swing - TURN * Math.round(swing / TURN)) * ease;
      motion.stride += (TURN * Math.max(motion.speed, 3.4) * step) / STRIDE_M;
      if (condition === 'running') run(pose, motion, 1 - ramp(Math.sqrt(ahead * ahead + aside * aside), 1.2, 2.6));
      else wait(pose, status.outcome, body.seconds, motion);
    }
  }
}
