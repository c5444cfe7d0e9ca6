// Career's drivetrain: an automatic gearbox working against drag, and nitro (B1, B2, R8).
// Its figures are in the rule's own unit, hundredths of a mile an hour, here called `v`.

import { clamp, MPS_PER_KMH, MPS_PER_MPH } from '../maths.ts';
import type { Machine } from '../riding/drivetrain.ts';
import type { Engine } from '../world.ts';
import type { ShopBike } from './bikes.ts';
import { BUILD_LB, type Build, powerFactor } from './builds.ts';

export const MPS_PER_V = MPS_PER_MPH / 100;
/** Lost each tick: this share of v, and this much more while moving. */
const DRAG = 130 / 65536;
const ROLLING_V = 8;
const THROTTLE_ON_TICKS = 10;
const THROTTLE_OFF_TICKS = 15;
/** A gear changes down this far below the speed at which it came in, so that the box never hunts. */
const CHANGE_DOWN_MPH = 6;
const IDLE_REVS = 0.12;
const NITRO = { charges: 10, pushV: 20, overTopMps: 35 * MPS_PER_KMH };
/** The top speed for which the thresholds of other rules are written. */
const THRESHOLD_TOP_MPS = 295 * MPS_PER_KMH;
/** The grip at which a bend carries a bike out as it does in Arcade. */
const FULL_GRIP = 88;

/** The L of B5, from which a rival's corner speed and everyone's hold on a bend both follow. */
export function gripOf({ tyre }: ShopBike): number {
  return Math.floor((Math.floor((300 * tyre) / 256) * 37) / 256);
}

/** `skill` multiplies the throttle: a rival may get a little less out of a bike than the player does. */
export function careerMachine(model: ShopBike, build: Build, skill = 1): Machine {
  const { name, shape, variant, ratios, upMph } = model;
  const fullThrottle = model.power * 256 * powerFactor(build) * skill;
  const pullV = ratios.map((ratio) => (ratio * fullThrottle) / 65536);
  const upMps = upMph.map((mph) => mph * MPS_PER_MPH);
  const downMps = [0, ...upMph.map((mph) => (mph - CHANGE_DOWN_MPH) * MPS_PER_MPH)];
  const topMps = ((pullV[pullV.length - 1] - ROLLING_V) / DRAG) * MPS_PER_V;

  /** Gears count from 1. A bike waits on the grid in neutral, which is 0. */
  function change(engine: Engine, speed: number): void {
    if (engine.gear === 0 || (engine.gear < ratios.length && speed >= upMps[engine.gear - 1])) engine.gear++;
    else if (speed < downMps[engine.gear - 1]) engine.gear--;
  }

  return {
    bike: { name, shape, variant, topMps },
    drivetrain: {
      scale: topMps / THRESHOLD_TOP_MPS,
      tyre: gripOf(model) / FULL_GRIP,
      weight: model.lb + BUILD_LB[build],
      nitroCharges: model.nitro ? NITRO.charges : 0,
      drive({ bike, engine }, throttle): void {
        change(engine, bike.speed);
        engine.throttle = clamp(engine.throttle + (throttle ? 1 / THROTTLE_ON_TICKS : -1 / THROTTLE_OFF_TICKS), 0, 1);
        const v = bike.speed / MPS_PER_V;
        const gain = pullV[engine.gear - 1] * engine.throttle - DRAG * v - (v > 0 ? ROLLING_V : 0);
        bike.speed = Math.max(0, v + gain) * MPS_PER_V;
        if (engine.nitroTicks === 0) return;
        bike.speed += clamp(topMps + NITRO.overTopMps - bike.speed, 0, NITRO.pushV * MPS_PER_V * engine.throttle);
      },
      cap: () => topMps,
      revs: ({ bike, engine }) => clamp(bike.speed / upMps[Math.max(0, engine.gear - 1)], IDLE_REVS, 1),
    },
  };
}
