// The two buttons in the corner of a race: the menu (H8) and the dash (H2).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { toggleDash } from '../../controls/shortcuts.ts';
import { $settings } from '../../save/settings.ts';
import { pressed } from '../kit/pressed.ts';

export function CornerButtons({ onMenu }: { onMenu?: () => void }): VNode {
  const { dashShown } = useStore($settings);
  return (
    <div class="race-corner">
      {onMenu && (
        <button type="button" aria-label="Pause or leave" {...pressed(onMenu)}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5v14M16 5v14" stroke-width="4" />
          </svg>
        </button>
      )}
      <button type="button" aria-label="Dash" aria-pressed={dashShown} {...pressed(toggleDash)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M5 19a9.5 9.5 0 1 1 14 0M12 13l4-5${dashShown ? '' : 'M3 3l18 18'}`} />
        </svg>
      </button>
    </div>
  );
}
