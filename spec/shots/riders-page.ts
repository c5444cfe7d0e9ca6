// Runs in the studio's page: stages riders' moments in a real race, and photographs them through the chase camera.
import { openShowroom } from '../../app/scene/showroom.ts';
import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, TICK_S, ticks } from '../../sim/clock.ts';
import { crash } from '../../sim/falls/fall.ts';
import { COP_LEATHERS, PEOPLE_LEATHERS } from '../../sim/leathers.ts';
import { createRace } from '../../sim/race.ts';
import { soloSetup } from '../../sim/setup.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld } from '../../sim/world.ts';
import { CHASE, canvas, load, sheet, stage } from './still.ts';

const SEED = 96;
let loaded = '';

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
  const race = createRace({ ...soloSetup(road, level, SEED, 'You'), npcs, traffic: 'cop' in views });
  const world = createWorld(race);
  const { frame } = createFrame(race);
  const cop = race.entrants.findIndex(({ kind }) => kind === 'cop');
  const key = [road, level, race.entrants.length, width, height, detail].join();
  if (key !== loaded) await load(race, width, height, detail);
  loaded = key;
  if (!take.grid) {
    while (world.tick < GO_TICK + ticks(1)) step(race, world, [0], []);
    Object.assign(world.riders[0].bike, { along: 150, across: 1.8, speed });
  }

  const { render } = stage.renderer;
  const pictures = [];
  // A frame from another time makes the first real one a cut.
  stage.renderer.render = () => {};
  writeFrame(race, world, frame);
  stage.draw({ ...frame, tick: -100 }, CHASE, [], 0);
  for (let tick = 1; tick <= ticks(at.at(-1)); tick++) {
    const events = [];
    step(race, world, [controls], events);
    if (fall && tick === 2) crash({ race, world, events }, world.riders[0], fall, 1);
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

/** Each bike in the showroom, as it is first seen. */
export function showroomSheet(bikes, columns) {
  const stand = document.body.appendChild(document.createElement('canvas'));
  stand.style.cssText = 'width:450px;height:280px';
  const room = openShowroom(stand);
  const pictures = bikes.map((bike, index) => {
    room.show(bike, bike.shape === 'police' ? COP_LEATHERS : PEOPLE_LEATHERS[index % PEOPLE_LEATHERS.length]);
    return sheet([stand], 1);
  });
  room.close();
  const page = sheet(pictures, columns);
  Object.assign(page.getContext('2d'), { globalCompositeOperation: 'destination-over', fillStyle: '#3a3138' }).fillRect(
    0,
    0,
    page.width,
    page.height,
  );
  return page.toDataURL();
}
