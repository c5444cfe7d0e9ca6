// One shared race, from the page's side: it seats the worker, follows how things stand, and records the result.

import { map } from 'nanostores';
import { CHAT_GAP_MS } from '../../../online/protocol/race-news.ts';
import { BLANK_STATUS, type RaceStatus } from '../../../online/protocol/race-status.ts';
import type { Footage } from '../../../online/protocol/replay/footage.ts';
import type { Seat } from '../../../online/protocol/seat.ts';
import { createRace, type Race } from '../../../sim/race.ts';
import type { Standing } from '../../../sim/standings.ts';
import { listen, send } from '../../race/link.ts';
import { LiveFeed } from '../../race/live-feed.ts';
import { filmFeed, keepRecording } from '../../race/recording.ts';
import { recordResult, type Verdict } from '../../save/results.ts';
import { serverUrl } from '../../save/server.ts';
import { count } from '../../save/usage.ts';
import type { FromWorker } from '../../worker/messages.ts';
import { toast } from '../kit/toasts.tsx';
import { Chatter } from './chatter.ts';

/** The first frame is the last of the loading. */
const ALL_BUT_READY = 0.95;

export interface Scene {
  race: Race;
  feed: LiveFeed;
}

interface RunState {
  status: RaceStatus;
  /** Known once the host has said what race this is. */
  scene: Scene | null;
  /** Of the loading; 1 is ready. */
  share: number;
  /** The rider has chosen to leave, whether or not the host has heard yet. */
  left: boolean;
  verdict: Verdict | null;
  failure: string | null;
}

/** Only what the worker needs, with a full address. */
function fullSeat({ url, race, token }: Seat): Seat {
  return { url: url || serverUrl, race, token };
}

export class SharedRun {
  readonly $state = map<RunState>({
    status: BLANK_STATUS,
    scene: null,
    share: 0,
    left: false,
    verdict: null,
    failure: null,
  });
  readonly chatter = new Chatter();
  private recorded = false;
  private cut: (() => Footage | null) | undefined;
  private saidMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly seat: Seat) {}

  /** The player's rider; null for a watcher. */
  get you(): number | null {
    return this.$state.get().status.welcome?.you ?? null;
  }

  get standings(): Standing[] {
    const { status, left } = this.$state.get();
    return status.standings.map((line) =>
      left && line.rider === this.you && line.outcome === 'racing' ? { ...line, outcome: 'left' } : line,
    );
  }

  get own(): Standing | undefined {
    return this.standings.find(({ rider }) => rider === this.you);
  }

  /** Returns the function that hangs up. Unless the rider has left, their seat is held. */
  open(): () => void {
    const unlisten = listen((message) => this.receive(message));
    send({ type: 'shared', action: 'join', seat: fullSeat(this.seat) });
    return (): void => {
      if (this.own?.outcome !== 'racing') this.record();
      unlisten();
      this.keepReplay();
      this.chatter.close();
      this.$state.get().scene?.feed.close();
      send({ type: 'close' });
    };
  }

  loaded(share: number): void {
    this.setShare(share * ALL_BUT_READY);
  }

  ready(): void {
    this.setShare(1);
  }

  fail(cause: string): void {
    if (this.$state.get().share < 1) count('failed-starts');
    this.$state.setKey('failure', cause);
    // The bike is better left to ride itself than held by someone who cannot see.
    send({ type: 'shared', action: 'progress', share: 0 });
  }

  say(line: number): void {
    if (performance.now() - this.saidMs < CHAT_GAP_MS) return;
    this.saidMs = performance.now();
    send({ type: 'shared', action: 'say', line });
  }

  leave(): void {
    send({ type: 'shared', action: 'leave' });
    this.$state.setKey('left', true);
  }

  /** The race's node is known to have died, so there is nothing to wait for. */
  giveUp(): void {
    send({ type: 'close' });
    this.follow({ ...this.$state.get().status, ending: 'stopped', reconnecting: false });
  }

  private setShare(share: number): void {
    if (share !== 1 && share - this.$state.get().share < 0.05) return;
    this.$state.setKey('share', share);
    send({ type: 'shared', action: 'progress', share });
  }

  private receive(message: FromWorker): void {
    if (message.type === 'failed') this.fail(message.cause);
    else if (message.type === 'shared-status' && message.race === this.seat.race) this.follow(message.status);
    else if (message.type === 'shared-said' && message.race === this.seat.race) {
      this.chatter.hear(message.person, message.line);
    }
  }

  private follow(status: RaceStatus): void {
    const { scene, status: before } = this.$state.get();
    this.$state.setKey('status', status);
    if (status.welcome && !scene) {
      const race = createRace(status.welcome.setup);
      const feed = new LiveFeed(race);
      this.$state.setKey('scene', { race, feed });
      if (this.you !== null) this.cut = filmFeed(feed);
      send({ type: 'shared', action: 'draw', race: feed.race });
    }
    if (this.you !== null && status.started && !before.started && before.cards.length > 0) count('races-started');
    this.chatter.follow(before, status);
    if (status.ending === 'over' || status.ending === 'stopped' || this.isSettled(status)) this.record();
    if (status.ending) this.keepReplay();
  }

  /** A rider who was still racing may come back, and gets a replay of the rest. */
  private keepReplay(): void {
    const { scene } = this.$state.get();
    const footage = this.cut?.();
    this.cut = undefined;
    if (!footage || !scene || !this.own || !this.recorded) return;
    keepRecording({ kind: 'online', cast: scene.race, standings: this.standings, rider: this.own.rider }, footage);
  }

  /** A bike ahead that finished by itself may yet lose its place, if its rider does not come back (F3). */
  private isSettled({ standings, away }: RaceStatus): boolean {
    const own = standings.find(({ rider }) => rider === this.you);
    if (own?.outcome === 'finished') return !standings.some(({ rider, place }) => place < own.place && away[rider]);
    return own !== undefined && own.outcome !== 'racing';
  }

  /** As soon as the rider's own race is decided, so that closing the app while others ride on loses nothing. */
  private record(): void {
    const { scene, status } = this.$state.get();
    const { own, standings } = this;
    if (this.recorded || !scene || !own) return;
    this.recorded = true;
    count('races-ended');
    const stopped = status.ending === 'stopped';
    recordResult({ id: this.seat.race, kind: 'online', setup: scene.race.setup, standings, rider: own.rider, stopped })
      .then((verdict) => this.$state.setKey('verdict', verdict))
      .catch((error: Error) => toast(`The result could not be saved on this device: ${error.message}`));
  }
}
