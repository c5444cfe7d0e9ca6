// Takes a page to the end of whichever offline race it starts next, without waiting for the whole of it.
import { GO_TICK } from '../../sim/clock.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { raceLength } from '../../sim/road/build.ts';
import { rideAsBot } from '../online/server/board/rides.ts';
import { rideUntil } from './rider.ts';

/** A bot's inputs for the first of `setupFor(0)`, `setupFor(1)`… that it finishes. */
export function finishable(setupFor) {
  for (let tries = 0; ; tries++) {
    const setup = setupFor(tries);
    const ride = rideAsBot(setup);
    if (ride.own.outcome === 'finished') return { setup, tries, ...ride };
  }
}

/** A bot's inputs, from a start a quarter of a second late to three seconds short of the first split. */
export function lateRide(setup) {
  const split = raceLength(setup) / 5;
  const late = (race, world) => (world.tick < GO_TICK + 15 ? 0 : botControls(race, world, 0));
  return rideUntil(setup, ({ bike }) => bike.along + 3 * bike.speed > split, late);
}

/** The next race begins with these ticks already ridden. The page must be overheard. */
export function skipAhead(page, inputs) {
  return page.evaluate((ridden) => sessionStorage.setItem('ridden', JSON.stringify(ridden)), inputs);
}

export function openReplay(page, bytes) {
  const file = { name: 'race.hsreplay', mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
  return page.locator('input[type=file]').setInputFiles(file);
}
