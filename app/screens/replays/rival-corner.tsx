// The far corner of an offline race: the time to beat, and a restart that needs no menu (X2, X4).

import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { actionOf } from '../../controls/bindings.ts';
import { $settings } from '../../save/settings.ts';
import { Icon } from '../kit/icon.tsx';
import { pressed } from '../kit/pressed.ts';
import './rivalry.css';

/** Unless the player has given R another job, or is typing. */
export function useRestartKey(restart: (() => void) | undefined): void {
  useEffect(() => {
    function down({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (key.toUpperCase() !== 'R' || repeat || ctrlKey || metaKey || altKey) return;
      if (!actionOf($settings.get().keys, code) && !document.querySelector('dialog:modal, input:focus')) restart?.();
    }
    addEventListener('keydown', down);
    return (): void => removeEventListener('keydown', down);
  }, [restart]);
}

export function RivalCorner({ onRestart, children }: { onRestart?: () => void; children: ComponentChildren }): VNode {
  return (
    <aside class="rival-corner" aria-label="Time to beat">
      {children}
      {onRestart && (
        <button type="button" aria-label="Restart now" aria-keyshortcuts="R" {...pressed(onRestart)}>
          <Icon name="again" />
          <kbd>R</kbd>
        </button>
      )}
    </aside>
  );
}
