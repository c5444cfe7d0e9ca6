// The loading screen of a shared race: a card for each person (N10), with old scores and cold remarks (O3, O7).

import './loading-cards.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RaceStatus } from '../../../online/protocol/race-status.ts';
import type { Race } from '../../../sim/race.ts';
import { pick, purpose, random } from '../../../sim/random.ts';
import { Button } from '../kit/button.tsx';
import { Progress } from '../kit/controls.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { LoadingScreen, type Remark, remarksOf } from '../race/loading-screen.tsx';
import { Ping } from './ping.tsx';

const REMARKS = 3;
const COLD = purpose('cold remarks');
const COLD_REMARKS = [
  'You again. I kept the gravel.',
  'I remember your number.',
  'Ride close. I insist.',
  'My leathers have a hole with your name on it.',
  'We have something to settle.',
];

/** From everyone whom `you` has ever unseated. */
function coldRemarks(race: Race, { grudges }: RaceStatus, you: number): Remark[] {
  const first = random(race.setup.seed, COLD, you);
  return (grudges[you] ?? []).flatMap((knockOffs, person): Remark[] => {
    const { name, leathers } = race.entrants[person];
    const text = pick(COLD_REMARKS, (first + person / COLD_REMARKS.length) % 1);
    return knockOffs > 0 ? [{ name, leathers, text }] : [];
  });
}

interface SharedLoadingProps {
  race: Race;
  status: RaceStatus;
  share: number;
  failure: string | null;
  onLeave(): void;
  onClose(): void;
}

export function SharedLoading({ race, status, share, failure, onLeave, onClose }: SharedLoadingProps): VNode {
  const you = status.welcome?.you ?? null;
  const tips = useMemo(() => remarksOf(race), [race]);
  const remarks = [...(you === null ? [] : coldRemarks(race, status, you)), ...tips].slice(0, REMARKS);
  const onRetry = (): void => location.reload();
  return (
    <LoadingScreen setup={race.setup} {...{ share, remarks, failure, onRetry }} onCancel={onClose}>
      <ul class="loading-cards" aria-label="People in the race">
        {race.setup.people.map(({ name }, person) => {
          // Whoever comes in after the start finds everyone already riding.
          const card = status.cards[person] ?? { progress: Number(status.started), pingMs: null };
          const [won, lost] = you === null ? [0, 0] : [status.grudges[you][person], status.grudges[person][you]];
          return (
            <li key={person} class="card dark" aria-current={person === you || undefined}>
              <Helmet leathers={race.entrants[person].leathers} />
              <bdi>{name}</bdi>
              <p>
                <Ping ms={person === you ? status.pingMs : card.pingMs} />
                {won + lost > 0 && (
                  <small>
                    <span class="visually-hidden">Knock-offs: </span>
                    You {won}–{lost}
                  </small>
                )}
              </p>
              <Progress label={`${name} loading`} share={person === you ? share : card.progress} />
            </li>
          );
        })}
      </ul>
      <Button class="loading-leave" tone="quiet" data-back onClick={onLeave}>
        {you === null ? 'Back' : 'Leave'}
      </Button>
    </LoadingScreen>
  );
}
