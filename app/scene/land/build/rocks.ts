// Boulders, sea stacks, buttes and the arch: lumps drawn with the land's own rock.

import { Vector3 } from 'three';
import { noise } from '../chance.ts';
import { ALWAYS, type Layer, Vertex } from '../layer.ts';
import { DRY_M } from '../lie.ts';
import type { Ring } from '../mason.ts';
import type { Site } from './site.ts';

/** Outlines of unit radius and height, starting below the ground. */
export const BOULDER: readonly Ring[] = [
  [0.9, -0.5],
  [1, 0.3],
  [0.68, 0.85],
  [0, 1],
];
export const STACK: readonly Ring[] = [
  [1.6, -0.3],
  [1.2, 0.06],
  [0.85, 0.2],
  [0.9, 0.5],
  [0.62, 0.56],
  [0.55, 0.85],
  [0.25, 1],
  [0, 1],
];
export const BUTTE: readonly Ring[] = [
  [2.6, -0.3],
  [1.7, 0.1],
  [1.02, 0.38],
  [0.96, 0.44],
  [0.95, 0.74],
  [0.88, 0.77],
  [0.87, 0.97],
  [0.76, 1],
  [0, 1.02],
];

/** A larger rock shares the strata of the land around it. A smaller one is all of one pale bed, at this height. */
const BEDDED_GIRTH_M = 24;
const LOOSE_BED_M = 30;

const vertex = new Vertex();
const around = new Vector3();

/** Joins loops of points into a tube, which goes anticlockwise as seen from its last loop. */
function skin(layer: Layer, loops: Vector3[][], foot: Vertex, heading: number, girthM: number): void {
  const sides = loops[0].length;
  let below: number[] = [];
  for (const [ring, loop] of loops.entries()) {
    const line: number[] = [];
    for (let face = 0; face <= sides; face++) {
      const point = loop[face % sides];
      around.subVectors(loop[(face + 1) % sides], loop[(face + sides - 1) % sides]);
      vertex.normal.subVectors((loops[ring + 1] ?? loop)[face % sides], (loops[ring - 1] ?? loop)[face % sides]);
      if (around.lengthSq() < 1e-9) vertex.normal.set(0, 1, 0);
      else vertex.normal.crossVectors(around, vertex.normal).normalize();
      vertex.place.addVectors(foot.place, point);
      vertex.along = foot.along + point.x * Math.sin(heading) - point.z * Math.cos(heading);
      vertex.across = foot.across + point.x * Math.cos(heading) + point.z * Math.sin(heading);
      vertex.height = point.y;
      vertex.u = foot.along + (girthM * face) / sides;
      vertex.v = girthM < BEDDED_GIRTH_M ? LOOSE_BED_M + point.y : vertex.place.y;
      vertex.tint.copy(foot.tint);
      vertex.extra.set(1, DRY_M, 0, foot.extra.w);
      line.push(layer.add(vertex));
    }
    if (ring > 0) layer.zip(line, below, ALWAYS);
    below = line;
  }
}

export function raiseRock(
  site: Site,
  foot: Vertex,
  outline: readonly Ring[],
  radiusM: number,
  heightM: number,
  sides: number,
): void {
  const key = foot.along * 7 + foot.across;
  const loops = outline.map(([radius, y], ring) =>
    Array.from({ length: sides }, (_, face) => {
      const angle = key - (face * 2 * Math.PI) / sides;
      const lobes = noise(key + Math.cos(angle), Math.sin(angle) + y * 0.4, 1.3);
      const reach = radiusM * radius * (0.55 + 0.46 * lobes + 0.32 * noise(key + face * 5, ring * 0.22, 1));
      return new Vector3(
        reach * Math.cos(angle),
        heightM * y * (1 + 0.22 * (lobes - 0.5) * Math.min(1, radius)),
        reach * Math.sin(angle),
      );
    }),
  );
  skin(site.rocks, loops, foot, site.lie.track.headingAt(foot.along), 2 * Math.PI * radiusM);
}

const ARCH = { halfSpanM: 25, heightM: 27, loops: 22, sides: 9 } as const;

/** Spans the road from behind one wall to behind the other. */
export function raiseArch(site: Site, foot: Vertex): void {
  const heading = site.lie.track.headingAt(foot.along);
  const loops = Array.from({ length: ARCH.loops + 1 }, (_, ring) => {
    const sweep = (ring / ARCH.loops) * (Math.PI + 0.3) - 0.15;
    const thickM = 3 + 5.5 * Math.cos(sweep) ** 2 + 0.8 * Math.cos(sweep);
    return Array.from({ length: ARCH.sides }, (_, face) => {
      const angle = (-face * 2 * Math.PI) / ARCH.sides;
      const reach = thickM * (0.75 + 0.5 * noise(ring * 0.45, face, 1.4));
      const across = (ARCH.halfSpanM + reach * Math.cos(angle)) * Math.cos(sweep);
      const back = reach * 1.4 * Math.sin(angle);
      const y = (ARCH.heightM + reach * Math.cos(angle)) * Math.sin(sweep);
      return new Vector3(
        across * Math.cos(heading) - back * Math.sin(heading),
        y,
        across * Math.sin(heading) + back * Math.cos(heading),
      );
    });
  });
  skin(site.rocks, loops, foot, heading, 40);
}
