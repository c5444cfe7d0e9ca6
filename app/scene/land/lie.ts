// The lie of the land: its height and colour at any offset beyond a wall (T1).
//
// The land is one sheet that starts at the wall, so it cannot cover the road. Its rows run square to the road for
// SQUARE_M, less than the tightest bend allows, and then along the world's x axis. As a road never turns back
// on itself, no two rows ever cross.

import { Vector3 } from 'three';
import { clamp, lerp } from '../../../sim/maths.ts';
import {
  type Course,
  elevationAt,
  type Landmark,
  type Side,
  STEP_M,
  type Wall,
  wallAt,
  type Zone,
  zoneAt,
} from '../../../sim/road/course.ts';
import { rgb } from '../light.ts';
import type { Track } from '../track.ts';
import { ease, noise, relief } from './chance.ts';
import { type Form, type Nature, natureOf, REGIONS, type Region } from './countries.ts';
import type { Vertex } from './layer.ts';

export const SQUARE_M = 36;
const BLUFF_TAPER_M = 50;
const HILLS_FROM_M = 20;
/** Deeper than this, the plough has left a bank behind the wall. */
const DEEP_SNOW = 0.4;
const CLEFT_M = 7;
const VALLEY_DEPTH_M = 42;
const SAMPLE_STEPS = 8;
const SAMPLES_SEARCHED = 44;
const WATER_SAMPLES = 8;
const FREEBOARD_M = 5;
const LAKE = { lengthM: 430, widthM: 125, middleM: 136 } as const;
/** Past the shore, `extra.y` counts metres of water; on dry land it rests here. */
export const DRY_M = -60;
/** Landmarks that need level ground, and half its length. */
const PAD_M: Partial<Record<Landmark['kind'], number>> = {
  lodge: 30,
  lighthouse: 22,
  windmill: 12,
  barn: 30,
  silo: 24,
  'water-tower': 10,
  mine: 34,
  church: 24,
  diner: 28,
};
const SIDE_ROAD_PAD_M = 8;
const BEACH = rgb(0xe8d4a0);

export function wallOf(zone: Zone, side: Side): Wall {
  return side < 0 ? zone.left : zone.right;
}

/** From 0 on a buttress to 1 at the back of a gully. `face` runs from a cliff's foot to its brow. */
function cleft(along: number, side: Side, face: number): number {
  const gullies = ease(0.38, 0.62, noise(along, side * 40 + face * 9, 24));
  const blocks = ease(0.35, 0.65, noise(along, face * 34, 9));
  const ledge = ease(0, 0.08, face - 0.25 - 0.4 * noise(along, side * 70, 85));
  return 0.45 * gullies + 0.25 * blocks + 0.3 * ledge;
}

function bays(along: number, fromWall: number): number {
  return noise(along, fromWall, 150) * 0.75 + noise(along, fromWall, 41) * 0.25;
}

/** Zones mixed at one place. */
export interface Blend extends Form {
  turf: Vector3;
  dryTurf: Vector3;
  shoulder: Vector3;
  railed: number;
}

export class Lie {
  readonly course: Course;
  readonly region: Region;
  /** For each zone. */
  private readonly natures: Nature[];
  private readonly colours: Vector3[][];
  private readonly pads: { along: number; side: Side | 0; halfM: number }[];
  private readonly waterLevels: number[];

  private readonly mixed: Blend = {
    bankM: 0,
    hillM: 0,
    sharp: 0,
    terraced: 0,
    snow: 0,
    fields: 0,
    paved: 0,
    railed: 0,
    turf: new Vector3(),
    dryTurf: new Vector3(),
    shoulder: new Vector3(),
  };
  private nearestM = 0;

  constructor(readonly track: Track) {
    this.course = track.course;
    this.region = REGIONS[this.course.road];
    const { road, zones, sideRoads, landmarks } = this.course;
    this.natures = zones.map(({ country }) => natureOf(road, country));
    this.colours = this.natures.map(({ turf, shoulder }) => [...turf, shoulder].map((colour) => rgb(colour)));
    this.pads = [
      ...sideRoads.map(({ along }) => ({ along, side: 0 as const, halfM: SIDE_ROAD_PAD_M })),
      ...landmarks
        .filter(({ kind }) => kind in PAD_M)
        .map(({ along, side, kind }) => ({ along, side, halfM: PAD_M[kind] ?? 0 })),
    ];
    // Water keeps just under the road's low points, and slopes too gently to be seen to.
    const around = (values: number[], index: number): number[] =>
      values.slice(Math.max(0, index - WATER_SAMPLES), index + WATER_SAMPLES + 1);
    const heights = [...this.course.elevation].filter((_, step) => step % SAMPLE_STEPS === 0);
    const lows = heights.map((_, index) => Math.min(...around(heights, index)));
    this.waterLevels = lows.map((_, index) =>
      around(lows, index).reduce((sum, low, _at, all) => sum + low / all.length, -FREEBOARD_M),
    );
  }

  natureAt(along: number): Nature {
    const { zones } = this.course;
    return this.natures[zones.indexOf(zoneAt(zones, along))];
  }

  waterLevel(along: number): number {
    const at = clamp(along / (SAMPLE_STEPS * STEP_M), 0, this.waterLevels.length - 1.001);
    return lerp(this.waterLevels[Math.floor(at)], this.waterLevels[Math.floor(at) + 1], at % 1);
  }

  /** The result is overwritten by the next call. */
  blend(along: number, side: Side, spreadM: number): Blend {
    const { mixed } = this;
    const { zones } = this.course;
    mixed.bankM =
      mixed.hillM =
      mixed.sharp =
      mixed.terraced =
      mixed.snow =
      mixed.fields =
      mixed.paved =
      mixed.railed =
        0;
    mixed.turf.setScalar(0);
    mixed.dryTurf.setScalar(0);
    mixed.shoulder.setScalar(0);
    for (let index = 0, left = 1; left > 0; index++) {
      const zone = zones[index];
      const beyond = index === zones.length - 1 ? 0 : ease(-spreadM, spreadM, along - zone.to);
      const weight = left - beyond;
      left = beyond;
      if (weight === 0) continue;
      const nature = this.natures[index];
      const zoneColours = this.colours[index];
      mixed.bankM += weight * nature.bankM;
      mixed.hillM += weight * nature.hillM;
      mixed.sharp += weight * nature.sharp;
      mixed.terraced += weight * nature.terraced;
      mixed.snow += weight * nature.snow;
      mixed.fields += weight * nature.fields;
      mixed.paved += weight * nature.paved;
      if (wallOf(zone, side) === 'rail') mixed.railed += weight;
      mixed.turf.addScaledVector(zoneColours[0], weight);
      mixed.dryTurf.addScaledVector(zoneColours[1], weight);
      mixed.shoulder.addScaledVector(zoneColours[2], weight);
    }
    return mixed;
  }

  /** 1 where the wall is rock, dying away behind whatever wall comes next. */
  bluff(along: number, side: Side): number {
    const { zones } = this.course;
    const within = clamp(along, 0, zones[zones.length - 1].to);
    let bluff = 0;
    for (const zone of zones) {
      const wall = wallOf(zone, side);
      if (wall === 'cliff' || wall === 'canyon')
        bluff = Math.max(bluff, ease(BLUFF_TAPER_M, 0, Math.max(zone.from - within, within - zone.to)));
    }
    return bluff;
  }

  /** 1 on ground that is kept level and clear, for a side road or a landmark. */
  clearing(along: number, side: Side, offset: number, edgeM: number): number {
    let insideM = -edgeM;
    for (const pad of this.pads) {
      if (pad.side !== -side) insideM = Math.max(insideM, pad.halfM - Math.abs(pad.along - along));
    }
    return ease(-edgeM, 0, insideM) * ease(90, SQUARE_M, offset);
  }

  /** Fills in all but the normal. `extra` is bare rock, water, fields (or, below 0, the shade of a cleft) and snow. */
  survey(along: number, side: Side, offset: number, into: Vertex): void {
    const { place, extra } = into;
    const wall = wallAt(this.course, along, side);
    const bluff = this.bluff(along, side);
    const face = 1 - Math.exp(-offset / 3.4);
    const crag = bluff > 0 && offset < SQUARE_M ? bluff * cleft(along, side, face) : 0;
    const out = offset + (crag * CLEFT_M * ease(0, 1.6, offset) - bluff * offset * 0.45) * ease(SQUARE_M, 10, offset);
    this.track.place(along, side * (wall + Math.min(out, SQUARE_M)), 0, place);
    const roadHeight = place.y;
    let fromWall = offset;
    let height = roadHeight;
    if (offset > SQUARE_M) {
      place.x += side * (offset - SQUARE_M);
      height = lerp(height, this.heightOfNearestRoad(along, place), ease(SQUARE_M, 130, offset));
      fromWall = clamp(this.nearestM - wall, SQUARE_M, offset);
    }
    const { x, z } = place;
    const form = this.blend(along, side, 40 + offset * 0.9);
    const hills = fromWall > HILLS_FROM_M ? relief(x, z, 760, form.sharp, 4) : 0;
    const mesas = 0.4 * ease(0.3, 0.55, hills) + 0.6 * ease(0.54, 0.6, hills);
    const dropped = form.railed * (1 - form.paved);
    height +=
      form.hillM *
      ease(HILLS_FROM_M + 260 * dropped, 560 + 500 * dropped, fromWall) *
      lerp(hills * 1.25 - 0.1, mesas, form.terraced);
    height +=
      form.bankM * (1 - dropped) * ease(0, 50, fromWall) * (noise(x, z, 170) * 1.5 - 0.15 + 0.25 * noise(x, z, 31));
    height -= VALLEY_DEPTH_M * dropped * ease(0.7, 150, fromWall) ** 0.7;
    if (bluff > 0)
      height +=
        bluff *
        this.region.cliffM *
        (0.4 + 0.85 * noise(along, side * 90, 210) + 0.3 * ease(0.35, 0.65, noise(along, side * 90, 29))) *
        (face + 0.25 * ease(8, 60, offset));
    const ploughed =
      form.snow > DEEP_SNOW ? (form.snow - DEEP_SNOW) * (1 - bluff) * ease(0.2, 1.6, offset) * ease(7, 2.5, offset) : 0;
    height += ploughed * (2 + 3 * noise(x, z, 13));
    const clearing = this.clearing(along, side, offset, 34) * (1 - bluff);
    height = lerp(height, roadHeight, clearing);

    const wet = this.wet(along, side, fromWall, form.paved, clearing);
    const shore = ease(Math.max(wet - fromWall + 0.7, -110), 0, wet);
    if (wet > DRY_M * 2 && offset > 0) height = lerp(height, this.waterLevel(along), wet > 0 ? 1 : shore);
    place.y = height;

    into.along = along;
    into.across = side * (wall + out);
    into.height = height - roadHeight;
    into.u = along + offset * 0.35;
    into.v = height + Math.min(offset, SQUARE_M) * 0.3;
    into.tint.lerpVectors(form.turf, form.dryTurf, ease(0.2, 0.8, 0.6 * noise(x, z, 230) + 0.4 * noise(x, z, 47)));
    if (this.region.sea) into.tint.lerp(BEACH, ease(-14, -5, wet) * ease(0, 3, offset));
    const snow = form.snow && form.snow * (0.8 + Math.max(0, into.height) / 420 + 0.5 * (noise(x, z, 60) - 0.5));
    extra.set(
      bluff * ease(9, 4, offset),
      Math.max(wet, DRY_M),
      form.fields * ease(4, 30, fromWall) - crag * ease(14, 6, offset),
      Math.max(0, snow) + ploughed,
    );
  }

  /** Metres past the shore of the sea or a lake; negative on land. */
  private wet(along: number, side: Side, fromWall: number, paved: number, clearing: number): number {
    if (this.region.sea && side > 0) return fromWall - lerp(14 + 50 * bays(along, fromWall), 7, paved) - 46 * clearing;
    let wet = Number.NEGATIVE_INFINITY;
    for (const mark of this.course.landmarks) {
      if (mark.kind !== 'lake' || mark.side !== side) continue;
      const fromMiddle = Math.hypot(
        (along - mark.along - LAKE.lengthM / 2) / LAKE.lengthM,
        (fromWall - LAKE.middleM) / LAKE.widthM,
      );
      wet = Math.max(wet, (1 - fromMiddle) * LAKE.widthM - 12 * bays(along, fromWall));
    }
    return wet;
  }

  /** Also sets `nearestM`. Far land follows whichever part of the road is closest, not the row that it hangs from. */
  private heightOfNearestRoad(along: number, place: Vector3): number {
    const { x, z } = this.track;
    const middle = Math.round(along / (STEP_M * SAMPLE_STEPS));
    const last = Math.floor((x.length - 1) / SAMPLE_STEPS);
    let nearest = middle < 0 || middle > last ? 0 : Number.POSITIVE_INFINITY;
    let sum = elevationAt(this.course, along) * 1e-18;
    let whole = 1e-18;
    for (
      let sample = Math.max(0, middle - SAMPLES_SEARCHED);
      sample <= Math.min(last, middle + SAMPLES_SEARCHED);
      sample++
    ) {
      const step = sample * SAMPLE_STEPS;
      const square = (x[step] - place.x) ** 2 + (z[step] - place.z) ** 2;
      sum += this.course.elevation[step] / (square * square);
      whole += 1 / (square * square);
      nearest = Math.min(nearest, square);
    }
    this.nearestM = nearest === 0 ? Number.POSITIVE_INFINITY : Math.sqrt(nearest);
    return sum / whole;
  }
}
