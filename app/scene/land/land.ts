// Everything that stands still: road, ground, scenery and sky, in eight draw calls.

import {
  type BufferGeometry,
  CustomBlending,
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  Matrix3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type PerspectiveCamera,
  RepeatWrapping,
  RGFormat,
  ShaderMaterial,
  type ShaderMaterialParameters,
  SrcAlphaFactor,
  type Texture,
  Vector2,
  Vector3,
  ZeroFactor,
} from 'three';
import type { Course } from '../../../sim/road/course.ts';
import type { Detail } from '../detail.ts';
import { createDraw } from '../draw.ts';
import { letteredTexture } from '../lettering.ts';
import { LIGHT, rgb } from '../light.ts';
import type { Track } from '../track.ts';
import { Lie } from './lie.ts';
import { paintBoards } from './paint/boards.ts';
import { textureOf } from './paint/textures.ts';
import type { DrawName } from './plans.ts';
import { type Readiness, Scenery } from './scenery.ts';
import { SHADE, SHADE_MAP } from './shade-map.ts';
import { GROUND, MARKS, ORIGIN_GRID_M, PLANTS, type Program, ROAD, SOLIDS } from './shaders.ts';
import { CLOUDS, createClouds, createDome, DOME, SKYLINE } from './sky.ts';
import { Skyline } from './skyline.ts';
import type { Order, Paintings, Works } from './works.ts';

/** Colour is blended, but the canvas itself stays opaque. */
const BLENDED: ShaderMaterialParameters = {
  blending: CustomBlending,
  blendSrc: SrcAlphaFactor,
  blendDst: OneMinusSrcAlphaFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
};
const TWO_SIDED: ShaderMaterialParameters = { ...BLENDED, side: DoubleSide };
const BACKDROP: ShaderMaterialParameters = { ...TWO_SIDED, depthTest: false, depthWrite: false };
const CUT_OUT: ShaderMaterialParameters = {
  ...BLENDED,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  alphaToCoverage: true,
};

/** In the order drawn. What fades in must follow the ground that it fades in against. */
const LOOKS: Record<DrawName, [Program, ShaderMaterialParameters]> = {
  road: [ROAD, BLENDED],
  ground: [GROUND, BLENDED],
  plants: [PLANTS, CUT_OUT],
  solids: [SOLIDS, TWO_SIDED],
  marks: [MARKS, { ...BLENDED, depthWrite: false }],
};

const ROAD_ANISOTROPY = 8;
/** The skyline is drawn this much wider than the lens, for a camera that looks up or down. */
const SKYLINE_MARGIN = 0.15;

function shadeTexture(): DataTexture {
  const texture = new DataTexture(SHADE, SHADE_MAP.width, SHADE_MAP.height, RGFormat);
  texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  return texture;
}

export class Land {
  readonly group = new Group();
  private readonly skyline = new Skyline();
  private readonly gaze = new Vector3();
  readonly uniforms = {
    ...LIGHT,
    uOrigin: { value: this.group.position },
    uEye: { value: new Vector3() },
    /** The camera's distance along, and the origin of distances along. */
    uAlong: { value: new Vector2() },
    uSeaLevel: { value: 0 },
    uSurf: { value: 0 },
    uBanding: { value: 0 },
    uCraggy: { value: 0 },
    /** A colour in each column. */
    uStrata: { value: new Matrix3() },
    uLowland: { value: new Vector3() },
    uShade: { value: shadeTexture() },
    uGrain: { value: null as Texture | null },
    uTarmac: { value: null as Texture | null },
    uRock: { value: null as Texture | null },
    uClouds: { value: null as Texture | null },
    uPlants: { value: null as Texture | null },
    uBoards: { value: null as Texture | null },
  };
  private readonly scenery = new Scenery(
    (lots) => this.order({ type: 'lots', lots }),
    () => (this.uniforms.uShade.value.needsUpdate = true),
  );
  private order!: (order: Order) => void;
  private paintings!: Promise<Paintings>;
  private failure: Error | null = null;
  private lie: Lie | null = null;
  private job = 0;
  private detail: Detail = 'medium';

  constructor(private readonly works: Works) {
    this.add(createDome(), DOME, BACKDROP, -3);
    this.add(createClouds(), CLOUDS, BACKDROP, -2);
    this.add(this.skyline.geometry, SKYLINE, BACKDROP, -1);
    for (const [order, name] of (Object.keys(LOOKS) as DrawName[]).entries()) {
      this.add(this.scenery.shelves[name].geometry, ...LOOKS[name], order + 1);
    }
    this.open();
  }

  /** Needed once. `sharp` asks for anisotropic filtering, which a GPU gives for next to nothing and software does not. */
  async paint(sharp: boolean): Promise<Texture[]> {
    const [{ plants, clouds, grain, tarmac, rock }, uBoards] = await Promise.all([
      this.paintings,
      letteredTexture(paintBoards),
    ]);
    const slanted = { uGrain: textureOf(grain), uTarmac: textureOf(tarmac), uRock: textureOf(rock), uBoards };
    const textures = { ...slanted, uPlants: textureOf(plants), uClouds: textureOf(clouds) };
    for (const texture of Object.values(slanted)) texture.anisotropy = sharp ? ROAD_ANISOTROPY : 1;
    for (const name of Object.keys(textures) as (keyof typeof textures)[]) this.uniforms[name].value = textures[name];
    return Object.values(textures);
  }

  /** Sets the works going on the start of the road, and opens new ones if the last have failed. */
  load(track: Track): void {
    if (this.failure) this.open();
    if (this.lie && sameRoad(this.lie.course, track.course)) return;
    const { uniforms } = this;
    this.lie = new Lie(track);
    this.order({ type: 'road', job: ++this.job, course: track.course });
    this.scenery.forget();
    this.approach(-1);
    const { region } = this.lie;
    this.skyline.raise(region);
    uniforms.uStrata.value.fromArray(region.rock.flatMap((colour) => rgb(colour).toArray()));
    rgb(region.skyline.foot, uniforms.uLowland.value);
    uniforms.uBanding.value = region.banding;
    uniforms.uCraggy.value = Math.max(region.skyline.sharp, region.skyline.terraced);
    uniforms.uSurf.value = region.sea ? 1 : 0;
  }

  setDetail(detail: Detail): void {
    this.detail = detail;
  }

  approach(along: number): Readiness {
    if (this.failure) throw this.failure;
    return this.scenery.approach(along, this.detail);
  }

  update(along: number, camera: PerspectiveCamera): void {
    const { lie, uniforms, group, gaze } = this;
    if (!lie) return;
    this.scenery.doChore();
    group.position.copy(camera.position).divideScalar(ORIGIN_GRID_M).round().multiplyScalar(ORIGIN_GRID_M).setY(0);
    uniforms.uEye.value.subVectors(camera.position, group.position);
    uniforms.uAlong.value.set(along, Math.round(along / ORIGIN_GRID_M) * ORIGIN_GRID_M);
    uniforms.uSeaLevel.value = lie.waterLevel(along);
    camera.getWorldDirection(gaze);
    this.skyline.face(
      Math.atan2(gaze.x, -gaze.z),
      Math.atan(1 / camera.projectionMatrix.elements[0]) + SKYLINE_MARGIN + Math.abs(gaze.y),
    );
  }

  private open(): void {
    this.failure = this.lie = null;
    this.paintings = new Promise((resolve, reject) => {
      this.order = this.works((delivery): void => {
        if (delivery.type === 'paintings') resolve(delivery.paintings);
        else if (delivery.type === 'failed') {
          this.failure = new Error(delivery.cause);
          reject(this.failure);
        } else if (delivery.job === this.job) this.scenery.receive(delivery.parcel);
      });
    });
    this.paintings.catch(() => {});
  }

  private add(geometry: BufferGeometry, program: Program, look: ShaderMaterialParameters, order: number): void {
    this.group.add(createDraw(geometry, new ShaderMaterial({ ...program, ...look, uniforms: this.uniforms }), order));
  }
}

/** A replay brings its own road, which may be an earlier version of this one. */
function sameRoad(a: Course, b: Course): boolean {
  const shapeOf = ({ road, level, length, turns, slopes, obstacles }: Course): string =>
    [road, level, length, turns, slopes, obstacles.length].join();
  return shapeOf(a) === shapeOf(b);
}
