// Runs in the studio's page: photographs a race from anywhere, and squeezes the print into its bytes.

import { PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { Actors } from '../../app/scene/actors/actors.ts';
import { Land } from '../../app/scene/land/land.ts';
import { worksRunBy } from '../../app/scene/land/works.ts';
import { lightRoad } from '../../app/scene/light.ts';
import { Props } from '../../app/scene/props/props.ts';
import type { Shot } from '../../app/scene/shot.ts';
import { Track } from '../../app/scene/track.ts';
import type { Cast } from '../../sim/cast.ts';
import type { Frame } from '../../sim/frame.ts';

/** Along, across and height. */
export type Spot = [number, number, number];

export interface Framing {
  /** Both are counted from the picture's subject. */
  from: Spot;
  toward: Spot;
  lensDegrees: number;
  rollDegrees?: number;
  width: number;
  height: number;
  bytes: number;
}

const OVERSAMPLING = 2;
const renderer = new WebGLRenderer({ antialias: true });
const land = new Land(worksRunBy((work) => work()));
const props = new Props(land.uniforms.uGrain);
const actors = new Actors();
const scene = new Scene().add(land.group, props.group, actors.group);
const painted = Promise.all([land.paint(true), actors.paint()]);

function print({ width, height, bytes }: Framing): string {
  const paper = Object.assign(document.createElement('canvas'), { width, height });
  const pen = paper.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(renderer.domElement, 0, 0, width, height);
  for (let quality = 0.9; ; quality -= 0.02) {
    const picture = paper.toDataURL('image/webp', quality);
    if (picture.length * 0.75 <= bytes || quality < 0.03) return picture;
  }
}

/** The last of the frames is the one photographed. Those before it let poses and dust settle, around `rider`. */
export async function photograph(
  cast: Cast,
  frames: Frame[],
  subject: Spot,
  framing: Framing,
  rider = 0,
): Promise<string> {
  const { from, toward, lensDegrees, rollDegrees = 0, width, height } = framing;
  const track = new Track(cast.course);
  const place = ([along, across, up]: Spot): Vector3 =>
    track.place(subject[0] + along, subject[1] + across, subject[2] + up, new Vector3());
  const camera = new PerspectiveCamera(lensDegrees, width / height, 0.3, 4000);
  camera.position.copy(place(from));
  camera.lookAt(place(toward));
  camera.rotateZ((rollDegrees * Math.PI) / 180).updateMatrixWorld();
  lightRoad(cast.course.road);
  await painted;
  for (const part of [land, actors]) part.setDetail('high');
  land.load(track);
  for (const part of [props, actors]) part.load(cast, track);
  land.approach(subject[0] + from[0]);
  land.update(subject[0] + from[0], camera);
  const shot: Shot = { rider, camera: 'chase', dash: false, reducedMotion: false, ghost: null };
  for (const frame of frames) for (const part of [props, actors]) part.update(frame, shot, [], camera);
  renderer.setSize(width * OVERSAMPLING, height * OVERSAMPLING, false);
  renderer.render(scene, camera);
  return print(framing);
}
