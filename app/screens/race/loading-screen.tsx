// What is shown while a race loads: the road, level and length (T3), a word from three riders (O7), and a
// progress bar or the reason that it failed (A5).

import './loading.css';
import { useStore } from '@nanostores/preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Leathers } from '../../../sim/leathers.ts';
import type { Race } from '../../../sim/race.ts';
import { tips } from '../../../sim/rivals/tips.ts';
import { raceLength } from '../../../sim/road/build.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { isPractice, type Setup } from '../../../sim/setup.ts';
import { $settings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Sticker } from '../kit/card.tsx';
import { Progress } from '../kit/controls.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { Notice } from '../kit/notice.tsx';
import { distance } from '../kit/wording.ts';

export interface Remark {
  name: string;
  leathers: Leathers;
  text: string;
}

export function remarksOf(race: Race): Remark[] {
  return tips(race).map(({ speaker, text }) => {
    const { name, leathers } = race.entrants[speaker];
    return { name, leathers, text };
  });
}

export function Remarks({ remarks }: { remarks: readonly Remark[] }): VNode {
  return (
    <div class="remarks">
      {remarks.map(({ name, leathers, text }) => (
        <figure key={name + text} class="card pinned remark">
          <Helmet leathers={leathers} />
          <figcaption>{name}</figcaption>
          <q>{text}</q>
        </figure>
      ))}
    </div>
  );
}

export function RaceStickers({ setup }: { setup: Setup }): VNode {
  const { units } = useStore($settings);
  return (
    <p class="row race-stickers">
      <Sticker>Level {setup.level}</Sticker>
      <Sticker tone="hot">{distance(raceLength(setup), units)}</Sticker>
      {isPractice(setup) && <Sticker tone="steel">Practice</Sticker>}
    </p>
  );
}

interface LoadingScreenProps {
  setup: Setup;
  /** From 0 to 1. */
  share: number;
  remarks?: readonly Remark[];
  /** Why the race cannot go on. */
  failure?: string | null;
  onRetry?: () => void;
  onCancel?: () => void;
  children?: ComponentChildren;
}

export function LoadingScreen(props: LoadingScreenProps): VNode {
  const { setup, share, remarks = [], failure, onRetry, onCancel, children } = props;
  const actions = [
    onRetry && (
      <Button key="retry" tone="hot" onClick={onRetry}>
        Try again
      </Button>
    ),
    onCancel && (
      <Button key="back" data-back onClick={onCancel}>
        Back
      </Button>
    ),
  ];
  return (
    <main class="screen cork loading" data-menu>
      <header>
        <h1 class="title">{ROADS[setup.road].name}</h1>
        <RaceStickers setup={setup} />
      </header>
      {failure ? (
        <Notice kind="error" title="The race broke down" actions={actions}>
          {failure}
        </Notice>
      ) : (
        <>
          {children}
          <Remarks remarks={remarks} />
          <Progress label="Loading the race" share={share} />
        </>
      )}
    </main>
  );
}
