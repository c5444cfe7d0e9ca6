// Paints a leafy tree or a shrub. It is worked out in the round, as lobes that shade each other, and painted back to front.

import { Vector3 } from 'three';
import { lerp } from '../../../../sim/maths.ts';
import { ease } from '../chance.ts';
import type { Brush, Ramp } from './brush.ts';

export interface Crown {
  /** The crown's middle, how far its lobes lie from that, and the radius of a lobe and of a leaf, all in pixels. */
  y: number;
  rx: number;
  ry: number;
  lobes: number;
  lobe: number;
  leaf: number;
  /** Its bark, its radius, and the height at which it forks. */
  trunk?: readonly [Ramp, number, number];
  /** Less than 1 flattens the lobes into pads. */
  squash?: number;
  /** And the share of sprigs that bear it. */
  fruit?: readonly [Ramp, number];
}

interface Lobe {
  middle: Vector3;
  /** The way out of the crown. */
  outward: Vector3;
  radius: number;
}

const SUN = new Vector3(0.64, 0.66, 0.39);
const GOLDEN_ANGLE = 2.4;
/** A sprig's radius, in leaves. */
const SPRIG = 3.1;
const LEAVES_EACH = 7;
const BOUGHS = 5;
const gap = new Vector3();

/** Evenly over a ball, from `lowest` up to the top. */
function spiral(count: number, lowest: number, turned: number): Vector3[] {
  return Array.from({ length: count }, (_, index) => {
    const up = lerp(lowest, 1, (index + 0.5) / count);
    const [around, angle] = [Math.sqrt(1 - up * up), index * GOLDEN_ANGLE + turned];
    return new Vector3(Math.cos(angle) * around, up, Math.sin(angle) * around);
  });
}

/** The share of the sun that gets past the other lobes. */
function sunAt(place: Vector3, own: Lobe, lobes: readonly Lobe[]): number {
  let share = 1;
  for (const lobe of lobes) {
    const toward = gap.subVectors(lobe.middle, place).dot(SUN);
    if (lobe === own || toward < lobe.radius * 0.3) continue;
    share *= lerp(0.25, 1, ease(0.5, 1, Math.sqrt(gap.lengthSq() - toward * toward) / lobe.radius));
  }
  return share;
}

function paintLobe(brush: Brush, ramp: Ramp, { leaf, fruit, squash = 0.8 }: Crown, lobe: Lobe, all: Lobe[]): void {
  const { dice } = brush;
  const { middle, outward, radius } = lobe;
  const sprig = leaf * SPRIG;
  const core = radius * squash * 0.72;
  const reach = radius * 0.72 - core;
  brush.ink(ramp, 0.2 + 0.14 * outward.dot(SUN)).stroke(middle.x - reach, middle.y, middle.x + reach, middle.y, core);
  const normals = spiral(Math.ceil(3.6 * squash * (radius / sprig) ** 2), -0.85, dice.roll(0, 6));
  for (const normal of normals.filter(({ z }) => z > -0.3).sort((a, b) => a.z - b.z)) {
    const place = normal.clone().multiplyScalar(radius * dice.roll(0.72, 1.08));
    place.setY(place.y * squash).add(middle);
    const facing = normal.dot(SUN) * 0.66 + outward.dot(SUN) * 0.42 + dice.roll(-0.1, 0.1);
    const sky = 0.22 + 0.13 * normal.y + 0.07 * outward.y;
    const light = sky + 0.56 * ease(0.02, 0.72, facing) * sunAt(place, lobe, all);
    for (let left = LEAVES_EACH; left > 0; left--) {
      const [aside, up] = [dice.roll(-1, 1), dice.roll(-0.7, 0.7)];
      const [x, y] = [place.x + aside * sprig, place.y + up * sprig];
      brush
        .ink(ramp, light + up * 0.08 + dice.roll(-0.04, 0.04))
        .stroke(x, y, x + (aside + normal.x) * leaf, y + (up + normal.y - 0.7) * leaf, leaf, leaf * 0.45);
    }
    if (!fruit || dice.roll() > fruit[1]) continue;
    brush.ink(fruit[0], light).dab(place.x, place.y, leaf * 1.7);
    brush.ink(fruit[0], light + 0.3).dab(place.x + leaf * 0.4, place.y + leaf * 0.4, leaf * 1.1);
  }
}

/** A crooked trunk. Boughs leave it to each side in turn, each higher than the last, and then turn up. */
function paintWood(brush: Brush, [bark, radius, forkY]: NonNullable<Crown['trunk']>, { y, rx, ry }: Crown): void {
  const { dice, middle } = brush;
  const top = y + ry * 0.6;
  const trunkAt = (height: number): number => middle + radius * Math.sin((height / top) * 7) * (height / top + 0.2);
  const girthAt = (height: number): number => radius * (1 - (0.8 * height) / top + 0.5 * Math.exp(-height / radius));
  for (let bough = 0; bough < BOUGHS; bough++) {
    const from = lerp(forkY * 0.8, y, bough / BOUGHS);
    const reach = (bough % 2 ? 1 : -1) * rx * (0.9 - bough * 0.1);
    const rise = ry * dice.roll(0.55, 0.8);
    brush.limb(bark, (share) => [
      trunkAt(from) + reach * (share + 0.2 * Math.sin(share * 3)),
      from + rise * (share + 0.07 * Math.sin(share * 9)),
      girthAt(from) * (0.7 - 0.5 * share),
      0.45,
    ]);
  }
  brush.limb(bark, (share) => {
    const height = top * share ** 1.5;
    return [trunkAt(height), height, girthAt(height), lerp(1, 0.4, ease(forkY * 0.5, forkY, height))];
  });
}

export function crown(brush: Brush, ramp: Ramp, plan: Crown): void {
  const { dice } = brush;
  const lobes = spiral(plan.lobes, -0.75, dice.roll(0, 6))
    .map((outward): Lobe => {
      const { x, y, z } = outward.clone().multiplyScalar(dice.roll(0.74, 1.04));
      const middle = new Vector3(brush.middle + x * plan.rx, plan.y + y * plan.ry, z * plan.rx);
      return { middle, outward, radius: plan.lobe * dice.roll(0.72, 1.12) };
    })
    .sort((a, b) => a.middle.z - b.middle.z);
  for (const [index, lobe] of lobes.entries()) {
    if (plan.trunk && index === Math.floor(lobes.length * 0.3)) paintWood(brush, plan.trunk, plan);
    paintLobe(brush, ramp, plan, lobe, lobes);
  }
}
