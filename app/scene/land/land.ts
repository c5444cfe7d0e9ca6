// Everything that stands still: road, ground, scenery and sky, in one draw call for each layer.

import {
  type BufferGeometry,
  CustomBlending,
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type PerspectiveCamera,
  RepeatWrapping,
  RGFormat,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  SrcAlphaFactor,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  ZeroFactor,
} from 'three';
import type { Course } from '../../../sim/road/course.ts';
import type { Detail } from '../detail.ts';
import { LIGHT, rgb } from '../light.ts';
import type { Track } from '../track.ts';
import { Lie } from './lie.ts';
import type { Textures } from './paint/textures.ts';
import { createLayers, type LayerName, PLANS, Scenery } from './scenery.ts';
import { SHADE, SHADE_MAP } from './shade.ts';
import { GROUND, MARKS, ORIGIN_GRID_M, PLANTS, type Program, ROAD, SOLIDS } from './shaders.ts';
import { CLOUDS, createClouds, createDome, DOME, SKYLINE } from './sky.ts';
import { Skyline } from './skyline.ts';
import { CHUNK_M } from './stream.ts';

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
const LOOKS: Record<LayerName, [Program, ShaderMaterialParameters]> = {
  road: [ROAD, BLENDED],
  ground: [GROUND, BLENDED],
  boulders: [GROUND, BLENDED],
  buildings: [SOLIDS, TWO_SIDED],
  tufts: [PLANTS, CUT_OUT],
  scrub: [PLANTS, CUT_OUT],
  trees: [PLANTS, CUT_OUT],
  fittings: [SOLIDS, TWO_SIDED],
  marks: [MARKS, { ...BLENDED, depthWrite: false }],
};

/** The last share of a layer's reach, over which it fades in. */
const FADE_SHARE = 0.27;
/** Time given to the road ahead. A chunk needs a few milliseconds, and is ridden in about a second. */
const BUILDING_MS_PER_S = 15;
const LONGEST_FRAME_S = 0.25;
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
  private readonly layers = createLayers();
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
    uStrata: { value: [new Vector3(), new Vector3(), new Vector3()] },
    uLowland: { value: new Vector3() },
    uShade: { value: shadeTexture() },
    uGrain: { value: null as Texture | null },
    uTarmac: { value: null as Texture | null },
    uRock: { value: null as Texture | null },
    uClouds: { value: null as Texture | null },
    uPlants: { value: null as Texture | null },
    uBoards: { value: null as Texture | null },
  };
  private scenery: Scenery | null = null;
  private detail: Detail = 'medium';
  private shadeVersion = -1;

  /** `sharp` asks for anisotropic filtering, which a GPU gives for next to nothing and a software renderer does not. */
  constructor(private readonly sharp: boolean) {
    this.add(createDome(), DOME, BACKDROP, -3);
    this.add(createClouds(), CLOUDS, BACKDROP, -2);
    this.add(this.skyline.geometry, SKYLINE, BACKDROP, -1);
    for (const [order, name] of (Object.keys(LOOKS) as LayerName[]).entries()) {
      const { behind, ahead } = PLANS[name].drawn;
      const fade = new Vector4(-behind, -behind * (1 - FADE_SHARE), ahead * (1 - FADE_SHARE), ahead).multiplyScalar(
        CHUNK_M,
      );
      this.add(this.layers[name].geometry, ...LOOKS[name], order + 1, fade);
    }
  }

  load(track: Track, { plants, clouds, grain, tarmac, rock, boards }: Textures): void {
    const { uniforms } = this;
    uniforms.uPlants.value = plants;
    uniforms.uClouds.value = clouds;
    uniforms.uGrain.value = grain;
    uniforms.uTarmac.value = tarmac;
    uniforms.uRock.value = rock;
    uniforms.uBoards.value = boards;
    for (const texture of [grain, tarmac, rock, boards]) texture.anisotropy = this.sharp ? ROAD_ANISOTROPY : 1;
    if (!this.scenery || !sameRoad(this.scenery.lie.course, track.course)) {
      this.scenery = new Scenery(new Lie(track), this.layers, plants.image.data as Uint8Array);
      this.shadeVersion = -1;
      const { region } = this.scenery.lie;
      this.skyline.raise(region);
      for (const [index, colour] of region.rock.entries()) rgb(colour, uniforms.uStrata.value[index]);
      rgb(region.skyline.foot, uniforms.uLowland.value);
      uniforms.uBanding.value = region.banding;
      uniforms.uCraggy.value = Math.max(region.skyline.sharp, region.skyline.terraced);
      uniforms.uSurf.value = region.sea ? 1 : 0;
    }
    this.scenery.moveTo(-1, this.detail);
  }

  setDetail(detail: Detail): void {
    this.detail = detail;
  }

  update(along: number, camera: PerspectiveCamera, elapsedS: number, hurried?: boolean): void {
    const { scenery, uniforms, group, gaze } = this;
    if (!scenery) return;
    scenery.moveTo(along, this.detail, hurried);
    const until = performance.now() + BUILDING_MS_PER_S * Math.min(elapsedS, LONGEST_FRAME_S);
    while (scenery.workAhead() && performance.now() < until);
    if (scenery.shadeVersion !== this.shadeVersion) uniforms.uShade.value.needsUpdate = true;
    this.shadeVersion = scenery.shadeVersion;

    group.position.copy(camera.position).divideScalar(ORIGIN_GRID_M).round().multiplyScalar(ORIGIN_GRID_M).setY(0);
    uniforms.uEye.value.subVectors(camera.position, group.position);
    uniforms.uAlong.value.set(along, Math.round(along / ORIGIN_GRID_M) * ORIGIN_GRID_M);
    uniforms.uSeaLevel.value = scenery.lie.waterLevel(along);
    camera.getWorldDirection(gaze);
    this.skyline.face(
      Math.atan2(gaze.x, -gaze.z),
      Math.atan(1 / camera.projectionMatrix.elements[0]) + SKYLINE_MARGIN + Math.abs(gaze.y),
    );
  }

  private add(
    geometry: BufferGeometry,
    program: Program,
    look: ShaderMaterialParameters,
    order: number,
    fade?: Vector4,
  ): void {
    const mesh = new Mesh(
      geometry,
      new ShaderMaterial({ ...program, ...look, uniforms: { ...this.uniforms, uFade: { value: fade } } }),
    );
    // A layer surrounds the camera, so it is never culled, and needs no bounds to be sorted by.
    geometry.boundingSphere = new Sphere();
    mesh.frustumCulled = false;
    mesh.renderOrder = order;
    this.group.add(mesh);
  }
}

/** A replay brings its own road, which may be an earlier version of this one. */
function sameRoad(a: Course, b: Course): boolean {
  const shapeOf = ({ road, level, length, turns, slopes, obstacles }: Course): string =>
    [road, level, length, turns, slopes, obstacles.length].join();
  return shapeOf(a) === shapeOf(b);
}
