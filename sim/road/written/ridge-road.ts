// Long linked sweepers up a mountain, a knot of hairpins on top, and a fast way down.

import { brow, climb, LEFT, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const RIDGE_ROAD: Road = {
  name: 'Ridge Road',
  line: 'Up through the pines, over the snow line and down past the lake. Mind the ice.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('pines'), straight(320),
    climb(2), right(800, 16), left(620, 30), straight(110), right(500, 38),
    climb(5), left(420, 34), straight(90), pass('lodge', RIGHT), left(700, 18), right(360, 44),
    climb(-2), straight(220), left(300, 32),
    climb(4), right(820, 22), straight(170), left(130, 58, 'Sawmill Corner'), straight(120), right(400, 40),
    // Above the trees, on a ledge.
    through('alpine', 'cliff', 'rail'), climb(6), left(500, 20), right(280, 46), straight(130), left(350, 28),
    climb(4), straight(200), brow(), straight(160), pass('snowshed', LEFT), right(620, 24),
    climb(5), straight(140), left(95, 78, 'The Ice Axe'), straight(150), right(110, 70, 'Summit Hook'),
    through('alpine'), climb(1), straight(120), left(450, 36), right(1000, 12),
    // The lake shore.
    climb(-5), left(330, 42), right(550, 30), climb(0), through('pines', 'fence', 'rail'), straight(200),
    pass('lake', RIGHT), straight(480), right(700, 34), left(260, 50), straight(100),
    through('pines'), climb(3), right(410, 26), straight(150), brow(), straight(120), left(600, 32),
    climb(-6), right(310, 48), straight(160), left(120, 66, 'Widow Pine'), straight(110),
    climb(-3), right(480, 42), left(820, 20), straight(180), pass('lodge', LEFT), right(380, 22),
    climb(0), straight(330), left(540, 36), climb(2), right(290, 30), straight(190),
    through('alpine', 'cliff', 'fence'), climb(-3), left(900, 17), right(440, 33), straight(210),
    climb(0), left(640, 25), straight(700),
  ],
};
