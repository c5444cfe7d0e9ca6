// Everyone, by the prize money that they have won at this level.

import type { VNode } from 'preact';
import { shopBike } from '../../../sim/career/bikes.ts';
import { type Career, enemiesOf } from '../../../sim/career/career.ts';
import { bikeOf } from '../../../sim/career/field.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import { Card } from '../kit/card.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { dollars } from './dollars.ts';
import { Portrait } from './portrait.tsx';

export function SeasonBoard({ career }: { career: Career }): VNode {
  const { winnings, level } = career;
  const enemies = enemiesOf(career);
  const order = [...winnings.keys()].sort((a, b) => winnings[b] - winnings[a]);
  return (
    <Card title="Season board" class="season-board">
      <table class="sheet">
        <thead>
          <tr>
            <th>No.</th>
            <th>Rider</th>
            <th>Bike</th>
            <th>Won</th>
          </tr>
        </thead>
        <tbody>
          {order.map((rider, ahead) => {
            const rival = RIVALS[rider - 1];
            return (
              <tr key={rider} aria-current={!rival || undefined}>
                <td>{winnings[rider] > 0 ? ahead + 1 : '–'}</td>
                <th scope="row">
                  {rival ? (
                    <Portrait rival={rider - 1} angry={enemies.includes(rider - 1)} close />
                  ) : (
                    <Helmet leathers={PEOPLE_LEATHERS[career.leathers]} />
                  )}
                  <bdi>{(rival ?? career).name}</bdi>
                </th>
                <td>{(rival ? bikeOf(rival, level) : shopBike(career.bike)).name}</td>
                <td>{dollars(winnings[rider])}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}
