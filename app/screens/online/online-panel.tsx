// The online half of the home screen (S8).

import type { JSX } from 'preact';
import type { Level, RoadId } from '../../../sim/setup.ts';

export function OnlinePanel(_choice: { road: RoadId; level: Level }): JSX.Element {
  return <section aria-label="Online" />;
}
