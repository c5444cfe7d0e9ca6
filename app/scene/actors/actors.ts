// Draws every rider and bike.

import { CapsuleGeometry, Group, Mesh, MeshBasicMaterial, type PerspectiveCamera } from 'three';
import type { Cast } from '../../../sim/cast.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { Detail } from '../detail.ts';
import type { Shot } from '../shot.ts';
import type { Track } from '../track.ts';

export interface Actors {
  group: Group;
  setDetail(detail: Detail): void;
  load(cast: Cast, track: Track): void;
  update(frame: Frame, shot: Shot, events: readonly RaceEvent[], elapsedS: number, camera: PerspectiveCamera): void;
}

export function createActors(): Actors {
  const group = new Group();
  const shape = new CapsuleGeometry(0.3, 0.9);
  let road: Track;
  return {
    group,
    setDetail(): void {},
    load(cast: Cast, track: Track): void {
      road = track;
      group.clear();
      for (const { leathers } of cast.entrants)
        group.add(new Mesh(shape, new MeshBasicMaterial({ color: leathers.suit })));
    },
    update(frame: Frame): void {
      for (const [index, { body }] of frame.riders.entries()) {
        road.place(body.along, body.across, body.height + 0.75, group.children[index].position);
      }
    },
  };
}
