// Rides that a page can join near their end, or near a split, without waiting for the whole of them.
import { GO_TICK } from '../../sim/clock.ts';
import { botControls } from '../../sim/rivals/bot.ts';
import { raceLength } from '../../sim/road/build.ts';
import { rideUntil } from './rider.ts';

const startingLate = (ticks) => (race, world) => (world.tick < GO_TICK + ticks ? 0 : botControls(race, world, 0));

/** A bot's inputs up to `afterTicks` past the line. One that falls short tries again from a later start. */
export function finishingRide(setup, afterTicks = 0) {
  for (let late = 0; ; late++) {
    let past = 0;
    const inputs = rideUntil(
      setup,
      ({ status }) => status.outcome === 'finished' && past++ >= afterTicks,
      startingLate(late),
    );
    if (inputs) return inputs;
  }
}

/** From a start a second late, up to a second short of the first split. */
export function lateRide(setup) {
  return rideUntil(setup, ({ bike }) => bike.along + bike.speed > raceLength(setup) / 5, startingLate(60));
}

/** From a start just behind a ghost of `finishingRide`, until it is some way down the road. */
export function closeRide(setup) {
  return rideUntil(setup, ({ bike }) => bike.along > 120, startingLate(6));
}

/** The next race begins with these ticks already ridden. The page must be overheard. */
export function skipAhead(page, inputs) {
  return page.evaluate((ridden) => sessionStorage.setItem('ridden', JSON.stringify(ridden)), inputs);
}

export function openReplay(page, bytes) {
  const file = { name: 'race.hsreplay', mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
  return page.locator('input[type=file]').setInputFiles(file);
}
