// The season: the five roads of this level, what a race pays and risks, who is after the player, and the board.

import './season.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shopBike } from '../../../sim/career/bikes.ts';
import { type Career, enemiesOf, nextRoad, qualifies, raceMetres } from '../../../sim/career/career.ts';
import { PRICE_BAND } from '../../../sim/career/field.ts';
import { fineAt, prizeFor, repairOf, worstBill } from '../../../sim/career/money.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';
import type { SavedCareer } from '../../save/career-record.ts';
import { careerRide } from '../../save/careers.ts';
import type { PausedRace } from '../../save/kinds.ts';
import { $settings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Figures } from '../kit/figures.tsx';
import { photoOf } from '../kit/photos.ts';
import { distance, ordinal } from '../kit/wording.ts';
import { resume, useAbandoned } from '../resuming.ts';
import { go } from '../route.ts';
import { dollars } from './dollars.ts';
import { RIVAL_LINES } from './patter.ts';
import { Portrait } from './portrait.tsx';
import { SeasonBoard } from './season-board.tsx';

const ENEMIES_SHOWN = 3;

function Enemies({ career }: { career: Career }): VNode {
  const enemies = enemiesOf(career);
  const more = enemies.slice(ENEMIES_SHOWN).map((rival) => RIVALS[rival].name);
  return (
    <Card tone="dark" title="They have it in for you" class="enemies">
      <div>
        {enemies.slice(0, ENEMIES_SHOWN).map((rival) => (
          <figure key={rival}>
            <Portrait rival={rival} angry />
            <figcaption>
              <b>{RIVALS[rival].name}</b> <q>{RIVAL_LINES[RIVALS[rival].name][1]}</q>
            </figcaption>
          </figure>
        ))}
      </div>
      {more.length > 0 && <p class="soft">Also: {more.join(', ')}.</p>}
      {enemies.length === 0 && <p class="soft">Nobody, for now.</p>}
    </Card>
  );
}

export function Season({ saved, underWay }: { saved: SavedCareer; underWay?: PausedRace }): VNode {
  const { career } = saved;
  const { level, places, cash } = career;
  const { units } = useStore($settings);
  const [picked, pick] = useState(nextRoad(career));
  const chosen = underWay?.ride.setup.road ?? picked;
  const bike = shopBike(career.bike);
  const isElsewhere = !useAbandoned(underWay) && underWay !== undefined;

  function race(): void {
    if (underWay) resume(underWay);
    else go({ screen: 'race', ride: careerRide(saved, chosen) });
  }

  return (
    <div class="season">
      <div class="stack">
        <Card tone="dark" class="calendar">
          <header>
            <h2>
              Level {level} <small>of {LEVELS.length}</small>
            </h2>
            <p class="soft">
              {bike.name} · {places.filter(qualifies).length} of {places.length} roads won
            </p>
          </header>
          <fieldset aria-label="Road" disabled={underWay !== undefined}>
            {ROAD_IDS.map((road, index) => (
              <button key={road} type="button" aria-pressed={road === chosen} onClick={() => pick(road)}>
                <img src={photoOf(road)} alt="" />
                <b>{ROADS[road].name}</b> {distance(raceMetres(level, road), units)}{' '}
                {places[index] > 0 && (
                  <Sticker tone={qualifies(places[index]) ? 'green' : 'steel'}>
                    {qualifies(places[index]) && '✓ '}
                    {ordinal(places[index])}
                  </Sticker>
                )}
              </button>
            ))}
          </fieldset>
          <Figures
            figures={[
              ...[1, 2, 3].map((place) => [ordinal(place), dollars(prizeFor(level, place))] as const),
              ['Fine', `−${dollars(fineAt(level))}`],
              ['Repairs', `−${dollars(repairOf(bike))}`],
            ]}
          />
          <Button tone="hot" big disabled={isElsewhere} onClick={race}>
            {underWay ? 'Resume' : 'Race'} {ROADS[chosen].name}
          </Button>
          {isElsewhere && <p class="soft">This race is open in another tab.</p>}
          {cash < worstBill(level, bike) && (
            <p class="warning">One bad race could end this career. A cheaper bike would free some cash.</p>
          )}
          {bike.price < PRICE_BAND[level][0] && (
            <p class="soft">Every rival at this level is on a dearer bike than yours.</p>
          )}
        </Card>
        <Enemies career={career} />
      </div>
      <SeasonBoard career={career} />
    </div>
  );
}
