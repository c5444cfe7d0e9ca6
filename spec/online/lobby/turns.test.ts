// Requests in any order, from any tab, with time passing and connections dropping in between.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Notice } from '../../../online/protocol/lobby.ts';
import { BEATS_PER_SECOND, type Message, type Report, type Room } from '../../../online/server/lobby/bus.ts';
import { Directory } from '../../../online/server/lobby/directory.ts';
import { Lobby } from '../../../online/server/lobby/lobby.ts';
import { newSecret } from '../server/start.ts';
import { requests } from './requests.ts';
import { settle, VERSIONS, withLobby } from './rig.ts';
import { acceptAll } from './visitor.ts';

const CODES = ['AAAAAA', 'CCCCCC'];
/** Twelve riders, four of them with a second tab. */
const GUESTS = Array.from({ length: 16 }, (_, tab) => ({
  client: `tab ${tab}`,
  node: 'a',
  rider: tab % 12,
  name: 'Rider',
}));
const guest = fc.constantFrom(...GUESTS);
const turn = fc.oneof(
  { weight: 12, arbitrary: fc.record({ guest, request: requests(CODES) }) },
  fc.record({ drops: guest }),
  fc.record({ passMs: fc.constantFrom(50, 2000, 5000, 10_000, 120_000) }),
  fc.constant({ racesEnd: true }),
);

/** The lobby with no sockets, and one node that does as it is told. */
function bareLobby() {
  const directory = new Directory();
  const report: Report = { node: 'a', url: '', session: 0, online: 0, freeSeats: 8, races: [], seats: [], ended: [] };
  const rooms = new Map<string, Room>();
  const shown = new Map<string, Partial<Record<Notice['type'], unknown>>>(GUESTS.map(({ client }) => [client, {}]));
  const world = { nowMs: 0, rolls: 0, opened: 0 };
  function send(message: Message) {
    if (message.kind === 'room' && message.room) rooms.set(message.code, message.room);
    else if (message.kind === 'room') rooms.delete(message.code);
    else if (message.kind === 'tell')
      for (const client of message.clients) Object.assign(shown.get(client) ?? {}, message.notice);
    else if (message.kind === 'open') {
      const { id, mode, setup, riders } = message.order;
      world.opened++;
      expect(riders.length).toBeLessThanOrEqual(8);
      expect(riders.length).toBeGreaterThanOrEqual(mode === 'people' ? 2 : 1);
      expect(new Set(setup.people.map(({ leathers }) => leathers)).size).toBe(riders.length);
      report.seats.push(...riders.map((rider) => ({ rider, race: id, token: id })));
      report.races.push({ ...setup, race: id, node: 'a', url: '', mode, seconds: 0, people: [], watchers: 0 });
    }
  }
  const dice = (below: number) => (++world.rolls * 7919 + (world.rolls >> 3)) % below;
  const lobby = new Lobby({ directory, now: () => world.nowMs, dice, send }, []);
  function pass(ms: number) {
    world.nowMs += ms;
    directory.hear(report);
    for (let beat = 0; beat < BEATS_PER_SECOND; beat++) lobby.beat();
  }
  pass(0);
  return { lobby, report, rooms, shown, world, pass };
}

test('F3 whatever is asked in whatever order, no rider is in two queues, rooms or races, and nothing is left behind', () => {
  let opened = 0;
  const property = fc.property(fc.array(turn, { minLength: 100, maxLength: 200 }), (turns) => {
    const { lobby, report, rooms, shown, world, pass } = bareLobby();
    for (const next of turns) {
      if ('request' in next) lobby.hear({ kind: 'ask', ...next });
      else if ('passMs' in next) pass(next.passMs);
      else if ('drops' in next) {
        lobby.hear({ kind: 'depart', guest: next.drops });
        shown.set(next.drops.client, {});
      } else {
        pass(0);
        Object.assign(report, { races: [], seats: [] });
      }
      lobby.beat();
      const queued = GUESTS.filter(({ client }) => shown.get(client)?.queue).map(({ rider }) => rider);
      const inRooms = [...rooms.values()].flatMap(({ seats }) => seats.map(({ rider }) => rider));
      const racing = report.seats.map(({ rider }) => rider);
      const isSound =
        [
          [...queued, ...inRooms],
          [...queued, ...racing],
        ].every((riders) => new Set(riders).size === riders.length) &&
        [...rooms.values()].every(({ seats, host }) => seats.length <= 8 && seats.some(({ rider }) => rider === host));
      if (!isSound) return false;
    }
    for (const leaver of GUESTS) lobby.hear({ kind: 'depart', guest: leaver });
    pass(120_000);
    opened += world.opened;
    return rooms.size === 0 && GUESTS.every(({ client }) => !shown.get(client)?.queue);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
  expect(opened).toBeGreaterThan(100);
});

test(
  'out-of-turn requests over sockets leave another room as it was, and the pools still work',
  withLobby(async (lobby) => {
    const [host, racer] = await lobby.crowd(2);
    const room = await host.host();
    const secrets = [newSecret(), newSecret(), newSecret()];
    const tabs = await Promise.all(
      [...secrets, secrets[0]].map((secret) => lobby.stranger({ ...VERSIONS, secret, name: 'X' })),
    );
    for (const round of [1, 2, 3, 4, 5]) {
      const said = fc.sample(requests(CODES), { seed: round, numRuns: 120 });
      for (const [index, request] of said.entries()) tabs[index % tabs.length].socket.emit('ask', request);
      await settle();
      lobby.pass(5000);
    }
    for (const { socket } of tabs) socket.disconnect();
    await racer.sees(({ crowd }) => crowd?.online === 2 && crowd.queued.npcs === 0);
    await racer.queue();
    lobby.pass(5000);
    expect(await acceptAll([racer])).toHaveLength(1);
    expect(host.state.room).toBe(room);
    expect(tabs.flatMap(({ refusals }) => refusals())).not.toContain('malformed');
    expect(lobby.logged.filter(({ level }) => level === 'error')).toEqual([]);
  }),
);
