// Builds any chunk of a road's land. It knows nothing of WebGL, so the worker and the tests run it alike.

import type { Course } from '../../../sim/road/course.ts';
import { lightRoad } from '../light.ts';
import { Track } from '../track.ts';
import { buildGantries, buildObstacles, buildRoadblock, plantObstacleTrees } from './build/furniture.ts';
import { buildHomesteads } from './build/houses.ts';
import { buildLandmarks } from './build/landmarks.ts';
import { plantScrub, plantTufts, plantWoods } from './build/planting.ts';
import { buildShops } from './build/shops.ts';
import type { Site } from './build/site.ts';
import { buildWalls } from './build/walls.ts';
import { CHUNK_M } from './chunks.ts';
import { Ground } from './ground.ts';
import { Layer, type Piece } from './layer.ts';
import { Lie } from './lie.ts';
import { Mason } from './mason.ts';
import { firstVertex, LAYER_NAMES, type LayerName, PLANS, type Range } from './plans.ts';
import { layMarks, layRoad } from './roadway.ts';
import { ShadeBaker } from './shade.ts';

/** One range of one chunk. */
export interface Lot {
  range: Range;
  chunk: number;
}

export interface Parcel extends Lot {
  pieces: Partial<Record<LayerName, Piece>>;
  /** Of a near lot: the tile of shadows that the whole chunk casts. */
  shade?: Uint8ClampedArray;
}

type Layers = Record<LayerName, Layer>;

export class Builder {
  readonly layers = Object.fromEntries(LAYER_NAMES.map((name) => [name, new Layer(PLANS[name])])) as Layers;
  private readonly lie: Lie;
  private readonly ground = new Ground();
  private readonly baker: ShadeBaker;
  /** The chunk that the ground and the far layers hold. */
  private chunk = Number.NaN;

  /** `plants` is the plant atlas, whose alpha gives each tree's shadow. */
  constructor(course: Course, plants: Uint8ClampedArray) {
    lightRoad(course.road);
    this.lie = new Lie(new Track(course));
    this.baker = new ShadeBaker(this.lie.track, plants);
  }

  build({ range, chunk }: Lot): Parcel {
    if (chunk !== this.chunk) this.buildFar(chunk);
    if (range === 'near') this.buildNear();
    const pieces = layersIn(range).map((name) => [name, this.layers[name].piece(firstVertex(name, chunk))]);
    return { range, chunk, pieces: Object.fromEntries(pieces), shade: range === 'near' ? this.shade() : undefined };
  }

  private open(range: Range, solids: Layer, rocks: Layer, plants: Layer): Site {
    const { chunk, lie, ground } = this;
    for (const name of layersIn(range)) this.layers[name].clear();
    return { chunk, from: chunk * CHUNK_M, lie, ground, mason: new Mason(solids, lie.track), rocks, plants };
  }

  private buildFar(chunk: number): void {
    const { road, ground, buildings, trees } = this.layers;
    this.chunk = chunk;
    const site = this.open('far', buildings, ground, trees);
    site.ground.survey(this.lie, chunk);
    site.ground.lay(ground);
    layRoad(road, this.lie, site.ground);
    plantObstacleTrees(site);
    buildGantries(site);
    buildRoadblock(site);
    buildLandmarks(site);
    buildHomesteads(site);
    buildShops(site, false);
    plantWoods(site);
  }

  private buildNear(): void {
    const { fittings, boulders, scrub, tufts, marks } = this.layers;
    const site = this.open('near', fittings, boulders, scrub);
    layMarks(marks, this.lie, site.from);
    buildObstacles(site);
    buildWalls(site);
    buildShops(site, true);
    plantScrub(site);
    plantTufts(site, tufts);
  }

  private shade(): Uint8ClampedArray {
    const { ground, buildings, fittings, boulders, trees, scrub } = this.layers;
    return this.baker.bake(this.chunk, [ground, buildings, fittings, boulders], [trees, scrub]);
  }
}

function layersIn(range: Range): LayerName[] {
  return LAYER_NAMES.filter((name) => PLANS[name].range === range);
}
