// A race hosted by a server, for a rider or a watcher: from the loading screen to the standings.

import type { JSX } from 'preact';
import type { Seat } from '../../../online/protocol/seat.ts';

export interface SharedRaceProps {
  seat: Seat;
  /** The lobby says that the seat's node has died. */
  gone?: boolean;
  /** Words for the result screen's way out, such as "Back to the room". */
  closeLabel?: string;
  onClose(): void;
}

export function SharedRace({ onClose }: SharedRaceProps): JSX.Element {
  return (
    <button type="button" onClick={onClose}>
      Leave race
    </button>
  );
}
