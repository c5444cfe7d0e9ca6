// The keyboard, while riding.

import { $settings, changeSettings } from '../save/settings.ts';
import { actionOf, relabel } from './bindings.ts';
import { $device } from './device.ts';
import type { Hands } from './hands.ts';

/** Only Chromium tells a page what is printed on the keys. Elsewhere a label is learned when the key is bound. */
export function learnKeyLabels(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (layout): void => {
      const { keys } = $settings.get();
      const printed = relabel(keys, layout);
      if (JSON.stringify(printed) !== JSON.stringify(keys)) changeSettings({ keys: printed });
    },
    // Refused inside another site's frame.
    () => {},
  );
}

/** While `resting`, keys are still followed, but are left to work the menus. Returns what stops listening. */
export function listenToKeys(hands: Hands, resting: () => boolean): () => void {
  function down(event: KeyboardEvent): void {
    const action = actionOf($settings.get().keys, event.code);
    const browsers = event.metaKey && event.key !== 'Meta';
    if (!action || browsers || event.target instanceof HTMLInputElement) return;
    if (!resting()) {
      event.preventDefault();
      $device.set('keys');
    }
    hands.grip(event.code, action);
  }
  function up(event: KeyboardEvent): void {
    // A Mac reports no release for a key that was let go under Command.
    if (event.key === 'Meta') hands.releaseAll();
    hands.grip(event.code, null);
  }
  learnKeyLabels();
  document.addEventListener('keydown', down, true);
  document.addEventListener('keyup', up, true);
  return (): void => {
    document.removeEventListener('keydown', down, true);
    document.removeEventListener('keyup', up, true);
  };
}
