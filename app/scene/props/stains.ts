// What darkens the ground: the props' shadows, and the marks that tyres leave.

import { sunShareAt } from '../land/shade-map.ts';
import { LIGHT } from '../light.ts';
import type { Batch, Vantage } from './batch.ts';

const SHADOW_COLOUR = 0x0a0c20;

/** The size of what casts a shadow. `taper` is its width at the top, as a share of that at its foot. */
export interface Caster {
  halfWidth: number;
  halfLength: number;
  height: number;
  taper: number;
  blurM: number;
  strength: number;
}

export function castShadow(
  stains: Batch,
  vantage: Vantage,
  { halfWidth, halfLength, height, taper, blurM, strength }: Caster,
  along: number,
  across: number,
  facing: number,
): void {
  const sun = LIGHT.uSun.value;
  const heading = vantage.track.headingAt(along) + facing;
  const reach = -height / sun.y;
  const cos = Math.cos(heading) * reach;
  const sin = Math.sin(heading) * reach;
  stains
    .add(vantage, along, across, 0, 1, facing)
    .paint(SHADOW_COLOUR, strength)
    .style(taper, blurM, 0, sunAt(vantage, along, across))
    .pose(halfWidth, halfLength, sun.x * cos + sun.z * sin, sun.z * cos - sun.x * sin);
}

const SHADED_M = { behind: 80, ahead: 400 };

/** The share of the sun that reaches a place. Far off, the land has no shadows either. */
export function sunAt(vantage: Vantage, along: number, across: number): number {
  const ahead = along - vantage.along;
  if (ahead < -SHADED_M.behind || ahead > SHADED_M.ahead) return 1;
  return (sunShareAt(along - 1.5, across) + sunShareAt(along, across) + sunShareAt(along + 1.5, across)) / 3;
}

export const MOST_SKIDS = 240;
const SKID = { halfWidthM: 0.05, blurM: 0.035, pieceM: 1.6, longestM: 9, behindM: 40, aheadM: 160 };

/** The newest pieces of tyre mark. Each rider's runs on from where their last one ended. */
export class Skids {
  private readonly pieces = Array.from({ length: MOST_SKIDS }, () => ({
    along: 0,
    across: 0,
    facing: 0,
    length: 0,
    colour: 0,
    strength: 0,
  }));
  private ends = new Float64Array(0);
  private laid = 0;

  clear(riders: number): void {
    if (this.ends.length !== riders * 2) this.ends = new Float64Array(riders * 2);
    this.ends.fill(Number.NaN);
    this.laid = 0;
  }

  /** Call in every frame with the place of the rear tyre. A strength of 0 lifts it. */
  drag(rider: number, along: number, across: number, colour: number, strength: number): void {
    const { ends } = this;
    const run = along - ends[rider * 2];
    const drift = across - ends[rider * 2 + 1];
    if (strength > 0 && run >= 0 && run < SKID.pieceM) return;
    ends[rider * 2] = along;
    ends[rider * 2 + 1] = across;
    if (!(strength > 0 && run > 0 && run < SKID.longestM)) return;
    const piece = this.pieces[this.laid++ % MOST_SKIDS];
    piece.along = along - run / 2;
    piece.across = across - drift / 2;
    piece.facing = Math.atan2(drift, run);
    piece.length = Math.sqrt(run * run + drift * drift);
    piece.colour = colour;
    piece.strength = strength;
  }

  draw(stains: Batch, vantage: Vantage): void {
    for (let age = 0; age < Math.min(this.laid, MOST_SKIDS); age++) {
      const { along, across, facing, length, colour, strength } = this.pieces[(this.laid - 1 - age) % MOST_SKIDS];
      if (along < vantage.along - SKID.behindM || along > vantage.along + SKID.aheadM) continue;
      // The oldest fade before their places are taken.
      stains
        .add(vantage, along, across, 0, 1, facing)
        .paint(colour, strength * Math.min(1, 4 * (1 - age / MOST_SKIDS)))
        .style(1, SKID.blurM, 1, 0)
        .pose(SKID.halfWidthM, length / 2, 0, 0);
    }
  }
}
