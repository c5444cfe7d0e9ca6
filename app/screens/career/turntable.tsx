// The bike on show, turning.

import type { VNode } from 'preact';
import type { ShopBike } from '../../../sim/career/bikes.ts';

export function Turntable({ bike }: { bike: ShopBike; leathers: number }): VNode {
  return <canvas role="img" aria-label={bike.name} />;
}
