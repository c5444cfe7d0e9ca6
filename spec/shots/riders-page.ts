// Runs in the studio's page: stages riders' moments in a real race, and photographs them through the chase camera.
import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, TICK_S, ticks } from '../../sim/clock.ts';
import { crash } from '../../sim/falls/fall.ts';
import { createRace } from '../../sim/race.ts';
import { soloSetup } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';
import { CHASE, canvas, load, sheet, stage } from './still.ts';

const SEED = 96;

/** Cuts the part of the picture round the rider, `zoom` times smaller than the whole. */
function crop(zoom) {
  if (zoom === 1) return sheet([canvas], 1);
  const size = canvas.height / zoom;
  const part = Object.assign(document.createElement('canvas'), { width: size * 1.25, height: size });
  part.getContext('2d').drawImage(canvas, (part.width - canvas.width) / 2, size / 2 - canvas.height * 0.5);
  return part;
}

/**
 * `at` lists the seconds to photograph. `views` overwrite parts of the riders' views, by rider, with `ahead` and
 * `aside` placing one by the person. `fall` crashes the person for real.
 */
async function film(take, { width, height, detail = 'high', zoom = 1 }) {
  const { road = 'orchard-valley', level = 4, npcs = 1, speed = 50, controls = 0, views = {}, at, fall } = take;
  const race = createRace({ ...soloSetup(road, level, SEED, 'You'), npcs, traffic: false });
  const world = createWorld(race);
  const { frame } = createFrame(race);
  const cop = race.entrants.findIndex(({ kind }) => kind === 'cop');
  await load(race, width, height, detail);
  if (!take.grid) {
    while (world.tick < GO_TICK + ticks(1)) step(race, world, [0], []);
    Object.assign(world.riders[0].bike, { along: 150, across: 1.8, speed });
  }
  if (fall) crash({ race, world, events: [] }, world.riders[0], fall, 1);
  const { render } = stage.renderer;
  const pictures = [];
  for (let tick = 1; tick <= ticks(at.at(-1)); tick++) {
    const events = [];
    step(race, world, [controls], events);
    writeFrame(race, world, frame);
    for (const [who, { ahead, aside, ...parts }] of Object.entries(views)) {
      const view = frame.riders[who === 'cop' ? cop : who];
      const { along, across, speed } = frame.riders[0].bike;
      if (ahead !== undefined) {
        for (const part of [view.body, view.bike])
          Object.assign(part, { along: along + ahead, across: across + aside });
        view.bike.speed = speed;
      }
      for (const [part, values] of Object.entries(parts)) Object.assign(view[part], values);
    }
    const ghost = take.ghost ? structuredClone(frame.riders[0]) : null;
    if (ghost)
      for (const part of [ghost.body, ghost.bike])
        Object.assign(part, { along: part.along + 2, across: part.across - 1.2 });
    const wanted = at.some((seconds) => ticks(seconds) === tick);
    // The frames between keep the poses moving, and need not be painted.
    stage.renderer.render = wanted ? render : () => {};
    stage.draw(frame, { ...CHASE, ghost, camera: take.camera ?? 'chase' }, events, TICK_S);
    if (wanted) pictures.push(crop(zoom));
  }
  stage.renderer.render = render;
  return pictures;
}

export async function contactSheet({ takes, columns, ...size }) {
  const pictures = [];
  for (const take of takes) pictures.push(...(await film(take, size)));
  return sheet(pictures, columns).toDataURL();
}
