// The things that each road is remembered by (V12). All stand behind the walls, or reach over the road from there.

import { elevationAt, type Landmark, STEP_M, wallAt } from '../../../../sim/road/course.ts';
import { Dice } from '../chance.ts';
import { CHUNK_M } from '../chunks.ts';
import { Vertex } from '../layer.ts';
import type { Mason, Point } from '../mason.ts';
import { within } from '../roadway.ts';
import { FITTINGS, SURFACES, signFor, slice } from '../swatches.ts';
import { CABIN, COTTAGE, FOOTING_M, type House, house, SHACK } from './houses.ts';
import { footAt, plant } from './planting.ts';
import { BUTTE, raiseArch, raiseRock, STACK } from './rocks.ts';
import type { Site } from './site.ts';

const WHITE = 0xfffcf4;
const RED = 0xd03828;
const TIMBER = 0x7c5c40;
const BARN: House = {
  widthM: 15,
  lengthM: 22,
  eavesM: 6.5,
  ridgeM: 12.5,
  wall: [0xc43c2c, SURFACES.planks],
  roof: [0xb8bcc0, SURFACES.tin],
};
const SNOWSHED_STEPS = 22;
const MARINA_CHUNKS = 5;
const spot = new Vertex();

/** Four legs, cross-braced in storeys. */
function trestle(
  mason: Mason,
  x: number,
  footM: number,
  topM: number,
  heightM: number,
  storeys: number,
  width: number,
): void {
  const corner = (leg: number, storey: number): Point => {
    const half = footM + ((topM - footM) * storey) / storeys;
    return [x + (leg % 4 < 2 ? half : -half), (heightM * storey) / storeys - 0.3, (leg + 1) % 4 < 2 ? half : -half];
  };
  for (let leg = 0; leg < 4; leg++) {
    mason.beam(corner(leg, 0), corner(leg, storeys), width);
    for (let storey = 0; storey < storeys; storey++) {
      mason.beam(corner(leg + (storey % 2), storey), corner(leg + 1 - (storey % 2), storey + 1), width / 2);
      mason.beam(corner(leg, storey + 1), corner(leg + 1, storey + 1), width / 2);
    }
  }
}

function signpost(mason: Mason, words: string, x: number, y: number, widthM: number, z: number): void {
  mason.coat(TIMBER, SURFACES.timber);
  for (const leg of [x + 0.4, x + widthM - 0.7]) mason.walls(leg, leg + 0.3, -1, y, z + 0.1, z + 0.4);
  mason.coat(0xffffff, signFor(words), 0.6).facing(x, x + widthM, y, y + widthM / 4, z);
}

function silo(mason: Mason, x: number, z: number, heightM: number): void {
  mason.coat(0xd8dce0, SURFACES.siding).lathe(x, z, 12, [
    [3.2, -FOOTING_M],
    [3.2, heightM],
  ]);
  mason.coat(RED).lathe(x, z, 12, [
    [3.4, heightM],
    [2.8, heightM + 1.5],
    [1.5, heightM + 2.5],
    [0, heightM + 2.9],
  ]);
}

function barn(mason: Mason): void {
  house(mason, 4, -12, BARN);
  mason
    .coat(0xffffff, FITTINGS.barnDoor)
    .facing(8.5, 14.5, 0, 5.2, -12.12)
    .facing(10.3, 12.7, 7, 9.4, -12.12)
    .front(3.88, 0, 4.6, -4, 2);
  silo(mason, 23.5, 0, 14);
}

function boat(mason: Mason, x: number, y: number, z: number, size: number, dice: Dice): void {
  const at = (out: number, up: number, ahead: number): Point => [x + out * size, y + up * size, z + ahead * size];
  for (const beam of [-1.3, 1.3]) {
    mason.coat(dice.pick([WHITE, WHITE, 0x2868b0, RED]));
    mason
      .quad(at(-4, -1, beam * 0.7), at(1.5, -1, beam * 0.7), at(1.5, 1, beam), at(-4.2, 0.9, beam))
      .quad(at(1.5, -1, beam * 0.7), at(3.6, -1, 0), at(5, 1.3, 0), at(1.5, 1, beam));
  }
  mason.coat(0xe8d0a0).quad(at(-4.2, 0.9, -1.3), at(4, 1, -0.3), at(4, 1, 0.3), at(-4.2, 0.9, 1.3));
  mason
    .coat(WHITE)
    .box(x - 2.4 * size, x + 0.6 * size, y, y + 1.7 * size, z - 0.8 * size, z + 0.8 * size)
    .quad(at(-4, -1, -0.9), at(-4, -1, 0.9), at(-4.2, 0.9, 1.3), at(-4.2, 0.9, -1.3));
  mason.quad(at(0.75, 1, 0), at(0.95, 1, 0), at(0.9, 12.5, 0), at(0.8, 12.5, 0));
  if (dice.roll() < 0.3) return;
  mason.coat(WHITE, SURFACES.canvas, 0.85).quad(at(-4, 2.3, 0.6), at(0.7, 2.3, 0), at(0.7, 12, 0), at(0.4, 12, 0));
  mason
    .coat(dice.pick([WHITE, 0xff6040, 0xffd040]), SURFACES.canvas, 0.85)
    .quad(at(1.1, 1.8, 0.5), at(4.8, 1.5, 0), at(1.1, 11, 0), at(1, 11, 0));
}

const BUILDERS: Record<Landmark['kind'], (site: Site, mark: Landmark, dice: Dice) => void> = {
  // The water itself is part of the lie of the land.
  lake({ mason, lie }, { along, side }, dice): void {
    const afloat = along + 200;
    boat(mason.at(afloat, side * 90), 0, lie.waterLevel(afloat) - elevationAt(lie.course, afloat), 0, 1, dice);
  },
  lodge({ mason }): void {
    house(mason, 7, -8, { ...CABIN, widthM: 16, lengthM: 26, eavesM: 6.4, ridgeM: 14 });
    house(mason, 23, 0, CABIN);
    mason.coat(0x9c948c, SURFACES.brick).walls(13.8, 16.2, 0, 16, -9.2, -7.9);
    signpost(mason, 'SUMMIT LODGE', 0.6, 2.6, 8, -26);
  },
  snowshed({ mason, lie }, { along, side }): void {
    for (let step = 0; step < SNOWSHED_STEPS; step++) {
      const from = along + step * STEP_M;
      const length = mason.alongWall(from, from + STEP_M, side);
      const far = -wallAt(lie.course, from, -1) - wallAt(lie.course, from, 1) - 0.3;
      mason
        .coat(0xd8ccb8, SURFACES.stucco)
        .walls(far - 0.7, far, -6, 7, 0, 0.7)
        .walls(0.1, 0.8, -1, 7, 0, 0.7)
        .front(5, 0, 11, 0, length)
        .beam([far - 0.2, 4.8, 0.3], [far + 2, 6.9, 0.3], 0.45);
      mason
        .coat(0x9c7048, SURFACES.timber)
        .facing(far - 1, 5, 6.6, 7.4, 0)
        .coat(0x5c4838, SURFACES.planks)
        .level(far - 1, 5, 7.4, -0.3, length + 0.3);
      mason.coat(0xffd880, SURFACES.plain, 1).facing(far / 2 - 0.5, far / 2 + 0.5, 6.4, 6.6, 0);
      mason
        .coat(WHITE)
        .quad([far - 1.2, 7.4, -0.3], [far - 1.2, 7.4, length + 0.3], [5, 11, length + 0.3], [5, 11, -0.3]);
      if (step > 0) continue;
      mason.coat(0xb0a898, SURFACES.brick).facing(0.8, 12, -1, 7.4, 0.1).facing(5, 12, 7.4, 11.6, 0.1);
      mason.coat(0xb07c48, SURFACES.planks).quad([far - 1, 7.4, 0], [5, 7.4, 0], [5, 10.9, 0], [far - 1, 7.5, 0]);
      mason
        .coat(WHITE, SURFACES.plain, 0.5)
        .quad([far - 1.4, 7.3, -0.3], [5, 10.8, -0.3], [5, 11.7, -0.3], [far - 1.2, 8, -0.3]);
      mason
        .coat(0xffffff, signFor('SNOW SHED'), 0.6)
        .facing(far / 2 - 3, far / 2 + 3, 6.9, 8.4, -0.1)
        .coat(0xffffff, FITTINGS.hazard, 0.6);
      for (let y = 0; y < 4; y++) mason.facing(far - 0.7, far, y, y + 1, -0.05);
    }
  },
  lighthouse({ mason }): void {
    const radius = (y: number): number => 3.9 - y * 0.062;
    for (let band = 0; band < 5; band++)
      mason.coat(band % 2 ? RED : WHITE, SURFACES.stucco).lathe(20, 0, 14, [
        [radius(band * 5), band ? band * 5 : -FOOTING_M],
        [radius(band * 5 + 5), band * 5 + 5],
      ]);
    mason
      .coat(0x28303c)
      .lathe(20, 0, 14, [
        [2.3, 24.4],
        [3.5, 25.2],
        [3.5, 26.1],
      ])
      .coat(0xfff0a0, SURFACES.plain, 1)
      .lathe(20, 0, 8, [
        [1.8, 25],
        [1.8, 28.6],
      ]);
    mason.coat(RED).lathe(20, 0, 14, [
      [2.5, 28.5],
      [0.4, 30.6],
      [0, 32],
    ]);
    house(mason, 7, -4, { ...COTTAGE, wall: [WHITE, SURFACES.stucco], roof: [RED, SURFACES.tiles] });
  },
  'sea-stacks'(site, { side }, dice): void {
    for (let stack = 0; stack < 6; stack++) {
      const radiusM = dice.roll(4, 13);
      raiseRock(
        site,
        site.ground.spot(site.from + dice.roll(0, CHUNK_M), side, 62 + stack * 17, spot),
        STACK,
        radiusM,
        radiusM * dice.roll(2, 3.4),
        11,
      );
    }
  },
  marina({ mason }): void {
    signpost(mason, 'MARINA', 0.6, 3, 7, 0);
  },
  windmill(site, { along, side }, dice): void {
    trestle(site.mason.coat(0xc8c8c8), 7, 2.4, 0.35, 16, 4, 0.24);
    site.mason
      .coat(RED)
      .quad([9.5, 15.6, 2], [12.5, 14.8, 3], [12.5, 17.4, 3], [9.5, 16.6, 2])
      .beam([7, 16, 0], [10, 16.1, 2.2], 0.14);
    site.mason.coat(TIMBER, SURFACES.planks).lathe(13, 3, 10, [
      [2.4, -1],
      [2.4, 2.6],
      [0, 3.4],
    ]);
    plant(
      site.plants,
      footAt(site, along - 0.9, side * (wallAt(site.lie.course, along, side) + 7), 16),
      'wheel',
      1,
      dice,
    );
  },
  barn: ({ mason }) => barn(mason),
  silo({ mason }): void {
    for (const [index, heightM] of [21, 21, 16].entries()) silo(mason, 8 + index * 7, index * 2, heightM);
    house(mason, 4, 8, { ...BARN, widthM: 11, eavesM: 4.5, ridgeM: 8 });
  },
  'water-tower'({ mason }, { side }): void {
    trestle(mason.coat(TIMBER, SURFACES.timber), 5.5, 4.2, 3, 14, 3, 0.45);
    mason
      .coat(0xb07848, SURFACES.planks)
      .lathe(5.5, 0, 14, [
        [0, 13.6],
        [4.8, 13.6],
        [4.6, 20],
      ])
      .coat(0x984830, SURFACES.tin)
      .lathe(5.5, 0, 14, [
        [5.2, 19.9],
        [0, 22.8],
      ]);
    mason.coat(0x383030);
    for (const y of [14.4, 19])
      mason.lathe(5.5, 0, 14, [
        [4.88, y],
        [4.88, y + 0.22],
      ]);
    const name = signFor('GOLD TOWN');
    const staves = 6;
    const round = (stave: number, y: number): Point => [
      5.5 + 4.95 * Math.sin(stave * 0.32 - 1.15),
      y,
      -4.95 * Math.cos(stave * 0.32 - 1.15),
    ];
    for (let stave = 0; stave < staves; stave++) {
      const part = side > 0 ? stave : staves - 1 - stave;
      mason
        .coat(0xffffff, slice(name, part, staves), 0.4)
        .quad(round(stave, 15.6), round(stave + 1, 15.6), round(stave + 1, 18), round(stave, 18));
    }
  },
  mine({ mason }): void {
    trestle(mason.coat(0x5c4430, SURFACES.timber), 9, 3.6, 1.6, 20, 4, 0.55);
    for (const z of [-1.6, 1.6]) mason.beam([10, 19.5, z], [24, 0, z * 2], 0.5);
    mason.coat(0x8c3828);
    const rim = (spoke: number): Point => [
      9 + 2.4 * Math.cos((spoke * Math.PI) / 5),
      21.6 + 2.4 * Math.sin((spoke * Math.PI) / 5),
      0,
    ];
    for (let spoke = 0; spoke < 10; spoke++)
      mason.beam(rim(spoke), rim(spoke + 1), 0.3).beam(rim(spoke), [9, 21.6, 0], 0.14);
    house(mason, 17, 4, { ...SHACK, widthM: 13, lengthM: 18, eavesM: 8, ridgeM: 12, wall: [0xa85c3c, SURFACES.tin] });
    house(mason, 5, 12, SHACK);
    mason
      .coat(0x383030)
      .lathe(28, 2, 7, [
        [0.7, 0],
        [0.55, 21],
      ])
      .coat(0xdcb060, SURFACES.stucco)
      .lathe(25, -18, 9, [
        [10, -1],
        [4, 5],
        [0, 6.5],
      ]);
    signpost(mason, 'LUCKY MULE MINE', 0.6, 3, 9, -24);
  },
  church({ mason }): void {
    house(mason, 2, -2, {
      ...COTTAGE,
      widthM: 11,
      lengthM: 19,
      eavesM: 5.6,
      ridgeM: 10.5,
      wall: [WHITE, SURFACES.siding],
      roof: [0x586070, SURFACES.shingles],
      window: FITTINGS.sash,
    });
    mason
      .coat(WHITE, SURFACES.siding)
      .walls(5.5, 9.5, -1, 15, -5, -1)
      .coat(0x586070, SURFACES.shingles)
      .lathe(7.5, -3, 4, [
        [3.4, 14.9],
        [1.6, 17],
        [0, 25],
      ]);
    mason
      .coat(0xffffff, FITTINGS.door)
      .facing(6.4, 8.6, 0, 3.3, -5.1)
      .coat(0xffffff, FITTINGS.shuttered)
      .facing(6.3, 8.7, 11.3, 14, -5.1)
      .front(5.4, 11.3, 14, -4.2, -1.8);
  },
  arch(site, { along }): void {
    raiseArch(site, footAt(site, along, 0));
  },
  mesa(site, { along, side }): void {
    for (const [offset, radiusM, heightM] of [
      [330, 80, 125],
      [170, 13, 84],
    ])
      raiseRock(site, site.ground.spot(along, side, offset, spot), BUTTE, radiusM, heightM, 24);
  },
  diner({ mason }): void {
    mason
      .coat(0xf0f4f4, SURFACES.siding)
      .walls(7, 20, -1, 4, -6, 14)
      .coat(0x28b0b0)
      .walls(6.9, 20.1, -1, 1.1, -6.1, 14.1)
      .coat(RED)
      .box(5.8, 21, 3.8, 4.7, -7.2, 15);
    mason.coat(0xffffff, FITTINGS.display, 0.3);
    for (let pane = 0; pane < 4; pane++)
      mason
        .facing(7.5 + pane * 3, 10.4 + pane * 3, 1.2, 3.4, -6.15)
        .front(6.85, 1.2, 3.4, pane * 4.7 - 5.3, pane * 4.7 - 1);
    signpost(mason, 'DINER', 0.6, 8, 10, -20);
  },
};

/** Jetties and moored boats down the length of a marina, and now and then a sail out at sea. */
function moorings({ mason, lie, from, chunk }: Site, dice: Dice): void {
  const moored = lie.course.landmarks.some(
    ({ kind, along }) => kind === 'marina' && from > along - 2 * CHUNK_M && from < along + MARINA_CHUNKS * CHUNK_M,
  );
  const level = lie.waterLevel(from) - elevationAt(lie.course, from);
  mason.at(from, wallAt(lie.course, from, 1));
  if (chunk % 5 === 0) boat(mason, dice.roll(100, 150), level, 0, 1.3, dice);
  if (!moored) return;
  mason
    .coat(0xb89468, SURFACES.planks)
    .box(4, 70, level + 1, level + 1.4, 0, 3)
    .coat(TIMBER);
  for (let x = 10; x < 70; x += 7) mason.post(x, -0.3, 0.4, level - 1, level + 2.6);
  for (let berth = 0; berth < 5; berth++)
    boat(mason, 20 + berth * 12, level, dice.roll(7, 50), dice.roll(0.8, 1.15), dice);
}

export function buildLandmarks(site: Site): void {
  const { lie, mason } = site;
  const dice = new Dice('landmarks', site.chunk);
  if (lie.region.sea) moorings(site, dice);
  for (const mark of lie.course.landmarks) {
    if (!within(site.from, mark.along)) continue;
    mason.at(mark.along, mark.side * wallAt(lie.course, mark.along, mark.side));
    BUILDERS[mark.kind](site, mark, dice);
  }
}
