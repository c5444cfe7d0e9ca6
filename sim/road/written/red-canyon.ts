// Two fast crossings of open desert, and two gorges of quick left-right flicks.

import { climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const RED_CANYON: Road = {
  name: 'Red Canyon',
  line: 'Open desert, then the walls close in. They do not give.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('desert'), straight(300), pass('mesa', LEFT), climb(-1), right(1000, 15), left(700, 24), straight(130),
    // The Narrows.
    through('canyon', 'canyon'), climb(-4), right(330, 26), left(280, 33), right(250, 36), left(310, 29),
    climb(-1), straight(160), pass('arch', RIGHT), straight(80), right(420, 35), left(260, 22), straight(140),
    left(105, 70, 'Rattler'), straight(100), climb(3), right(290, 45), left(470, 17), right(240, 24), left(360, 24),
    // Up on to the plateau.
    through('desert'), climb(5), straight(180), right(820, 18), climb(-2), straight(240), pass('diner', LEFT),
    left(600, 30), climb(2), right(900, 12), pass('mesa', RIGHT), straight(170), climb(0),
    right(115, 54, 'Buzzard Roost'), straight(80), through('canyon', 'canyon', 'rail'), climb(-3), left(380, 44),
    right(540, 14), through('desert'), climb(0), straight(600), pass('mesa', LEFT), left(760, 15),
    // The gorge.
    through('canyon', 'canyon'), climb(-5), right(270, 31), left(340, 21), straight(150), climb(-1),
    right(85, 64, 'The Horseshoe'), straight(130), left(110, 76, 'Dead End Wash'), straight(110),
    climb(3), right(300, 34), left(250, 27), pass('arch', LEFT), right(450, 27), left(320, 37), right(390, 17),
    through('desert'), climb(1), straight(290), pass('mesa', RIGHT), right(950, 14), climb(-2), left(520, 22),
    straight(250), through('canyon', 'canyon'), right(350, 25), left(295, 23), climb(0), straight(200),
    through('desert'), left(660, 11), straight(500),
  ],
};
