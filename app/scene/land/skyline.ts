// Three ranges of mountains, hills or mesas, which ring the camera at a distance that never closes (V1, V12).

import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { lerp } from '../../../sim/maths.ts';
import { rgb } from '../light.ts';
import { ease, noise, relief } from './chance.ts';
import { slotOf } from './chunks.ts';
import type { Region } from './countries.ts';

const COLUMNS = 640;
/** From the farthest, which is drawn first: its share of the full height, and how much haze lies over it. */
const RANGES = [
  { height: 1, haze: 0.4, size: 0.95 },
  { height: 0.6, haze: 0.42, size: 0.8 },
  { height: 0.3, haze: 0.38, size: 0.6 },
];
/** Up a range from foot to crest. For a mesa, the first three are its scree and the rest its cliff. */
const ROWS = [0, 0.22, 0.45, 0.66, 0.85, 1];
const COLUMN_VERTICES = RANGES.length * ROWS.length;
const COLUMN_CORNERS = RANGES.length * (ROWS.length - 1) * 6;
const COLUMN_RADIANS = (2 * Math.PI) / COLUMNS;

function heightAt({ skyline, sea }: Region, bearing: number, range: number, row: number): number {
  const { height, size } = RANGES[range];
  const up = ROWS[row];
  const [x, z] = [Math.sin(bearing) + range * 7, Math.cos(bearing)];
  const reach = 1 + (up - 1) * 0.3;
  // Rounded hills have half as many tops as ridges do.
  const span = size * lerp(0.4, 1, skyline.sharp);
  const peaks = relief(x * reach - range * 7 * (reach - 1), z * reach, span, skyline.sharp, 6) * 1.15 + 0.14;
  const table = noise(x, z, 0.36) * 0.78 + noise(x, z, 0.11) * 0.22;
  const cliffs = ease(0.52, 0.54, table) * (0.5 + 0.2 * ease(0.48, 0.52, noise(x, z, 0.3)));
  const mesa = 0.06 * up + Math.min(up, 0.45) * ease(0.2, 0.54, table) * 0.9 + Math.max(0, up - 0.45) * cliffs;
  const ashore = sea ? ease(0.1 - range * 0.16, -0.5 - range * 0.16, Math.sin(bearing)) : 1;
  return Math.tan((skyline.degrees * Math.PI) / 180) * height * ashore * lerp(peaks * up, mesa, skyline.terraced);
}

export class Skyline {
  readonly geometry = new BufferGeometry();
  private readonly places = new BufferAttribute(new Float32Array(COLUMNS * COLUMN_VERTICES * 3), 3);
  private readonly normals = this.places.clone();
  private readonly tints = this.places.clone();
  /** Haze, and depth of snow. */
  private readonly weather = new BufferAttribute(new Float32Array(COLUMNS * COLUMN_VERTICES * 2), 2);

  constructor() {
    // Twice round, so that whatever part is in view is one run of the index.
    const corners = new Uint16Array(2 * COLUMNS * COLUMN_CORNERS);
    for (let column = 0, at = 0; column < 2 * COLUMNS; column++) {
      for (let vertex = 0; vertex < COLUMN_VERTICES; vertex++) {
        if (vertex % ROWS.length === ROWS.length - 1) continue;
        const [a, b] = [column, column + 1].map((side) => (side % COLUMNS) * COLUMN_VERTICES + vertex);
        corners.set([a, b, b + 1, a, b + 1, a + 1], at);
        at += 6;
      }
    }
    this.geometry.setIndex(new BufferAttribute(corners, 1));
    this.geometry
      .setAttribute('position', this.places)
      .setAttribute('normal', this.normals)
      .setAttribute('tint', this.tints)
      .setAttribute('uv', this.weather);
  }

  raise(region: Region): void {
    const { skyline } = region;
    const heights = Float32Array.from({ length: COLUMNS * COLUMN_VERTICES }, (_, at) =>
      heightAt(
        region,
        Math.floor(at / COLUMN_VERTICES) * COLUMN_RADIANS,
        Math.floor((at % COLUMN_VERTICES) / ROWS.length),
        at % ROWS.length,
      ),
    );
    const highest = Math.tan((skyline.degrees * Math.PI) / 180);
    const [foot, crest, scratch] = [rgb(skyline.foot), rgb(skyline.crest), new Vector3()];
    for (const [at, height] of heights.entries()) {
      const bearing = Math.floor(at / COLUMN_VERTICES) * COLUMN_RADIANS;
      const range = RANGES[Math.floor((at % COLUMN_VERTICES) / ROWS.length)];
      const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
      const rise =
        (heights[slotOf(at + 2 * COLUMN_VERTICES, heights.length)] -
          heights[slotOf(at - 2 * COLUMN_VERTICES, heights.length)]) /
        (4 * COLUMN_RADIANS);
      const tilt = rise * (2.8 / Math.sqrt(range.height));
      // With no snow or crag to tell them apart, rounded ranges need more air between them.
      const soft = (1 - Math.max(skyline.sharp, skyline.terraced)) * (range.height - 0.6) * 0.4;
      this.places.setXYZ(at, sin, height, -cos);
      scratch
        .set(-sin * 0.6 - cos * tilt, 0.7, cos * 0.6 - sin * tilt)
        .normalize()
        .toArray(this.normals.array, at * 3);
      scratch.lerpVectors(foot, crest, ease(0.08, 0.5, height / highest)).toArray(this.tints.array, at * 3);
      this.weather.setXY(
        at,
        range.haze + soft + 0.2 * ease(0.45, 0, height / (highest * range.height)),
        (skyline.snow * height) / highest,
      );
    }
    for (const attribute of [this.places, this.normals, this.tints, this.weather]) attribute.needsUpdate = true;
  }

  /** Draws only what lies within `halfAngle` of a bearing. */
  face(bearing: number, halfAngle: number): void {
    const first = slotOf(Math.floor((bearing - halfAngle) / COLUMN_RADIANS), COLUMNS);
    this.geometry.setDrawRange(
      first * COLUMN_CORNERS,
      Math.min(COLUMNS, Math.ceil((2 * halfAngle) / COLUMN_RADIANS) + 1) * COLUMN_CORNERS,
    );
  }
}
