// The daily race (X3): today's road, your best on it, everyone's times, and the leader's ghost.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DailyLeader, DailyPage } from '../../../online/protocol/api.ts';
import { DAY_MS, dailySetup, dateOf } from '../../../online/protocol/daily.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { askApi } from '../../save/api.ts';
import { $results } from '../../save/results.ts';
import { chosenSetup } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Choice } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { photoOf } from '../kit/photos.ts';
import { Screen } from '../kit/screen.tsx';
import { toast } from '../kit/toasts.tsx';
import { raceTime } from '../kit/wording.ts';
import { $route, go } from '../route.ts';
import { Deadline, Ladder } from './ladder.tsx';
import { $today } from './today.ts';
import { useBoard } from './use-board.ts';

const DAYS = [
  { value: 0, label: 'Today' },
  { value: 1, label: 'Yesterday' },
];
const COLUMNS = { Time: ({ seconds }: DailyPage['rows'][number]): string => raceTime(seconds) };
const day = new Intl.DateTimeFormat('en-GB', { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' });

function ride(date: string, leader?: DailyLeader): void {
  go({ screen: 'race', ride: { kind: 'daily', date, leader, setup: dailySetup(date, chosenSetup().people[0].name) } });
}

async function chaseLeader(date: string): Promise<void> {
  const { leader } = await askApi('GET /api/daily/leader', null, { date }).catch(() => ({ leader: null }));
  if ($route.get().screen !== 'daily') return;
  if (!leader) toast('The leader’s ghost could not be fetched. Check the network, and try again.', 'error');
  else if (leader.rules !== RULES_VERSION)
    toast('The leader rode another version of the game, so their ghost cannot ride in this one.', 'error');
  else ride(date, leader);
}

function Poster({ date, hasLeader }: { date: string; hasLeader: boolean }): VNode {
  const { road, level, seed } = dailySetup(date, '');
  const ridden = useStore($results)?.filter((result) => result.kind === 'daily' && result.seed === seed) ?? [];
  const times = ridden.flatMap(({ seconds }) => seconds ?? []);
  return (
    <div class="card pinned poster">
      <div class="poster-photo">
        <img src={photoOf(road)} alt="" />
        <h2>
          <small>{day.format(Date.parse(date))}</small> {ROADS[road].name}
        </h2>
        <p>
          <Sticker>Level {level}</Sticker>{' '}
          {times.length > 0 && <Sticker tone="green">Your best {raceTime(Math.min(...times))}</Sticker>}
        </p>
      </div>
      <div class="row">
        <Button tone="hot" big onClick={() => ride(date)}>
          Ride
        </Button>
        {hasLeader && (
          <Button onClick={() => chaseLeader(date)}>
            <Icon name="ghost" />
            Leader’s ghost
          </Button>
        )}
      </div>
    </div>
  );
}

export function DailyScreen(): VNode {
  const [{ daysAgo, page }, setQuery] = useState({ daysAgo: 0, page: 1 });
  const date = dateOf(Date.parse(useStore($today)) - daysAgo * DAY_MS);
  const seen = useBoard(`daily ${date}`, page, (secret) => askApi('GET /api/daily', secret, { date, page: `${page}` }));
  const ends = daysAgo ? 'Closes at 00:00 UTC' : 'Next race at 00:00 UTC';
  return (
    <Screen title="Daily race">
      <div class="boards">
        <Poster date={date} hasLeader={!seen.trouble && (seen.copy?.page.riders ?? 0) > 0} />
        <Ladder
          title={`${DAYS[daysAgo].label}’s times`}
          seen={seen}
          columns={COLUMNS}
          term={<Deadline {...{ seen, ends }} at={Date.parse(date) + (1 + daysAgo) * DAY_MS} ended="Its day is over" />}
          empty={<p>Nobody has finished it yet. Set the time to beat.</p>}
          onPage={(to) => setQuery({ daysAgo, page: to })}
        />
        <div class="board-notes">
          <Card tone="dark" class="board-choices">
            <Choice
              label="Day"
              value={daysAgo}
              options={DAYS}
              onChange={(chosen) => setQuery({ daysAgo: chosen, page: 1 })}
            />
            <p class="soft">
              The same road, rivals and traffic for everyone. Your best time counts, and one ridden offline is sent
              later.
            </p>
          </Card>
          <Keepsakes />
        </div>
      </div>
    </Screen>
  );
}
