// What a rider hears of their own bike: engine, gear changes, wind, tyres, scrapes and nitro.

import type { BikeModel } from '../../sim/cast.ts';
import type { BikeView, RiderView } from '../../sim/frame.ts';
import { clamp } from '../../sim/maths.ts';
import type { Surface } from '../../sim/road/course.ts';
import type { Desk } from './desk.ts';
import { AIRBORNE_M, Engine } from './engine.ts';
import { bearingOf, type Ear, ON_BOARD } from './hearing.ts';
import { Voice } from './voice.ts';

const FAST_MPS = 80;
/** Tyres and scrapes are at their full level from this speed. */
const ROLLING_MPS = 18;
const SHIFT_S = 0.11;
const SHIFT_LEVEL = 0.2;
const WIND_LEVEL = 0.26;
const SQUEAL_LEVEL = 0.45;
const SCRAPE_LEVEL = 0.5;
const ROAR_LEVEL = 0.6;
const SURFACE_LEVELS: Record<Surface, number> = {
  asphalt: 0.07,
  shoulder: 0.85,
  grass: 0.7,
  oil: 0.3,
  mud: 0.7,
  ice: 0.35,
};
/** The squeal grows from this lean, so that it warns of a lowside before the sparks do (R3). */
const SQUEAL_LEAN = 0.7;
const SPARK_LEAN = 0.97;
const BRAKE_SQUEAL = 0.35;
const OWN_BIKE_CARRY_M = 14;

/** From 0 to 1. Only asphalt has the grip to squeal. */
export function squealOf(bike: BikeView): number {
  if (bike.surface !== 'asphalt' || bike.fallen !== 0) return 0;
  const leaning = (Math.abs(bike.lean) - SQUEAL_LEAN) / (1 - SQUEAL_LEAN);
  return clamp(Math.max(leaning, Math.abs(bike.slide), bike.brake ? BRAKE_SQUEAL : 0), 0, 1);
}

function scrapeOf(bike: BikeView): number {
  if (bike.scrape !== 0 || bike.fallen !== 0) return 1;
  return Math.abs(bike.lean) >= SPARK_LEAN ? 0.4 : 0;
}

export class Saddle {
  private readonly engine: Engine;
  private readonly wind: Voice;
  private readonly tyres: Voice;
  private readonly squeal: Voice;
  private readonly scrape: Voice;
  private readonly roar: Voice;
  private gear = 0;
  private shiftEndsS = 0;

  constructor(private readonly desk: Desk) {
    this.engine = new Engine(desk);
    this.wind = new Voice(desk);
    this.tyres = new Voice(desk);
    this.squeal = new Voice(desk);
    this.scrape = new Voice(desk);
    this.roar = new Voice(desk);
  }

  play(model: BikeModel, rider: RiderView, ear: Ear): void {
    const { bike } = rider;
    const bearing = rider.body.condition === 'riding' ? ON_BOARD : bearingOf(ear, bike, bike.speed, OWN_BIKE_CARRY_M);
    this.engine.run(model, rider, bearing, this.isShifting(bike.gear));

    const pace = Math.abs(bike.speed) / FAST_MPS;
    const rolling = bike.height > AIRBORNE_M ? 0 : Math.min(1, Math.abs(bike.speed) / ROLLING_MPS) * bearing.level;
    this.wind.play('wind', WIND_LEVEL * (ear.speed / FAST_MPS) ** 2, 0.6 + pace);
    this.tyres.play(bike.surface, SURFACE_LEVELS[bike.surface] * rolling, 0.7 + 0.6 * pace);
    const squeal = squealOf(bike);
    this.squeal.play('squeal', SQUEAL_LEVEL * squeal * rolling, 0.85 + 0.25 * squeal);
    this.scrape.play('scrape', SCRAPE_LEVEL * scrapeOf(bike) * rolling, 0.75 + 0.4 * pace, 0.6 * bike.scrape);
    this.roar.play('roar', bike.nitro ? ROAR_LEVEL * bearing.level : 0, 0.8 + 0.4 * pace);
  }

  hush(): void {
    for (const voice of [this.engine, this.wind, this.tyres, this.squeal, this.scrape, this.roar]) voice.hush();
    this.gear = 0;
  }

  private isShifting(gear: number): boolean {
    const now = this.desk.context.currentTime;
    if (gear !== this.gear && gear > 0 && this.gear > 0) {
      this.desk.hit('shift', SHIFT_LEVEL);
      if (gear > this.gear) this.shiftEndsS = now + SHIFT_S;
    }
    this.gear = gear;
    return now < this.shiftEndsS;
  }
}
