// Runs in the studio's page: photographs the game's own world from a tripod, and squeezes the print into its bytes.

import { PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { Land } from '../../app/scene/land/land.ts';
import { paintTextures } from '../../app/scene/land/paint/textures.ts';
import { lightRoad } from '../../app/scene/light.ts';
import { Track } from '../../app/scene/track.ts';
import { buildCourse } from '../../sim/road/build.ts';
import type { Landmark } from '../../sim/road/course.ts';
import type { RoadId } from '../../sim/setup.ts';

/** Along (from the landmark), across and height. */
type Spot = [number, number, number];

export interface Postcard {
  road: RoadId;
  landmark: Landmark['kind'];
  from: Spot;
  toward: Spot;
  lensDegrees: number;
  width: number;
  height: number;
  bytes: number;
}

const OVERSAMPLING = 2;
const renderer = new WebGLRenderer({ antialias: true });
const land = new Land(false);
const scene = new Scene().add(land.group);

function print({ width, height, bytes }: Postcard): string {
  const paper = Object.assign(document.createElement('canvas'), { width, height });
  const pen = paper.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(renderer.domElement, 0, 0, width, height);
  for (let quality = 0.9; ; quality -= 0.02) {
    const picture = paper.toDataURL('image/webp', quality);
    if (picture.length * 0.75 <= bytes || quality < 0.03) return picture;
  }
}

export async function take(card: Postcard): Promise<string> {
  const course = buildCourse({ road: card.road, level: 1 });
  const track = new Track(course);
  const origin = course.landmarks.find(({ kind }) => kind === card.landmark)?.along ?? 0;
  const place = ([along, across, height]: Spot): Vector3 => track.place(origin + along, across, height, new Vector3());
  const camera = new PerspectiveCamera(card.lensDegrees, card.width / card.height, 0.5, 4000);
  camera.position.copy(place(card.from));
  camera.lookAt(place(card.toward));
  camera.updateMatrixWorld();
  lightRoad(card.road);
  land.setDetail('high');
  land.load(track, await paintTextures());
  land.update(origin + card.from[0], camera, 0);
  renderer.setSize(card.width * OVERSAMPLING, card.height * OVERSAMPLING, false);
  renderer.render(scene, camera);
  return print(card);
}
