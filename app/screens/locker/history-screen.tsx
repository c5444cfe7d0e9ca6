// Best times for each road and level, and every past race, newest first.

import './locker.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ROADS } from '../../../sim/road/roads.ts';
import { LEVELS, ROAD_IDS } from '../../../sim/setup.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { type Best, type Result, stageKey } from '../../save/kinds.ts';
import { $bests, $results } from '../../save/results.ts';
import { arcadeRide } from '../../save/tickets.ts';
import { Button } from '../kit/button.tsx';
import { Card, Sticker } from '../kit/card.tsx';
import { Figures } from '../kit/figures.tsx';
import { Notice } from '../kit/notice.tsx';
import { Screen } from '../kit/screen.tsx';
import { counted, ordinal, raceTime } from '../kit/wording.ts';
import { go } from '../route.ts';

const PAGE_ROWS = 20;
const TONES: Partial<Record<Result['word'], 'green' | 'yellow'>> = { Qualified: 'green', Placed: 'yellow' };
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Tally({ results }: { results: Result[] }): VNode {
  const finishes = results.filter(({ seconds, practice }) => seconds !== null && !practice);
  const figures = {
    Races: results.length,
    Wins: finishes.filter(({ place, riders }) => place === 1 && riders > 1).length,
    Qualified: finishes.filter(({ word }) => word === 'Qualified').length,
    'Knock-offs': results.reduce((sum, { knockOffs }) => sum + knockOffs, 0),
  };
  return (
    <Card tone="dark" class="tally">
      <Figures figures={Object.entries(figures).map(([name, figure]) => [name, figure.toLocaleString('en')])} />
    </Card>
  );
}

function BestTimes({ bests }: { bests: Best[] }): VNode {
  const isOld = ({ rules }: Best): boolean => rules !== RULES_VERSION;
  const times = new Map(bests.map((best) => [stageKey(best), raceTime(best.seconds) + (isOld(best) ? '*' : '')]));
  return (
    <Card title="Best times" tiltDeg={-0.4}>
      <table class="sheet best-times">
        <thead>
          <tr>
            <th scope="col">Level</th>
            {LEVELS.map((level) => (
              <th key={level} scope="col">
                {level}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROAD_IDS.map((road) => (
            <tr key={road}>
              <th scope="row">{ROADS[road].name}</th>
              {LEVELS.map((level) => (
                <td key={level}>{times.get(stageKey({ road, level })) ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {bests.some(isOld) && <p class="soft">* Set under an earlier version of the rules.</p>}
    </Card>
  );
}

function PastRace({ road, level, at, kind, practice, word, place, riders, seconds }: Result): VNode {
  const mode = practice ? 'practice' : kind === 'arcade' ? '' : kind;
  return (
    <li>
      <b>
        {ROADS[road].name} · Level {level}
      </b>
      <Sticker tone={TONES[word] ?? 'steel'}>{word}</Sticker>
      <span class="soft">{[when.format(at), mode].filter(Boolean).join(' · ')}</span>
      {seconds !== null && <span>{`${ordinal(place)} of ${riders} · ${raceTime(seconds)}`}</span>}
    </li>
  );
}

function PastRaces({ results }: { results: Result[] }): VNode {
  const [shown, setShown] = useState(PAGE_ROWS);
  const newestFirst = useMemo(() => [...results].sort((a, b) => b.at - a.at), [results]);
  return (
    <Card title="Past races">
      <ol class="past-races">
        {newestFirst.slice(0, shown).map((result) => (
          <PastRace key={result.id} {...result} />
        ))}
      </ol>
      {shown < results.length && (
        <Button onClick={() => setShown(shown * 2)}>
          Show more of {counted(results.length - shown, 'older race')}
        </Button>
      )}
    </Card>
  );
}

function Records(): VNode {
  const results = useStore($results);
  const bests = useStore($bests);
  if (!results || !bests) return <Notice kind="loading" title="Opening the logbook" />;
  if (results.length === 0 && bests.length === 0) {
    const race = (): void => go({ screen: 'race', ride: arcadeRide() });
    return (
      <Notice
        kind="empty"
        title="No miles on the clock"
        actions={
          <Button tone="hot" big onClick={race}>
            Race
          </Button>
        }
      >
        Every race that you ride is written down here, with your best time on each road.
      </Notice>
    );
  }
  return (
    <div class="columns">
      <div class="stack logbook">
        <Tally results={results} />
        <BestTimes bests={bests} />
      </div>
      <PastRaces results={results} />
    </div>
  );
}

export function HistoryScreen(): VNode {
  return (
    <Screen title="History">
      <Records />
    </Screen>
  );
}
