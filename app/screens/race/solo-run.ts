// One start of an offline race, from the page's side: it starts the worker, saves progress and records the result.

import { map } from 'nanostores';
import { createRace, type Race } from '../../../sim/race.ts';
import type { Standing } from '../../../sim/standings.ts';
import { listen, send } from '../../race/link.ts';
import { LiveFeed } from '../../race/live-feed.ts';
import { filmRide, keepRecording } from '../../race/recording.ts';
import type { Ride } from '../../race/ride.ts';
import { savePausedRace } from '../../save/paused-race.ts';
import type { Verdict } from '../../save/results.ts';
import { count } from '../../save/usage.ts';
import type { FromWorker } from '../../worker/messages.ts';
import { beginOuting, type Outing } from './outing.ts';

interface RunState {
  /** Of the loading, from 0 to 1. */
  share: number;
  ready: boolean;
  /** The rider's own race is decided, so it can no longer be paused or restarted. */
  settled: boolean;
  result: { standings: Standing[]; verdict: Verdict } | null;
  failure: string | null;
}

export class SoloRun {
  readonly $state = map<RunState>({ share: 0, ready: false, settled: false, result: null, failure: null });
  readonly race: Race;
  readonly feed: LiveFeed;
  readonly outing: Outing;
  /** Gives the replay's id once it is on the shelf. */
  replay: Promise<string | null> | undefined;
  private standings: readonly Standing[] | undefined;
  private verdict: Promise<Verdict> | undefined;

  /** With `inputs`, the race carries on from where they end. */
  constructor(
    readonly ride: Ride,
    public inputs?: Uint16Array,
  ) {
    this.race = createRace(ride.setup);
    this.feed = new LiveFeed(this.race);
    this.outing = beginOuting(ride, this.race);
  }

  /** Returns the function that closes the race. */
  open(): () => void {
    const unlisten = listen((message) => this.receive(message));
    send({ type: 'solo', race: this.feed.race, setup: this.ride.setup, inputs: this.inputs });
    this.outing.onOpen?.();
    if (!this.inputs) count('races-started');
    return (): void => {
      unlisten();
      this.record();
      this.feed.close();
      send({ type: 'close' });
    };
  }

  fail(cause: string): void {
    if (!this.$state.get().ready) count('failed-starts');
    this.$state.setKey('failure', cause);
  }

  private receive(message: FromWorker): void {
    if (message.type === 'failed') this.fail(message.cause);
    if ((message.type !== 'progress' && message.type !== 'over') || message.race !== this.feed.race) return;
    this.inputs = message.inputs;
    if (message.type === 'over') {
      this.settle(message.standings, message.inputs).then((verdict): void => {
        this.$state.setKey('result', { standings: message.standings, verdict });
      });
      this.record();
    } else if (message.standings) {
      this.settle(message.standings, message.inputs);
    } else if (!this.verdict && message.inputs.length > 0) {
      savePausedRace(this.ride, message.inputs);
    }
  }

  /** At the end, or on closing a race that is already decided. */
  private record(): void {
    const { ride, race, standings, inputs } = this;
    if (this.replay || !standings || !inputs) return;
    this.replay = keepRecording({ kind: ride.kind, cast: race, standings, rider: 0 }, filmRide(ride.setup, inputs));
  }

  private settle(standings: readonly Standing[], inputs: Uint16Array): Promise<Verdict> {
    this.standings = standings;
    if (!this.verdict) {
      this.$state.setKey('settled', true);
      count('races-ended');
      this.verdict = this.outing.settle(standings, inputs);
      this.verdict.catch((error: Error) => this.fail(error.message));
    }
    return this.verdict;
  }
}
