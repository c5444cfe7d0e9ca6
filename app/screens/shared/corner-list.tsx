// The people in a race by place, each with the score between them and the rider being followed (N6, O3).

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RaceStatus } from '../../../online/protocol/race-status.ts';
import type { Cast } from '../../../sim/cast.ts';
import { useEachFrame } from '../../race/moment.ts';
import { Helmet } from '../kit/helmet.tsx';
import { Icon } from '../kit/icon.tsx';

interface CornerListProps {
  cast: Cast;
  status: RaceStatus;
  followed: number;
}

export function CornerList({ cast, status, followed }: CornerListProps): VNode {
  const [places, setPlaces] = useState(() => cast.setup.people.map((_, person) => person + 1));
  const list = useRef<HTMLOListElement>(null);
  useEachFrame(({ frame: { riders } }): void => {
    if (places.every((place, person) => place === riders[person].status.place)) return;
    setPlaces(places.map((_, person) => riders[person].status.place));
  });
  useEffect(() => {
    const lit = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (lit) list.current?.scrollTo(0, lit.offsetTop - 3 * lit.offsetHeight);
  }, [places, followed]);

  const unseated = (a: number, b: number): number => (status.grudges[a]?.[b] ?? 0) + (status.knockOffs[a]?.[b] ?? 0);
  return (
    <ol ref={list} class="corner-list" aria-label="People in the race">
      {[...places.keys()]
        .sort((a, b) => places[a] - places[b])
        .map((person) => {
          const { name, leathers } = cast.entrants[person];
          const outcome = status.standings.find(({ rider }) => rider === person)?.outcome ?? 'racing';
          const [won, lost] = [unseated(followed, person), unseated(person, followed)];
          return (
            <li key={person} aria-current={person === followed || undefined} data-outcome={outcome}>
              <b>{places[person]}</b>
              <Helmet leathers={leathers} />
              <bdi>{name}</bdi>
              {outcome === 'finished' && <Icon name="tick" />}
              {outcome === 'racing' && status.away[person] && <Icon name="offline" />}
              {outcome !== 'racing' && <span class="visually-hidden">{outcome}</span>}
              {won + lost > 0 && (
                <small>
                  <span class="visually-hidden">knock-offs </span>
                  {won}–{lost}
                </small>
              )}
            </li>
          );
        })}
    </ol>
  );
}
