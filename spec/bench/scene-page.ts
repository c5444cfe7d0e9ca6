// Runs in the studio's page: rides a road with the whole field in view, and counts what every frame costs.
import { carry, packOf, raceOn, type View } from '../shots/pack.ts';
import { CHASE, load, stage, works } from '../shots/still.ts';

const FRAME_S = 1 / 60;
const SPEED_MPS = 80;
const SURVEY_M = 78;
const TIMED_FRAMES = 300;
/** Frames between two rests, in which the browser may catch up. */
const BATCH = 10;
const PHONE = [844, 390, 'medium'] as const;
const { info } = stage.renderer;

// The software renderer is far slower than any phone's GPU, and its time is not the page's script.
// Every call is still made and counted, but on no triangles.
const gl = stage.renderer.getContext();
const COUNT_AT = { drawElements: 1, drawElementsInstanced: 1, drawArrays: 2 };
for (const [name, at] of Object.entries(COUNT_AT)) {
  const draw = gl[name].bind(gl);
  gl[name] = (...args) => draw(...args.with(at, 0));
}
gl.clear = () => {};

async function timedLoad(race): Promise<number> {
  const start = performance.now();
  await load(race, ...PHONE);
  stage.approach(0);
  return performance.now() - start;
}

/** The script time of each frame of a ride at speed. */
async function cruise(race, frame, from: number, frames: number): Promise<number[]> {
  const scriptMs = [];
  const { run } = works;
  // The game builds land in a worker, so here it is built between the timed frames.
  const waiting = [];
  for (let count = 0; count <= frames; count++) {
    carry(race, frame, from + count * FRAME_S * SPEED_MPS);
    frame.tick++;
    if (count % BATCH === 1) gl.getError();
    const start = performance.now();
    stage.draw(frame, CHASE, [], FRAME_S);
    scriptMs.push(performance.now() - start);
    works.run = (work) => waiting.push(work);
    while (waiting.length > 0) waiting.shift()();
  }
  works.run = run;
  // The first frame jumped here, which no race does.
  return scriptMs.slice(1);
}

/** `sizes` are the fields to ride with. The first finds the places with most triangles and most calls. */
export async function ride(road: View['road'], sizes: Partial<View>[]) {
  const rides = [];
  let heaviest = 0;
  let busiest = 0;
  for (const size of sizes) {
    const race = raceOn({ road, ...size });
    const frame = packOf(race);
    const loadMs = await timedLoad(race);
    const programs = info.programs.length;
    const worst = { calls: 0, triangles: 0 };
    const whole = Array.from({ length: race.course.length / SURVEY_M }, (_, index) => index * SURVEY_M);
    for (const along of rides.length === 0 ? whole : [heaviest, busiest]) {
      stage.draw(carry(race, frame, along), CHASE, [], FRAME_S);
      if (info.render.triangles > worst.triangles) heaviest = along;
      if (info.render.calls > worst.calls) busiest = along;
      worst.calls = Math.max(worst.calls, info.render.calls);
      worst.triangles = Math.max(worst.triangles, info.render.triangles);
    }
    const scriptMs = await cruise(race, frame, Math.max(0, heaviest - 200), TIMED_FRAMES);
    rides.push({ ...worst, loadMs, scriptMs, compiled: info.programs.length - programs });
  }
  return rides;
}

let current;

/** Loads a race, and rides its last stretch. */
export async function finish(length: number): Promise<void> {
  const race = raceOn({ road: 'gold-town', length });
  current = [race, packOf(race)];
  await load(race, ...PHONE);
  await cruise(...current, length - 400, TIMED_FRAMES);
}

export async function rideOn(metres: number): Promise<void> {
  await cruise(...current, 0, metres / SPEED_MPS / FRAME_S);
}

export function restartMs(): Promise<number> {
  return timedLoad(current[0]);
}
