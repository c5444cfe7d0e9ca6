// Every race that the player rides ends up here, and leaves a replay (X1) and perhaps a ghost (X2).

import type { DailyLeader } from '../../online/protocol/api.ts';
import { createFrame } from '../../online/protocol/frames.ts';
import { readInputs } from '../../online/protocol/inputs.ts';
import type { Footage } from '../../online/protocol/replay/footage.ts';
import { type Ghost, ghostOf, readGhost, writeGhost } from '../../online/protocol/replay/ghost.ts';
import { Recorder } from '../../online/protocol/replay/recorder.ts';
import { writeReplay } from '../../online/protocol/replay/replay.ts';
import type { Cast } from '../../sim/cast.ts';
import { GO_TICK, ticks } from '../../sim/clock.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Standing } from '../../sim/standings.ts';
import { RULES_VERSION } from '../../sim/version.ts';
import { type Stage, stageKey } from '../save/kinds.ts';
import { offerGhost, shelveReplay } from '../save/replays.ts';
import { isComparable } from '../save/results.ts';
import { randomId } from '../save/rider.ts';
import { change, read } from '../save/store.ts';
import type { Challenge } from './challenge.ts';
import { listen, send } from './link.ts';
import type { LiveFeed } from './live-feed.ts';

/** A race that is left sooner than this is not worth pushing another off the shelf. */
const SHORTEST_TICKS = GO_TICK + ticks(10);

interface Ridden {
  kind: string;
  cast: Cast;
  standings: readonly Standing[];
  rider: number;
}

let orders = 0;
let keeping: Promise<unknown> = Promise.resolve();

/** The worker rides the inputs again. */
export function filmRide(setup: Setup, inputs: Uint16Array): Promise<Footage | null> {
  const order = ++orders;
  send({ type: 'film', order, setup, inputs });
  return new Promise((resolve) => {
    const stop = listen((message): void => {
      if (message.type !== 'footage' || message.order !== order) return;
      stop();
      resolve(message.footage);
    });
  });
}

/** Records a feed's frames as they come, until the returned function is called. */
export function filmFeed({ cast, race }: LiveFeed): () => Footage | null {
  const recorder = new Recorder(createFrame(cast).slots);
  const stop = listen((message): void => {
    if (message.type === 'frame' && message.race === race) recorder.add(message.packed, message.events);
  });
  return (): Footage | null => {
    stop();
    return recorder.finish();
  };
}

async function keep({ kind, cast, standings, rider }: Ridden, footage: Footage | null): Promise<string | null> {
  const own = standings.find((line) => line.rider === rider);
  if (!own || !footage || (own.outcome === 'left' && footage.lastTick < SHORTEST_TICKS)) return null;
  const { name, outcome, place, seconds, knockOffs } = own;
  const { road, level } = cast.setup;
  const at = Date.now();
  if (seconds !== null && isComparable(cast.setup) && footage.firstTick <= GO_TICK) {
    await offerGhost({ road, level, seconds, rules: RULES_VERSION, reel: await writeGhost(footage, rider) });
  }
  const riders = standings.length;
  const label = { id: randomId(), at, kind, road, level, rider, name, outcome, place, riders, seconds, knockOffs };
  await shelveReplay(label, await writeReplay({ label, cast, footage }));
  return label.id;
}

/** Gives the replay's id, or null if none was kept. A race is not spoilt by failing to record it. */
export function keepRecording(
  ridden: Ridden,
  footage: Promise<Footage | null> | Footage | null,
): Promise<string | null> {
  const kept = Promise.resolve(footage)
    .then((filmed) => keep(ridden, filmed))
    .catch((error: unknown) => reportError(error) ?? null);
  keeping = Promise.all([keeping, kept]).then(() => {});
  return kept;
}

export type Rival = Ghost & Challenge;

/** Waits for the last race's recording, which may be the ghost that is wanted. A damaged one is dropped, and rejects. */
export async function loadGhost(stage: Stage): Promise<Rival | null> {
  await keeping;
  const kept = await read((save) => save.get('ghost', stageKey(stage)));
  try {
    return kept ? { name: 'Ghost', seconds: kept.seconds, ...(await readGhost(kept.reel)) } : null;
  } catch (error) {
    await change((save) => save.remove('ghost', stageKey(stage)));
    throw error;
  }
}

const leaders = new WeakMap<DailyLeader, Promise<Footage | null>>();

/** The daily leader's ghost, from their inputs. It is filmed once, however often the race is restarted. */
export async function filmLeader(setup: Setup, leader: DailyLeader): Promise<Rival | null> {
  if (!leaders.has(leader)) leaders.set(leader, filmRide(setup, readInputs(leader.inputs)));
  const footage = await leaders.get(leader);
  return footage ? { name: leader.name, seconds: leader.seconds, ...ghostOf(footage) } : null;
}
