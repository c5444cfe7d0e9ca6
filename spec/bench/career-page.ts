// Runs in the studio's page: what the picture costs along a Career race, and how steady it is far from the start.
import { createRace } from '../../sim/race.ts';
import { STEP_M } from '../../sim/road/course.ts';
import { carry, packOf } from '../shots/pack.ts';
import { CHASE, load, photograph, stage } from '../shots/still.ts';

const FRAME_S = 1 / 60;
const SURVEY_M = 97;
const STRIDE_M = 0.37;
const FRAMES = 12;
const LEVEL_STEPS = 12;
const [WIDTH, HEIGHT] = [844, 390];

/** The middle of the player's red leathers, in pixels. */
function riderIn(picture) {
  const box = [0.46 * WIDTH, 0.45 * HEIGHT, 0.08 * WIDTH, 0.25 * HEIGHT].map(Math.round);
  const { data, width } = picture.getContext('2d').getImageData(...box);
  let [x, y, sum] = [0, 0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const red = Math.max(0, data[4 * pixel] - 2 * data[4 * pixel + 1]);
    [x, y, sum] = [x + red * (pixel % width), y + red * Math.floor(pixel / width), sum + red];
  }
  if (sum === 0) throw new Error('The rider is not in the picture.');
  return [x / sum, y / sum];
}

/** The most that the rider moves on screen between frames, on the first even straight after `from`. */
function jitterPx(race, frame, from) {
  const { turns, slopes } = race.course;
  let step = Math.floor(from / STEP_M);
  const isEven = () =>
    turns.subarray(step, step + LEVEL_STEPS).every((turn, at) => turn === 0 && slopes[step + at] === slopes[step]);
  while (!isEven()) step++;
  const places = Array.from({ length: FRAMES }, (_, count) =>
    riderIn(photograph(carry(race, frame, (step + LEVEL_STEPS / 2) * STEP_M + count * STRIDE_M))),
  );
  return Math.max(...places.slice(2).map(([x, y], at) => Math.hypot(x - places[at + 1][0], y - places[at + 1][1])));
}

export async function survey(setup) {
  const race = createRace(setup);
  const frame = packOf(race);
  await load(race, WIDTH, HEIGHT, 'medium');
  const jitter = [500, race.course.length - 1000].map((from) => jitterPx(race, frame, from));
  // Every call is still made and counted, but the software renderer is spared it.
  const gl = stage.renderer.getContext();
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays']) gl[name] = () => {};
  const worst = { calls: 0, triangles: 0 };
  for (let along = 0; along < race.course.length; along += SURVEY_M) {
    stage.draw(carry(race, frame, along), CHASE, [], FRAME_S);
    for (const key in worst) worst[key] = Math.max(worst[key], stage.renderer.info.render[key]);
  }
  return { ...worst, jitter };
}
