// A scripted player's whole career: they ride the next road to be won, and trade up when they can afford to.

import { SHOP, shopBike } from '../../../sim/career/bikes.ts';
import {
  afterBuying,
  afterRace,
  canBuy,
  careerSetup,
  costOf,
  nextRoad,
  startCareer,
} from '../../../sim/career/career.ts';
import { worstBill } from '../../../sim/career/money.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { playRace } from '../player.ts';

export const newCareer = (changes = {}, seed = 1) => ({
  ...startCareer({ name: 'Player', leathers: 0 }, 'middle', seed),
  ...changes,
});

/** The dearest bike that is a real step up and leaves enough for a bad day. */
export function tradeUp(career) {
  const worthIt = (bike) => bike.price >= Math.min(1.35 * shopBike(career.bike).price, SHOP.at(-1).price);
  const safe = (bike) => career.cash - costOf(career, bike) >= worstBill(career.level, bike);
  return SHOP.findLast((bike) => canBuy(career, bike) && worthIt(bike) && safe(bike));
}

/** The dearest bike that the money will stretch to, whatever is left. */
export const splurge = (career) =>
  SHOP.findLast((bike) => canBuy(career, bike) && bike.price > shopBike(career.bike).price);

export function playCareer(style, seed, { shop = tradeUp, mostRaces = 80, from = {} } = {}) {
  let career = newCareer(from, seed);
  const log = [];
  while (career.state === 'racing' && log.length < mostRaces) {
    const wanted = shop(career);
    if (wanted) career = afterBuying(career, wanted);
    const road = nextRoad(career);
    const { bike } = career;
    career = afterRace(career, road, playRace(careerSetup(career, road), style, 'analogue').standings);
    log.push({ ...career.last, bike, cash: career.cash });
  }
  return { career, log };
}

/** Standings with the player in this place, and the rivals round them in their own order. */
export function standingsFor(place, outcome = 'finished') {
  const riders = RIVALS.map((_, rival) => rival + 1).toSpliced(place - 1, 0, 0);
  return riders.map((rider, ahead) => ({
    rider,
    name: `Rider ${rider}`,
    kind: rider ? 'npc' : 'person',
    place: ahead + 1,
    outcome: rider ? 'finished' : outcome,
    seconds: rider || outcome === 'finished' ? 200 + ahead : null,
    knockOffs: 0,
    grudge: 0,
  }));
}
