// What a rider hears of everyone else: the nearest bikes and cars, a siren, a rival's nitro.

import type { Cast } from '../../sim/cast.ts';
import type { Frame, RiderView } from '../../sim/frame.ts';
import type { Desk } from './desk.ts';
import { Engine, isRunning } from './engine.ts';
import { bearingOf, distance, type Ear, seatNearest } from './hearing.ts';
import { Voice } from './voice.ts';

const BIKES = { voices: 3, level: 0.8, carryM: 8, rangeM: 70 };
const CARS = { voices: 2, level: 0.75, carryM: 10, rangeM: 110, waitingShare: 0.15, loudestMps: 70 };
/** Each is heard from the nearest bike that makes it. */
const CALLS = [
  { clip: 'siren', level: 0.24, carryM: 40, rangeM: 350, from: (rider: RiderView): boolean => rider.status.siren },
  { clip: 'roar', level: 0.5, carryM: 12, rangeM: 120, from: (rider: RiderView): boolean => rider.bike.nitro },
] as const;

export class Neighbours {
  private readonly engines: Engine[];
  private readonly cars: Voice[];
  private readonly calls: Voice[];
  private readonly bikeSeats: number[] = Array(BIKES.voices).fill(-1);
  private readonly carSeats: number[] = Array(CARS.voices).fill(-1);
  private readonly caller = [-1];

  constructor(desk: Desk) {
    this.engines = this.bikeSeats.map(() => new Engine(desk));
    this.cars = this.carSeats.map(() => new Voice(desk));
    this.calls = CALLS.map(() => new Voice(desk));
  }

  play(cast: Cast, frame: Frame, listener: number, ear: Ear): void {
    const { riders } = frame;
    const seatRiders = (seats: number[], heard: (rider: RiderView) => boolean, rangeM: number): void => {
      const metresTo = (index: number): number =>
        index !== listener && heard(riders[index]) ? distance(ear, riders[index].bike) : rangeM;
      seatNearest(seats, riders.length, metresTo, rangeM);
    };

    seatRiders(this.bikeSeats, isRunning, BIKES.rangeM);
    for (const [seat, index] of this.bikeSeats.entries()) {
      if (index < 0) {
        this.engines[seat].hush();
        continue;
      }
      const bearing = bearingOf(ear, riders[index].bike, riders[index].bike.speed, BIKES.carryM);
      bearing.level *= BIKES.level;
      this.engines[seat].run(cast.entrants[index].bike, riders[index], bearing);
    }

    for (const [seat, call] of CALLS.entries()) {
      seatRiders(this.caller, call.from, call.rangeM);
      const bike = riders[this.caller[0]]?.bike;
      const bearing = bike && bearingOf(ear, bike, bike.speed, call.carryM);
      if (bearing) this.calls[seat].play(call.clip, call.level * bearing.level, bearing.pitch, bearing.pan);
      else this.calls[seat].hush();
    }

    this.playCars(cast, frame, ear);
  }

  hush(): void {
    for (const voice of [...this.engines, ...this.cars, ...this.calls]) voice.hush();
  }

  private playCars(cast: Cast, { cars }: Frame, ear: Ear): void {
    seatNearest(this.carSeats, cars.length, (index) => distance(ear, cars[index]), CARS.rangeM);
    for (const [seat, index] of this.carSeats.entries()) {
      if (index < 0) {
        this.cars[seat].hush();
        continue;
      }
      const { crossing, direction } = cast.cars[index];
      const { level, pitch, pan } = bearingOf(
        ear,
        cars[index],
        crossing ? 0 : direction * cars[index].speed,
        CARS.carryM,
      );
      // A car is mostly the rush of its passing, and one that waits is quiet.
      const rush = Math.min(1, CARS.waitingShare + (cars[index].speed + ear.speed) / CARS.loudestMps);
      this.cars[seat].play('car', CARS.level * rush * level, pitch, pan);
    }
  }
}
