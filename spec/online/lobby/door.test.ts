import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LobbyClient } from '../../../online/client/lobby.ts';
import { Request } from '../../../online/protocol/lobby-requests.ts';
import { newSecret } from '../server/start.ts';
import { requests } from './requests.ts';
import { type Rig, settle, VERSIONS, withLobby } from './rig.ts';
import { acceptAll, livePage, PLAN, raceAsFriends, until } from './visitor.ts';

const hello = () => ({ ...VERSIONS, secret: newSecret(), name: 'Stranger' });
const faults = (lobby: Rig) => lobby.logged.filter(({ level }) => level === 'error');

/** A good request with one field, at any depth, added or replaced by anything at all. */
const spoiled = fc.tuple(requests(['K7M4XQ']), fc.nat(), fc.jsonValue({ maxDepth: 1 })).map(([good, pick, junk]) => {
  const request = JSON.parse(JSON.stringify(good));
  const holders = [request, ...Object.values(request).filter((part) => part && typeof part === 'object')];
  const places = holders.flatMap((holder) => [...Object.keys(holder), 'extra'].map((key) => [holder, key]));
  const [holder, key] = places[pick % places.length];
  holder[key] = junk;
  return request;
});

describe.concurrent('over sockets', () => {
  test(
    'each malformed request is refused, and another room never notices',
    withLobby(async (lobby) => {
      const host = await lobby.arrive();
      const room = await host.host();
      const { socket, refusals } = await lobby.stranger();
      const junk = fc.oneof(spoiled, fc.jsonValue({ maxDepth: 2 })).filter((said) => !v.is(Request, said));
      for (const batch of [1, 2, 3]) {
        lobby.pass(10_000);
        for (const said of fc.sample(junk, { seed: batch, numRuns: 198 })) socket.emit('ask', said);
        socket.emit('ask');
        socket.emit('start', { type: 'start' });
        await until(() => refusals().length >= 200 * batch);
      }
      expect(refusals()).toEqual(Array(600).fill('malformed'));
      expect(host.state.room).toBe(room);
      expect(faults(lobby)).toEqual([]);
    }),
  );

  test(
    'an oversized or unreadable frame, or a second hello, closes that connection alone',
    withLobby(async (lobby) => {
      const host = await lobby.arrive();
      const room = await host.host();
      const frames = [`2/lobby,["ask","${'x'.repeat(5000)}"]`, '2/lobby,[', '2/lobby,1["ask"]', '9', '2/nodes,["bus"]'];
      for (const frame of [...frames, `0/lobby,${JSON.stringify(hello())}`]) {
        const { socket } = await lobby.stranger();
        socket.io.engine.write(frame);
        await until(() => socket.disconnected);
      }
      expect([host.state.link, host.state.room, faults(lobby)]).toEqual(['open', room, []]);
    }),
  );

  test(
    'a session cannot be moved to a second socket, which no limit would have counted',
    withLobby(async (lobby) => {
      const { socket } = await lobby.stranger();
      const key = 'x'.repeat(22);
      const headers = {
        Connection: 'Upgrade',
        Upgrade: 'websocket',
        'Sec-WebSocket-Version': 13,
        'Sec-WebSocket-Key': `${key}==`,
      };
      async function statusOf(query: string) {
        const asked = get(`${lobby.url}/socket.io/?EIO=4&transport=websocket${query}`, { headers });
        const [response] = await Promise.race([once(asked, 'response'), once(asked, 'upgrade')]);
        response.socket.destroy();
        return response.statusCode;
      }
      expect([await statusOf(''), await statusOf(`&sid=${socket.io.engine.id}`)]).toEqual([101, 400]);
      expect(socket.connected).toBe(true);
    }),
  );

  test(
    'a bad hello is turned away with its reason',
    withLobby(async (lobby) => {
      const hellos = [
        { ...hello(), protocol: VERSIONS.protocol - 1 },
        { protocol: VERSIONS.protocol, rules: VERSIONS.rules + 1 },
        {},
        { ...hello(), secret: 'short' },
        { ...hello(), name: 'x'.repeat(300) },
        { ...hello(), name: { length: 1 } },
      ];
      const greetings = await Promise.all(hellos.map(async (auth) => (await lobby.stranger(auth)).greeting));
      expect(greetings).toEqual(['outdated', 'outdated', 'malformed', 'malformed', 'malformed', 'malformed']);
    }),
  );

  test(
    'G2 a connection may send 240 in a burst and 90 more each second, and the excess is logged once',
    withLobby(async (lobby) => {
      const { socket, refusals } = await lobby.stranger();
      for (const answered of [240, 330]) {
        for (let sent = 0; sent < 400; sent++) socket.emit('ask', { type: 'start' });
        await until(() => refusals().length >= answered);
        await settle();
        expect(refusals()).toHaveLength(answered);
        lobby.pass(1000);
      }
      expect(lobby.logged.filter(({ event }) => event === 'flood')).toHaveLength(1);
    }),
  );

  test(
    'F1 after 120 wrong codes an address learns nothing more, but those already in the room come back',
    withLobby(async (lobby) => {
      const host = await lobby.arrive();
      const { code } = await host.host();
      const { socket, refusals } = await lobby.stranger();
      const wrong = code === 'AAAAAA' ? 'CCCCCC' : 'AAAAAA';
      for (const guess of [...Array(121).fill(wrong), code])
        socket.emit('ask', { type: 'join', code: guess, reopen: null });
      await until(() => refusals().length === 122);
      expect(refusals().sort()).toEqual([...Array(120).fill('no-room'), 'too-many', 'too-many']);
      const reloaded = await lobby.arrive('Rider', host.secret);
      expect((await reloaded.join(code)).members).toHaveLength(1);
    }),
  );

  test(
    'an address may open 120 rooms in ten minutes',
    withLobby(async (lobby) => {
      const { socket, refusals } = await lobby.stranger();
      for (let sent = 0; sent < 125; sent++) socket.emit('ask', { type: 'host', plan: PLAN });
      await until(() => refusals().length >= 5 && lobby.online.counts().rooms > 0);
      await settle();
      expect([refusals(), lobby.online.counts().rooms]).toEqual([Array(5).fill('too-many'), 1]);
    }),
  );

  test(
    'a class of forty behind one address all get in and race, in five rooms',
    withLobby(async (lobby) => {
      const pupils = await lobby.crowd(40);
      await Promise.all([0, 8, 16, 24, 32].map((first) => raceAsFriends(pupils.slice(first, first + 8))));
      expect(lobby.online.counts()).toMatchObject({ connections: 40, rooms: 5, races: 5, racers: 40 });
      expect(pupils.flatMap(({ refusals }) => refusals)).toEqual([]);
    }),
  );

  test(
    'new riders, open sockets and connections are each limited for an address, whatever it claims to forward',
    withLobby(
      async (lobby) => {
        // At this scale: 2 new riders, 4 sockets open, and 6 connections a minute.
        const known = hello();
        let claims = 0;
        const call = (auth: object) => lobby.stranger(auth, { 'x-forwarded-for': `127.0.1.${++claims}` });
        const callers = [];
        for (const auth of [known, hello(), hello(), known, known]) {
          callers.push(await call(auth));
          if (callers.length === 3) await until(() => lobby.online.counts().connections === 2);
        }
        expect(callers.map(({ greeting }) => greeting)).toEqual([
          'welcome',
          'welcome',
          'too-many',
          'welcome',
          'welcome',
        ]);
        expect((await call(known)).greeting).toBe('websocket error');
        for (const { socket } of callers) socket.disconnect();
        await until(() => lobby.online.counts().connections === 0);
        expect((await call(known)).greeting).toBe('websocket error');
      },
      { limitScale: 0.01 },
    ),
  );

  test(
    'secrets and tokens reach neither the log nor other players, and names are stripped and cut short',
    withLobby(async (lobby) => {
      const ann = await lobby.arrive('\u0007<b>Ann\u202e of the very long name');
      const [bob, viewer] = await lobby.crowd(2);
      for (const person of [ann, bob]) await person.queue();
      lobby.pass(5000);
      const [{ token }] = await acceptAll([ann, bob]);
      await bob.join((await ann.host()).code);
      expect((await livePage(viewer, 1)).races[0].people[0].name).toBe('<b>Ann of the ve');
      const seen = JSON.stringify([bob.heard, viewer.heard, lobby.logged]);
      expect([seen.includes(ann.secret), seen.includes(token), seen.includes('127.0.0.1')]).toEqual([
        false,
        false,
        false,
      ]);
    }),
  );

  test(
    'a client gives up on a server that never answers, after three tries',
    withLobby(async (lobby) => {
      await lobby.stopServer();
      let tries = 0;
      const deaf = createServer((socket) => {
        tries++;
        socket.destroy();
      });
      await once(deaf.listen(lobby.port, '127.0.0.1'), 'listening');
      const client = new LobbyClient();
      client.connect(lobby.url, hello());
      await until(() => client.state.link === 'unreachable').finally(() => deaf.close());
      expect(tries).toBe(3);
    }),
  );
});
