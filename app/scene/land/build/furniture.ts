// What the rules put between the walls, drawn where it stops a bike: obstacles and the roadblock (K9, P5).
// Also the gantries, whose legs stand behind the walls.

import { curvatureAt, elevationAt, firstFrom, type Obstacle, ROADBLOCK, wallAt } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { SIDES } from '../ground.ts';
import { ALWAYS, FINE } from '../layer.ts';
import type { Mason, Point } from '../mason.ts';
import { within } from '../roadway.ts';
import type { Cell } from '../species.ts';
import { FINISH_BANNER, FITTINGS, START_BANNER, SURFACES, signFor } from '../swatches.ts';
import { buildCrowds } from './crowd.ts';
import { footAt, plant } from './planting.ts';
import { BOULDER, raiseRock } from './rocks.ts';
import type { Site } from './site.ts';

const STEEL = 0xa8acb4;
const IRON = 0x24382f;
const POLE_M = 9;
const LONGEST_WIRE_M = 100;
/** Signs are reflective, and read even in shadow. */
const SIGN_GLOW = 0.7;

function obstaclesOf({ lie, from }: Site): Obstacle[] {
  const { obstacles } = lie.course;
  return obstacles.slice(firstFrom(obstacles, from), firstFrom(obstacles, from + CHUNK_M));
}

function stem(mason: Mason, colour: number, radius: number, heightM: number): Mason {
  return mason.coat(colour, SURFACES.timber).lathe(0, 0, 5, [
    [radius, -0.2],
    [radius * 0.7, heightM],
  ]);
}

/** A mason's frame keeps lettering the right way round on either side, so an arrow must be turned by hand. */
function arrowSign(mason: Mason, cell: Cell, turn: number, halfM: number, y: number): void {
  mason.coat(0xffffff, cell, SIGN_GLOW).facing(-halfM * turn, halfM * turn, y, y + 2.2 * halfM, -0.12);
}

function wires(site: Site, pole: Obstacle): void {
  const { track, course } = site.lie;
  const next = course.obstacles
    .slice(firstFrom(course.obstacles, pole.along + 1), firstFrom(course.obstacles, pole.along + LONGEST_WIRE_M))
    .find(({ kind, across }) => kind === 'pole' && across === pole.across);
  if (!next) return;
  const run = footAt(site, next.along, next.across)
    .place.clone()
    .sub(footAt(site, pole.along, pole.across).place);
  const heading = track.headingAt(pole.along);
  const out = (run.x * Math.cos(heading) + run.z * Math.sin(heading)) * Math.sign(pole.across);
  const ahead = run.x * Math.sin(heading) - run.z * Math.cos(heading);
  const point = (x: number, share: number): Point => [
    x + out * share,
    POLE_M - 0.45 + run.y * share - 4 * share * (1 - share),
    ahead * share,
  ];
  site.mason.tier = FINE;
  for (const x of [-1, 1]) {
    for (let share = 0; share < 1; share += 0.125) site.mason.wire(0x282430, point(x, share), point(x, share + 0.125));
  }
  site.mason.tier = ALWAYS;
}

function buildPost(site: Site, obstacle: Obstacle): void {
  const { mason } = site;
  const { course } = site.lie;
  const { kind, along, across, radius } = obstacle;
  mason.at(along, across);
  if (kind === 'pole') {
    stem(mason, 0x74543c, radius * 1.2, POLE_M)
      .box(-1.25, 1.25, POLE_M - 0.75, POLE_M - 0.58, -0.2, -0.08)
      .box(-0.85, 0.85, POLE_M - 1.6, POLE_M - 1.45, -0.2, -0.08);
    mason.coat(0xa8e0d8);
    for (const x of [-1.06, 0.94]) mason.post(x, -0.2, 0.12, POLE_M - 0.58, POLE_M - 0.38);
    wires(site, obstacle);
  } else if (kind === 'lamp') {
    mason
      .coat(IRON)
      .lathe(0, 0, 5, [
        [radius * 1.7, 0],
        [radius * 0.8, 1],
        [radius * 0.5, 4.2],
      ])
      .lathe(0, 0, 4, [
        [0.42, 4.85],
        [0, 5.25],
      ]);
    mason.coat(0xffecb0, SURFACES.plain, 0.8).lathe(0, 0, 4, [
      [0.16, 4.2],
      [0.32, 4.85],
    ]);
  } else if (kind === 'signal') {
    stem(mason, STEEL, radius * 1.2, 6.6)
      .beam([0, 6.2, 0], [-6.5, 6.7, 0], 0.16)
      .coat(0xffffff, FITTINGS.signal, 1);
    mason.facing(-6.6, -5.8, 5.4, 7.2, -0.2).facing(-0.35, 0.35, 2.6, 4.2, -0.2);
  } else if (kind === 'chevron') {
    arrowSign(
      stem(mason, STEEL, radius, 2),
      FITTINGS.chevron,
      Math.sign(curvatureAt(course, along)) || -Math.sign(across),
      0.75,
      1.2,
    );
  } else if (kind === 'warning') {
    const turn = course.tightBends.find((bend) => bend.from > along)?.side ?? 1;
    stem(mason, STEEL, radius, 3)
      .coat(0xffffff, FITTINGS.bend, SIGN_GLOW)
      .quad([0, 2, -0.12], [1.15 * turn, 3.15, -0.12], [0, 4.3, -0.12], [-1.15 * turn, 3.15, -0.12]);
  } else {
    arrowSign(stem(mason, STEEL, radius, 3), Math.round(along / 32) % 2 ? FITTINGS.limit : FITTINGS.route, 1, 0.6, 2.1);
  }
}

export function plantObstacleTrees(site: Site): void {
  const dice = new Dice('roadside', site.chunk);
  for (const { kind, along, across } of obstaclesOf(site)) {
    if (kind === 'tree')
      plant(
        site.plants,
        footAt(site, along, across),
        dice.pick(site.lie.natureAt(along).roadsideTrees),
        dice.roll(0.95, 1.2),
        dice,
      );
  }
}

export function buildObstacles(site: Site): void {
  for (const obstacle of obstaclesOf(site)) {
    const { kind, along, across, radius } = obstacle;
    if (kind === 'rock') raiseRock(site, footAt(site, along, across), BOULDER, radius * 1.1, radius * 1.6, 7);
    else if (kind !== 'tree') buildPost(site, obstacle);
  }
}

export function buildRoadblock({ mason, lie, from }: Site): void {
  const { course } = lie;
  if (course.roadblock === null || !within(from, course.roadblock)) return;
  const { heightM, slotM, barrierEndM, sandLengthM, sandHeightM } = ROADBLOCK;
  for (const side of SIDES) {
    mason.at(course.roadblock, side * 1e-6);
    const panels = 4;
    for (let panel = 0; panel < panels; panel++) {
      const [x0, x1] = [panel, panel + 1].map((edge) => slotM / 2 + ((barrierEndM - slotM / 2) * edge) / panels);
      mason.coat(0xd8d4cc, SURFACES.stucco).box(x0, x1, 0, heightM, 0.02, 0.5);
      mason.coat(0xffffff, FITTINGS.hazard, SIGN_GLOW).facing(x0, x1, 0.3, heightM, -0.02);
      mason.coat(0xffb020, SURFACES.plain, 1).lathe((x0 + x1) / 2, 0.25, 4, [
        [0.15, heightM],
        [0.13, heightM + 0.22],
        [0, heightM + 0.26],
      ]);
    }
    mason.coat(0xffffff, signFor('ROAD CLOSED'), SIGN_GLOW).facing(2, 4.6, 0.42, heightM - 0.04, -0.08);
    const wall = wallAt(course, course.roadblock, side);
    const toe = elevationAt(course, course.roadblock - sandLengthM) - elevationAt(course, course.roadblock);
    const strips = Math.ceil((wall - barrierEndM) / 3);
    for (let strip = 0; strip < strips; strip++) {
      const [x0, x1] = [strip, strip + 1].map((edge) => barrierEndM + ((wall - barrierEndM) * edge) / strips);
      mason
        .coat(0xffdc8c, SURFACES.sand)
        .quad([x0, toe, -sandLengthM], [x1, toe, -sandLengthM], [x1, sandHeightM, 0], [x0, sandHeightM, 0]);
      // Arrows up the ramp say that this is the way through.
      const on = (share: number, z: number): Point => [
        x0 + (x1 - x0) * share,
        toe + (sandHeightM - toe) * (1 + z / sandLengthM) + 0.03,
        z,
      ];
      mason.coat(0xf04818, SURFACES.sand, 0.3);
      for (const tip of [-0.5, -5, -9]) {
        for (const wing of [0.1, 0.9]) mason.quad(on(wing, tip - 5), on(0.5, tip - 2), on(0.5, tip), on(wing, tip - 3));
      }
    }
    mason
      .coat(0xffdc8c, SURFACES.sand)
      .quad([barrierEndM, sandHeightM, 0], [wall, sandHeightM, 0], [wall, -0.1, 0.9], [barrierEndM, -0.1, 0.9]);
    mason.quad(
      [barrierEndM - 0.1, toe, -sandLengthM],
      [barrierEndM, toe, -sandLengthM],
      [barrierEndM, sandHeightM, 0],
      [barrierEndM - 0.5, 0, 0],
    );
  }
}

/** The start's stands a little past the line, where the grid can see it. */
const START_GANTRY_M = 22;
const BANNER = { halfM: 8, footM: 5.6, topM: 7.6 } as const;

function gantry({ mason, lie }: Site, along: number, banner: Cell): void {
  const { halfM, footM, topM } = BANNER;
  for (const side of SIDES) {
    const leg = wallAt(lie.course, along, side) + 0.1;
    mason
      .at(along, side * 1e-6)
      .coat(0xe84828)
      .walls(leg, leg + 0.6, -2, topM + 0.5, 0, 0.6)
      .coat(0xe8e8e8);
    for (const y of [footM, topM]) mason.box(0, leg, y - 0.09, y + 0.09, 0.2, 0.4);
    const braces = 2 * Math.ceil((leg - halfM) / 2.6);
    for (let brace = 0; brace < braces; brace++) {
      const [x0, x1] = [brace, brace + 1].map((end) => halfM + ((leg - halfM) * end) / braces);
      mason.beam([x0, brace % 2 ? topM : footM, 0.3], [x1, brace % 2 ? footM : topM, 0.3], 0.11);
    }
    mason.facing(leg + 0.25, leg + 0.33, topM, topM + 2.6, 0.3).coat(0xffffff, FITTINGS.chequers, 0.5);
    mason.quad(
      [leg + 0.33, topM + 1.3, 0.3],
      [leg + 2.1, topM + 1, 0.7],
      [leg + 2.2, topM + 2.3, 0.7],
      [leg + 0.33, topM + 2.6, 0.3],
    );
  }
  mason
    .at(along, 0)
    .coat(0xffffff, banner, SIGN_GLOW)
    .facing(-halfM, halfM, footM, topM, 0)
    .facing(halfM, -halfM, footM, topM, 0.5);
}

export function buildGantries(site: Site): void {
  const { length } = site.lie.course;
  buildCrowds(site);
  if (within(site.from, START_GANTRY_M)) gantry(site, START_GANTRY_M, START_BANNER);
  if (within(site.from, length)) gantry(site, length, FINISH_BANNER);
}
