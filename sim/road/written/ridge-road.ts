// Long linked sweepers up a mountain, a knot of hairpins on top, and a fast way down.

import { brow, climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const RIDGE_ROAD: Road = {
  name: 'Ridge Road',
  line: 'Up through the pines, over the snow line and down past the lake. Mind the ice.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('pines'), straight(260),
    climb(2), right(800, 12), left(620, 22), straight(90), right(500, 27),
    climb(5), left(420, 24), straight(70), pass('lodge', RIGHT), left(700, 13), right(360, 32),
    climb(-2), straight(180), left(300, 26),
    climb(4), right(820, 16), straight(140), left(110, 50, 'Sawmill Corner'), straight(100), right(400, 29),
    // Above the trees, on a ledge.
    through('alpine', 'cliff', 'rail'), climb(6), left(500, 14), right(280, 38), straight(110), left(350, 20),
    climb(4), straight(160), brow(), straight(130), pass('snowshed', LEFT), right(620, 17),
    climb(5), straight(110), left(90, 66, 'The Ice Axe'), straight(120), right(110, 70, 'Summit Hook'),
    through('alpine'), climb(1), straight(100), left(450, 26), right(1000, 9),
    // The lake shore.
    climb(-5), left(330, 34), right(550, 22), climb(0), through('pines', 'fence', 'rail'), straight(160),
    pass('lake', RIGHT), straight(390), right(700, 24), left(260, 41), straight(80),
    through('pines'), climb(3), right(410, 19), straight(120), brow(), straight(100), left(600, 23),
    climb(-6), right(310, 39), straight(130), left(100, 60, 'Widow Pine'), straight(90),
    climb(-3), right(480, 30), left(820, 14), straight(150), pass('lodge', LEFT), right(380, 16),
    climb(0), straight(270), left(540, 26), climb(2), right(290, 25), straight(160),
    through('alpine', 'cliff', 'fence'), climb(-3), left(900, 12), right(440, 24), straight(170),
    climb(0), left(640, 18), straight(500),
  ],
};
