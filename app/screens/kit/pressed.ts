// For buttons that lie over a race. A second finger makes no click while a thumb is down on the stick, so a touch
// acts as it lifts.

import type { TargetedEvent } from 'preact';

export function pressed(act: () => void): object {
  return {
    onClick: act,
    onTouchEnd(event: TargetedEvent): void {
      event.preventDefault();
      act();
    },
  };
}
