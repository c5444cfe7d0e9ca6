// What works in any race, ridden or watched: the menu, the music and the dash.

import { $settings, changeSettings } from '../save/settings.ts';
import { actionOf } from './bindings.ts';
import { padButtonDown, watchPads } from './gamepad.ts';

const PAD_SELECT = 8;
const PAD_START = 9;

export function toggleDash(): void {
  changeSettings({ dashShown: !$settings.get().dashShown });
}

function toggleMusic(): void {
  changeSettings({ musicMuted: !$settings.get().musicMuted });
}

/** Returns what stops listening. An open dialog keeps Esc and Start for itself. */
export function listenForShortcuts(onMenu: () => void): () => void {
  const free = (): boolean => !document.querySelector('dialog:modal');
  function shortcutOf({ code, key, target, ctrlKey, metaKey }: KeyboardEvent): (() => void) | null {
    if (code === 'Escape') return free() ? onMenu : null;
    if (code === 'F10') return toggleDash;
    const taken = target instanceof HTMLInputElement || ctrlKey || metaKey || actionOf($settings.get().keys, code);
    return !taken && (code === 'KeyM' || key.toUpperCase() === 'M') ? toggleMusic : null;
  }
  function down(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    // F5 is a chat line online, and beside the chat lines offline. It must never reload a race.
    if (shortcut || event.code === 'F5') event.preventDefault();
    if (!event.repeat) shortcut?.();
  }

  let was = { start: true, select: true };
  const unwatch = watchPads((plugged): void => {
    const now = { start: padButtonDown(PAD_START, plugged), select: padButtonDown(PAD_SELECT, plugged) };
    if (now.start && !was.start && free()) onMenu();
    if (now.select && !was.select) toggleDash();
    was = now;
  });
  document.addEventListener('keydown', down, true);
  return (): void => {
    unwatch();
    document.removeEventListener('keydown', down, true);
  };
}
