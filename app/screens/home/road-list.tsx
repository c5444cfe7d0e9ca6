// The five roads and the five levels (S2). The list is the qualification board too: a row of boxes for each road,
// ticked for each level won (S4).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { ROADS } from '../../../sim/road/roads.ts';
import { LEVELS, type Level, ROAD_IDS, type RoadId } from '../../../sim/setup.ts';
import type { Stage } from '../../save/kinds.ts';
import { $qualifications } from '../../save/results.ts';
import { changeSettings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { photoOf } from '../kit/photos.ts';

function RoadRow({ road, chosen, won }: { road: RoadId; chosen: Stage; won: Level[] }): VNode {
  const { name } = ROADS[road];
  return (
    <button
      type="button"
      class="road"
      aria-label={won.length > 0 ? `${name}, qualified at level ${won.join(', ')}` : name}
      aria-pressed={road === chosen.road}
      onClick={() => changeSettings({ road })}
    >
      <img class="snapshot" src={photoOf(road)} alt="" loading="lazy" />
      <span class="road-name">{name}</span>
      <span class="boxes">
        {LEVELS.map((level) => (
          <span key={level} class={`box ${level === chosen.level ? 'current' : ''}`}>
            {won.includes(level) && <Icon name="tick" />}
          </span>
        ))}
      </span>
    </button>
  );
}

export function RoadList(chosen: Stage): VNode {
  const held = useStore($qualifications) ?? [];
  const wonAt = (level: Level): number => held.filter((stage) => stage.level === level).length;
  const levelsOn = (road: RoadId): Level[] => held.filter((stage) => stage.road === road).map(({ level }) => level);
  return (
    <section class="sign-up" aria-label="Roads and qualifications">
      <p class="sign-up-head">
        <span>Top three qualifies</span>
        <b>
          Level {chosen.level}: {wonAt(chosen.level) === ROAD_IDS.length ? 'complete' : `${wonAt(chosen.level)} of 5`}
        </b>
      </p>
      {ROAD_IDS.map((road) => (
        <RoadRow key={road} road={road} chosen={chosen} won={levelsOn(road)} />
      ))}
      <div class="levels">
        <span class="control-label">Level</span>
        {LEVELS.map((level) => {
          const complete = wonAt(level) === ROAD_IDS.length;
          return (
            <Button
              key={level}
              aria-label={`Level ${level}${complete ? ', complete' : ''}`}
              aria-pressed={level === chosen.level}
              onClick={() => changeSettings({ level })}
            >
              {level}
              {complete && <Icon name="tick" />}
            </Button>
          );
        })}
      </div>
    </section>
  );
}
