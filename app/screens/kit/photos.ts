// The postcards, which are photographed in the game.

import type { RoadId } from '../../../sim/setup.ts';

const PHOTOS = import.meta.glob<string>('../../../assets/postcards/*.webp', { eager: true, import: 'default' });

export function photoOf(road: RoadId): string {
  return PHOTOS[`../../../assets/postcards/${road}.webp`];
}
