// Career's rules on an empty road, and what its rivals are seen to do in whole races.

import { careerSetup } from '../../../sim/career/career.ts';
import { bikeOf } from '../../../sim/career/field.ts';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { ticks } from '../../../sim/clock.ts';
import { closestOpponent, handAttack, inReach } from '../../../sim/fight/reach.ts';
import { MPS_PER_MPH, sideOf } from '../../../sim/maths.ts';
import { isWorthKicking } from '../../../sim/rivals/duel.ts';
import { STEP_M, stepAt } from '../../../sim/road/course.ts';
import { ROAD_IDS } from '../../../sim/setup.ts';
import { isInPlay } from '../../../sim/world.ts';
import { playRace } from '../player.ts';
import { scene } from '../scene.ts';
import { newCareer } from './campaign.ts';

export const mph = (mps) => mps / MPS_PER_MPH;

export function careerScene({ bike = 'stray', build = 'middle', grudge = 0, ...rest } = {}) {
  return scene({ level: 1, career: { bike, build, grudges: RIVALS.map(() => grudge) }, ...rest });
}

const canSwing = (rider) => isInPlay(rider) && !rider.bike.airborne;

/** The foe that a rival could swing at on the coming tick, with nothing to kick them into. */
function foeInReach(race, world, rider) {
  const foe = canSwing(rider) && rider.fight.attack === 'none' && closestOpponent(world, rider);
  if (!foe || foe.index !== rider.mind.foe) return null;
  const side = sideOf(foe.bike.across - rider.bike.across);
  const couldSnatch = rider.fight.weapon === 'none' && foe.fight.weapon !== 'none';
  const clear = !couldSnatch && !isWorthKicking(race, world, foe, side);
  return clear && inReach(world, rider, handAttack(rider), side) === foe ? foe : null;
}

/** The cap of B5, worked out here from the rule's own words. */
function cornerCapMph(course, along, tyre) {
  const here = stepAt(course, along);
  const sharpest = Math.max(...course.turns.slice(here, here + Math.round(60 / STEP_M) + 1).map(Math.abs));
  return (0.9 * Math.sqrt((Math.floor((Math.floor((300 * tyre) / 256) * 37) / 256) * 4.03e7) / sharpest)) / 100;
}

/** Rides each road of a level against a furious field. Lists are by rival. */
export function watchRivals(level, bike) {
  const seen = {
    chances: 0,
    swings: 0,
    tooSoon: 0,
    cornerShares: [],
    straightMph: RIVALS.map(() => []),
    mostNitro: RIVALS.map(() => 0),
  };
  for (const road of ROAD_IDS) {
    const setup = { ...careerSetup(newCareer({ level, bike, grudges: RIVALS.map(() => 100) }), road), length: 8000 };
    let waiting = [];
    const { events } = playRace(setup, 'peaceful', 'analogue', (race, world) => {
      for (const { rider, rested, furious } of waiting.filter(
        ({ rider, foe }) => canSwing(rider) && rider.mind.foe === foe.index,
      )) {
        const swung = Number(rider.fight.attackTick === world.tick - 1);
        if (!rested) seen.tooSoon += swung;
        else if (furious) [seen.chances, seen.swings] = [seen.chances + 1, seen.swings + swung];
      }
      waiting = [];
      for (const [index, rival] of RIVALS.entries()) {
        const rider = world.riders[index + 1];
        const foe = foeInReach(race, world, rider);
        const rested = world.tick - rider.fight.attackTick >= ticks(0.6);
        if (foe) waiting.push({ rider, foe, rested, furious: rider.mind.grudges[foe.index] > 50 });
        const { along, speed } = rider.bike;
        const alone = Math.abs(along - world.riders[0].bike.along) > 60 && rider.mind.plan === 'race';
        if (world.tick % 10 !== 0 || !alone || !isInPlay(rider)) continue;
        if (race.course.tightBends.some(({ from, to }) => along > (from + to) / 2 && along < to - 25)) {
          seen.cornerShares.push(mph(speed) / cornerCapMph(race.course, along, bikeOf(rival, level).tyre));
        } else seen.straightMph[index].push(mph(speed));
      }
    });
    const burnsOf = (index) => events.filter(({ kind, actor }) => kind === 'nitro' && actor === index + 1).length;
    seen.mostNitro = seen.mostNitro.map((most, index) => Math.max(most, burnsOf(index)));
  }
  return seen;
}
