// One draw call for every copy of a model. The copies are listed afresh in each frame, relative to the camera.

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  type ShaderMaterial,
  Vector3,
} from 'three';
import { gradeAt } from '../../../sim/road/course.ts';
import { Copies } from '../draw.ts';
import type { Track } from '../track.ts';

/** Four floats each. What `paint`, `trim` and `pose` mean is up to the shader. */
const FIELDS = ['spot', 'turn', 'paint', 'trim', 'pose'];
const FLOATS = FIELDS.length * 4;
const PAINT = 8;
const TRIM = 12;
const POSE = 16;

/** The road and the camera that this frame's copies are placed by. */
export interface Vantage {
  track: Track;
  eye: Vector3;
  /** Of the rider that the camera follows. */
  along: number;
}

const place = new Vector3();

export class Batch {
  readonly mesh: Mesh;
  private readonly copies: Copies;
  private readonly floats: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;
  private count = 0;
  private at = 0;

  constructor(
    model: BufferGeometry,
    material: ShaderMaterial,
    private readonly most: number,
    renderOrder = 0,
  ) {
    // Copies past the most are written to one spare place, which is never drawn.
    this.floats = new Float32Array((most + 1) * FLOATS);
    this.buffer = new InstancedInterleavedBuffer(this.floats, FLOATS).setUsage(DynamicDrawUsage);
    const fields = FIELDS.map((name, index) => [name, new InterleavedBufferAttribute(this.buffer, 4, index * 4)]);
    this.copies = new Copies(model, Object.fromEntries(fields), material, renderOrder);
    this.mesh = this.copies.mesh;
  }

  /** Stands a copy on the road, turned `facing` radians to the right of it and then tipped back by `tip`. */
  add({ track, eye }: Vantage, along: number, across: number, height: number, size = 1, facing = 0, tip = 0): this {
    this.at = Math.min(this.count++, this.most) * FLOATS;
    track.place(along, across, height, place).sub(eye);
    this.write(0, place.x, place.y, place.z, size);
    return this.write(4, track.headingAt(along), gradeAt(track.course, along), facing, tip);
  }

  paint(colour: number, share: number): this {
    return this.colour(PAINT, colour, share);
  }

  trim(colour: number, share: number): this {
    return this.colour(TRIM, colour, share);
  }

  /** For a shader that has no use for a second colour. */
  style(x: number, y: number, z: number, w: number): this {
    return this.write(TRIM, x, y, z, w);
  }

  pose(x: number, y: number, z: number, w: number): this {
    return this.write(POSE, x, y, z, w);
  }

  /** Draws the copies added since the last call. */
  show(): void {
    const count = Math.min(this.count, this.most);
    this.count = 0;
    this.copies.show(count);
    if (count === 0) return;
    this.buffer.addUpdateRange(0, count * FLOATS);
    this.buffer.needsUpdate = true;
  }

  private colour(field: number, hex: number, share: number): this {
    return this.write(field, (hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255, share);
  }

  private write(field: number, x: number, y: number, z: number, w: number): this {
    const { floats } = this;
    const at = this.at + field;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    floats[at + 3] = w;
    return this;
  }
}
