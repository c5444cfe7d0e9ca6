// A player made of the real client and the sim's own bot, who weaves and fights.

import type { Mirror } from '../../../online/client/mirror.ts';
import { type Player, RaceClient } from '../../../online/client/race-client.ts';
import type { Seat } from '../../../online/protocol/seat.ts';
import type { Controls } from '../../../sim/controls.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import { botControls } from '../../../sim/rivals/bot.ts';

export type Driver = (mirror: Mirror, you: number) => Controls;

export const weave: Driver = ({ race, worlds }, you) => botControls(race, worlds.predicted, you);

export interface BotOptions extends Partial<Pick<Player, 'onFrame' | 'onCorrection' | 'onStatus'>> {
  drive?: Driver;
  /** How much of the race it has loaded. All of it, unless told otherwise. */
  progress?: number;
}

export function createBot(seat: Seat, now: () => number, { drive = weave, progress = 1, ...hooks }: BotOptions = {}) {
  const events: RaceEvent[] = [];
  const said: [person: number, line: number][] = [];
  const client: RaceClient = new RaceClient(seat, {
    ...hooks,
    now,
    controls: (mirror) => drive(mirror, client.status.welcome?.you ?? 0),
    onSaid: (person, line) => said.push([person, line]),
    onFrame(slotted, steppedMs, fresh) {
      events.push(...fresh);
      hooks.onFrame?.(slotted, steppedMs, fresh);
    },
  });
  client.setProgress(progress);
  return {
    client,
    events,
    said,
    get status() {
      return client.status;
    },
    get mirror() {
      return client.mirror as Mirror;
    },
  };
}
export type Bot = ReturnType<typeof createBot>;

/** A bot that keeps its own timer, for a server that runs in real time. `seat.url` must be a full address. */
export function startBot(seat: Seat, options?: BotOptions, now = () => performance.now()) {
  const bot = createBot(seat, now, options);
  const timer = setInterval(() => bot.client.advance(), 4);
  return Object.assign(bot, {
    stop() {
      clearInterval(timer);
      bot.client.close();
    },
  });
}
