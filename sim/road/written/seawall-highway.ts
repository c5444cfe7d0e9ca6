// In and out of coves: a wide left round each headland, a sharper right at the back of each bay.

import { climb, left, pass, RIGHT, type Road, right, straight, through } from '../legs.ts';

export const SEAWALL_HIGHWAY: Road = {
  name: 'Seawall Highway',
  line: 'Cliff on one hand, a rail and the ocean on the other. Nowhere to be kicked to.',
  // biome-ignore format: one line is one stretch of road
  legs: [
    through('coast', 'cliff', 'rail'), straight(330),
    climb(2), right(900, 18), left(520, 42), straight(120), pass('sea-stacks', RIGHT), right(310, 46),
    climb(-2), left(640, 40), straight(200), right(260, 48), straight(80),
    climb(4), left(820, 34), right(410, 24), straight(180),
    climb(0), straight(60), pass('lighthouse', RIGHT), left(115, 68, 'Lighthouse Point'), straight(130),
    climb(-4), right(350, 52), left(1000, 12), climb(-1), right(500, 26),
    // The harbour front.
    through('harbour', 'shopfront', 'rail'), climb(0), straight(260), pass('marina', RIGHT), left(620, 22),
    straight(240), right(125, 50, 'Cannery Corner'), straight(190), left(450, 38), straight(150),
    through('coast', 'cliff', 'rail'), climb(3), left(280, 44), right(700, 28), straight(90), right(330, 30),
    climb(-1), left(560, 36), pass('sea-stacks', RIGHT), climb(0), straight(680),
    climb(4), right(380, 40), left(240, 34), straight(170), climb(0), left(90, 56, 'Pelican Head'),
    straight(140), climb(-4), right(105, 74, 'Smugglers Cove'), straight(110),
    climb(-1), left(760, 30), right(470, 20), straight(160), left(340, 32), right(880, 24),
    // A second village, and out along the cliffs again.
    through('harbour', 'shopfront', 'rail'), climb(0), straight(280), pass('marina', RIGHT), left(980, 14),
    straight(220), through('coast', 'cliff', 'rail'), climb(3), right(300, 36), left(430, 44),
    climb(-2), straight(230), pass('lighthouse', RIGHT), right(590, 31), left(270, 27), climb(0), straight(900),
  ],
};
