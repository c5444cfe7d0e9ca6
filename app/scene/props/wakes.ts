// What each bike throws up and leaves behind, which tells what it is riding on and how near it is to a fall.

import { BIKE_WIDTH_M, type Cast } from '../../../sim/cast.ts';
import { GO_TICK, ticks } from '../../../sim/clock.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import type { BikeView, Frame, Place, RiderView } from '../../../sim/frame.ts';
import { ASPHALT_M } from '../../../sim/road/course.ts';
import { natureOf } from '../land/countries.ts';
import type { Vantage } from './batch.ts';
import { DEBRIS, DUST, FUMES, SMOKE, SPARK, SPRAY, type Specks } from './specks.ts';
import type { Skids } from './stains.ts';

const SEEN_M = { behind: 30, ahead: 150 };
const REAR_TYRE_M = 0.72;
const MOVING_MPS = 4;
/** Dust and spray are thickest from this speed. */
const FAST_MPS = 35;
const SPARKING_LEAN = 0.96;
const SLIDING = 0.15;
const LAUNCH_TICKS = ticks(0.6);
const COLOUR = {
  smoke: 0xf0eef2,
  fumes: 0x302c30,
  spark: 0xffa434,
  rubber: 0x100e14,
  rut: 0x30200e,
  mud: 0x6c4420,
  ice: 0xf0f8ff,
  glass: 0xd8ecf8,
};

/** What the ground beside the road gives up. Pavement gives nothing. */
interface Verge {
  dust: number;
  turf: number;
  paved: boolean;
}

export class Wakes {
  private cast: Cast | null = null;
  private verges: Verge[] = [];

  constructor(
    private readonly specks: Specks,
    private readonly skids: Skids,
  ) {}

  load(cast: Cast): void {
    this.cast = cast;
    this.verges = cast.course.zones.map(({ country }) => {
      const { snow, paved, turf, shoulder } = natureOf(cast.course.road, country);
      // Dust is paler than the ground that it came from.
      const dust = snow > 0.5 ? COLOUR.ice : ((shoulder & 0xfefefe) + 0xf4e0c0) / 2;
      return { dust, turf: snow > 0.5 ? COLOUR.ice : turf[0], paved: paved > 0 };
    });
  }

  /** `seconds` is the race's own time since the last frame. */
  trail(frame: Frame, vantage: Vantage, seconds: number): void {
    for (let index = 0; index < frame.riders.length; index++) {
      const rider = frame.riders[index];
      const { bike } = rider;
      if (!isSeen(bike, vantage)) continue;
      if (bike.health <= 0) this.from(bike, 0, 0, 0.4, bike).emit(FUMES, COLOUR.fumes, 9 * seconds);
      if (bike.height > 0.05 || bike.speed < MOVING_MPS) this.skids.drag(index, bike.along, bike.across, 0, 0);
      else if (bike.fallen) this.slide(bike, seconds);
      else this.ride(index, rider, frame.tick, seconds);
    }
  }

  burst({ kind, actor, force }: RaceEvent, frame: Frame, vantage: Vantage): void {
    const rider = frame.riders[actor];
    if (!rider || !this.cast || !isSeen(rider.bike, vantage)) return;
    const { bike, body } = rider;
    const { specks } = this;
    if (kind === 'crash') {
      this.from(bike, 0.6, 0, 0.6, bike);
      specks.source.speed += 5;
      specks.emit(DUST, this.dustAt(bike), 7);
      specks.emit(DEBRIS, this.cast.entrants[actor].leathers.suit, 7);
      specks.emit(DEBRIS, COLOUR.fumes, 5);
      specks.emit(SPRAY, COLOUR.glass, 14);
      specks.emit(SPARK, COLOUR.spark, 26);
    } else if (kind === 'thud') {
      this.from(body, 0, 0, 0, null).emit(DUST, this.dustAt(body), 2);
    } else if (kind === 'land') {
      this.from(bike, -REAR_TYRE_M, 0, 0, bike).emit(SMOKE, this.dustAt(bike), 5 * force);
      specks.emit(SPARK, COLOUR.spark, 18 * force * force);
    } else if (kind === 'car-flank' || kind === 'rub' || kind === 'wall' || kind === 'fallen-bike') {
      this.from(bike, 0, (-Math.sign(bike.tilt) * BIKE_WIDTH_M) / 2, 0.4, bike).emit(SPARK, COLOUR.spark, 12 * force);
    }
  }

  private ride(index: number, { bike }: RiderView, tick: number, seconds: number): void {
    const { specks } = this;
    const { surface } = bike;
    const amount = Math.min(1, bike.speed / FAST_MPS) * seconds;
    const verge = this.vergeAt(bike);
    const loose = (surface === 'shoulder' || surface === 'grass') && !verge.paved;
    const slide = Math.abs(bike.slide) > SLIDING ? Math.abs(bike.slide) : 0;
    const laidOver = Math.abs(bike.lean) > SPARKING_LEAN;
    const launching = bike.throttle && tick < GO_TICK + LAUNCH_TICKS;
    const locked = bike.brake && bike.speed > FAST_MPS / 2;
    const rubber = Math.max(slide, laidOver || launching ? 0.8 : 0, locked ? 0.45 : 0);
    const tyre = -bike.slide * 0.25;
    this.from(bike, -REAR_TYRE_M - 0.2, tyre, 0.05, bike);
    if (loose) {
      specks.emit(DUST, verge.dust, 46 * amount, seconds);
      specks.emit(SPRAY, surface === 'grass' ? verge.turf : COLOUR.mud, 50 * amount, seconds);
    } else if (surface === 'mud' || surface === 'ice') {
      specks.emit(SPRAY, COLOUR[surface], 260 * amount, seconds);
      specks.emit(SMOKE, COLOUR[surface], 40 * amount, seconds);
    } else {
      specks.emit(SMOKE, COLOUR.smoke, (launching ? 14 : 34 * rubber) * rubber * seconds, seconds);
    }
    const rutted = loose || surface === 'mud';
    const { along, across } = specks.source;
    this.skids.drag(index, along, across, rutted ? COLOUR.rut : COLOUR.rubber, rutted ? 0.4 : rubber * 0.65);
    if (laidOver) this.from(bike, -0.1, bike.lean * 0.42, 0.02, bike).emit(SPARK, COLOUR.spark, 150 * amount, seconds);
    if (bike.scrape === 0) return;
    this.from(bike, 0.3, (bike.scrape * BIKE_WIDTH_M) / 2, 0.55, bike);
    specks.source.sideways = -bike.scrape * 1.5;
    specks.emit(SPARK, COLOUR.spark, 190 * amount, seconds);
  }

  /** A bike on its side. */
  private slide(bike: BikeView, seconds: number): void {
    const amount = Math.min(1, (2 * bike.speed) / FAST_MPS) * seconds;
    this.from(bike, 0, 0, 0.05, bike).emit(SMOKE, this.dustAt(bike), 13 * amount, seconds);
    if (Math.abs(bike.across) < ASPHALT_M) this.specks.emit(SPARK, COLOUR.spark, 130 * amount, seconds);
  }

  private from(place: Place, ahead: number, aside: number, height: number, moving: BikeView | null): Specks {
    const { source } = this.specks;
    source.along = place.along + ahead;
    source.across = place.across + aside;
    source.height = place.height + height;
    source.speed = moving ? moving.speed : 0;
    source.sideways = moving ? moving.sideways * 0.6 : 0;
    return this.specks;
  }

  private vergeAt({ along }: Place): Verge {
    const zones = this.cast?.course.zones ?? [];
    let zone = 0;
    while (zone < zones.length - 1 && along >= zones[zone].to) zone++;
    return this.verges[zone];
  }

  private dustAt(place: Place): number {
    return Math.abs(place.across) < ASPHALT_M ? COLOUR.smoke : this.vergeAt(place).dust;
  }
}

function isSeen({ along }: Place, vantage: Vantage): boolean {
  return along > vantage.along - SEEN_M.behind && along < vantage.along + SEEN_M.ahead;
}
