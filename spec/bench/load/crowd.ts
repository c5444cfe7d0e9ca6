// People by the thousand, cheap enough not to be the bottleneck: they simulate nothing, and answer each batch with the
// next few ticks of a recorded ride.

import { LobbyClient } from '../../../online/client/lobby.ts';
import { openSocket } from '../../../online/client/socket.ts';
import { BATCH_TICKS } from '../../../online/protocol/downlink.ts';
import type { LobbyState } from '../../../online/protocol/lobby-state.ts';
import { STREAM } from '../../../online/protocol/parser.ts';
import { ASK } from '../../../online/protocol/race-news.ts';
import { RACE_NAMESPACE, type Seat } from '../../../online/protocol/seat.ts';
import { type Input, writeUplink } from '../../../online/protocol/uplink.ts';
import { PROTOCOL_VERSION } from '../../../online/protocol/version.ts';
import { TICK_MS, TICKS_PER_SECOND, ticks } from '../../../sim/clock.ts';
import { held } from '../../../sim/controls.ts';
import { createRace } from '../../../sim/race.ts';
import { botControls } from '../../../sim/rivals/bot.ts';
import { step } from '../../../sim/step.ts';
import { RULES_VERSION } from '../../../sim/version.ts';
import { createWorld } from '../../../sim/world.ts';
import { setupFor } from '../../online/race/rig.ts';
import { newSecret } from '../../online/server/start.ts';

const LEAD_TICKS = 6;
const RECORDED_TICKS = ticks(120);
/** The first byte of a pong. */
const PONG = 64;

/** For each of eight people, the message to send after each batch, if any. */
function record() {
  const race = createRace(setupFor(8, { npcs: 7 }));
  const world = createWorld(race);
  const rides = race.setup.people.map((): number[] => []);
  while (world.tick < RECORDED_TICKS) {
    const inputs = rides.map((ride, person) => ride[ride.push(botControls(race, world, person)) - 1]);
    step(race, world, inputs, []);
  }
  return rides.map((ride) =>
    Array.from({ length: (RECORDED_TICKS - LEAD_TICKS) / BATCH_TICKS }, (_, batch) => {
      const first = batch * BATCH_TICKS + LEAD_TICKS;
      const all = ride.slice(first, first + BATCH_TICKS).map((controls, at): Input => ({ tick: first + at, controls }));
      // A message after every batch, as steering by tilt sends.
      const inputs = all.filter(({ tick, controls }) => tick === first || controls !== held(ride[tick - 1]));
      const pingMs = first % TICKS_PER_SECOND === 0 ? 50 : undefined;
      return writeUplink({ stampMs: Math.round(first * TICK_MS), inputs, pingMs });
    }),
  );
}

let recorded: Uint8Array[][] | undefined;

export async function ride({ url, race, token }: Seat, person: number) {
  recorded ??= record();
  const messages = recorded[person];
  const auth = { protocol: PROTOCOL_VERSION, rules: RULES_VERSION, race, token };
  const socket = openSocket(url, RACE_NAMESPACE, { auth, reconnection: false });
  let batches = 0;
  socket.on(STREAM, (bytes: Uint8Array) => {
    if (bytes[0] !== PONG) socket.emit(STREAM, messages[batches++ % messages.length]);
  });
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return {
    ready: () => socket.emit(ASK, { type: 'progress', share: 1 }),
    tick: () => batches * BATCH_TICKS,
    stop: () => socket.emit(ASK, { type: 'leave' }).disconnect(),
  };
}
export type LoadRider = Awaited<ReturnType<typeof ride>>;

function visit(url: string) {
  let check = () => {};
  const client = new LobbyClient(() => check());
  client.connect(url, { secret: newSecret(), name: 'Bot', probe: true });
  const until = (isSo: (state: LobbyState) => unknown) =>
    new Promise<LobbyState>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The lobby did not answer: ${isSo}`)), 60_000).unref();
      check = () => {
        if (!isSo(client.state)) return;
        clearTimeout(timer);
        resolve(client.state);
      };
      check();
    });
  return { client, until };
}

/** Fills a friend room through the lobby, whose sockets stay open as a player's do. `start` gives any seats. */
export async function gather(url: string, people: number, npcs: number) {
  const visitors = Array.from({ length: people }, () => visit(url));
  const [host, ...friends] = visitors;
  for (const { until } of visitors) await until(({ link }) => link === 'open');
  host.client.ask({ type: 'host', plan: { road: 'orchard-valley', level: 1, npcs, traffic: true } });
  const { room } = await host.until((state) => state.room);
  for (const { client } of friends) client.ask({ type: 'join', code: room?.code ?? '', reopen: null });
  await host.until((state) => state.room?.members.length === people);
  return {
    async start() {
      const isAnswered = ({ booking, refusal }: LobbyState) => booking || refusal?.why === 'full';
      host.client.ask({ type: 'start' });
      const states = await Promise.all(visitors.map(({ until }) => until(isAnswered)));
      return states.flatMap(({ booking }): Seat[] => (booking ? [{ ...booking, url }] : []));
    },
    stop() {
      for (const { client } of visitors) client.disconnect();
    },
  };
}
