// Draws every rider and bike, with their shadows and lamps. The nearest get the most triangles.

import { Frustum, Group, Matrix4, type PerspectiveCamera, PlaneGeometry, Sphere, type Texture, Vector3 } from 'three';
import type { BikeShape, Cast } from '../../../sim/cast.ts';
import { TICK_S } from '../../../sim/clock.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import type { Frame, Place, RiderView } from '../../../sim/frame.ts';
import { clamp, sideOf } from '../../../sim/maths.ts';
import { gradeAt } from '../../../sim/road/course.ts';
import type { Detail } from '../detail.ts';
import { letteredTexture } from '../lettering.ts';
import { Batch, type Vantage } from '../props/batch.ts';
import { SEE_THROUGH } from '../props/shaders.ts';
import { sunAt } from '../props/stains.ts';
import { type Shot, stepBetween } from '../shot.ts';
import type { Track } from '../track.ts';
import { FAR, MIDDLE, NEAR } from './coachwork.ts';
import { paintDecals } from './decals.ts';
import { Figure } from './figure.ts';
import { lightLamps, MOST_GLOWS_EACH } from './lamps.ts';
import { modelOf } from './models.ts';
import { turnOf } from './pose.ts';
import { GLOW, RIDER, SHADOW } from './shaders.ts';
import { Bone } from './skeleton.ts';
import { materialOf, Troop, type Uniforms } from './troop.ts';
import { Wardrobe } from './wardrobe.ts';

/** How many riders may have the near and the middle model, and how far off, through an ordinary lens. */
const ALLOWED: Record<Detail, { near: number; nearM: number; middle: number; middleM: number }> = {
  low: { near: 1, nearM: 12, middle: 5, middleM: 35 },
  medium: { near: 2, nearM: 14, middle: 6, middleM: 50 },
  high: { near: 8, nearM: 26, middle: 24, middleM: 110 },
};
const SEEN_M = 900;
/** Every rider is placed in every frame, but limbs wait as long as it takes them to move about a pixel on a phone. */
const POSING = { alwaysM: 12, gapSPerM: 0.001, longestGapS: 0.2 };
/** Holds a rider with a weapon out, and their shadow. */
const BOUNDS_M = 3;
/** A ghost fades out before it can fill the picture. */
const GHOST_FADE_M = { from: 2.5, to: 7.5 };
const SHADOW_COLOUR = 0x000c20;
const ORDER = { shadows: -1, ghost: 90, glows: 101 };
const CARD = new PlaneGeometry(2, 2);

const frustum = new Frustum();
const lens = new Matrix4();
const bounds = new Sphere(new Vector3(), BOUNDS_M);
const bodyRoad = new Bone();
const bikeRoad = new Bone();

/** Everything that is made afresh for a race. The ghost has the row after the last rider's. */
interface Field {
  vantage: Vantage;
  wardrobe: Wardrobe;
  figures: Figure[];
  /** For each rider, a troop at each level of detail. */
  troopsOf: Troop[][];
  /** The first lays down depth, so that the second shows only the ghost's nearest surface. */
  ghosts: Troop[];
  shadows: Batch;
  glows: Batch;
  draws: (Troop | Batch)[];
  distances: Float32Array;
  /** Race time since each was last posed. Out of sight it is Infinity, which makes the next pose a cut. */
  unposedS: Float32Array;
}

export class Actors {
  /** It sits at the camera, so that what is in it needs only small numbers. */
  readonly group = new Group();
  private readonly uniforms: Uniforms = { uRiders: { value: null }, uDecals: { value: null } };
  private readonly solid = materialOf(RIDER, this.uniforms);
  private readonly ghostly = [{ colorWrite: false }, {}].map((look) =>
    materialOf(RIDER, this.uniforms, { ...look, transparent: true }, 1),
  );
  private readonly shadow = materialOf(SHADOW, this.uniforms, SEE_THROUGH);
  private readonly glow = materialOf(GLOW, this.uniforms, SEE_THROUGH);
  private allowed = ALLOWED.medium;
  private field: Field | null = null;
  private tick = Number.NaN;

  /** Until a race is loaded, stand-ins hold the materials, so that their shaders can be compiled. */
  constructor() {
    const riders = [this.solid, ...this.ghostly].map((material) => new Troop(modelOf('kestrel', FAR), material, 1));
    const cards = [this.shadow, this.glow].map((material) => new Batch(CARD, material, 1));
    this.group.add(...[...riders, ...cards].map(({ mesh }) => mesh));
  }

  setDetail(detail: Detail): void {
    this.allowed = ALLOWED[detail];
  }

  /** Needed once, before anything is drawn. */
  async paint(): Promise<Texture> {
    this.uniforms.uDecals.value = await letteredTexture(paintDecals);
    return this.uniforms.uDecals.value;
  }

  load({ entrants }: Cast, track: Track): void {
    for (const { mesh } of this.field?.draws ?? []) mesh.geometry.dispose();
    this.field?.wardrobe.texture.dispose();
    const rows = [...entrants, entrants[0]];
    const troop = (shape: BikeShape, level: number): Troop => new Troop(modelOf(shape, level), this.solid, rows.length);
    const far = troop('kestrel', FAR);
    const shapes = [...new Set(entrants.map(({ bike }) => bike.shape))];
    const troops = shapes.map((shape) => [troop(shape, NEAR), troop(shape, MIDDLE), far]);
    const ghosts = this.ghostly.map(
      (material, pass) => new Troop(modelOf(shapes[0], NEAR), material, 1, ORDER.ghost + pass),
    );
    const shadows = new Batch(CARD, this.shadow, rows.length * 2, ORDER.shadows);
    const glows = new Batch(CARD, this.glow, rows.length * MOST_GLOWS_EACH, ORDER.glows);
    this.field = {
      vantage: { track, eye: this.group.position, along: 0 },
      wardrobe: new Wardrobe(rows),
      figures: rows.map(({ bike }) => new Figure(bike)),
      troopsOf: entrants.map(({ bike }) => troops[shapes.indexOf(bike.shape)]),
      ghosts,
      shadows,
      glows,
      draws: [...new Set(troops.flat()), ...ghosts, shadows, glows],
      distances: new Float32Array(entrants.length),
      unposedS: new Float32Array(rows.length),
    };
    this.uniforms.uRiders.value = this.field.wardrobe.texture;
    this.group.clear().add(...this.field.draws.map(({ mesh }) => mesh));
    this.tick = Number.NaN;
  }

  /** Everything moves by the race's own clock, so that it holds in a pause and slows with a replay. */
  update(frame: Frame, shot: Shot, events: readonly RaceEvent[], camera: PerspectiveCamera): void {
    const { field } = this;
    if (!field) return;
    const { riders } = frame;
    const { vantage, figures, distances, draws } = field;
    const stepS = stepBetween(this.tick, frame.tick);
    const clockS = frame.tick * TICK_S;
    this.tick = frame.tick;
    vantage.along = riders[shot.rider].body.along;
    vantage.eye.copy(camera.position);
    frustum.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    for (let index = 0; index < events.length; index++) {
      const { kind, actor, target } = events[index];
      if (kind === 'snatch') figures[actor].snatch(sideOf(riders[target].body.across - riders[actor].body.across));
    }
    const zoom = Math.max(1, camera.projectionMatrix.elements[5] / 2);
    for (let row = 0; row < riders.length; row++) {
      const { body, bike } = riders[row];
      const apart = body.condition === 'riding' ? Number.POSITIVE_INFINITY : distanceTo(vantage, body);
      distances[row] = Math.min(apart, distanceTo(vantage, bike)) / zoom;
    }
    if (distances[shot.rider] < SEEN_M) distances[shot.rider] = 0;
    for (let row = 0; row < riders.length; row++) {
      if (distances[row] >= SEEN_M) field.unposedS[row] = Number.POSITIVE_INFINITY;
      else this.drawRider(field, row, riders[row], clockS + row, stepS);
    }
    if (shot.ghost) drawGhost(field, shot.ghost, clockS, stepS);
    for (let index = 0; index < draws.length; index++) draws[index].show();
  }

  private drawRider(field: Field, row: number, view: RiderView, clockS: number, stepS: number): void {
    const { vantage, shadows, distances } = field;
    const { body, bike } = view;
    const { near, nearM, middle, middleM } = this.allowed;
    const distance = distances[row];
    let nearer = 0;
    for (let other = 0; other < distances.length; other++) {
      if (distances[other] < distance || (distances[other] === distance && other < row)) nearer++;
    }
    const level =
      nearer < near && distance < nearM ? NEAR : nearer < near + middle && distance < middleM ? MIDDLE : FAR;
    const apart = body.condition !== 'riding';
    const bikeSun = sunAt(vantage, bike.along, bike.across);
    const bodySun = apart ? sunAt(vantage, body.along, body.across) : bikeSun;
    dress(field, row, view, clockS, stepS, distance);
    field.wardrobe.light(row, bodySun, bikeSun, bike.brake, 1);
    field.troopsOf[row][level].add(row);
    shadows
      .add(vantage, bike.along, bike.across, 0)
      .paint(SHADOW_COLOUR, 0.8)
      .pose(row, 1, apart ? 0 : 1, bikeSun);
    if (apart) shadows.add(vantage, body.along, body.across, 0).paint(SHADOW_COLOUR, 0.8).pose(row, 0, 1, bodySun);
    lightLamps(field.glows, vantage, view, field.figures[row], clockS);
  }
}

/** From the camera, or Infinity if it is out of the picture. */
function distanceTo({ track, eye }: Vantage, { along, across, height }: Place): number {
  track.place(along, across, height, bounds.center);
  return frustum.intersectsSphere(bounds) ? bounds.center.distanceTo(eye) : Number.POSITIVE_INFINITY;
}

function roadUnder({ track, eye }: Vantage, { along, across }: Place, into: Bone): Bone {
  track.place(along, across, 0, into.shift).sub(eye);
  turnOf(-gradeAt(track.course, along), track.headingAt(along), 0, into.turn);
  return into;
}

function dress(field: Field, row: number, view: RiderView, clockS: number, stepS: number, distance: number): void {
  const { vantage, wardrobe, figures, unposedS } = field;
  const { body, bike } = view;
  const together = body.along === bike.along && body.across === bike.across;
  wardrobe.place(row, roadUnder(vantage, body, bodyRoad), together ? bodyRoad : roadUnder(vantage, bike, bikeRoad));
  unposedS[row] += stepS;
  if (distance > POSING.alwaysM && unposedS[row] < Math.min(distance * POSING.gapSPerM, POSING.longestGapS)) return;
  figures[row].move(view, clockS, unposedS[row]);
  unposedS[row] = 0;
  wardrobe.pose(row, figures[row].bones);
  wardrobe.arm(
    row,
    view.body.condition === 'riding' && view.status.outcome !== 'busted' && !view.body.cheering
      ? view.attack.weapon
      : 'none',
  );
}

function drawGhost(field: Field, ghost: RiderView, clockS: number, stepS: number): void {
  const row = field.distances.length;
  const distance = distanceTo(field.vantage, ghost.body);
  if (distance >= SEEN_M) {
    field.unposedS[row] = Number.POSITIVE_INFINITY;
    return;
  }
  dress(field, row, ghost, clockS, stepS, distance);
  field.wardrobe.light(
    row,
    1,
    1,
    false,
    clamp((distance - GHOST_FADE_M.from) / (GHOST_FADE_M.to - GHOST_FADE_M.from), 0, 1),
  );
  field.ghosts[0].add(row);
  field.ghosts[1].add(row);
}
