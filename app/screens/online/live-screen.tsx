// The public races that are running now, to watch (N11).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIVE_PAGE_RACES, type LivePage, type LiveRace } from '../../../online/protocol/lobby.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { $settings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Notice } from '../kit/notice.tsx';
import { photoOf } from '../kit/photos.ts';
import { Screen } from '../kit/screen.tsx';
import { clock, counted } from '../kit/wording.ts';
import { queue, show, wakeSound } from './actions.ts';
import { ObstacleNotice } from './obstacle.tsx';
import { PersonLine } from './person.tsx';
import { $lobby, $obstacle, ask } from './stores.ts';
import { MODES } from './wording.ts';
import './boards.css';

function RaceCard({ race, node, url, road, level, mode, seconds, people, npcs, watchers }: LiveRace): VNode {
  function watch(): void {
    wakeSound();
    show({ race, node, url });
  }
  return (
    <Card class="live-race">
      <div class="road-photo">
        <img src={photoOf(road)} alt="" />
        <h2>{ROADS[road].name}</h2>
        <span class="live-clock">{seconds < 0 ? 'On the grid' : clock(seconds)}</span>
      </div>
      <div class="live-facts">
        <p>
          <b>
            Level {level} · {MODES[mode]}
          </b>
          <span class="soft">
            {counted(npcs, 'NPC')} · {watchers} watching
          </span>
        </p>
        <Button tone="yellow" onClick={watch}>
          Watch
          <span class="visually-hidden">
            {' '}
            {people[0].name} on {ROADS[road].name}
          </span>
        </Button>
      </div>
      <ul class="live-people">
        {people.map(({ name, leathers, pingMs, gone }) => (
          <li key={leathers} class={gone ? 'gone' : undefined}>
            <PersonLine name={name} leathers={leathers}>
              <small class="soft">{gone ? 'gone' : pingMs !== null && `${Math.round(pingMs)} ms`}</small>
            </PersonLine>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Races({ live: { races, page, total }, turnTo }: { live: LivePage; turnTo(page: number): void }): VNode {
  const pages = Math.ceil(total / LIVE_PAGE_RACES);
  return (
    <>
      <div class="live-races">
        {races.map((race) => (
          <RaceCard key={race.race} {...race} />
        ))}
      </div>
      {pages > 1 && (
        <nav class="row live-pages" aria-label="Pages">
          <Button disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Newer
          </Button>
          <Sticker>
            Page {page + 1} of {pages}
          </Sticker>
          <Button disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            Older
          </Button>
        </nav>
      )}
    </>
  );
}

export function LiveScreen(): VNode {
  const { live, vote } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const isWanted = obstacle === null;
  const [page, setPage] = useState(0);
  useEffect(() => {
    if (isWanted) ask({ type: 'live', page });
  }, [page, isWanted]);
  useEffect(() => (isWanted ? (): void => ask({ type: 'live', page: null }) : undefined), [isWanted]);

  function body(): VNode {
    if (obstacle) return <ObstacleNotice obstacle={obstacle} />;
    if (!live) return <Notice kind="loading" title="Looking for races" />;
    if (live.total > 0) return <Races live={live} turnTo={setPage} />;
    const start = !vote && (
      <Button tone="hot" onClick={() => queue('npcs', $settings.get())}>
        Start one
      </Button>
    );
    return (
      <Notice kind="empty" title="The roads are quiet" actions={start}>
        No public race is running. One will appear here as soon as it starts.
      </Notice>
    );
  }

  const count = !obstacle && live && live.total > 0 && <Sticker tone="hot">{counted(live.total, 'race')}</Sticker>;
  return (
    <Screen title="Live" aside={count}>
      {body()}
    </Screen>
  );
}
