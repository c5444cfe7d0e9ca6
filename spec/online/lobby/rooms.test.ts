import { describe, expect, test } from 'vitest';
import { POINTS } from '../../../online/protocol/api.ts';
import type { Plan } from '../../../online/protocol/lobby.ts';
import { CODE_ALPHABET, inviteLink, isLoopback, readCode } from '../../../online/protocol/lobby-codes.ts';
import { startBot } from '../race/bot.ts';
import { type Rig, settle, startLobby, withLobby } from './rig.ts';
import { livePage, PLAN, raceAsFriends, until, type Visitor } from './visitor.ts';

test('F1 a code is read in any case, with spaces or dashes, or from a pasted link', () => {
  const ways = [
    'k7m4xq',
    ' K7M 4XQ\r\n',
    'k7m-4xq',
    'K7M\u20134XQ\u200b',
    'Ｋ７Ｍ４ＸＱ',
    'https://example.test/game/?room=k7m4xq',
    'Race me! https://example.test/?from=chat&room=K7M%204XQ#top, now',
    '(https://example.test/?room=K7M4XQ).',
  ];
  expect(ways.map(readCode)).toEqual(ways.map(() => 'K7M4XQ'));
  expect(['', 'K7M4X', 'K7M4XQQ', 'K7M4X0', '?room=', 'A'.repeat(1e6)].map(readCode)).toEqual(Array(6).fill(null));
  expect(CODE_ALPHABET).not.toMatch(/[0O1IL2Z5S8BUV]/);
});

test('F1 an invite keeps the path of the game, and knows when only this machine can open it', () => {
  expect(inviteLink('https://example.test/game/?screen=settings#x', 'K7M4XQ')).toBe(
    'https://example.test/game/?room=K7M4XQ',
  );
  const own = ['http://localhost:8080', 'http://127.0.0.1', 'http://[::1]:1', 'http://game.localhost'];
  expect(own.filter(isLoopback)).toEqual(own);
  expect(
    ['https://example.test', 'http://localhost.example.test', 'http://127.example.test'].filter(isLoopback),
  ).toEqual([]);
});

const fast = () => performance.now() * 6;
const SHORT_RACES = { raceLength: 150, timings: { now: fast, shortestLoadMs: 0 } };

/** Each rides their seat to the end. Gives the standings. */
async function ride(people: Visitor[]) {
  const bots = await Promise.all(people.map(async (person) => startBot(await person.seat(), {}, fast)));
  await until(() => bots.every(({ status }) => status.counted));
  for (const bot of bots) bot.stop();
  return bots[0].status.standings.filter(({ kind }) => kind === 'person').sort((a, b) => a.rider - b.rider);
}

async function boardAfter(lobby: Rig, people: number, plan: Partial<Plan>) {
  const friends = await lobby.crowd(people);
  await raceAsFriends(friends, plan);
  await ride(friends);
  const room = await friends[0].sees(({ room }) => room?.races === 1 && room);
  const board = await lobby.store.board({ period: 'all', scope: 'world', page: 1, asker: null, now: Date.now() });
  return { evening: room.members.map(({ points }) => points), board };
}

describe.concurrent('over sockets', () => {
  test(
    'F1 a room has a six-character code, holds eight, and is not listed on Live',
    withLobby(async (lobby) => {
      const people = await lobby.crowd(9);
      const { code, seats } = await raceAsFriends(people.slice(0, 8));
      expect(readCode(code)).toBe(code);
      expect(new Set(people[0].state.room?.members.map(({ leathers }) => leathers)).size).toBe(8);
      expect(new Set(seats.map(({ race }) => race)).size).toBe(1);
      people[8].ask({ type: 'join', code, reopen: PLAN });
      await people[8].refused('room-full');
      expect((await livePage(people[8], 0)).races).toEqual([]);
      expect(JSON.stringify(people[8].heard)).not.toContain(seats[0].race);
    }),
  );

  test(
    'F2 only the host sets the race and starts it, once',
    withLobby(async (lobby) => {
      const [host, guest] = await lobby.crowd(2);
      await guest.join((await host.host()).code);
      const plan = { road: 'red-canyon', level: 4, npcs: 29, traffic: false } as const;
      guest.ask({ type: 'plan', plan: { ...plan, level: 2 } });
      guest.ask({ type: 'start' });
      await until(() => guest.refusals.length === 2);
      expect(guest.refusals).toEqual(['not-host', 'not-host']);
      host.ask({ type: 'plan', plan });
      guest.ask({ type: 'name', name: '  New\u202e\nName ' });
      await host.sees(({ room }) => room?.members[1].name === 'New Name');
      host.ask({ type: 'start' });
      host.ask({ type: 'start' });
      const bot = startBot(await guest.seat());
      const { setup } = await until(() => bot.status.welcome).finally(bot.stop);
      expect(setup).toMatchObject({ ...plan, people: [{ name: 'Rider 0' }, { name: 'New Name' }] });
      expect([lobby.online.counts().races, host.refusals]).toEqual([1, []]);
    }),
  );

  test(
    'F2 a seat and hosting survive two minutes away, and then hosting passes on',
    withLobby(async (lobby) => {
      const [host, guest] = await lobby.crowd(2);
      await guest.join((await host.host()).code);
      const leave = async () => {
        host.client.disconnect();
        await guest.sees(({ room }) => room?.members[0].away);
      };
      await leave();
      lobby.pass(119_999);
      // Seats are swept each second, as is Live.
      await livePage(guest, 0);
      const { live } = guest.state;
      await guest.sees((state) => state.live !== live);
      await host.connect();
      expect((await guest.sees(({ room }) => !room?.members[0].away && room)).host).toBe(host.state.rider);
      await leave();
      lobby.pass(120_000);
      expect((await guest.sees(({ room }) => room?.members.length === 1 && room)).host).toBe(guest.state.rider);
    }),
  );

  test(
    'F2 a host who stays connected in another app also passes hosting on after two minutes',
    withLobby(async (lobby) => {
      const [host, guest] = await lobby.crowd(2);
      await guest.join((await host.host()).code);
      host.ask({ type: 'away', away: true });
      await guest.sees(({ room }) => room?.members[0].away);
      lobby.pass(120_000);
      expect((await guest.sees(({ room, rider }) => room?.host === rider && room)).members).toHaveLength(2);
    }),
  );

  test(
    'F2 a link to a closed room reopens it with the visitor as host, and a typed code does not',
    withLobby(async (lobby) => {
      const [host, visitor] = await lobby.crowd(2);
      const { code } = await host.host();
      host.ask({ type: 'leave-room' });
      await until(() => lobby.online.counts().rooms === 0);
      visitor.ask({ type: 'join', code, reopen: null });
      await visitor.refused('no-room');
      expect(await visitor.join(code, PLAN)).toMatchObject({ host: visitor.state.rider, races: 0 });
    }),
  );

  test(
    'F2 a latecomer watches and then joins the rematch, and the room adds up points and knock-offs',
    withLobby(async (lobby) => {
      const [host, guest, late] = await lobby.crowd(3);
      const { code, seats } = await raceAsFriends([host, guest], { npcs: 0 });
      await late.join(code);
      const running = await late.sees(({ room }) => room?.running);
      expect([running.race, running.token, late.state.booking]).toEqual([seats[0].race, undefined, null]);
      const firstRace = await ride([host, guest]);
      await host.sees(({ room, booking }) => room?.races === 1 && !room.running && !booking);
      host.ask({ type: 'start' });
      const rematch = await ride([host, guest, late]);
      const { members } = await late.sees(({ room }) => room?.races === 2 && room);
      for (const [person, member] of members.entries()) {
        const rides = [firstRace[person], rematch[person]].filter(Boolean);
        const finishes = rides.filter(({ outcome }) => outcome === 'finished');
        expect(member.points).toBe(finishes.reduce((sum, { place }) => sum + POINTS[place - 1], 0));
        expect(member.knockOffs).toBe(rides.reduce((sum, { knockOffs }) => sum + knockOffs, 0));
      }
      expect(Math.max(...members.map(({ points }) => points))).toBeGreaterThanOrEqual(25);
    }, SHORT_RACES),
  );

  test(
    'T7 with traffic off a race is practice, and earns nothing',
    withLobby(async (lobby) => {
      const { evening, board } = await boardAfter(lobby, 2, { traffic: false });
      expect([evening, board.rows]).toEqual([[0, 0], []]);
    }, SHORT_RACES),
  );

  test(
    'G3 one person on a grid of three is practice',
    withLobby(async (lobby) => {
      const { evening, board } = await boardAfter(lobby, 1, { npcs: 2 });
      expect([evening, board.rows]).toEqual([[0], []]);
    }, SHORT_RACES),
  );

  test(
    'G3 two people with no NPCs make a real race',
    withLobby(async (lobby) => {
      const { evening, board } = await boardAfter(lobby, 2, { npcs: 0 });
      expect(evening).toContain(25);
      expect(board.rows.map(({ points }) => points)).toEqual(evening.sort((a, b) => b - a));
    }, SHORT_RACES),
  );

  test(
    'F1 an answer that crosses with leaving does not put the rider back in the room',
    withLobby(async (lobby) => {
      const [friend] = await lobby.crowd(1);
      let left = false;
      // Heard before the client's own listener, so the answer is already on its way in.
      friend.client.socket.onAny((_, notice) => {
        if (left || !notice.room) return;
        left = true;
        friend.ask({ type: 'leave-room' });
      });
      friend.ask({ type: 'host', plan: PLAN });
      await until(() => left);
      expect(friend.heard.filter(({ room }) => room)).toEqual([]);
    }),
  );

  test(
    'N15 after the server restarts, clients are back in their room and their queue by themselves',
    withLobby(async (lobby) => {
      const [friend, waiter] = await lobby.crowd(2);
      const { code } = await friend.host({ road: 'gold-town' });
      await waiter.queue({ pool: 'people', level: 3 });
      await lobby.stopServer();
      await waiter.sees(({ link }) => link === 'connecting');
      const restarted = await startLobby({ port: lobby.port });
      try {
        await waiter.waiting();
        await until(() => restarted.online.counts().rooms === 1);
        await settle();
        expect(waiter.state.vote).toMatchObject({ pool: 'people', level: 3 });
        expect(friend.state.room).toMatchObject({ code, plan: { road: 'gold-town' }, host: friend.state.rider });
      } finally {
        await restarted.stop();
      }
    }),
  );
});
