// How a frame is to be photographed.

import type { RiderView } from '../../sim/frame.ts';

export interface Shot {
  /** The rider that the camera follows. */
  rider: number;
  camera: 'chase' | 'roadside';
  /** Just after a seek: distant land that is not built yet is left out rather than waited for. */
  hurried?: boolean;
  /** Whether the dash covers the foot of the picture (H2). */
  dash: boolean;
  reducedMotion: boolean;
  /** A see-through rider to race against (X2). */
  ghost: RiderView | null;
}
