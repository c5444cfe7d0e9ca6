// The chosen road, pinned up: its photograph, a line about it, its length and its map (V18, T3).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { buildCourse } from '../../../sim/road/build.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { type Stage, stageKey } from '../../save/kinds.ts';
import type { Settings } from '../../save/preferences.ts';
import { $bests } from '../../save/results.ts';
import { Sticker } from '../kit/card.tsx';
import { photoOf } from '../kit/photos.ts';
import { distance, raceTime } from '../kit/wording.ts';
import { RoadMap } from './road-map.tsx';

export function Postcard({ road, level, units }: Stage & Pick<Settings, 'units'>): VNode {
  const course = useMemo(() => buildCourse({ road, level }), [road, level]);
  const best = useStore($bests)?.find((held) => stageKey(held) === stageKey({ road, level }));
  const { name, line } = ROADS[road];
  return (
    <section class="view" aria-label={name}>
      <div key={road} class="postcard pinned">
        <img src={photoOf(road)} alt="" />
        <h2>
          <small>Greetings from</small> {name}
        </h2>
        {best && <Sticker>Best {raceTime(best.seconds)}</Sticker>}
      </div>
      <div class="route-card pinned">
        <RoadMap course={course} />
        <b>{distance(course.length, units)}</b>
        <p>{line}</p>
      </div>
    </section>
  );
}
