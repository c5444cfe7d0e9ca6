// Everything that stands still: road, ground, scenery and sky.

import { Group, Mesh, MeshBasicMaterial, type PerspectiveCamera, PlaneGeometry } from 'three';
import type { Detail } from '../detail.ts';
import type { Track } from '../track.ts';

export class Land {
  readonly group = new Group();
  private readonly ground = new Mesh(
    new PlaneGeometry(14, 400).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0x56505e }),
  );

  load(_track: Track): void {
    this.group.add(this.ground);
  }

  setDetail(_detail: Detail): void {}

  update(_along: number, _camera: PerspectiveCamera): void {}
}
