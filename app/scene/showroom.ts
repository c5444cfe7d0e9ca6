// One bike turning under the lights, on a see-through canvas of its own, for the shop.

import { Group, Mesh, PerspectiveCamera, PlaneGeometry, Scene, Vector3, WebGLRenderer } from 'three';
import type { BikeModel } from '../../sim/cast.ts';
import type { Leathers } from '../../sim/leathers.ts';
import { NEAR } from './actors/coachwork.ts';
import { modelOf } from './actors/models.ts';
import { turnOf } from './actors/pose.ts';
import { PLINTH, RIDER } from './actors/shaders.ts';
import { Bone, createBones } from './actors/skeleton.ts';
import { materialOf, Troop, type Uniforms } from './actors/troop.ts';
import { Wardrobe } from './actors/wardrobe.ts';
import { SEE_THROUGH } from './props/shaders.ts';

export type ShownBike = Pick<BikeModel, 'shape' | 'variant'>;

export interface Showroom {
  show(bike: ShownBike, leathers: Leathers): void;
  /** Gives the graphics back. The canvas cannot be opened again. */
  close(): void;
}

const FLOOR = new Vector3(0, -1.45, -5);
const AIM = new Vector3(0, 0.5, 0).add(FLOOR);
/** The lens always takes in this much, across and up. */
const FRAMED_M = { wide: 2.9, tall: 1.9 };
const FIRST_ANGLE = 2.15;
const TURN_PER_S = 0.5;
const MAX_PIXEL_RATIO = 2;
const LAMPS = {
  uSun: { value: new Vector3(-0.45, 0.7, 0.55).normalize() },
  uSunColour: { value: new Vector3(0.56, 0.52, 0.44) },
  uSkyFill: { value: new Vector3(0.6, 0.63, 0.72) },
  uGroundFill: { value: new Vector3(0.66, 0.62, 0.6) },
  uHaze: { value: new Vector3(0.9, 0.88, 0.85) },
  uZenith: { value: new Vector3(0.45, 0.52, 0.7) },
};

/** The canvas takes its size from CSS. With reduced motion the bike stands still. */
export function openShowroom(canvas: HTMLCanvasElement): Showroom {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  const camera = new PerspectiveCamera(20, 1, 1, 20);
  const uniforms: Uniforms = { ...LAMPS, uRiders: { value: null }, uDecals: { value: null } };
  const material = materialOf(RIDER, uniforms);
  const plinth = new Mesh(new PlaneGeometry(2.7, 2.7).rotateX(-Math.PI / 2), materialOf(PLINTH, uniforms, SEE_THROUGH));
  const stand = new Group();
  const scene = new Scene().add(plinth, stand);
  const bones = createBones();
  const table = new Bone();
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const openedMs = performance.now();
  let shown: { wardrobe: Wardrobe; troop: Troop } | null = null;
  plinth.position.copy(table.shift.copy(FLOOR));
  camera.lookAt(AIM);

  function draw(): void {
    const { clientWidth, clientHeight } = canvas;
    if (!shown || clientWidth === 0 || clientHeight === 0) return;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    camera.aspect = width / height;
    const tallM = Math.max(FRAMED_M.tall, FRAMED_M.wide / camera.aspect);
    camera.fov = (360 / Math.PI) * Math.atan(tallM / 2 / AIM.length());
    camera.updateProjectionMatrix();
    const turned = still ? 0 : ((performance.now() - openedMs) / 1000) * TURN_PER_S;
    plinth.quaternion.copy(turnOf(0, FIRST_ANGLE + turned, 0, table.turn));
    shown.wardrobe.place(0, table, table);
    renderer.render(scene, camera);
  }

  const sizes = new ResizeObserver(draw);
  sizes.observe(canvas);
  if (!still) renderer.setAnimationLoop(draw);
  return {
    show(bike: ShownBike, leathers: Leathers): void {
      shown?.wardrobe.texture.dispose();
      shown?.troop.mesh.geometry.dispose();
      const model = modelOf(bike.shape, NEAR);
      const wardrobe = new Wardrobe([{ leathers, bike }]);
      const troop = new Troop(model, material, 1);
      troop.mesh.geometry.setDrawRange(0, model.groups[0].count);
      troop.add(0);
      troop.show();
      wardrobe.pose(0, bones);
      wardrobe.light(0, 1, 1, false, 1);
      wardrobe.arm(0, 'none');
      uniforms.uRiders.value = wardrobe.texture;
      stand.clear().add(troop.mesh);
      shown = { wardrobe, troop };
      draw();
    },
    close(): void {
      sizes.disconnect();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
