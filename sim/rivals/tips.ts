// What the NPCs say while a race loads. Every tip is read from the road that is about to be ridden (O7).

import type { Cast } from '../cast.ts';
import { purpose, shuffled } from '../random.ts';
import type { Course } from '../road/course.ts';

export interface Tip {
  /** A rider index. */
  speaker: number;
  text: string;
}

const TOPICS = purpose('topics');
const SPEAKERS = purpose('speakers');
const TIPS = 3;

const inKilometres = (metres: number): string => `${(metres / 1000).toFixed(1)} km`;

type Topic = (course: Course, cast: Cast, far: (metres: number) => string) => string | undefined;

const TOPIC: readonly Topic[] = [
  ({ tightBends, length }, _, far) => {
    const [bend] = tightBends.filter(({ to }) => to < length).sort((a, b) => a.radius - b.radius);
    const way = bend?.side < 0 ? 'left' : 'right';
    return bend && `${bend.name || 'The worst bend'} is a hard ${way} at ${far(bend.from)}. Brake, or be scenery.`;
  },
  ({ sideRoads, length }, { setup }, far) => {
    const road = sideRoads.find(({ carSide, along }) => setup.traffic && carSide !== 0 && along < length);
    return (
      road &&
      `A car waits on the ${road.carSide < 0 ? 'left' : 'right'} at ${far(road.along)}. It will not wait for you.`
    );
  },
  (_, { entrants }) => {
    const cops = entrants.filter(({ kind }) => kind === 'cop').length;
    if (cops === 0) return undefined;
    return `${['One cop', 'Two cops', 'Three cops'][cops - 1]} out today, hugging the right edge. Fall off somewhere else.`;
  },
  ({ roadblock }, _, far) =>
    roadblock === null
      ? undefined
      : `They have blocked the road at ${far(roadblock)}. Hit the sand at either edge, and fly.`,
  ({ zones, length }, _, far) => {
    const town = zones.find(
      ({ country, from }) => (country === 'town' || country === 'harbour') && from > 0 && from < length,
    );
    return town && `Town begins at ${far(town.from)}. Nobody there looks before crossing.`;
  },
  ({ patches: [patch] }, _, far) =>
    patch &&
    `There is ${patch.kind} ${patch.across < 0 ? 'left' : 'right'} of the centre line at ${far(patch.along)}. Go round it.`,
];

/** `far` words a distance from the start, in the player's units. */
export function tips(cast: Cast, far: (metres: number) => string = inKilometres): Tip[] {
  const { seed } = cast.setup;
  const npcs = cast.entrants.flatMap(({ kind }, index) => (kind === 'npc' ? [index] : []));
  const texts = shuffled(TOPIC, seed, TOPICS).flatMap((topic) => topic(cast.course, cast, far) ?? []);
  return shuffled(npcs, seed, SPEAKERS)
    .slice(0, Math.min(TIPS, texts.length))
    .map((speaker, index) => ({ speaker, text: texts[index] }));
}
