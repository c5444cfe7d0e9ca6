// In and out of coves: a wide left round each headland, a sharper right at the back of each bay.

import { climb, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const SEAWALL_HIGHWAY: Road = {
  name: 'Seawall Highway',
  line: 'Cliff on one hand, a rail and the ocean on the other. Nowhere to be kicked to.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('coast', 'cliff', 'rail'), straight(270),
    climb(2), right(900, 12), left(520, 29), straight(100), pass('sea-stacks', RIGHT), right(310, 36),
    climb(-2), left(640, 27), straight(160), right(260, 37), straight(70),
    climb(4), left(820, 23), right(410, 16), straight(150),
    climb(0), straight(50), pass('lighthouse', RIGHT), left(100, 68, 'Lighthouse Point'), straight(110),
    climb(-4), right(350, 35), left(1000, 8), climb(-1), right(500, 18),
    // The harbour front.
    through('harbour', 'shopfront', 'rail'), climb(0), straight(210), pass('marina', RIGHT), left(620, 15),
    straight(200), right(110, 50, 'Cannery Corner'), straight(160), left(450, 26), straight(120),
    through('coast', 'cliff', 'rail'), climb(3), left(280, 34), right(700, 19), straight(70), right(330, 23),
    climb(-1), left(560, 24), pass('sea-stacks', RIGHT), climb(0), straight(560),
    climb(4), right(380, 27), left(240, 27), straight(140), climb(0), left(90, 56, 'Pelican Head'),
    straight(110), climb(-4), right(105, 74, 'Smugglers Cove'), straight(90),
    climb(-1), left(760, 20), right(470, 14), straight(130), left(340, 25), right(880, 16),
    // A second village, and out along the cliffs again.
    through('harbour', 'shopfront', 'rail'), climb(0), straight(230), pass('marina', RIGHT), left(980, 10),
    straight(180), through('coast', 'cliff', 'rail'), climb(3), right(300, 28), left(430, 30),
    climb(-2), straight(190), pass('lighthouse', RIGHT), right(590, 21), left(270, 21), climb(0), straight(300), right(720, 21), straight(420),
  ],
};
