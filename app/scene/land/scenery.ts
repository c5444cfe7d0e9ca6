// Streams a road's geometry into its layers. It knows nothing of WebGL, so tests run it as the game does.

import type { Detail } from '../detail.ts';
import { buildGantries, buildObstacles, buildRoadblock, plantObstacleTrees } from './build/furniture.ts';
import { buildHomesteads } from './build/houses.ts';
import { buildLandmarks } from './build/landmarks.ts';
import { plantScrub, plantTufts, plantWoods } from './build/planting.ts';
import { buildShops } from './build/shops.ts';
import type { Site } from './build/site.ts';
import { buildWalls } from './build/walls.ts';
import { Ground } from './ground.ts';
import { COARSE, FINE, Layer, type Tier } from './layer.ts';
import type { Lie } from './lie.ts';
import { Mason } from './mason.ts';
import { layMarks, layRoad } from './roadway.ts';
import { ShadeBaker } from './shade.ts';
import { CHUNK_M, type Job, type Reach, Stream, slotsFor } from './stream.ts';

const FAR: Reach = { behind: 7, ahead: 23 };
const NEAR: Reach = { behind: 2, ahead: 6 };
/** As much as a hurried frame waits for. */
const HURRIED = { far: { behind: 1, ahead: 5 }, near: { behind: 0, ahead: 1 } };

interface Plan {
  stream: Reach;
  /** How much of the stream is drawn. Whatever is at the end of it has faded out. */
  drawn: Reach;
  vertices: number;
  /** The chunks ahead that are drawn FINE, at low, medium and high detail. */
  fine: Record<Detail, number>;
}

const LAND_FINE = { low: 4, medium: 6, high: 14 };
const ALL_BUT_LOW = { low: -9, medium: 99, high: 99 };

export const PLANS = {
  road: { stream: FAR, drawn: FAR, vertices: 280, fine: LAND_FINE },
  buildings: { stream: FAR, drawn: { behind: 3, ahead: 18 }, vertices: 2800, fine: ALL_BUT_LOW },
  fittings: { stream: NEAR, drawn: NEAR, vertices: 4200, fine: { low: -9, medium: 2, high: 2 } },
  boulders: { stream: NEAR, drawn: NEAR, vertices: 700, fine: ALL_BUT_LOW },
  ground: { stream: FAR, drawn: FAR, vertices: 1400, fine: LAND_FINE },
  tufts: { stream: NEAR, drawn: { behind: 1, ahead: 2 }, vertices: 2640, fine: ALL_BUT_LOW },
  scrub: { stream: NEAR, drawn: NEAR, vertices: 2800, fine: ALL_BUT_LOW },
  trees: { stream: FAR, drawn: { behind: 4, ahead: 18 }, vertices: 1600, fine: ALL_BUT_LOW },
  marks: { stream: NEAR, drawn: NEAR, vertices: 500, fine: ALL_BUT_LOW },
} satisfies Record<string, Plan>;

export type LayerName = keyof typeof PLANS;
export type Layers = Record<LayerName, Layer>;
export const LAYER_NAMES = Object.keys(PLANS) as LayerName[];

export function createLayers(): Layers {
  return Object.fromEntries(
    LAYER_NAMES.map((name) => [name, new Layer(slotsFor(PLANS[name].stream), PLANS[name].vertices)]),
  ) as Layers;
}

export class Scenery {
  /** Counts up whenever the shade map has changed. */
  shadeVersion = 0;
  private readonly far = new Stream(FAR, (chunk) => this.fill(FAR, chunk, this.buildFar(chunk)));
  private readonly near = new Stream(NEAR, (chunk) => this.buildAndShade(chunk));
  private readonly farGround = new Ground();
  private readonly nearGround = new Ground();
  private readonly baker: ShadeBaker;
  private here = Number.NaN;
  private hurried = false;
  private detail: Detail | null = null;

  constructor(
    readonly lie: Lie,
    private readonly layers: Layers,
    plants: Uint8Array,
  ) {
    this.baker = new ShadeBaker(lie.track, plants);
  }

  /** Makes ready all that can be seen from `along`, or if `hurried` only what is close. */
  moveTo(along: number, detail: Detail, hurried = false): void {
    const here = Math.floor(along / CHUNK_M);
    if (here === this.here && detail === this.detail && hurried === this.hurried) return;
    this.hurried = hurried;
    this.here = here;
    this.detail = detail;
    this.far.cover(here, hurried ? HURRIED.far : FAR);
    this.near.cover(here, hurried ? HURRIED.near : NEAR);
    for (const name of LAYER_NAMES) {
      const { stream, drawn, fine } = PLANS[name];
      // Nearest first, so that the depth test spares the pixels behind.
      const chunks = Array.from(
        { length: drawn.ahead + 1 + drawn.behind },
        (_, index) => here + (index > drawn.ahead ? drawn.ahead - index : index),
      ).filter((chunk) => (stream === FAR ? this.far : this.near).has(chunk));
      const tierOf = (chunk: number): Tier =>
        Math.abs(chunk - here) <= fine[detail] && (chunk >= here - 2 || fine === ALL_BUT_LOW) ? FINE : COARSE;
      this.layers[name].show(chunks, tierOf);
    }
  }

  /** Does a small slice of the road ahead. False when there is nothing to do. */
  workAhead(): boolean {
    return !this.hurried && (this.near.workAhead(this.here) || this.far.workAhead(this.here));
  }

  private *fill(stream: Reach, chunk: number, job: Job): Job {
    const layers = LAYER_NAMES.filter((name) => PLANS[name].stream === stream).map((name) => this.layers[name]);
    for (const layer of layers) layer.open(chunk);
    yield* job;
    for (const layer of layers) layer.close();
  }

  private site(chunk: number, ground: Ground, solids: Layer, rocks: Layer, plants: Layer): Site {
    return {
      chunk,
      from: chunk * CHUNK_M,
      lie: this.lie,
      ground,
      mason: new Mason(solids, this.lie.track),
      rocks,
      plants,
    };
  }

  private *buildFar(chunk: number): Job {
    const { road, ground, buildings, trees } = this.layers;
    const site = this.site(chunk, this.farGround, buildings, ground, trees);
    yield* site.ground.survey(this.lie, chunk);
    site.ground.lay(ground);
    yield;
    layRoad(road, this.lie, site.ground);
    yield;
    plantObstacleTrees(site);
    buildGantries(site);
    buildRoadblock(site);
    buildLandmarks(site);
    yield;
    buildHomesteads(site);
    yield* buildShops(site, false);
    yield* plantWoods(site);
  }

  private *buildNear(chunk: number): Job {
    const { fittings, boulders, scrub, tufts, marks } = this.layers;
    const site = this.site(chunk, this.nearGround, fittings, boulders, scrub);
    yield* site.ground.survey(this.lie, chunk);
    layMarks(marks, this.lie, site.from);
    buildObstacles(site);
    yield;
    yield* buildWalls(site);
    yield* buildShops(site, true);
    yield* plantScrub(site);
    yield* plantTufts(site, tufts);
  }

  private *buildAndShade(chunk: number): Job {
    const { ground, buildings, fittings, boulders, trees, scrub } = this.layers;
    yield* this.fill(NEAR, chunk, this.buildNear(chunk));
    this.baker.open(chunk);
    for (const layer of [ground, buildings, fittings, boulders]) yield* this.baker.castSolids(layer);
    for (const layer of [trees, scrub]) yield* this.baker.castPlants(layer);
    this.baker.close();
    this.shadeVersion++;
  }
}
