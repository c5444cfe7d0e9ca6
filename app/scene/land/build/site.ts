// What a builder is given to furnish one chunk.

import type { Ground } from '../ground.ts';
import type { Layer } from '../layer.ts';
import type { Lie } from '../lie.ts';
import type { Mason } from '../mason.ts';

export interface Site {
  chunk: number;
  from: number;
  lie: Lie;
  ground: Ground;
  mason: Mason;
  rocks: Layer;
  plants: Layer;
}
