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

function hazards() {
  const near = (road, find, back) => ({ road, along: find(buildCourse({ road, level: 5 })) - back });
  return [
    near('seawall-highway', (course) => course.patches[0].along, 25),
    near('orchard-valley', (course) => course.patches[0].along, 25),
    near('ridge-road', (course) => course.patches[0].along, 25),
    near('orchard-valley', (course) => course.sideRoads[0].along, 22),
    near('red-canyon', (course) => course.roadblock, 30),
    near('gold-town', (course) => course.length, 25),
  ];
}

export async function shoot(): Promise<void> {
  await inStudio(async (page) => {
    for (const [name, places] of [...ROAD_IDS.map((road) => [road, tour(road)]), ['hazards', hazards()]]) {
      savePicture(
        `.shots/${name}.png`,
        await page.evaluate((views) => studio.contactSheet(views, 800, 450, 2), places),
      );
    }
  }, 'spec/shots/roads-page.ts');
}
