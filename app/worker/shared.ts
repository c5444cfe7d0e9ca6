// The worker's shared mode: it predicts or watches a race that a server hosts.

import { type Player, RaceClient } from '../../online/client/race-client.ts';
import type { Seat } from '../../online/protocol/seat.ts';
import type { Cast } from '../../sim/cast.ts';
import { TICK_MS } from '../../sim/clock.ts';
import type { Frame } from '../../sim/frame.ts';
import { nowMs, post, postFrame, takeControls } from './outlet.ts';
import type { Dot, ToShared } from './shared-messages.ts';

const PREVIEW_TICKS = 6;

interface Session {
  client: RaceClient;
  close(): void;
}

let session: Session | null = null;
/** The page's number for the race, once it is ready for frames. */
let feed: number | null = null;
let preview: Session | null = null;

function open(seat: Seat, player: Omit<Player, 'now' | 'controls'>): Session {
  const client = new RaceClient(seat, { now: nowMs, controls: takeControls, ...player });
  let timer: ReturnType<typeof setTimeout>;
  function beat(): void {
    timer = setTimeout(beat, Math.ceil(client.advance()));
  }
  beat();
  return {
    client,
    close(): void {
      clearTimeout(timer);
      client.close();
    },
  };
}

function join(seat: Seat): Session {
  const { race } = seat;
  feed = null;
  return open(seat, {
    onFrame: (slotted, steppedMs, events) => feed !== null && postFrame(feed, slotted, steppedMs + TICK_MS, events),
    onStatus: (status) => post({ type: 'shared-status', race, status }),
    onSaid: (person, line) => post({ type: 'shared-said', race, person, line }),
  });
}

function dotsOf({ entrants }: Cast, frame: Frame): Dot[] {
  return entrants.flatMap(({ kind, name, leathers: { suit, yoke } }, rider): Dot[] => {
    const { body, status } = frame.riders[rider];
    if (kind === 'cop' || status.outcome === 'left') return [];
    const { along, across } = body;
    const isDown = body.condition !== 'riding';
    return [{ name, isPerson: kind === 'person', suit, yoke, place: status.place, along, across, isDown }];
  });
}

function follow({ url, race }: Seat): Session {
  let postedTick = Number.NEGATIVE_INFINITY;
  return open(
    { url, race },
    {
      onFrame({ frame }): void {
        const cast = preview?.client.mirror?.race;
        if (!cast || frame.tick - postedTick < PREVIEW_TICKS) return;
        postedTick = frame.tick;
        post({ type: 'shared-preview', race, setup: cast.setup, tick: frame.tick, dots: dotsOf(cast, frame) });
      },
    },
  );
}

/** Hangs up without leaving: the seat is held, as after a reload. */
export function closeShared(): void {
  session?.close();
  session = null;
}

export function handleShared(message: ToShared): void {
  if (message.action === 'preview') {
    preview?.close();
    preview = message.seat && follow(message.seat);
  } else if (message.action === 'join') {
    session = join(message.seat);
  } else if (message.action === 'draw') {
    feed = message.race;
    session?.client.show();
  } else if (message.action === 'progress') session?.client.setProgress(message.share);
  else if (message.action === 'say') session?.client.say(message.line);
  else if (message.action === 'leave') session?.client.leave();
  else session?.client.noteFrameTimes(message.usualMs, message.worstMs);
}
