// Runs in the studio's page: photographs a pack of riders on their way to a landmark.

import type { Landmark } from '../../sim/road/course.ts';
import { ROAD_IDS, type RoadId } from '../../sim/setup.ts';
import { carry, packOf, raceOn } from '../../spec/shots/pack.ts';
import { type Framing, photograph } from './tripod.ts';

export interface Postcard extends Framing {
  road: RoadId;
  landmark: Landmark['kind'];
  packAcross: number;
}

/** From the camera to the nearest rider, and from them to each of the others, along and across. */
const PACK_M = 11.5;
const PLACES = [
  [0, 0],
  [1.2, 1.5],
  [7, -1.6],
  [13, 2.6],
  [22, 0.4],
];

export function take(card: Postcard): Promise<string> {
  const race = raceOn({ road: card.road, level: 3, npcs: 4, seed: ROAD_IDS.indexOf(card.road) });
  const origin = race.course.landmarks.find(({ kind }) => kind === card.landmark)?.along ?? 0;
  const frame = packOf(race);
  // Each rider keeps their pose, and takes a place in the picture.
  for (const [index, [ahead, aside]] of PLACES.entries()) {
    const { body, bike } = frame.riders[index];
    for (const part of [body, bike]) Object.assign(part, { along: ahead, across: card.packAcross + aside });
  }
  carry(race, frame, origin + card.from[0] + PACK_M);
  return photograph(race, [frame], [origin, 0, 0], card);
}
