// The five roads (T1).

import type { RoadId } from '../setup.ts';
import type { Road } from './legs.ts';
import { GOLD_TOWN } from './written/gold-town.ts';
import { ORCHARD_VALLEY } from './written/orchard-valley.ts';
import { RED_CANYON } from './written/red-canyon.ts';
import { RIDGE_ROAD } from './written/ridge-road.ts';
import { SEAWALL_HIGHWAY } from './written/seawall-highway.ts';

export const ROADS: Record<RoadId, Road> = {
  'ridge-road': RIDGE_ROAD,
  'seawall-highway': SEAWALL_HIGHWAY,
  'orchard-valley': ORCHARD_VALLEY,
  'gold-town': GOLD_TOWN,
  'red-canyon': RED_CANYON,
};
