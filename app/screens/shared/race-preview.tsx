// A small live view of a race, for someone who is waiting for one (N5).

import type { JSX } from 'preact';
import type { Seat } from '../../../online/protocol/seat.ts';

export function RacePreview({ seat }: { seat: Seat }): JSX.Element {
  return <figure key={seat.race} />;
}
