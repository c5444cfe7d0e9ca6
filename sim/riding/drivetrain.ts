// What turns throttle into speed. The set-up chooses one for each bike, and the rules never ask which.

import type { BikeModel } from '../cast.ts';
import type { Rider } from '../world.ts';

export interface Drivetrain {
  /** Multiplies the speed thresholds of other rules. */
  scale: number;
  /** Divides how far a bend carries the bike outward. */
  tyre: number;
  /** Of bike and rider, to set against another's in a collision. */
  weight: number;
  nitroCharges: number;
  /** One tick of throttle or coasting. */
  drive(rider: Rider, throttle: boolean): void;
  /** The speed that the throttle could hold just now. */
  cap(rider: Rider): number;
  /** 0 to 1 of the dial. */
  revs(rider: Rider): number;
}

export interface Machine {
  bike: BikeModel;
  drivetrain: Drivetrain;
}
