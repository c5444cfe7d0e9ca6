// The Career screen: the career last played, in four tabs, or the way to start one.

import './career.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { $careers, raceUnderWay } from '../../save/careers.ts';
import { $pausedRaces } from '../../save/paused-race.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { Screen } from '../kit/screen.tsx';
import { CareerList } from './career-list.tsx';
import { dollars } from './dollars.ts';
import { Ending } from './ending.tsx';
import { Garage } from './garage.tsx';
import { RivalWall } from './rival-wall.tsx';
import { Season } from './season.tsx';
import { SignUp } from './sign-up.tsx';
import { $tab, TABS } from './tab.ts';

export function CareerScreen(): VNode {
  const careers = useStore($careers);
  const paused = useStore($pausedRaces);
  const tab = useStore($tab);
  if (!careers || !paused || careers.length === 0) {
    return (
      <Screen title="Career" class="career">
        {careers && paused ? <SignUp /> : <Notice kind="loading" title="Opening the garage" />}
      </Screen>
    );
  }
  const latestFirst = [...careers].sort((a, b) => b.at - a.at);
  const [saved] = latestFirst;
  const { career } = saved;
  const underWay = raceUnderWay(saved, paused);
  const aside = (
    <>
      <nav class="choices career-tabs" aria-label="Career">
        {TABS.map((name) => (
          <Button key={name} aria-pressed={name === tab} onClick={() => $tab.set(name)}>
            {name}
          </Button>
        ))}
      </nav>
      <output class="cash" aria-label="Cash">
        {dollars(Math.max(0, career.cash))}
      </output>
    </>
  );
  return (
    <Screen title="Career" class="career" aside={aside}>
      {tab === 'Season' &&
        (career.state === 'racing' ? (
          <Season key={saved.id + saved.trail} saved={saved} underWay={underWay} />
        ) : (
          <Ending career={career} />
        ))}
      {tab === 'Garage' && <Garage key={saved.id} saved={saved} racing={underWay !== undefined} />}
      {tab === 'Rivals' && <RivalWall career={career} />}
      {tab === 'Entry form' && <SignUp />}
      {tab === 'Careers' && <CareerList careers={latestFirst} />}
    </Screen>
  );
}
