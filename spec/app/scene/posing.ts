// A rider to pose, and ways to measure them.
import { Vector3 } from 'three';
import { Figure } from '../../../app/scene/actors/figure.ts';
import { BONE, JOINT } from '../../../app/scene/actors/skeleton.ts';
import { createFrame } from '../../../online/protocol/frames.ts';

export function riderView(parts = {}) {
  const [view] = createFrame({ entrants: [0], cars: [], course: { walkers: [], cones: [] } }).frame.riders;
  Object.assign(view.bike, { speed: 50, throttle: true });
  for (const [part, values] of Object.entries(parts)) Object.assign(view[part], values);
  return view;
}

/** Settled in the pose that these parts of a view call for. */
export function posed(parts = {}, shape = 'kestrel') {
  const figure = new Figure({ shape, variant: 0 });
  figure.move(riderView(parts), 0, Number.POSITIVE_INFINITY);
  return figure;
}

export const carried = ({ bones }, bone, point) => bones[bone].carry(point, new Vector3());
export const fistOf = (figure, at) => carried(figure, BONE.forearm + at, JOINT.fist[at]);
export const ankleOf = (figure, at) => carried(figure, BONE.foot + at, JOINT.ankle[at]);
export const shoulderOf = (figure, at) => carried(figure, BONE.chest, JOINT.shoulder[at]);
export const helmetOf = (figure) => carried(figure, BONE.head, JOINT.helmet);

/** Each point of a model that always shows, moved by the bone that pulls it hardest. */
export function skinOf(figure, { attributes: { position, pulls, finish } }) {
  return Array.from({ length: position.count }, (_, at) => at)
    .filter((at) => finish.getW(at) === 0)
    .map((at) => carried(figure, Math.floor(pulls.getX(at)), new Vector3().fromBufferAttribute(position, at)));
}
