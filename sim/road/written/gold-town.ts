// Street blocks with square corners, and a winding climb round the diggings between them.

import { climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const GOLD_TOWN: Road = {
  name: 'Gold Town',
  line: 'Straight down Main Street, up round the mine and back through town. People live here.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('town', 'shopfront'), straight(380), pass('water-tower', RIGHT), left(820, 14), straight(260),
    through('desert'), climb(2), right(460, 40), left(640, 22), climb(-2), straight(150), left(350, 36),
    // Main Street.
    through('town', 'shopfront'), climb(0), straight(340), pass('church', LEFT), straight(120),
    right(90, 70, 'Saloon Corner'), straight(310), left(1000, 10), straight(170), left(110, 62, 'Assay Office'),
    straight(230), pass('water-tower', LEFT),
    // The diggings.
    through('desert'), climb(4), right(300, 44), left(250, 30), right(410, 38), straight(120),
    through('canyon', 'cliff', 'fence'), climb(5), left(280, 50), pass('mine', RIGHT), straight(160), right(520, 26),
    climb(0), straight(140), left(80, 60, 'Tailings Turn'), straight(100),
    through('desert'), climb(-5), right(330, 56), left(720, 18), climb(-3), right(560, 20), left(390, 24),
    climb(0), straight(700), pass('diner', RIGHT), right(880, 21), climb(3), left(260, 41), climb(-3), right(490, 19),
    // The old quarter.
    through('town', 'shopfront'), climb(0), straight(290), left(700, 16), straight(200), pass('church', RIGHT),
    right(130, 57, 'Boot Hill'), straight(270), left(430, 33),
    through('desert'), climb(3), straight(190), pass('mine', LEFT), left(610, 27), climb(-3), right(310, 37),
    through('town', 'shopfront'), climb(0), straight(430), pass('water-tower', RIGHT), left(930, 13), straight(320),
    right(580, 17), straight(360), left(780, 12), straight(1100),
  ],
};
