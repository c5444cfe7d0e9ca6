// The parts that draw a race. They bring three with them, so they are loaded only when wanted.

import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../online/protocol/seat.ts';
import type { SharedRaceProps } from '../shared/shared-race.tsx';

export function loadSharedRace(): Promise<ComponentType<SharedRaceProps>> {
  return import('../shared/shared-race.tsx').then(({ SharedRace }) => SharedRace);
}

function loadPreview(): Promise<ComponentType<{ seat: Seat }>> {
  return import('../shared/race-preview.tsx').then(({ RacePreview }) => RacePreview);
}

export function useLoaded<Loaded>(load: () => Promise<Loaded>): { loaded?: Loaded; failed?: boolean } {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    load().then(
      (loaded) => setOutcome({ loaded }),
      () => setOutcome({ failed: true }),
    );
  }, [load]);
  return outcome;
}

export function Preview({ seat }: { seat: Seat }): VNode | null {
  const { loaded: RacePreview } = useLoaded(loadPreview);
  return RacePreview ? <RacePreview key={seat.race} seat={seat} /> : null;
}
