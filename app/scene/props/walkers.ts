// Poses the people on foot, and the cones (T6, H3, R11).

import { GO_TICK, TICK_S } from '../../../sim/clock.ts';
import type { Frame } from '../../../sim/frame.ts';
import { approach, lerp, sideOf } from '../../../sim/maths.ts';
import { type Course, firstFrom } from '../../../sim/road/course.ts';
import { ease } from '../land/chance.ts';
import type { Batch, Vantage } from './batch.ts';
import { type Caster, castShadow, sunAt } from './stains.ts';

const SHIRTS = [0xe03c34, 0xf0ece0, 0x30a0d8, 0xf0c030, 0xd860a8, 0x48b060, 0xf08030];
const TROUSERS = [0x3c5c94, 0xc0a878, 0x383844];
const STANDING: Caster = { halfWidth: 0.12, halfLength: 0.08, height: 1.7, taper: 0.7, blurM: 0.13, strength: 0.6 };
const LYING: Caster = { halfWidth: 0.25, halfLength: 0.75, height: 0.2, taper: 1, blurM: 0.2, strength: 0.5 };
const CONE: Caster = { halfWidth: 0.13, halfLength: 0.13, height: 0.7, taper: 0, blurM: 0.08, strength: 0.6 };
const SEEN_M = { behind: 100, wholeAhead: 360, ahead: 460 };
/** Radians a second, and radians of thigh. */
const WALK = { rate: 5.6, stride: 0.42 };
const JOG = { rate: 10, stride: 0.62 };
const WAVE_RATE = 5.2;
const FLAG_DROP_S = 0.25;
const FLAG_DOWN = 1.05;
/** Of flight, for each metre thrown. */
const TUMBLE = 0.654;
const TURN_RATE = 7;
const WAIST_M = 0.9;
const LYING_M = 0.12;
const CONE_FALL_S = 0.14;

function sizeAt(vantage: Vantage, along: number): number {
  const ahead = along - vantage.along;
  return ahead < -SEEN_M.behind ? 0 : ease(SEEN_M.ahead, SEEN_M.wholeAhead, ahead);
}

export class Walkers {
  /** Which way each walker faces, where they last stood, and how far each cone has toppled. */
  private facings = new Float32Array(0);
  private stood = new Float64Array(0);
  private toppled = new Float32Array(0);

  constructor(
    private readonly batches: Record<'walker' | 'flagger' | 'cone', Batch>,
    private readonly stains: Batch,
  ) {}

  load({ walkers, cones }: Course): void {
    this.facings = new Float32Array(walkers.length).fill(Number.NaN);
    this.stood = Float64Array.from(walkers, ({ along }) => along);
    this.toppled = new Float32Array(cones.length);
  }

  draw(frame: Frame, vantage: Vantage, seconds: number): void {
    for (let index = 0; index < frame.walkers.length; index++) {
      const { pose, along } = frame.walkers[index];
      const size = pose === 'away' ? 0 : sizeAt(vantage, along);
      if (size === 0) continue;
      if (pose === 'flying' || pose === 'lying') this.drawThrown(frame, index, vantage, size);
      else this.drawUpright(frame, index, vantage, size, seconds);
    }
    this.drawCones(frame, vantage, seconds);
  }

  private drawUpright(frame: Frame, index: number, vantage: Vantage, size: number, seconds: number): void {
    const walker = vantage.track.course.walkers[index];
    const { pose, along, across, facing } = frame.walkers[index];
    const flagger = walker.kind === 'flagger';
    const walking = pose === 'walking';
    const clock = frame.tick * TICK_S;
    const route = Math.atan2(facing * (walker.toAcross - walker.across), facing * (walker.toAlong - walker.along));
    const wanted = flagger ? (walking ? 1.5 : 1) * Math.PI : route;
    const turned = seconds > 0 ? approach(this.facings[index], wanted, TURN_RATE * seconds) : this.facings[index];
    this.facings[index] = Number.isNaN(turned) ? wanted : turned;
    this.stood[index] = along;
    const gait = flagger ? JOG : WALK;
    const phase = clock * (walking ? gait.rate : WAVE_RATE) + index;
    const down = flagger ? ease(0, FLAG_DROP_S, clock - GO_TICK * TICK_S) : 0;
    const flagArm = lerp(2.65 + 0.5 * Math.sin(phase), FLAG_DOWN, down);
    const bob = walking ? -0.035 * Math.sin(phase) ** 2 : 0;
    this.dress(index, vantage, along, across, bob, size, 0, lerp(-Math.cos(phase), -0.7, down)).pose(
      phase % (20 * Math.PI),
      walking ? gait.stride : 0,
      flagger && !walking ? 0.45 : 0.05,
      flagger ? flagArm : 0.05,
    );
    castShadow(this.stains, vantage, STANDING, along, across, this.facings[index]);
  }

  private drawThrown(frame: Frame, index: number, vantage: Vantage, size: number): void {
    const { pose, along, across, height } = frame.walkers[index];
    const flying = pose === 'flying';
    // They turn head over heels about the waist, and come down on their back.
    const tip = flying ? -TUMBLE * (along - this.stood[index]) : Math.PI / 2;
    const waist = flying ? height + lerp(LYING_M, WAIST_M, Math.abs(Math.cos(tip))) : LYING_M;
    this.facings[index] = 0;
    const feet = along + WAIST_M * Math.sin(tip);
    this.dress(index, vantage, feet, across, waist - WAIST_M * Math.cos(tip), size, tip, 1).pose(
      flying ? (frame.tick * TICK_S * JOG.rate) % (2 * Math.PI) : 0.6,
      flying ? JOG.stride : 0.08,
      flying ? 2.2 : 1.1,
      flying ? 2 : 1.9,
    );
    castShadow(this.stains, vantage, LYING, along, across, 0);
  }

  private dress(
    index: number,
    vantage: Vantage,
    along: number,
    across: number,
    height: number,
    size: number,
    tip: number,
    flagTrail: number,
  ): Batch {
    const flagger = vantage.track.course.walkers[index].kind === 'flagger';
    return this.batches[flagger ? 'flagger' : 'walker']
      .add(vantage, along, across, height, size, this.facings[index], tip)
      .paint(SHIRTS[flagger ? 1 : index % SHIRTS.length], sunAt(vantage, along, across))
      .trim(TROUSERS[flagger ? 0 : index % TROUSERS.length], flagTrail);
  }

  private drawCones(frame: Frame, vantage: Vantage, seconds: number): void {
    const { cones } = vantage.track.course;
    for (let index = firstFrom(cones, vantage.along - SEEN_M.behind); index < cones.length; index++) {
      const { along, across } = cones[index];
      const size = sizeAt(vantage, along);
      if (size === 0) return;
      const toppled = approach(this.toppled[index], frame.cones[index].flat ? 1 : 0, seconds / CONE_FALL_S);
      this.toppled[index] = toppled;
      const facing = toppled * sideOf(across) * (0.5 + (index % 3) * 0.4);
      this.batches.cone
        .add(vantage, along, across, 0.2 * toppled, size, facing, -1.8 * toppled)
        .paint(0, sunAt(vantage, along, across));
      if (toppled === 0) castShadow(this.stains, vantage, CONE, along, across, 0);
    }
  }
}
