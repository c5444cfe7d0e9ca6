import { expect, test } from 'vitest';
import { LIVE_PAGE_RACES } from '../../../online/protocol/lobby.ts';
import { startBot } from '../race/bot.ts';
import { withLobby } from './rig.ts';
import { acceptAll, livePage } from './visitor.ts';

test.concurrent(
  'N11 Live lists a running race afresh with its road, level, mode, clock, people, NPCs and watchers',
  withLobby(
    async (lobby) => {
      const [ann, bob, viewer] = await lobby.crowd(3);
      await livePage(viewer, 0);
      for (const person of [ann, bob]) await person.queue({ road: 'orchard-valley', level: 2, npcs: 1 });
      lobby.pass(5000);
      const [seat] = await acceptAll([ann, bob]);
      bob.ask({ type: 'give-up-seat' });
      const bots = [startBot(seat), startBot({ url: lobby.url, race: seat.race })];
      const race = await viewer.sees(({ live }) =>
        live?.races.find(({ seconds, watchers, people }) => seconds >= 0 && watchers > 0 && !people[0].gone),
      );
      for (const bot of bots) bot.stop();
      expect(race).toMatchObject({
        race: seat.race,
        road: 'orchard-valley',
        level: 2,
        mode: 'npcs',
        npcs: 1,
        watchers: 1,
      });
      expect(race.people).toEqual([
        { name: 'Rider 0', leathers: 0, pingMs: expect.any(Number), gone: false },
        { name: 'Rider 1', leathers: 1, pingMs: null, gone: true },
      ]);
    },
    { timings: { shortestLoadMs: 0 } },
  ),
);

test.concurrent(
  'N11 Live comes in pages of 24, newest first',
  withLobby(async (lobby) => {
    const [viewer, ...people] = await lobby.crowd(LIVE_PAGE_RACES + 2);
    const races: string[] = [];
    for (const person of people) {
      await person.queue({ npcs: 0 });
      lobby.pass(5000);
      races.unshift((await acceptAll([person]))[0].race);
    }
    const pages = [await livePage(viewer, 25), await livePage(viewer, 25, 1)];
    expect(pages.map((page) => page.races.map(({ race }) => race))).toEqual([races.slice(0, 24), races.slice(24)]);
  }),
);
