// How a shared race ended, or how it stands for someone who is out of it early (H4, N15, G1).

import type { VNode } from 'preact';
import { pointsFor } from '../../../online/protocol/api.ts';
import type { Pool } from '../../../online/protocol/lobby.ts';
import type { Ending, RaceStatus } from '../../../online/protocol/race-status.ts';
import type { Cast } from '../../../sim/cast.ts';
import { isPractice } from '../../../sim/setup.ts';
import type { Standing } from '../../../sim/standings.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { counted as countOf } from '../kit/wording.ts';
import { ResultScreen } from '../race/result-screen.tsx';
import type { SharedRun } from './shared-run.ts';

const BREAKS: Record<Exclude<Ending, 'over'>, [heading: string, reason: string]> = {
  stopped: ['Race stopped', 'The server stopped before the race could end. It scores nothing.'],
  lost: ['Connection lost', 'The server could not be reached for two minutes.'],
  replaced: ['Riding elsewhere', 'This seat has been taken up in another tab or on another device.'],
  outdated: ['Time to update', 'This race needs another version of the game. Reload to update.'],
};

const REMOVALS = {
  idle: 'You went nowhere for 45 seconds, so you were taken out of the race.',
  absent: 'You were away for two minutes, so your seat was given up.',
};

function progressOf({ ending, counted, welcome }: RaceStatus, own: Standing | undefined): string | null {
  if (!ending) return 'The others are still racing.';
  if (!welcome || !own || isPractice(welcome.setup)) return null;
  if (!counted) return 'Saving the result…';
  return `Counted on the leaderboard. You score ${countOf(pointsFor(own.outcome, own.place), 'point')}.`;
}

interface SharedResultProps {
  run: SharedRun;
  cast: Cast | undefined;
  closeLabel: string;
  onWatch(): void;
  onClose(): void;
  onQueue(pool: Pool): void;
}

export function SharedResult({ run, cast, closeLabel, onWatch, onClose, onQueue }: SharedResultProps): VNode {
  const { status, verdict } = run.$state.get();
  const { ending, removed, welcome } = status;
  const [heading, reason] = ending && ending !== 'over' ? BREAKS[ending] : [];
  const pool = ending === 'over' && run.you !== null && welcome?.mode !== 'friends' ? welcome?.mode : undefined;
  const close = (
    <Button tone={pool ? 'plain' : 'hot'} data-back onClick={onClose}>
      {closeLabel}
    </Button>
  );
  if (!cast || (heading && ending !== 'stopped')) {
    // A race that was not there to be joined may simply have ended.
    const isGone = ending === 'stopped';
    return (
      <main class="race-veil" data-menu>
        <Notice kind="offline" title={heading ?? ''} actions={close}>
          {isGone ? 'That race is no longer running.' : reason}
        </Notice>
      </main>
    );
  }
  const actions = (
    <>
      {pool && (
        <Button tone="hot" onClick={() => onQueue(pool)}>
          Queue again
        </Button>
      )}
      {close}
      {!ending && <Button onClick={onWatch}>Watch the rest</Button>}
    </>
  );
  return (
    <ResultScreen
      {...{ cast, heading, actions }}
      standings={run.standings}
      rider={run.you}
      verdict={heading ? null : verdict}
    >
      {removed && <p>{REMOVALS[removed]}</p>}
      <p role="status">{reason ?? progressOf(status, run.own)}</p>
    </ResultScreen>
  );
}
