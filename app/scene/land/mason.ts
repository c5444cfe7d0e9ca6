// Builds solid things from flat faces, in a frame set beside the road.
//
// In a frame, x runs away from the road, y up and z along it. Everything is written for the right-hand side; on the
// left it is mirrored, with its lettering turned back. Faces have two sides, so their winding does not matter.

import { Vector2, Vector3 } from 'three';
import { type Side, wallAt } from '../../../sim/road/course.ts';
import { rgb } from '../light.ts';
import type { Track } from '../track.ts';
import { ALWAYS, type Layer, type Tier, Vertex } from './layer.ts';
import type { Cell } from './species.ts';
import { BOARD_ATLAS, INSET_PX, SURFACES } from './swatches.ts';

export type Point = readonly [x: number, y: number, z: number];
/** Radius and height. */
export type Ring = readonly [radius: number, y: number];

const SHADOW = { colour: 0x1c1428, strength: 0.58 };

export class Mason {
  tier: Tier = ALWAYS;
  private readonly vertex = new Vertex();
  private readonly origin = new Vector3();
  private readonly outward = new Vector3();
  private readonly forward = new Vector3();
  private readonly colour = new Vector3();
  private readonly edge = new Vector3();
  /** At the foot and the top of a face: how clear it is, and which way the shader swells it. */
  private readonly low = new Vector2();
  private readonly high = new Vector2();
  private cell: Cell = SURFACES.plain;
  private side: Side = 1;
  private along = 0;
  private across = 0;
  private alongPerM = 1;
  private acrossPerM = 0;

  constructor(
    private readonly layer: Layer,
    private readonly track: Track,
  ) {}

  /** A level frame, at the road's height unless it is given a place of its own. */
  at(along: number, across: number, place?: Vector3): this {
    const heading = this.track.headingAt(along);
    this.side = across < 0 ? -1 : 1;
    this.along = along;
    this.across = across;
    this.alongPerM = 1;
    this.acrossPerM = 0;
    if (place) this.origin.copy(place);
    else this.track.place(along, across, 0, this.origin);
    this.outward.set(Math.cos(heading), 0, Math.sin(heading)).multiplyScalar(this.side);
    this.forward.set(Math.sin(heading), 0, -Math.cos(heading));
    return this;
  }

  /** A frame whose z axis lies on the wall from `from` to `to`, climbing with the road. Returns its length. */
  alongWall(from: number, to: number, side: Side): number {
    const { course } = this.track;
    const across = side * wallAt(course, to, side);
    this.at(from, side * wallAt(course, from, side));
    const length = this.track.place(to, across, 0, this.forward).sub(this.origin).length();
    this.forward.divideScalar(length);
    this.outward.set(-this.forward.z, 0, this.forward.x).multiplyScalar(side);
    // On the outside of a bend, a straight wall would cut the corner.
    const bulge = (Math.max(0, side * (this.track.headingAt(from) - this.track.headingAt(to))) * length) / 8;
    this.origin.addScaledVector(this.outward, bulge);
    this.alongPerM = (to - from) / length;
    this.acrossPerM = (across - this.across) / length;
    return length;
  }

  /** What the faces that follow are covered with. `glow` is how much of it shows with no light at all. */
  coat(colour: number, cell: Cell = SURFACES.plain, glow = 0): this {
    rgb(colour, this.colour);
    this.cell = cell;
    this.vertex.extra.x = glow;
    this.low.copy(this.high.set(0, 0));
    return this;
  }

  /** From the picture's bottom left, anticlockwise. */
  quad(a: Point, b: Point, c: Point, d: Point): this {
    const { normal } = this.vertex;
    this.turn(c[0] - a[0], c[1] - a[1], c[2] - a[2], normal);
    normal.cross(this.turn(d[0] - b[0], d[1] - b[1], d[2] - b[2], this.edge)).normalize();
    this.layer.quad(this.corner(a, 0, 0), this.corner(b, 1, 0), this.corner(c, 1, 1), this.corner(d, 0, 1), this.tier);
    return this;
  }

  /** A panel that faces the road. */
  front(x: number, y0: number, y1: number, z0: number, z1: number): this {
    return this.quad([x, y0, z1], [x, y0, z0], [x, y1, z0], [x, y1, z1]);
  }

  /** A panel that faces the riders as they come. */
  facing(x0: number, x1: number, y0: number, y1: number, z: number): this {
    return this.quad([x0, y0, z], [x1, y0, z], [x1, y1, z], [x0, y1, z]);
  }

  level(x0: number, x1: number, y: number, z0: number, z1: number): this {
    return this.quad([x0, y, z1], [x0, y, z0], [x1, y, z0], [x1, y, z1]);
  }

  /** Four walls. */
  walls(x0: number, x1: number, y0: number, y1: number, z0: number, z1: number): this {
    return this.front(x0, y0, y1, z0, z1)
      .front(x1, y0, y1, z0, z1)
      .facing(x0, x1, y0, y1, z0)
      .facing(x0, x1, y0, y1, z1);
  }

  /** Walls, closed on whichever of top and bottom can be seen from the saddle. */
  box(x0: number, x1: number, y0: number, y1: number, z0: number, z1: number): this {
    return this.walls(x0, x1, y0, y1, z0, z1).level(x0, x1, y0 > 2 ? y0 : y1, z0, z1);
  }

  /** A square post whose face is at `x`, with only the two sides that the riders see. */
  post(x: number, z: number, width: number, y0: number, y1: number): this {
    return this.front(x, y0, y1, z, z + width).facing(x, x + width, y0, y1, z);
  }

  /** The shadow under an eave or a porch, laid over a wall that faces the road. It is deepest at the top. */
  shadow(x: number, y0: number, y1: number, z0: number, z1: number, footShare: number): this {
    this.coat(SHADOW.colour, SURFACES.plain, 1);
    this.low.set(1 - SHADOW.strength * footShare, 0);
    this.high.set(1 - SHADOW.strength, 0);
    return this.front(x, y0, y1, z0, z1);
  }

  /** A line with no thickness of its own: the shader gives it a pixel. */
  wire(colour: number, from: Point, to: Point): this {
    this.coat(colour, SURFACES.plain, 1);
    this.low.set(0, -1);
    this.high.set(0, 1);
    return this.quad(from, to, to, from);
  }

  /** A three-sided strut. */
  beam(from: Point, to: Point, width: number): this {
    const run = new Vector3(to[0] - from[0], to[1] - from[1], to[2] - from[2]).normalize();
    const spoke = new Vector3(0.31, 0.53, 0.79).cross(run).setLength(width * 0.6);
    const moved = (point: Point): Point => [point[0] + spoke.x, point[1] + spoke.y, point[2] + spoke.z];
    for (let face = 0; face < 3; face++) {
      const [a, d] = [moved(from), moved(to)];
      spoke.applyAxisAngle(run, (2 * Math.PI) / 3);
      this.quad(a, moved(from), moved(to), d);
    }
    return this;
  }

  /** Turns an outline about an upright axis. */
  lathe(x: number, z: number, sides: number, rings: readonly Ring[]): this {
    const point = ([radius, y]: Ring, face: number): Point => {
      const angle = ((face + 0.5) * 2 * Math.PI) / sides;
      return [x + radius * Math.cos(angle), y, z + radius * Math.sin(angle)];
    };
    for (let ring = 1; ring < rings.length; ring++) {
      const [low, high] = [rings[ring - 1], rings[ring]];
      for (let face = 0; face < sides; face++)
        this.quad(point(low, face), point(low, face + 1), point(high, face + 1), point(high, face));
    }
    return this;
  }

  private turn(x: number, y: number, z: number, into: Vector3): Vector3 {
    return into.set(0, y, 0).addScaledVector(this.outward, x).addScaledVector(this.forward, z);
  }

  private corner([x, y, z]: Point, u: number, v: number): number {
    const { vertex, cell } = this;
    this.turn(x, y, z, vertex.place).add(this.origin);
    vertex.along = this.along + z * this.alongPerM;
    vertex.across = this.across + x * this.side + z * this.acrossPerM;
    vertex.height = y;
    vertex.extra.z = (v ? this.high : this.low).x;
    vertex.extra.w = (v ? this.high : this.low).y;
    vertex.u = (cell.x + INSET_PX + (this.side < 0 ? 1 - u : u) * (cell.width - 2 * INSET_PX)) / BOARD_ATLAS.width;
    vertex.v = (cell.y + INSET_PX + (1 - v) * (cell.height - 2 * INSET_PX)) / BOARD_ATLAS.height;
    // Less of the sky reaches the foot of a thing.
    vertex.tint.copy(this.colour).multiplyScalar(y > 0.2 ? 1 : 0.78);
    return this.layer.add(vertex);
  }
}
