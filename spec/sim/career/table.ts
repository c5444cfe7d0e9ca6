// Prints the manual's table of careers: `node .scripts/run.mjs spec/sim/career/table.ts`.

import { shopBike } from '../../../sim/career/bikes.ts';
import { LEVELS } from '../../../sim/setup.ts';
import { playCareer, splurge, tradeUp } from './campaign.ts';

console.log('| Player | Seed | End | Races | By level | Busted or wrecked | Bikes |\n|---|---|---|---|---|---|---|');
for (const [style, shop] of Object.entries({ skilled: tradeUp, reckless: splurge })) {
  for (const seed of [101, 102, 103, 104, 105]) {
    const { career, log } = playCareer(style, seed, { shop });
    const byLevel = LEVELS.map((level) => log.filter((race) => race.level === level).length).filter(Boolean);
    const bills = log.filter(({ bill }) => bill > 0).length;
    const bikes = new Set(log.map(({ bike }) => shopBike(bike).name.split(' ')[0]));
    console.log(
      `| ${[style, seed, career.state, log.length, byLevel.join(' '), bills, [...bikes].join(', ')].join(' | ')} |`,
    );
  }
}
