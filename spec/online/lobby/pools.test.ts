import { describe, expect, test } from 'vitest';
import { countVotes } from '../../../online/server/lobby/ballot.ts';
import { settle, withLobby } from './rig.ts';
import { acceptAll, livePage, VOTE } from './visitor.ts';

const first = () => 0;
const asking = (...counts: (number | null)[]) => counts.map((npcs) => ({ ...VOTE, npcs }));

test('N2 the race has the median of the NPC counts asked for, or a grid of fifteen', () => {
  expect(countVotes(asking(29, 0, 4), first).npcs).toBe(4);
  expect(countVotes(asking(10, 2, 20, 9), first).npcs).toBe(10);
  expect(countVotes(asking(0, null, null), first).npcs).toBe(0);
  expect(countVotes(asking(null), first).npcs).toBe(14);
  expect(countVotes(asking(null, null, null), first).npcs).toBe(12);
});

test('N4 a tie goes to the dice, and only among those tied', () => {
  const roads = ['gold-town', 'red-canyon', 'gold-town', 'ridge-road', 'red-canyon'] as const;
  const votes = roads.map((road) => ({ ...VOTE, road }));
  expect(countVotes(votes, first).road).toBe('gold-town');
  expect(countVotes(votes, (below) => below - 1).road).toBe('red-canyon');
});

describe.concurrent('over sockets', () => {
  test(
    'N1 a full pool leaves at once, and a ninth starts another room',
    withLobby(async (lobby) => {
      const people = await lobby.crowd(9);
      for (const person of people) await person.queue();
      const seats = await acceptAll(people.slice(0, 8));
      expect(new Set(seats.map(({ race }) => race)).size).toBe(1);
      expect(new Set(seats.map(({ token }) => token)).size).toBe(8);
      expect(await people[8].waiting()).toMatchObject({ people: 1, formsInMs: 5000 });
    }),
  );

  test(
    'N13 a room deals eight different leathers, the same on every screen',
    withLobby(async (lobby) => {
      const people = await lobby.crowd(8);
      await Promise.all(people.map((person) => person.queue({ pool: 'people', npcs: 9 })));
      await acceptAll(people);
      const [one, other] = await Promise.all([livePage(people[0], 1), livePage(people[7], 1)]);
      expect(one.races[0].people.map(({ leathers }) => leathers).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
      expect(other.races[0].people).toEqual(one.races[0].people);
      expect(one.races[0].npcs).toBe(0);
    }),
  );

  test(
    'N2 the NPC pool gathers for 5 s from its first rider',
    withLobby(async (lobby) => {
      const [ann, bob] = await lobby.crowd(2);
      expect(await ann.queue()).toMatchObject({ formsInMs: 5000, waitedMs: 0 });
      lobby.pass(4999);
      expect(await bob.queue()).toMatchObject({ formsInMs: 1, people: 2 });
      await settle();
      expect(ann.state.queue).toMatchObject({ phase: 'waiting', waitedMs: 4999 });
      lobby.pass(1);
      expect((await ann.found()).accepted).toEqual([false, false]);
    }),
  );

  test(
    'N3 the people-only pool needs two, and gathers for 10 s from each newcomer',
    withLobby(async (lobby) => {
      const [ann, bob, cat] = await lobby.crowd(3);
      await ann.queue({ pool: 'people' });
      lobby.pass(60_000);
      await settle();
      expect(ann.state.queue).toMatchObject({ phase: 'waiting', formsInMs: null });
      expect(await bob.queue({ pool: 'people' })).toMatchObject({ formsInMs: 10_000 });
      lobby.pass(9000);
      expect(await cat.queue({ pool: 'people' })).toMatchObject({ formsInMs: 10_000, people: 3 });
      lobby.pass(9999);
      // Stepping out and in again makes nobody a newcomer.
      cat.ask({ type: 'unqueue' });
      await ann.sees(({ queue }) => queue?.phase === 'waiting' && queue.people === 2);
      expect(await cat.queue({ pool: 'people' })).toMatchObject({ formsInMs: 1 });
      lobby.pass(1);
      expect((await ann.found()).accepted).toHaveLength(3);
    }),
  );

  test(
    'N4 road and level each go by majority, and nobody is kept out by level',
    withLobby(async (lobby) => {
      const people = await lobby.crowd(3);
      await people[0].queue({ road: 'gold-town', level: 1, npcs: 2 });
      await people[1].queue({ road: 'gold-town', level: 5, npcs: 6 });
      await people[2].queue({ road: 'red-canyon', level: 5, npcs: 29 });
      lobby.pass(5000);
      await acceptAll(people);
      expect((await livePage(people[0], 1)).races[0]).toMatchObject({ road: 'gold-town', level: 5, npcs: 6 });
    }),
  );

  test(
    'N9 even one alone has 10 s to accept, and leaves the queue when they lapse',
    withLobby(async (lobby) => {
      const ann = await lobby.arrive();
      await ann.queue();
      lobby.pass(5000);
      expect(await ann.found()).toMatchObject({ leftMs: 10_000, accepted: [false], you: 0 });
      lobby.pass(9999);
      await settle();
      expect(ann.state.queue?.phase).toBe('found');
      lobby.pass(1);
      await ann.refused('lapsed');
      ann.ask({ type: 'accept' });
      await settle();
      expect(ann.state).toMatchObject({ queue: null, vote: null, booking: null });
    }),
  );

  test(
    'N9 whoever declines leaves, and the rest return to the front with their votes',
    withLobby(async (lobby) => {
      const people = await lobby.crowd(10);
      for (const person of people)
        await person.queue({ road: people.indexOf(person) < 8 ? 'gold-town' : 'red-canyon' });
      const [decliner, eager, ...others] = people.slice(0, 8);
      eager.ask({ type: 'accept' });
      await decliner.sees(({ queue }) => queue?.phase === 'found' && queue.accepted[1]);
      decliner.ask({ type: 'unqueue' });
      await people[8].found();
      expect(await people[8].found()).toMatchObject({ you: 7, accepted: Array(8).fill(false) });
      await people[9].sees(({ queue }) => queue?.phase === 'waiting' && queue.people === 1);
      await Promise.all([eager, ...others].map((person) => person.refused('fell-through')));
      await acceptAll([eager, ...others, people[8]]);
      expect((await livePage(eager, 1)).races[0].road).toBe('gold-town');
      expect(decliner.state).toMatchObject({ queue: null, booking: null });
    }),
  );

  test(
    'N9 those who accepted keep their waiting time when another lapses or drops',
    withLobby(async (lobby) => {
      const [ann, bob, cat] = await lobby.crowd(3);
      for (const person of [ann, bob, cat]) await person.queue();
      lobby.pass(5000);
      await cat.found();
      cat.client.disconnect();
      await ann.sees(({ queue }) => queue?.phase === 'waiting' && queue.people === 2);
      lobby.pass(5000);
      await ann.found();
      ann.ask({ type: 'accept' });
      await bob.sees(({ queue }) => queue?.phase === 'found' && queue.accepted[0]);
      lobby.pass(10_000);
      await bob.refused('lapsed');
      expect(await ann.waiting()).toMatchObject({ people: 1, waitedMs: 20_000 });
    }),
  );

  test(
    'N5 racers leave matchmaking, and those who wait are pointed at the newest race',
    withLobby(async (lobby) => {
      const [ann, bob, cat] = await lobby.crowd(3);
      await cat.queue({ pool: 'people' });
      for (const racer of [ann, bob]) {
        await racer.queue();
        lobby.pass(5000);
        await acceptAll([racer]);
      }
      expect(ann.state).toMatchObject({ queue: null, vote: null });
      const crowd = await cat.sees(({ crowd }) => crowd?.racing.npcs === 2 && crowd.queued.npcs === 0 && crowd);
      expect(crowd).toMatchObject({ online: 3, queued: { people: 1 } });
      expect(crowd.newest).toEqual({ race: bob.state.booking?.race, node: crowd.nodes[0], url: '' });
    }),
  );

  test(
    'F3 a rider holds one seat however many tabs are open, and any tab is shown the way back',
    withLobby(async (lobby) => {
      const tab = await lobby.arrive('Ann');
      const other = await lobby.arrive('Ann', tab.secret);
      await tab.queue();
      expect(await other.queue()).toMatchObject({ people: 1 });
      await tab.refused('elsewhere');
      lobby.pass(5000);
      const [{ token }] = await acceptAll([other]);
      expect((await tab.sees(({ booking }) => booking)).token).toBe(token);
      expect(tab.state.called).toBeNull();

      const reloaded = await lobby.arrive('Ann', tab.secret);
      expect(reloaded.state.booking?.token).toBe(token);
      reloaded.ask({ type: 'queue', vote: VOTE });
      await reloaded.refused('racing');
      reloaded.ask({ type: 'give-up-seat' });
      await reloaded.sees(({ booking }) => !booking);
      expect(await reloaded.queue()).toMatchObject({ phase: 'waiting' });
    }),
  );

  test(
    'a full node turns a new race away politely, and so does one that is draining',
    withLobby(
      async (lobby) => {
        const [ann, bob, cat, dan] = await lobby.crowd(4);
        await ann.queue();
        lobby.pass(5000);
        await acceptAll([ann]);
        await Promise.all([bob.queue(), cat.queue()]);
        lobby.pass(5000);
        for (const person of [bob, cat]) await person.found().then(() => person.ask({ type: 'accept' }));
        await Promise.all([bob.refused('full'), cat.refused('full')]);
        expect(lobby.online.counts()).toMatchObject({ races: 1, racers: 1 });

        void lobby.online.drain();
        await settle();
        dan.ask({ type: 'queue', vote: VOTE });
        await dan.refused('full');
        expect([dan.state.vote, lobby.online.isReady()]).toEqual([null, false]);
      },
      { maxPeople: 2 },
    ),
  );
});
