// A real server process with a race running on it, and a crowd that posts rides to be checked.

import { setTimeout as sleep } from 'node:timers/promises';
import { LobbyClient } from '../../../../online/client/lobby.ts';
import { DAY_MS, dailySetup, dateOf } from '../../../../online/protocol/daily.ts';
import { writeInputs } from '../../../../online/protocol/inputs.ts';
import { QUEUE_RIDES, QUEUE_RIDES_EACH } from '../../../../online/server/board/checker.ts';
import { RULES_VERSION } from '../../../../sim/version.ts';
import { startBot } from '../../race/bot.ts';
import { call, signUp } from '../call.ts';
import { newSecret, spawnServer } from '../start.ts';
import { rideAsBot } from './rides.ts';

export async function until<T>(found: () => T) {
  for (let tries = 0; tries < 3000; tries++) {
    const value = found();
    if (value) return value;
    await sleep(20);
  }
  throw new Error(`Still not so: ${found}`);
}

export async function serverWithRace(args: string[] = []) {
  const server = await spawnServer(['--metrics-port', '0', ...args]);
  const lobby = new LobbyClient();
  lobby.connect(server.url, { secret: newSecret(), name: 'Racer' });
  await until(() => lobby.state.link === 'open');
  lobby.ask({ type: 'host', plan: { road: 'orchard-valley', level: 1, npcs: 7, traffic: false } });
  await until(() => lobby.state.room);
  lobby.ask({ type: 'start' });
  const bot = startBot({ ...(await until(() => lobby.state.booking)), url: server.url });
  /** The last tick that the server has sent. */
  const tick = () => bot.mirror?.worlds.confirmed.tick ?? 0;
  await until(tick);

  const { metricsPort } = await until(() => server.logged.find(({ event }) => event === 'listening'));
  async function metric(name: string) {
    const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  }
  async function stop() {
    bot.stop();
    lobby.disconnect();
    await server.stop();
  }
  return { server, bot, tick, metric, stop };
}

/** More senders than the queue has room for. Each call of the result posts all their rides at once. */
export async function crowdOf(url: string) {
  // Yesterday's is open, and has been for longer than any ride.
  const date = dateOf(Date.now() - DAY_MS);
  const ride = { date, rules: RULES_VERSION, inputs: writeInputs(rideAsBot(dailySetup(date, 'Crowd')).inputs) };
  const secrets: string[] = [];
  while (secrets.length < (2 * QUEUE_RIDES) / QUEUE_RIDES_EACH) secrets.push(await signUp(url, 'Crowd'));
  const senders = secrets.flatMap((secret) => Array<string>(QUEUE_RIDES_EACH).fill(secret));
  return () => Promise.all(senders.map((secret) => call(url, 'POST /api/daily', secret, ride)));
}
