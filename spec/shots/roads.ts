// Each road at four places, and the things that the rules put on a road.
import { buildCourse } from '../../sim/road/build.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { inStudio, savePicture } from './studio.ts';

/** Far enough back to have a thing in the picture. */
const BEFORE_M = 90;

function tour(road) {
  const { landmarks, tightBends, zones } = buildCourse({ road, level: 5 });
  const places = [
    landmarks[0].along - BEFORE_M,
    landmarks[1].along - BEFORE_M,
    tightBends[1].from,
    zones[1].from + 300,
  ];
  return places.map((along) => ({ road, along }));
}

function near(road, find, back, across = 1.75) {
  return { road, along: find(buildCourse({ road, level: 5 })) - back, across };
}

/** Oil, mud and ice, each from 100 m and then from close by. */
function spills() {
  return ['seawall-highway', 'orchard-valley', 'ridge-road'].flatMap((road) =>
    [100, 8].map((back) => near(road, (course) => course.patches[0].along, back, 0)),
  );
}

function hazards() {
  return [
    near('gold-town', (course) => course.sideRoads[0].along, 14),
    near('orchard-valley', (course) => course.sideRoads[0].along, 22),
    near('red-canyon', (course) => course.roadblock, 30),
    near('gold-town', (course) => course.length, 25),
  ];
}

export async function shoot(): Promise<void> {
  await inStudio(async (page) => {
    const far = (along) => ROAD_IDS.map((road) => ({ road, along }));
    const sheets = {
      ...Object.fromEntries(ROAD_IDS.map((road) => [road, [tour(road), 1280, 720, 2]])),
      'roads-landscape': [[...far(3600), ...far(7400)], 844, 390, 2, 'medium'],
      'roads-portrait': [far(5500), 390, 844, 5, 'medium'],
      spills: [spills(), 844, 390, 2, 'medium'],
      hazards: [hazards(), 844, 390, 2, 'medium'],
    };
    for (const [name, sheet] of Object.entries(sheets))
      savePicture(`.shots/${name}.png`, await page.evaluate((asked) => studio.contactSheet(...asked), sheet));
  }, 'spec/shots/roads-page.ts');
}
