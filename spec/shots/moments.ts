// Traffic, people on foot, cones, and what a bike throws up, each caught in a real race.
import { BRAKE, steering, THROTTLE } from '../../sim/controls.ts';
import { buildCourse } from '../../sim/road/build.ts';
import { inStudio, savePicture } from './studio.ts';

const courseOf = (road) => buildCourse({ road, level: 5 });
const at = (road, along, across, speed, seconds, controls = THROTTLE) => ({
  road,
  bike: { along, across, speed },
  seconds,
  controls,
});
const car = (kind, direction, ahead, across) => ({ kind, direction, ahead, across });

function traffic() {
  const [cone] = courseOf('orchard-valley').cones;
  return [
    {
      ...at('seawall-highway', 120, 1.8, 33, 0.1),
      cars: [car('sedan', 1, 3, 5.25), car('taxi', -1, 9, -1.75), car('pickup', 1, 16, 1.75)],
    },
    {
      ...at('red-canyon', 120, 1.8, 33, 0.1),
      cars: [car('pickup', 1, 3, 5.25), car('sedan', -1, 9, -1.75), car('taxi', 1, 12, 1.75)],
    },
    at('orchard-valley', cone.along - 12, cone.across, 25, 0.45),
    { ...at('ridge-road', 120, 1.8, 20, 0.1), cop: { ahead: 2, across: 3.6 } },
  ];
}

function people() {
  const [crossing] = courseOf('gold-town').sideRoads;
  return [
    { road: 'gold-town', seconds: 2, pole: true },
    { road: 'orchard-valley', seconds: 3.3, pole: true },
    at('gold-town', crossing.along - 22, 1.8, 9, 2, 0),
    { ...at('gold-town', 0, 0.3, 12, 0.65, 0), pole: true },
  ];
}

function wakes() {
  const patch = (road) => {
    const [{ along, across }] = courseOf(road).patches;
    return at(road, along - 2, across, 50, 0.38);
  };
  return [
    at('red-canyon', 150, 8.2, 50, 1),
    at('seawall-highway', 100, 9.3, 45, 0.7, THROTTLE | steering(0.2)),
    patch('orchard-valley'),
    patch('ridge-road'),
    at('orchard-valley', 100, 2, 75, 0.8, BRAKE),
    { ...at('gold-town', 100, 1.8, 60, 0.65), cars: [car('sedan', 1, 12, 1.75)] },
  ];
}

export async function shoot(): Promise<void> {
  await inStudio(async (page) => {
    for (const [name, moments] of Object.entries({ traffic: traffic(), people: people(), wakes: wakes() })) {
      savePicture(
        `.shots/${name}.png`,
        await page.evaluate((all) => studio.contactSheet(all, 2, 960, 540, 'high'), moments),
      );
    }
  }, 'spec/shots/moments-page.ts');
}
