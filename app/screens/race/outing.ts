// What makes one kind of offline race differ from another. Each start of a ride gets a fresh outing.

import type { ComponentChildren } from 'preact';
import type { Race } from '../../../sim/race.ts';
import type { Standing } from '../../../sim/standings.ts';
import type { Ride } from '../../race/ride.ts';
import type { Verdict } from '../../save/results.ts';
import { dailyOuting } from '../board/daily-outing.tsx';
import { careerOuting } from '../career/career-outing.tsx';
import { trialOuting } from '../replays/trial-outing.ts';
import { arcadeOuting } from './arcade-outing.tsx';
import type { RaceViewProps } from './race-view.tsx';

/** A button on the result screen that starts another race. */
export interface Sequel {
  label: string;
  ride(): Ride;
}

export interface Outing extends Pick<RaceViewProps, 'ghost'> {
  /** A time to beat, shown in the race's far corner. */
  corner?: ComponentChildren;
  /** Called once the race before this one has been closed. */
  onOpen?(): void;
  /** Called once, as soon as the rider's own outcome is known. Others may still be on the road. */
  settle(standings: readonly Standing[], inputs: Uint16Array): Promise<Verdict>;
  /** What Restart rides. Without it the race cannot be restarted. */
  restart?(): Ride;
  /** R and a button in the corner restart it too. */
  instantRestart?: boolean;
  /** What leaving will cost, if anything. */
  leaveWarning?: string;
  /** The first is the main button. */
  sequels(verdict: Verdict): Sequel[];
  /** Replaces the word on the result's star. */
  heading?(verdict: Verdict): string | undefined;
  resultLines?(verdict: Verdict): ComponentChildren;
  resultActions?(verdict: Verdict): ComponentChildren;
}

type Begin<Kind> = (ride: Extract<Ride, { kind: Kind }>, race: Race) => Outing;

const OUTINGS: { [Kind in Ride['kind']]: Begin<Kind> } = {
  arcade: arcadeOuting,
  trial: trialOuting,
  daily: dailyOuting,
  career: careerOuting,
};

export function beginOuting(ride: Ride, race: Race): Outing {
  return (OUTINGS[ride.kind] as Begin<Ride['kind']>)(ride, race);
}
