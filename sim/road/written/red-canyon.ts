// Two fast crossings of open desert, and two gorges of quick left-right flicks.

import { climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const RED_CANYON: Road = {
  name: 'Red Canyon',
  line: 'Open desert, then the walls close in. They do not give.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('desert'), straight(360), pass('mesa', LEFT), climb(-1), right(1000, 20), left(700, 32), straight(160),
    // The Narrows.
    through('canyon', 'canyon'), climb(-4), right(330, 30), left(280, 38), right(250, 42), left(310, 34),
    climb(-1), straight(190), pass('arch', RIGHT), straight(90), right(420, 46), left(260, 26), straight(170),
    left(105, 70, 'Rattler'), straight(120), climb(3), right(290, 52), left(470, 22), right(240, 28), left(360, 32),
    // Up on to the plateau.
    through('desert'), climb(5), straight(210), right(820, 24), climb(-2), straight(280), pass('diner', LEFT),
    left(600, 40), climb(2), right(900, 16), pass('mesa', RIGHT), straight(200), climb(0),
    right(135, 54, 'Buzzard Roost'), straight(100), through('canyon', 'canyon', 'rail'), climb(-3), left(380, 58),
    right(540, 18), through('desert'), climb(0), straight(720), pass('mesa', LEFT), left(760, 20),
    // The gorge.
    through('canyon', 'canyon'), climb(-5), right(270, 36), left(340, 24), straight(180), climb(-1),
    right(85, 64, 'The Horseshoe'), straight(160), left(120, 76, 'Dead End Wash'), straight(130),
    climb(3), right(300, 40), left(250, 31), pass('arch', LEFT), right(450, 35), left(320, 43), right(390, 23),
    through('desert'), climb(1), straight(340), pass('mesa', RIGHT), right(950, 18), climb(-2), left(520, 29),
    straight(300), through('canyon', 'canyon'), right(350, 33), left(295, 27), climb(0), straight(240),
    through('desert'), left(660, 15), straight(1200),
  ],
};
