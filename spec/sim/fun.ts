// What a batch of races felt like, in numbers.
import { GO_TICK } from '../../sim/clock.ts';
import { ROAD_IDS, soloSetup } from '../../sim/setup.ts';
import { standings } from '../../sim/standings.ts';
import { isInPlay } from '../../sim/world.ts';
import { playRace } from './player.ts';
import { realRace } from './scene.ts';

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

function ride(road, level, seed, style, device) {
  let racing = 0;
  let inCompany = 0;
  const played = playRace(soloSetup(road, level, seed, 'Player'), style, device, (race, { tick, riders }) => {
    if (tick < GO_TICK || tick % 10 !== 0 || !isInPlay(riders[0])) return;
    const ahead = riders.filter(({ rank }, index) => index < race.competitors && rank < riders[0].rank).length;
    if (ahead === 0 || ahead === race.competitors - 1) return;
    racing++;
    const { along, across } = riders[0].bike;
    if (riders.some(({ bike }, index) => index > 0 && Math.hypot(bike.along - along, bike.across - across) <= 8))
      inCompany++;
  });
  const count = (test) => played.events.filter(test).length;
  return {
    road,
    qualified: played.qualified,
    place: played.mine.place,
    finished: played.mine.outcome === 'finished',
    company: inCompany / Math.max(1, racing),
    swungAt: count(({ kind, target }) => kind === 'swing' && target === 0),
    crashes: count(({ kind, actor }) => kind === 'crash' && actor === 0),
    knockedOff: count(({ kind, target }) => kind === 'knock-off' && target === 0),
  };
}

/** Means over `seeds` seeds on every road. */
export function measureFun(style, device, level, seeds, firstSeed = 1) {
  const races = ROAD_IDS.flatMap((road, index) =>
    Array.from({ length: seeds }, (_, seed) => ride(road, level, firstSeed + index * 1000 + seed, style, device)),
  );
  const meanOf = (key, among = races) => mean(among.map((race) => race[key]));
  return {
    qualified: meanOf('qualified'),
    place: meanOf('place'),
    finished: meanOf('finished'),
    company: meanOf('company'),
    swungAt: meanOf('swungAt'),
    leastSwungAt: Math.min(
      ...ROAD_IDS.map((id) =>
        meanOf(
          'swungAt',
          races.filter(({ road }) => road === id),
        ),
      ),
    ),
    crashes: meanOf('crashes'),
    knockedOff: meanOf('knockedOff'),
  };
}

/** Fifteen NPCs by themselves: how many finish, how fast, and the longest that any went without gaining 5 m. */
export function measureField(level, seeds) {
  const races = ROAD_IDS.flatMap((road) =>
    Array.from({ length: seeds }, (_, seed) => {
      const { race, world, riders, finish } = realRace({ road, level, seed, people: 0, npcs: 15 });
      const marks = riders.map(({ bike }) => ({ along: bike.along, tick: GO_TICK }));
      let stuckTicks = 0;
      finish(() => {
        for (const { index, bike, outcome } of riders) {
          if (index >= race.competitors || outcome !== 'racing') continue;
          if (bike.along > marks[index].along + 5) marks[index] = { along: bike.along, tick: world.tick };
          stuckTicks = Math.max(stuckTicks, world.tick - marks[index].tick);
        }
      });
      const table = standings(race, world);
      return {
        finished: mean(table.map(({ seconds }) => seconds !== null)),
        winnerS: table[0].seconds,
        stuckS: stuckTicks / 60,
      };
    }),
  );
  const winners = races.map(({ winnerS }) => winnerS);
  return {
    finished: mean(races.map(({ finished }) => finished)),
    fastestWinnerS: Math.min(...winners),
    slowestWinnerS: Math.max(...winners),
    stuckS: Math.max(...races.map(({ stuckS }) => stuckS)),
  };
}
