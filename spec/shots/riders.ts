// Riders and bikes: the grid, riding, each attack at full stretch, two crashes, the ends of a race, and every bike.
// SHEETS=grid,attacks takes only those.
import { SHOP } from '../../sim/career/bikes.ts';
import { BRAKE, steering, THROTTLE } from '../../sim/controls.ts';
import { ATTACK, RAISED_S, SNATCH_S } from '../../sim/fight/attacks.ts';
import { ARCADE_BIKES } from '../../sim/riding/arcade-bikes.ts';
import { inStudio, savePicture } from './studio.ts';

const CLOSE = { width: 1280, height: 720, zoom: 2, columns: 4 };
const posed = (view, rest = {}) => ({ at: [0.6], controls: THROTTLE, views: { 0: view }, ...rest });

function attack(kind, side, seconds = ATTACK[kind].landsS) {
  const weapon = kind === 'club' || kind === 'chain' ? kind : 'none';
  const recoil = seconds === ATTACK[kind].landsS ? side : 0;
  const foe = {
    ahead: 0.2,
    aside: side * (ATTACK[kind].reachAcrossM - 0.5),
    body: { recoil },
    bike: { tilt: recoil * 0.6 },
  };
  return { at: [0.4], controls: THROTTLE, views: { 0: { attack: { kind, side, seconds, weapon } }, 1: foe } };
}

const cop = (ahead, aside) => ({ ahead, aside, status: { siren: true } });

const SHEETS = {
  grid: {
    width: 844,
    height: 390,
    detail: 'medium',
    columns: 2,
    takes: [
      { grid: true, npcs: 14, level: 1, controls: THROTTLE, at: [1, 4, 5.5] },
      { grid: true, npcs: 29, road: 'red-canyon', level: 5, controls: THROTTLE, at: [1, 4, 5.5] },
    ],
  },
  upright: {
    width: 390,
    height: 844,
    detail: 'medium',
    columns: 4,
    takes: [
      { grid: true, npcs: 14, level: 2, controls: THROTTLE, at: [1, 4.5] },
      attack('club', 1),
      attack('boot', -1),
    ],
  },
  riding: {
    ...CLOSE,
    takes: [
      posed({}, { speed: 0, controls: 0, level: 1 }),
      posed({}, { speed: 80, level: 5 }),
      posed({}, { controls: THROTTLE | steering(0.6), level: 2, at: [0.4] }),
      posed({ bike: { lean: -1 } }),
      posed({}, { controls: BRAKE, level: 3 }),
      posed({ bike: { nitro: true } }),
      posed({ bike: { height: 0.8 }, body: { height: 0.8 } }, { level: 5 }),
      posed({ attack: { weapon: 'chain' } }, { ghost: true }),
    ],
  },
  attacks: {
    ...CLOSE,
    takes: [
      ...['fist', 'boot', 'club', 'chain'].flatMap((kind) => [attack(kind, -1), attack(kind, 1)]),
      ...['club', 'chain'].flatMap((kind) => [
        attack(kind, 1, RAISED_S),
        attack(kind, -1, ATTACK[kind].landsS - SNATCH_S),
      ]),
    ],
  },
  crash: {
    width: 844,
    height: 390,
    columns: 2,
    takes: [{ fall: 'obstacle', speed: 35, at: [0.25, 0.55, 1, 1.8, 3.3, 4.7] }],
  },
  lowside: {
    ...CLOSE,
    zoom: 1.7,
    takes: [{ fall: 'lowside', speed: 25, at: [0.15, 0.4, 0.7, 1.15, 1.5, 2, 2.6, 2.75, 2.9, 3.05, 3.2, 3.4] }],
  },
  roadside: {
    width: 844,
    height: 390,
    columns: 2,
    takes: [{ camera: 'roadside', npcs: 1, speed: 40, controls: THROTTLE, at: [0.8, 1.3, 1.5, 1.9] }],
  },
  ends: {
    ...CLOSE,
    takes: [
      { speed: 0, at: [1], views: { 0: { status: { outcome: 'busted' } }, cop: cop(0.5, -1.2) } },
      {
        speed: 0,
        at: [1],
        views: {
          0: {
            status: { outcome: 'busted' },
            body: { condition: 'out', across: 2.6 },
            bike: { fallen: -1, along: 153 },
          },
          cop: cop(1, -1),
        },
      },
      posed({ status: { outcome: 'finished' }, body: { cheering: true } }),
      posed({ status: { outcome: 'finished' } }),
    ],
  },
};

const BIKES = {
  arcade: [...Object.values(ARCADE_BIKES), { shape: 'police' }].map(({ shape }) => ({ shape, variant: 0 })),
  shop: SHOP,
};

export async function shoot(): Promise<void> {
  await inStudio(async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const name of process.env.SHEETS?.split(',') ?? Object.keys({ ...SHEETS, ...BIKES })) {
      const picture = BIKES[name]
        ? page.evaluate((bikes) => studio.showroomSheet(bikes, bikes.length > 6 ? 5 : 3), BIKES[name])
        : page.evaluate((sheet) => studio.contactSheet(sheet), SHEETS[name]);
      savePicture(`.shots/riders-${name}.png`, await picture);
    }
  }, 'spec/shots/riders-page.ts');
}
