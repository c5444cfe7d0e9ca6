// Where the picture is taken from: behind the rider (V2, V3, H2), or from posts beside the road (X1).

import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { Frame, RiderView } from '../../sim/frame.ts';
import { clamp, lerp } from '../../sim/maths.ts';
import { SHOULDER_M } from '../../sim/road/course.ts';
import { type Shot, stepBetween } from './shot.ts';
import type { Track } from './track.ts';

export interface Camera {
  camera: PerspectiveCamera;
  aim(track: Track, frame: Frame, shot: Shot, aspect: number): void;
}

const NEAR_M = 0.5;
const FAR_M = 6000;
const UP_M = 1.95;
/** At rest and flat out. The lens widens as the camera closes in, so the road rushes and the rider keeps their size. */
const BEHIND_M = { still: 6.2, fast: 5.75 };
/** Focal lengths are in picture heights. */
const FOCAL = { still: 0.97, fast: 0.89 };
const FAST_MPS = 80;
/** A narrower window than this keeps this much of the road in view, with a wider lens (V3). */
const NARROWEST_ASPECT = 0.85;
/** Of the picture's height, from the top. */
const HORIZON = { dash: 0.34, bare: 0.375 };
/** An upright window has room below the rider, and spends it on seeing over their head. */
const UPRIGHT = { overAspect: 0.25, liftM: 0.55, horizon: 0.08 };
const TRAIL_S = 0.2;
const TRAIL_M = 1.5;
const LENS_S = 0.5;
/** Too fine to see, and spares every shader a new projection in most frames. */
const LENS_STEP_DEG = 0.02;
/** How much of a bike's jump, and of a body's flight, the camera rises with. */
const JUMP_SHARE = 0.7;
const FLIGHT_SHARE = 0.15;
const JUMP_S = 0.12;
/**
 * After a fall the camera stays behind the bike (V13). For each metre that the rider is thrown past it, the camera backs
 * away and the lens lengthens, so that the bike keeps its size and the rider does not dwindle. It also moves toward
 * the middle of the road, so that the wall inside a bend hides neither.
 */
const FALL = {
  mostGapM: 40,
  backEach: 1.6,
  zoomEach: 0.07,
  inwardEach: 0.03,
  liftM: 0.1,
  asideShare: 0.6,
  aimShare: 0.7,
  easeS: 0.25,
  holdS: 0.06,
};
const POST = { everyM: 110, passedAt: 0.6, upM: 1.15, acrossM: SHOULDER_M - 0.6, framedM: 4, longestFocal: 3.2 };
const CHEST_M = 0.8;

export function createCamera(): Camera {
  const camera = new PerspectiveCamera(60, 1, NEAR_M, FAR_M);
  camera.rotation.order = 'YXZ';
  const target = new Vector3();
  const eased = { across: 0, pace: 0, jump: 0, gap: 0, zoom: 1, fallen: 0, aside: 0, horizon: HORIZON.dash };
  const last = { track: null as Track | null, rider: -1, tick: 0 };

  function setLens(focal: number, aspect: number): void {
    const fov = LENS_STEP_DEG * Math.round(MathUtils.radToDeg(2 * Math.atan(0.5 / focal)) / LENS_STEP_DEG);
    if (fov === camera.fov && aspect === camera.aspect) return;
    camera.fov = fov;
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
  }

  function face(dip: number): void {
    target.sub(camera.position);
    const level = Math.sqrt(target.x * target.x + target.z * target.z);
    camera.rotation.set(Math.atan2(target.y, level) - dip, Math.atan2(-target.x, -target.z), 0);
  }

  function follow({ body, bike }: RiderView, shot: Shot, stepS: number): void {
    const off = body.condition === 'riding' ? 0 : 1;
    const pace = shot.reducedMotion ? 0 : (1 - off) * Math.min(1.25, bike.speed / FAST_MPS);
    const fall = 1 - Math.exp(-stepS / FALL.easeS);
    const lens = 1 - Math.exp(-stepS / LENS_S);
    eased.across = lerp(eased.across, body.across, 1 - Math.exp(-stepS / TRAIL_S));
    eased.across = clamp(eased.across, body.across - TRAIL_M, body.across + TRAIL_M);
    eased.jump = lerp(eased.jump, body.height * (off ? FLIGHT_SHARE : JUMP_SHARE), 1 - Math.exp(-stepS / JUMP_S));
    eased.pace = lerp(eased.pace, pace, lens);
    eased.horizon = lerp(eased.horizon, shot.dash ? HORIZON.dash : HORIZON.bare, stepS === 0 ? 1 : fall);
    eased.fallen = lerp(eased.fallen, off, fall);
    const gap = clamp(body.along - bike.along, 0, FALL.mostGapM);
    eased.gap = lerp(eased.gap, gap, gap > eased.gap ? 1 - Math.exp(-stepS / FALL.holdS) : fall);
    eased.zoom = shot.reducedMotion ? 1 : 1 + eased.gap * FALL.zoomEach;
    // The camera moves over toward the bike, less so when that is far ahead and in view anyway.
    const beyond = Math.max(0, bike.along - body.along) / BEHIND_M.still;
    eased.aside = lerp(eased.aside, ((bike.across - body.across) * FALL.asideShare) / (1 + beyond), fall);
  }

  function chase(track: Track, along: number, aspect: number): void {
    const upright = clamp((NARROWEST_ASPECT - aspect) / UPRIGHT.overAspect, 0, 1);
    const focal = lerp(FOCAL.still, FOCAL.fast, eased.pace) * eased.zoom * Math.min(1, aspect / NARROWEST_ASPECT);
    const behind = lerp(BEHIND_M.still, BEHIND_M.fast, eased.pace) + eased.gap * FALL.backEach;
    const up = UP_M + eased.jump + eased.fallen * FALL.liftM + upright * UPRIGHT.liftM;
    const across = eased.across + eased.aside;
    track.place(along - behind, across / (1 + eased.gap * FALL.inwardEach), up, camera.position);
    track.place(along - eased.gap * FALL.aimShare, across, up, target);
    face(Math.atan((0.5 - eased.horizon - upright * UPRIGHT.horizon) / focal));
    setLens(focal, aspect);
  }

  function roadside(track: Track, { body }: RiderView, aspect: number): void {
    const post = Math.floor(body.along / POST.everyM + POST.passedAt);
    track.place(post * POST.everyM, post % 2 ? -POST.acrossM : POST.acrossM, POST.upM, camera.position);
    track.place(body.along, body.across, body.height + CHEST_M, target);
    const focal = clamp(target.distanceTo(camera.position) / POST.framedM, FOCAL.fast, POST.longestFocal);
    face(0);
    setLens(focal * Math.min(1, aspect / NARROWEST_ASPECT), aspect);
  }

  return {
    camera,
    aim(track: Track, frame: Frame, shot: Shot, aspect: number): void {
      const rider = frame.riders[shot.rider];
      const { along } = rider.body;
      const cut = track !== last.track || shot.rider !== last.rider;
      last.track = track;
      last.rider = shot.rider;
      follow(rider, shot, cut ? Number.POSITIVE_INFINITY : stepBetween(last.tick, frame.tick));
      last.tick = frame.tick;
      if (shot.camera === 'chase') chase(track, along, aspect);
      else roadside(track, rider, aspect);
      camera.updateMatrixWorld();
    },
  };
}
