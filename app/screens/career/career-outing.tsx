// A Career race: it cannot be restarted, leaving it costs money, and its result is a statement of account (S1).

import './statement.css';
import type { VNode } from 'preact';
import { SHOP, shopBike } from '../../../sim/career/bikes.ts';
import { type Career, canBuy, nextRoad, qualifies, type Statement } from '../../../sim/career/career.ts';
import { billFor } from '../../../sim/career/money.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import type { CareerRide } from '../../race/ride.ts';
import type { SavedCareer } from '../../save/career-record.ts';
import { careerRide, settleRace } from '../../save/careers.ts';
import type { Verdict } from '../../save/results.ts';
import { Button } from '../kit/button.tsx';
import { counted, listed } from '../kit/wording.ts';
import type { Outing, Sequel } from '../race/outing.ts';
import { go } from '../route.ts';
import { dollars } from './dollars.ts';
import { $tab, type Tab } from './tab.ts';

const BILLS: Partial<Record<Statement['outcome'], string>> = { busted: 'Fine', wrecked: 'Repairs', left: 'Forfeit' };

function progress({ state, level, places }: Career, last: Statement): string {
  if (state === 'broke') return 'You cannot pay. Your career is over.';
  if (state === 'won') return 'All five roads at level 5. You are the champion!';
  if (level > last.level) return `That is all five roads: on to level ${level}!`;
  const toGo = counted(places.filter((place) => !qualifies(place)).length, 'road');
  return last.gained ? `${toGo} to go at level ${level}.` : `The top three qualify: ${toGo} to go.`;
}

function Account({ career }: { career: Career }): VNode {
  const last = career.last as Statement;
  const angered = last.angered.map((rival) => RIVALS[rival].name);
  return (
    <>
      <dl class="statement">
        <div class={last.bill ? 'owed' : 'paid'}>
          <dt>{BILLS[last.outcome] ?? 'Prize'}</dt>
          <dd>{last.bill ? `−${dollars(last.bill)}` : `+${dollars(last.prize)}`}</dd>
        </div>
        <div>
          <dt>{career.cash < 0 ? 'Short by' : 'Cash'}</dt>
          <dd>{dollars(Math.abs(career.cash))}</dd>
        </div>
      </dl>
      <p>
        {progress(career, last)}
        {career.state === 'racing' && angered.length > 0 && ` You have made an enemy of ${listed(angered)}.`}
      </p>
    </>
  );
}

function door(label: string, tab: Tab, tone: 'hot' | 'yellow'): VNode {
  function open(): void {
    $tab.set(tab);
    go({ screen: 'career' });
  }
  return (
    <Button tone={tone} onClick={open}>
      {label}
    </Button>
  );
}

export function careerOuting(ride: CareerRide): Outing {
  const { road, level, career: entry } = ride.setup;
  const bike = shopBike(entry.bike);
  const { cash } = ride.from.career;
  const forfeit = billFor('left', level, bike);
  let paid: SavedCareer | null = null;
  const goesOn = ({ state, level: now }: Career): boolean => state === 'racing' && now === level;
  return {
    leaveWarning: `Leaving costs ${dollars(forfeit)}${forfeit > cash ? '. You cannot pay that, so it ends your career.' : ', as much as the worst that could happen.'}`,
    async settle(standings): Promise<Verdict> {
      const settlement = await settleRace(ride, standings);
      paid = settlement.paid;
      $tab.set('Season');
      return settlement.verdict;
    },
    sequels(): Sequel[] {
      const saved = paid;
      if (!saved || !goesOn(saved.career)) return [];
      const next = nextRoad(saved.career);
      return [{ label: next === road ? 'Race again' : 'Next road', ride: () => careerRide(saved, next) }];
    },
    resultLines: () =>
      paid ? <Account career={paid.career} /> : <p>This career has gone on elsewhere: no prize, no bill.</p>,
    resultActions(): VNode | undefined {
      const career = paid?.career;
      if (!career || !goesOn(career)) return door('Go on', 'Season', 'hot');
      if (SHOP.some((dearer) => dearer.price > bike.price && canBuy(career, dearer)))
        return door('Garage', 'Garage', 'yellow');
    },
  };
}
