// The sun flashes off oil, mud and ice, which is what catches the eye while a spill is still a sliver (R9).

import { firstFrom, LANE_M, PATCH_LENGTH_M, type Patch } from '../../../sim/road/course.ts';
import { ease } from '../land/chance.ts';
import type { Batch, Vantage } from './batch.ts';

const COLOURS: Record<Patch['kind'], number> = { oil: 0xa040e8, mud: 0xe87010, ice: 0x58b8f0 };
const SEEN_M = { from: 6, wholeFrom: 60, wholeTo: 170, to: 260 };
const GLINTS = 3;
const FLASH_RATE = 7;
/** In radians, so that a glint is as easy to see from far as from near. */
const RAY = { length: 0.062, width: 0.0052 };
const UP_PER_M = 0.007;

export function drawGlints(air: Batch, vantage: Vantage, clockS: number): void {
  const { patches } = vantage.track.course;
  for (let index = firstFrom(patches, vantage.along); index < patches.length; index++) {
    const patch = patches[index];
    const ahead = patch.along - vantage.along;
    if (ahead > SEEN_M.to) return;
    const strength = ease(SEEN_M.from, SEEN_M.wholeFrom, ahead) * ease(SEEN_M.to, SEEN_M.wholeTo, ahead);
    for (let glint = 0; glint < GLINTS; glint++) {
      const share = (glint + 0.5) / GLINTS;
      const along = patch.along + share * PATCH_LENGTH_M;
      const across = patch.across + (share - 0.5) * LANE_M;
      const half = ahead * RAY.length * (0.3 + 0.2 * Math.sin(clockS * FLASH_RATE + glint * 2.1));
      // Two crossed streaks make a star.
      for (let upright = 0; upright < 2; upright++) {
        const aside = half * (1 - upright);
        const up = half * upright;
        air
          .add(vantage, along, across - aside, ahead * UP_PER_M - up, ahead * RAY.width)
          .paint(COLOURS[patch.kind], strength)
          .style(0.2, 1, 1, 0)
          .pose(2 * aside, 2 * up, 0, share);
      }
    }
  }
}
