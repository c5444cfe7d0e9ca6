// Career's longest race, 18.5 miles of Red Canyon, against the budgets of any other.
import { randomInt } from 'node:crypto';
import { careerSetup } from '../../sim/career/career.ts';
import { createRace } from '../../sim/race.ts';
import { step } from '../../sim/step.ts';
import { createWorld } from '../../sim/world.ts';
import { openCareer, raceButton, raceFrom } from '../browser/careers.ts';
import { launchChromium } from '../browser/chromium.ts';
import { startGame } from '../browser/game.ts';
import { overhear } from '../browser/rider.ts';
import { drawSparingly, ONLY_THE_FIRST_MS } from '../browser/sparing.ts';
import { inStudio } from '../shots/studio.ts';
import { newCareer } from '../sim/career/campaign.ts';
import { playRace } from '../sim/player.ts';
import { choosePhoneDetail, countCompiles, frameRows, traceFrames } from './frames.ts';
import { READING_MS, secondsToRace } from './press.ts';
import { percentile, row } from './row.ts';

const LAST_ROAD = { level: 5, bike: 'halcyon', cash: 50_000, places: [1, 1, 1, 1, 0] };
const TICKS_FROM_THE_END = 1500;

function finishedRide() {
  for (;;) {
    const seed = randomInt(2 ** 32);
    const setup = careerSetup(newCareer(LAST_ROAD, seed), 'red-canyon');
    const { inputs, mine } = playRace(setup, 'skilled', 'analogue');
    if (mine.outcome === 'finished') return { seed, setup, inputs };
  }
}

function tickMicros({ setup, inputs }) {
  const race = createRace(setup);
  const world = createWorld(race);
  const events = [];
  const startMs = performance.now();
  for (const controls of inputs) step(race, world, [controls], events);
  return (1000 * (performance.now() - startMs)) / inputs.length;
}

async function pageRows({ seed, inputs }) {
  const game = await startGame();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    page.setDefaultTimeout(120_000);
    await overhear(page);
    await countCompiles(page);
    await drawSparingly(page, ONLY_THE_FIRST_MS);
    await choosePhoneDetail(page, game.url);
    const startsS = [];
    for (const waitMs of [READING_MS, 0, 0, 0]) {
      await openCareer(page, game.url, LAST_ROAD, randomInt(2 ** 32));
      await page.waitForTimeout(waitMs);
      startsS.push(await secondsToRace(raceButton(page)));
    }

    await openCareer(page, game.url, LAST_ROAD, seed);
    await raceFrom(page, inputs.slice(0, -TICKS_FROM_THE_END));
    const frames = await traceFrames(page);
    await page.keyboard.press('Escape');
    await page.waitForTimeout(1000);
    await page.reload();
    return [
      row('career: tap on Race to countdown', startsS[0], 's', 1.5),
      row('career: the same, tapped as the page opens', percentile(startsS.slice(1), 0.5), 's', 1.5),
      row(
        'career: resume near the far end, tapped as the page opens',
        await secondsToRace(raceButton(page), 'pause'),
        's',
        2,
      ),
      ...frameRows('career, far end', frames),
    ];
  } finally {
    await browser.close();
    await game.stop();
  }
}

export async function measure() {
  const ride = finishedRide();
  const micros = percentile([ride, ride, ride].map(tickMicros), 0.5);
  const picture = await inStudio(
    (page) => page.evaluate((setup) => studio.survey(setup), ride.setup),
    'spec/bench/career-page.ts',
  );
  return [
    row('career: tick, 15 riders and 3 cops', micros, 'µs', 20),
    row('career: draw calls, worst frame', picture.calls, 'calls', 40),
    row('career: triangles, worst frame', picture.triangles, 'triangles', 120_000),
    row('career: jitter of the rider near the start', picture.jitter[0], 'px'),
    row('career: jitter of the rider at the far end', picture.jitter[1], 'px', 0.5),
    ...(await pageRows(ride)),
  ];
}
