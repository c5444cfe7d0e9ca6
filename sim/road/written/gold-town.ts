// Street blocks with square corners, and a winding climb round the diggings between them.

import { climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const GOLD_TOWN: Road = {
  name: 'Gold Town',
  line: 'Straight down Main Street, up round the mine and back through town. People live here.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('town', 'shopfront'), straight(330), pass('water-tower', RIGHT), left(820, 11), straight(220),
    through('desert'), climb(2), right(460, 31), left(640, 17), climb(-2), straight(130), left(350, 28),
    // Main Street.
    through('town', 'shopfront'), climb(0), straight(290), pass('church', LEFT), straight(100),
    right(90, 70, 'Saloon Corner'), straight(270), left(1000, 8), straight(150), left(110, 62, 'Assay Office'),
    straight(200), pass('water-tower', LEFT),
    // The diggings.
    through('desert'), climb(4), right(300, 39), left(250, 26), right(410, 30), straight(100),
    through('canyon', 'cliff', 'fence'), climb(5), left(280, 44), pass('mine', RIGHT), straight(140), right(520, 20),
    climb(0), straight(120), left(80, 60, 'Tailings Turn'), straight(90),
    through('desert'), climb(-5), right(330, 49), left(720, 14), climb(-3), right(560, 16), left(390, 19),
    climb(0), straight(600), pass('diner', RIGHT), right(880, 16), climb(3), left(260, 36), climb(-3), right(490, 15),
    // The old quarter.
    through('town', 'shopfront'), climb(0), straight(250), left(700, 12), straight(170), pass('church', RIGHT),
    right(115, 57, 'Boot Hill'), straight(230), left(430, 26),
    through('desert'), climb(3), straight(160), pass('mine', LEFT), left(610, 21), climb(-3), right(310, 33),
    through('town', 'shopfront'), climb(0), straight(370), pass('water-tower', RIGHT), left(930, 10), straight(280),
    right(580, 13), straight(310), left(780, 9), straight(500),
  ],
};
