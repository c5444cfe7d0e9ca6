// Stands each car where the rules have it (T4, T5).

import { CAR_LENGTH_M, CAR_WIDTH_M, type CarModel } from '../../../sim/cast.ts';
import type { CarView } from '../../../sim/frame.ts';
import { clamp } from '../../../sim/maths.ts';
import { ease } from '../land/chance.ts';
import type { Batch, Vantage } from './batch.ts';
import { type Caster, castShadow, sunAt } from './stains.ts';

const PAINTS: Record<CarModel['kind'], readonly number[]> = {
  sedan: [0xb4b8c0, 0x8c94a4, 0xd0c8b8, 0x9c9c9c, 0x6c7080],
  taxi: [0xffc414],
  pickup: [0xc83824, 0x2c74b8, 0x2c8c68],
};
const TRIMS: Record<CarModel['kind'], number> = { sedan: 0x44444c, taxi: 0x28282c, pickup: 0xc4c8d0 };
const SHADOW: Caster = {
  halfWidth: CAR_WIDTH_M / 2 - 0.12,
  halfLength: CAR_LENGTH_M / 2 - 0.15,
  height: 1.15,
  taper: 0.75,
  blurM: 0.22,
  strength: 0.78,
};
/** A car grows from nothing over the last of this, where it is a pixel or two wide. */
const SEEN_M = { behind: 200, wholeAhead: 900, ahead: 1200 };
const YAW = { mostRadians: 0.12, settleS: 0.25 };
const BRAKING_MPS2 = 1;

export class Traffic {
  /** What each car was doing in the last frame. */
  private driving: { across: number; speed: number; yaw: number; braking: boolean }[] = [];
  private models: readonly CarModel[] = [];

  constructor(
    private readonly batches: Record<CarModel['kind'], Batch>,
    private readonly stains: Batch,
  ) {}

  load(models: readonly CarModel[]): void {
    this.models = models;
    this.driving = models.map(() => ({ across: 0, speed: 0, yaw: 0, braking: false }));
  }

  /** `seconds` is the race's own time since the last frame. */
  draw(cars: readonly CarView[], vantage: Vantage, seconds: number): void {
    for (let index = 0; index < cars.length; index++) {
      const { along, across } = cars[index];
      const ahead = along - vantage.along;
      if (ahead < -SEEN_M.behind || ahead > SEEN_M.ahead) continue;
      const { kind, crossing, direction } = this.models[index];
      const { yaw, braking } = this.follow(index, cars[index], seconds);
      const facing = crossing ? (direction * Math.PI) / 2 : direction * yaw + (direction < 0 ? Math.PI : 0);
      this.batches[kind]
        .add(vantage, along, across, 0, ease(SEEN_M.ahead, SEEN_M.wholeAhead, ahead), facing)
        .paint(PAINTS[kind][index % PAINTS[kind].length], sunAt(vantage, along, across))
        .trim(TRIMS[kind], braking ? 1 : 0);
      if (ahead < SEEN_M.wholeAhead) castShadow(this.stains, vantage, SHADOW, along, across, facing);
    }
  }

  private follow(index: number, { across, speed }: CarView, seconds: number): Traffic['driving'][number] {
    const last = this.driving[index];
    if (seconds > 0) {
      const yaw = clamp((across - last.across) / seconds / Math.max(speed, 1), -YAW.mostRadians, YAW.mostRadians);
      last.yaw += (yaw - last.yaw) * Math.min(1, seconds / YAW.settleS);
      last.braking = speed === 0 || last.speed - speed > BRAKING_MPS2 * seconds;
    }
    last.across = across;
    last.speed = speed;
    return last;
  }
}
