// Racing a ghost (X2): it is drawn on the road, and the gap to it is called at each split and at the result.

import { useStore } from '@nanostores/preact';
import { type MapStore, map } from 'nanostores';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TICK_S } from '../../../sim/clock.ts';
import { useEachFrame } from '../../race/moment.ts';
import type { Rival } from '../../race/recording.ts';
import { toast } from '../kit/toasts.tsx';
import type { Outing } from '../race/outing.ts';
import { Duel, TimeToBeat } from './challenge.tsx';

/** As shares of the race's length. */
const SPLITS = [0.2, 0.4, 0.6, 0.8];

interface Chase {
  /** Null if there is no ghost, and undefined until that is known. */
  rival?: Rival | null;
  /** Seconds behind the ghost at each split passed. */
  gaps: number[];
}

function Gap({ seconds }: { seconds: number }): VNode {
  return (
    <span class="gap" data-ahead={seconds <= 0}>
      {seconds <= 0 ? '−' : '+'}
      {Math.abs(seconds).toFixed(2)}
    </span>
  );
}

function Splits({ $chase }: { $chase: MapStore<Chase> }): VNode | null {
  const { rival, gaps } = useStore($chase);
  const last = useRef({ tick: 0, along: Number.POSITIVE_INFINITY });

  useEachFrame(({ cast, frame, rider }): void => {
    const { tick, along } = last.current;
    const now = frame.riders[rider].bike.along;
    for (const share of SPLITS) {
      const split = share * cast.course.length;
      const ghostTick = along < split && now >= split ? rival?.tickAt(split) : null;
      if (!ghostTick) continue;
      const ownTick = tick + ((frame.tick - tick) * (split - along)) / (now - along);
      $chase.setKey('gaps', [...$chase.get().gaps, (ownTick - ghostTick) * TICK_S]);
    }
    last.current.tick = frame.tick;
    // A bike that is thrown back over a split does not pass it twice.
    last.current.along = Number.isFinite(along) ? Math.max(along, now) : now;
  });
  if (rival === undefined) return null;
  if (!rival) return <p class="to-beat">Finish to leave a ghost</p>;
  return (
    <>
      <TimeToBeat {...rival} />
      <p class="split" role="status" aria-label="Gap to the ghost">
        {gaps.length > 0 && <Gap key={gaps.length} seconds={gaps[gaps.length - 1]} />}
      </p>
    </>
  );
}

function Reckoning({ $chase, own }: { $chase: MapStore<Chase>; own: number | null }): VNode | null {
  const { rival, gaps } = useStore($chase);
  if (!rival) return null;
  return (
    <>
      <Duel {...rival} own={own} />
      {gaps.length > 0 && (
        <p class="splits">
          Splits{' '}
          {gaps.map((gap, split) => (
            <Gap key={split} seconds={gap} />
          ))}
        </p>
      )}
    </>
  );
}

export function chaseGhost(
  load: () => Promise<Rival | null>,
): Required<Pick<Outing, 'onOpen' | 'ghost' | 'corner' | 'resultLines'>> {
  const $chase = map<Chase>({ gaps: [] });
  return {
    onOpen(): void {
      load().then(
        (rival) => $chase.setKey('rival', rival),
        () => toast('The ghost is damaged, so you ride alone.', 'error'),
      );
    },
    ghost: (tick) => $chase.get().rival?.viewAt(tick) ?? null,
    // Keyed, so that a restart forgets how far the last run got.
    corner: <Splits key={$chase} $chase={$chase} />,
    resultLines: ({ seconds }) => <Reckoning $chase={$chase} own={seconds} />,
  };
}
