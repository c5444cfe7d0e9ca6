// The picture: one renderer for the page's life, which loads a race and then draws its frames.

import { Scene, WebGLRenderer } from 'three';
import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { Actors } from './actors/actors.ts';
import { createCamera } from './camera.ts';
import { type DetailChoice, type Device, Governor, type Quality } from './detail.ts';
import { Land } from './land/land.ts';
import type { Readiness } from './land/scenery.ts';
import type { Works } from './land/works.ts';
import { LIGHT, lightRoad } from './light.ts';
import { Props } from './props/props.ts';
import type { Shot } from './shot.ts';
import { Track } from './track.ts';

export interface Stage {
  readonly renderer: WebGLRenderer;
  /** Makes ready what every race needs: the textures and every shader. Loading waits for it. */
  warm(): Promise<void>;
  /** Progress runs from 0 to 1. A later load overtakes it. */
  load(cast: Cast, onProgress?: (share: number) => void): Promise<void>;
  /** Sends for the land around a place on the road, and says how much of it has come. */
  approach(along: number): Readiness;
  /** `elapsedS` is the real time since the last frame, or 0 while the picture is held. Draws nothing until there is land. */
  draw(frame: Frame, shot: Shot, events: readonly RaceEvent[], elapsedS: number): void;
  setDetail(choice: DetailChoice): void;
  /** Called with true when the browser takes the graphics away, and false when they are back and ready to draw. */
  onContextChange(listener: (lost: boolean) => void): void;
}

const MAX_PIXEL_RATIO = 2;
/** The clock that moves water and clouds wraps here, before a float loses its fine steps. */
const CLOCK_WRAP_S = 3600;

function findDevice(): Device {
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) {
    throw new Error('This browser has no WebGL 2. Turn on hardware acceleration, or try a newer browser.');
  }
  const name = probe.getParameter(
    probe.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER,
  );
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  if (/swiftshader|llvmpipe|software|basic render/i.test(name)) return 'software';
  return matchMedia('(pointer: coarse)').matches ? 'phone' : 'desktop';
}

/** The canvas takes its size from CSS. Throws, in words for the player, without WebGL 2. */
export function createStage(canvas: HTMLCanvasElement, works: Works, device: Device = findDevice()): Stage {
  const renderer = new WebGLRenderer({ canvas, antialias: device !== 'software', powerPreference: 'high-performance' });
  const governor = new Governor(device);
  const scene = new Scene();
  const land = new Land(works);
  const props = new Props(land.uniforms.uGrain);
  const actors = new Actors();
  const { camera, aim } = createCamera();
  scene.add(land.group, props.group, actors.group);

  let track: Track | null = null;
  let warmed: Promise<void> | undefined;
  let loads = 0;
  let lost = false;
  let tell: ((lost: boolean) => void) | undefined;
  let applied: Quality | null = null;
  let width = 1;
  let height = 1;

  function measure(): void {
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    width = canvas.clientWidth;
    height = canvas.clientHeight;
    applied = null;
  }

  function fit(): void {
    const { quality } = governor;
    if (quality === applied) return;
    applied = quality;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(quality.pixels / (width * height)));
    renderer.setSize(Math.round(width * ratio), Math.round(height * ratio), false);
    land.setDetail(quality.detail);
    actors.setDetail(quality.detail);
  }

  /** Drivers finish a shader only when it is first used, so this draws a frame with next to nothing in it. */
  async function rehearse(): Promise<void> {
    if (lost) return;
    await renderer.compileAsync(scene, camera);
    // Asked between two draws, each of these would wait for the one before.
    for (const program of renderer.info.programs ?? []) program.getUniforms();
    renderer.render(scene, camera);
    // Without a fence, a driver may sit on a frame that nobody looks at.
    const gl = renderer.getContext() as WebGL2RenderingContext;
    gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
  }

  async function warm(): Promise<void> {
    const [textures, decals] = await Promise.all([land.paint(device !== 'software'), actors.paint(), rehearse()]);
    for (const texture of [...textures, decals]) renderer.initTexture(texture);
  }

  new ResizeObserver(measure).observe(canvas);
  canvas.addEventListener('webglcontextlost', () => {
    lost = true;
    tell?.(true);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    renderer.compile(scene, camera);
    lost = false;
    tell?.(false);
  });

  return {
    renderer,
    warm(): Promise<void> {
      if (!warmed) {
        warmed = warm();
        warmed.catch(() => (warmed = undefined));
      }
      return warmed;
    },
    async load(cast: Cast, onProgress?: (share: number) => void): Promise<void> {
      const load = ++loads;
      const next = new Track(cast.course);
      track = null;
      lightRoad(cast.course.road);
      land.load(next);
      props.load(cast, next);
      actors.load(cast, next);
      measure();
      fit();
      onProgress?.(0.3);
      await this.warm();
      if (load !== loads) return;
      track = next;
      onProgress?.(1);
    },
    approach: (along: number): Readiness => land.approach(along),
    draw(frame: Frame, shot: Shot, events: readonly RaceEvent[], elapsedS: number): void {
      const { along } = frame.riders[shot.rider].body;
      if (!track || lost) return;
      governor.observe(elapsedS);
      fit();
      if (land.approach(along) === 'none') return;
      LIGHT.uSeconds.value = (LIGHT.uSeconds.value + elapsedS) % CLOCK_WRAP_S;
      aim(track, frame, shot, width / height);
      land.update(along, camera);
      actors.update(frame, shot, events, camera);
      props.update(frame, shot, events, camera);
      renderer.render(scene, camera);
    },
    setDetail(choice: DetailChoice): void {
      governor.choose(choice);
    },
    onContextChange(listener: (lost: boolean) => void): void {
      tell = listener;
    },
  };
}
