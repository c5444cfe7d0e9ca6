// The points boards (N12, L1): today, this week or all time, for the world, a country or a city.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  type BoardPage,
  PERIODS,
  type Period,
  POINTS,
  SCOPES,
  type Scope,
  type ServerInfo,
} from '../../../online/protocol/api.ts';
import { DEFAULT_GRID } from '../../../sim/setup.ts';
import { askApi } from '../../save/api.ts';
import { $server } from '../../save/server.ts';
import { arcadeRide } from '../../save/tickets.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Choice } from '../kit/controls.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { Screen } from '../kit/screen.tsx';
import { ordinal } from '../kit/wording.ts';
import { go } from '../route.ts';
import { CountryDialog } from './country-dialog.tsx';
import { Deadline, Ladder } from './ladder.tsx';
import { type Seen, useBoard } from './use-board.ts';
import { countryName } from './wording.ts';

const PERIOD_NAMES: Record<Period, string> = { day: 'Today', week: 'This week', all: 'All time' };
const SCOPE_NAMES: Record<Scope, string> = { world: 'World', country: 'Country', city: 'City' };

const figure =
  (key: 'points' | 'wins' | 'podiums' | 'races') =>
  (row: BoardPage['rows'][number]): string =>
    row[key].toLocaleString('en');
const COLUMNS = { Points: figure('points'), Wins: figure('wins'), Podiums: figure('podiums'), Races: figure('races') };

function Reset({ seen, period }: { seen: Seen<BoardPage>; period: Period }): VNode {
  const at = seen.copy?.page.resetsAt;
  if (!at) return <>Never resets</>;
  const ends = `Resets ${period === 'week' ? 'Monday ' : 'at '}00:00 UTC`;
  return <Deadline {...{ seen, at, ends }} ended="It has been reset since this copy" />;
}

function Scoring(): VNode {
  return (
    <Card tone="dark" title="Points" class="scoring">
      <dl>
        {POINTS.map((points, ahead) => (
          <div key={points}>
            <dt>{ordinal(ahead + 1)}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">
        Online races score, and so do solo races of {DEFAULT_GRID} riders. Ties go to wins, then podiums, then fewest
        races.
      </p>
    </Card>
  );
}

export function LeaderboardScreen(): VNode {
  const [{ period, scope, page }, setQuery] = useState({ period: 'all' as Period, scope: 'world' as Scope, page: 1 });
  const [picking, setPicking] = useState(false);
  const server = useStore($server);
  const seen = useBoard(`${period} ${scope}`, page, (secret) =>
    askApi('GET /api/board', secret, { period, scope, page: `${page}` }),
  );
  // Kept through a loss of the network, so that the choices stay where they are.
  const placeFrom = useRef<ServerInfo['placeFrom']>(null);
  if (typeof server === 'object') placeFrom.current = server.placeFrom;
  const picksOwn = placeFrom.current === 'rider';
  const place = seen.copy?.page.place;
  const placeName = place && (scope === 'country' ? (countryName(place) ?? place) : place);

  const pickCountry = (
    <Button tone={place ? 'plain' : 'hot'} onClick={() => setPicking(true)}>
      {place ? 'Change country' : 'Pick a country'}
    </Button>
  );
  const empty =
    scope === 'world' || place ? (
      <>
        <p>Nobody has scored yet. The top line is there for the taking.</p>
        <Button tone="hot" big onClick={() => go({ screen: 'race', ride: arcadeRide({ npcs: DEFAULT_GRID - 1 }) })}>
          Race
        </Button>
      </>
    ) : picksOwn ? (
      <>
        <p>Say where you ride, and your points count there too.</p>
        {pickCountry}
      </>
    ) : (
      <p>The server could not tell which {scope} you are in.</p>
    );

  return (
    <Screen title="Leaderboard">
      <div class="boards">
        <Card tone="dark" class="board-choices">
          <Choice
            label="When"
            value={period}
            options={PERIODS.map((value) => ({ value, label: PERIOD_NAMES[value] }))}
            onChange={(chosen) => setQuery({ period: chosen, scope, page: 1 })}
          />
          <Choice
            label="Where"
            value={scope}
            options={SCOPES.filter((value) => value !== 'city' || !picksOwn || scope === 'city').map((value) => ({
              value,
              label: SCOPE_NAMES[value],
            }))}
            onChange={(chosen) => setQuery({ period, scope: chosen, page: 1 })}
          />
          {scope === 'country' && place && picksOwn && pickCountry}
        </Card>
        <Ladder
          title={`${placeName ?? SCOPE_NAMES[scope]} · ${PERIOD_NAMES[period]}`}
          {...{ seen, empty }}
          columns={COLUMNS}
          term={<Reset {...{ seen, period }} />}
          onPage={(to) => setQuery({ period, scope, page: to })}
        />
        <div class="board-notes">
          <Scoring />
          <Keepsakes />
        </div>
      </div>
      {picking && (
        <CountryDialog
          onClose={() => {
            setPicking(false);
            seen.refresh();
          }}
        />
      )}
    </Screen>
  );
}
