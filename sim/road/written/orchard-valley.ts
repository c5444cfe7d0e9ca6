// Farm roads: long rolling straights, joined by sudden corners round the ends of fields.

import { climb, hump, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const ORCHARD_VALLEY: Road = {
  name: 'Orchard Valley',
  line: 'Flat out between the vines, with two humps that put the whole field in the air.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('farmland'), straight(340),
    climb(3), left(1000, 10), climb(-3), straight(160), pass('barn', RIGHT), right(620, 26),
    climb(0), straight(210), hump(), straight(250), pass('windmill', LEFT), left(480, 22),
    through('orchard'), climb(4), straight(200), climb(-2), left(820, 12), straight(130),
    climb(0), right(100, 72, 'Cider Press'), straight(270), climb(3), left(400, 29), right(700, 13),
    climb(-4), straight(170), left(290, 31),
    through('farmland'), climb(0), straight(250), pass('silo', RIGHT), right(540, 20), climb(5), straight(150),
    climb(-5), right(900, 14), climb(0), straight(140), left(105, 64, 'Scarecrow Bend'), straight(110),
    // The hamlet.
    through('town', 'shopfront'), right(760, 16), straight(150), pass('church', LEFT), straight(130),
    through('farmland'), right(350, 14), straight(520), pass('barn', LEFT), climb(3), left(600, 24),
    through('orchard'), climb(-3), right(270, 34), climb(0), straight(200), hump(), straight(250),
    climb(2), left(950, 11), straight(120), right(85, 55, 'Packing Shed'), straight(110), left(320, 44),
    through('farmland'), climb(-3), straight(180), pass('windmill', RIGHT), left(680, 17), climb(4), right(440, 23),
    climb(-1), straight(310), pass('silo', LEFT), left(510, 15), climb(2), right(840, 14),
    through('orchard'), climb(-2), straight(210), left(370, 25), climb(0), straight(300), right(720, 21), straight(420),
  ],
};
