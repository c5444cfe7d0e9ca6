// Road coordinates in three dimensions. The road sets off along -z, with x to its right and y up.
// Places are doubles and may be 30 km out: keep float32 buffers relative to an object near the camera.

import type { Vector3 } from 'three';
import { clamp } from '../../sim/maths.ts';
import { type Course, elevationAt, STEP_M, stepAt } from '../../sim/road/course.ts';

export class Track {
  /** At the start of each step. Heading is in radians, rightward from -z. */
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly heading: Float64Array;

  constructor(readonly course: Course) {
    const steps = course.turns.length;
    this.x = new Float64Array(steps);
    this.z = new Float64Array(steps);
    this.heading = new Float64Array(steps);
    for (let step = 1; step < steps; step++) {
      const turn = course.curvature[step - 1] * STEP_M;
      const chord = this.heading[step - 1] + turn / 2;
      this.x[step] = this.x[step - 1] + STEP_M * Math.sin(chord);
      this.z[step] = this.z[step - 1] - STEP_M * Math.cos(chord);
      this.heading[step] = this.heading[step - 1] + turn;
    }
  }

  headingAt(along: number): number {
    const step = stepAt(this.course, along);
    return this.heading[step] + this.course.curvature[step] * clamp(along - step * STEP_M, 0, STEP_M);
  }

  /** Past either end, the road runs straight on. */
  place(along: number, across: number, height: number, into: Vector3): Vector3 {
    const step = stepAt(this.course, along);
    const past = along - step * STEP_M;
    const heading = this.headingAt(along);
    const chord = (this.heading[step] + heading) / 2;
    return into.set(
      this.x[step] + past * Math.sin(chord) + across * Math.cos(heading),
      elevationAt(this.course, along) + height,
      this.z[step] - past * Math.cos(chord) + across * Math.sin(heading),
    );
  }
}
