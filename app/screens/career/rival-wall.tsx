// The fourteen rivals, the angriest first (B4, B6).

import type { VNode } from 'preact';
import type { Career } from '../../../sim/career/career.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { HIGH_GRUDGE } from '../../../sim/rivals/grudges.ts';
import { Card, Sticker } from '../kit/card.tsx';
import { Progress } from '../kit/controls.tsx';
import { RIVAL_LINES } from './patter.ts';
import { Portrait } from './portrait.tsx';

export function RivalWall({ career: { grudges, beaten, races, level } }: { career: Career }): VNode {
  const order = [...RIVALS.keys()].sort((a, b) => grudges[b] - grudges[a]);
  return (
    <div class="rival-wall">
      {order.map((rival) => {
        const { name, temperament, weapon, armedFrom } = RIVALS[rival];
        const angry = grudges[rival] >= HIGH_GRUDGE;
        return (
          <Card key={name} class="rival" tiltDeg={((rival * 7) % 5) * 0.4 - 0.8}>
            <Portrait rival={rival} angry={angry} />
            <div>
              <h2>{name}</h2>
              <small class="soft">
                {temperament}
                {weapon !== 'none' && level >= armedFrom && ` · ${weapon}`}
                {races > 0 && ` · beaten ${beaten[rival]}/${races}`}
              </small>
              <p>{RIVAL_LINES[name][0]}</p>
              <div class="grudge">
                <small>Grudge</small>
                <Progress label={`${name}’s grudge`} share={grudges[rival] / 100} />
              </div>
            </div>
            {angry && <Sticker tone="hot">After you</Sticker>}
          </Card>
        );
      })}
    </div>
  );
}
