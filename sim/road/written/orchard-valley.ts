// Farm roads: long rolling straights, joined by sudden corners round the ends of fields.

import { climb, hump, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const ORCHARD_VALLEY: Road = {
  name: 'Orchard Valley',
  line: 'Flat out between the vines, with two humps that put the whole field in the air.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('farmland'), straight(420),
    climb(3), left(1000, 14), climb(-3), straight(200), pass('barn', RIGHT), right(620, 36),
    climb(0), straight(260), hump(), straight(300), pass('windmill', LEFT), left(480, 30),
    through('orchard'), climb(4), straight(240), climb(-2), left(820, 16), straight(160),
    climb(0), right(100, 72, 'Cider Press'), straight(330), climb(3), left(400, 40), right(700, 18),
    climb(-4), straight(210), left(290, 38),
    through('farmland'), climb(0), straight(300), pass('silo', RIGHT), right(540, 28), climb(5), straight(180),
    climb(-5), right(900, 20), climb(0), straight(170), left(120, 64, 'Scarecrow Bend'), straight(140),
    // The hamlet.
    through('town', 'shopfront'), right(760, 22), straight(180), pass('church', LEFT), straight(160),
    through('farmland'), right(350, 20), straight(640), pass('barn', LEFT), climb(3), left(600, 34),
    through('orchard'), climb(-3), right(270, 42), climb(0), straight(250), hump(), straight(310),
    climb(2), left(950, 15), straight(150), right(85, 55, 'Packing Shed'), straight(130), left(320, 54),
    through('farmland'), climb(-3), straight(220), pass('windmill', RIGHT), left(680, 24), climb(4), right(440, 32),
    climb(-1), straight(380), pass('silo', LEFT), left(510, 21), climb(2), right(840, 19),
    through('orchard'), climb(-2), straight(260), left(370, 35), climb(0), straight(800),
  ],
};
