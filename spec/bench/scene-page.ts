// Runs in the studio's page: rides each road with the whole field in view, and counts what every frame costs.
import { ROAD_IDS, type RoadId } from '../../sim/setup.ts';
import { carry, packOf, raceOn } from '../shots/roads-page.ts';
import { CHASE, load, stage } from '../shots/still.ts';

const FRAME_S = 1 / 60;
const SPEED_MPS = 80;
const SURVEY_M = 39;
const TIMED_FRAMES = 600;
const PHONE = [844, 390, 'medium'] as const;
const { info } = stage.renderer;

// The software renderer is far slower than any phone's GPU, and its time is not the page's script.
// Every call is still made and counted, but on no triangles.
const gl = stage.renderer.getContext();
const drawElements = gl.drawElements.bind(gl);
const drawInstanced = gl.drawElementsInstanced.bind(gl);
gl.drawElements = (mode, _count, type, offset) => drawElements(mode, 0, type, offset);
gl.drawElementsInstanced = (mode, _count, type, offset, instances) => drawInstanced(mode, 0, type, offset, instances);
const drawArrays = gl.drawArrays.bind(gl);
gl.drawArrays = (mode, first) => drawArrays(mode, first, 0);

async function timedLoad(race): Promise<number> {
  const start = performance.now();
  await load(race, ...PHONE);
  return performance.now() - start;
}

export async function ride(road: RoadId) {
  const race = raceOn({ road });
  const frame = packOf(race);
  const loadMs = await timedLoad(race);
  const programs = info.programs.length;
  const worst = { calls: 0, triangles: 0, along: 0 };
  for (let along = 0; along < race.course.length; along += SURVEY_M) {
    stage.draw(carry(race, frame, along), CHASE, [], FRAME_S);
    worst.calls = Math.max(worst.calls, info.render.calls);
    if (info.render.triangles > worst.triangles) Object.assign(worst, { triangles: info.render.triangles, along });
  }
  const scriptMs = [];
  for (let count = -TIMED_FRAMES / 2; count < TIMED_FRAMES / 2; count++) {
    carry(race, frame, Math.max(worst.along, 400) + count * FRAME_S * SPEED_MPS);
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    stage.draw(frame, CHASE, [], FRAME_S);
    scriptMs.push(performance.now() - start);
  }
  // The first timed frame jumped here from the finish, which no race does.
  return {
    ...worst,
    loadMs,
    scriptMs: scriptMs.slice(1),
    compiled: info.programs.length - programs,
    restartMs: await timedLoad(race),
  };
}

/** What the GPU holds after each of ten races. The last is 30 km long. */
export async function tenRaces() {
  const held = [];
  for (let count = 0; count < 10; count++) {
    const race = raceOn({ road: ROAD_IDS[count % ROAD_IDS.length], length: count === 9 ? 30_000 : undefined });
    await load(race, ...PHONE);
    const frame = packOf(race);
    for (const along of [0, race.course.length]) stage.draw(carry(race, frame, along), CHASE, [], FRAME_S);
    held.push({ ...info.memory, programs: info.programs.length });
  }
  return held;
}
