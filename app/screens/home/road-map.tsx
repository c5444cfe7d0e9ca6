// A road seen from above, drawn from the same steps that the race is ridden on (D2), with the start at the left.

import type { VNode } from 'preact';
import { type Country, type Course, STEP_M } from '../../../sim/road/course.ts';

const WIDTH = 300;
const HEIGHT = 62;
const MARGIN = 14;
const STEPS_PER_POINT = 4;

const TINTS: Record<Country, string> = {
  pines: '#8fb47c',
  alpine: '#bfd6e8',
  coast: '#86cdd0',
  harbour: '#e2b98f',
  farmland: '#d3cf7c',
  orchard: '#a3c672',
  town: '#d6a878',
  desert: '#ebca84',
  canyon: '#e09a74',
};

type Point = [x: number, y: number];

/** One point for each step, turned so that the finish is level with the start, and fitted to the map. */
function plan({ curvature, length }: Course): Point[] {
  const points: Point[] = [];
  let [x, y, heading] = [0, 0, 0];
  for (let step = 0; step * STEP_M <= length; step++) {
    points.push([x, y]);
    heading += curvature[step] * STEP_M;
    x += Math.cos(heading);
    y += Math.sin(heading);
  }
  const span = Math.hypot(x, y);
  const turned = points.map(([east, south]): Point => [(east * x + south * y) / span, (south * x - east * y) / span]);
  const ys = turned.map((point) => point[1]);
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const scale = Math.min((WIDTH - 2 * MARGIN) / span, (HEIGHT - 2 * MARGIN) / (bottom - top));
  return turned.map(([along, aside]) => [
    WIDTH / 2 + (along - span / 2) * scale,
    HEIGHT / 2 + (aside - (top + bottom) / 2) * scale,
  ]);
}

export function RoadMap({ course }: { course: Course }): VNode {
  const points = plan(course);
  const stepOf = (along: number): number => Math.min(Math.max(Math.round(along / STEP_M), 0), points.length - 1);
  const at = (along: number): string => `translate(${points[stepOf(along)].join(' ')})`;
  const line = (from: number, to: number): string =>
    points
      .slice(stepOf(from), stepOf(to) + 1)
      .filter((_, index) => index % STEPS_PER_POINT === 0)
      .map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');
  const whole = line(0, course.length);
  const bends = course.tightBends.filter(({ from }) => from < course.length);
  return (
    <svg
      class="road-map"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Map, with ${bends.length} tight bends`}
    >
      {course.zones.map(({ from, to, country }) => (
        <polyline key={from} points={line(from, to)} stroke={TINTS[country]} stroke-width="24" />
      ))}
      <polyline points={whole} stroke="#17120f" stroke-width="5" />
      <polyline points={whole} stroke="#f05030" stroke-width="2.4" />
      {bends.map(({ from, to }) => (
        <path
          key={from}
          transform={at((from + to) / 2)}
          d="M0-16l5 5-5 5-5-5z"
          fill="#ffd21f"
          stroke="#17120f"
          stroke-width="1.2"
        />
      ))}
      <circle transform={at(0)} r="5" fill="#fff" stroke="#17120f" stroke-width="2.4" />
      <g transform={at(course.length)}>
        <path d="M-6-6H6V6H-6z" fill="#fff" stroke="#17120f" stroke-width="1.2" />
        <path d="M-6-6h4v12h-4v-4H6v4H2V-6h4v4H-6z" fill="#17120f" fill-rule="evenodd" />
      </g>
    </svg>
  );
}
