// How a career ended: champion, or broke (S1).

import type { VNode } from 'preact';
import { shopBike } from '../../../sim/career/bikes.ts';
import type { Career } from '../../../sim/career/career.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Figures } from '../kit/figures.tsx';
import { dollars } from './dollars.ts';
import { Portrait } from './portrait.tsx';
import { SeasonBoard } from './season-board.tsx';
import { $tab } from './tab.ts';

/** The rivals who come to watch: sore after a win, and pleased after a ruin. */
const ONLOOKERS = { won: [2, 1, 0, 4, 3], broke: [12, 5, 8, 7, 11] };

function Trophy(): VNode {
  return (
    <svg
      class="trophy"
      viewBox="-32 0 64 64"
      aria-hidden="true"
      fill="#ffd21f"
      stroke="#17120f"
      stroke-linejoin="round"
    >
      <path d="M-17 9h-11q-1 19 17 22M17 9h11q1 19-17 22" fill="none" stroke="#e8a100" stroke-width="4" />
      <path d="M-19 3h38q2 28-15 36v7l9 6h-26l9-6v-7Q-21 31-19 3z" />
      <path d="M9 4h9q2 26-16 35 9-14 7-35" fill="#e8a100" stroke="none" />
      <path d="M0 10l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1z" fill="#fff6c8" stroke="none" />
      <path d="M-17 52h34v11h-34z" fill="#6b3d1c" />
      <path d="M-9 55h18v5h-18z" />
    </svg>
  );
}

export function Ending({ career }: { career: Career }): VNode {
  const { name, state, level, races, wins, earned, cash, last } = career;
  const won = state === 'won';
  const bike = shopBike(career.bike).name;
  return (
    <div class="season">
      <Card tone="dark" class={`billing ending ${state}`}>
        {won && <Trophy />}
        <h2>{won ? 'Champion' : 'Broke'}</h2>
        <p>
          <bdi>{name}</bdi>{' '}
          {won
            ? `has won every road at every level. The ${bike} goes up on the clubhouse wall.`
            : `came up ${dollars(-cash)} short of a ${dollars(last?.bill ?? 0)} bill. The ${bike} has been towed away.`}
        </p>
        <div class="line-up">
          {ONLOOKERS[won ? 'won' : 'broke'].map((rival) => (
            <Portrait key={rival} rival={rival} angry={won} />
          ))}
        </div>
        <Figures
          figures={[
            ['Level', level],
            ['Races', races],
            ['Wins', wins],
            ['Prize money', dollars(earned)],
          ]}
        />
        <Button tone="hot" big onClick={() => $tab.set('Entry form')}>
          Start another
        </Button>
      </Card>
      <SeasonBoard career={career} />
    </div>
  );
}
