// An offline race as the player chose it. It is plain data, saved with the race so that it can be resumed.

import type { Setup } from '../../sim/setup.ts';

export type Ride = { kind: 'arcade'; setup: Setup };
