// Whether, and how, this browser can put the game on a home screen (A3).

import { atom } from 'nanostores';

interface InstallPrompt extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

// Only Safari's engine on a touch screen has both, and `standalone` is true once installed.
const needsHint = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

/** `prompt`: the browser will ask. `hint`: the player must use the Share sheet. */
export const $install = atom<'prompt' | 'hint' | null>(needsHint && isSecureContext ? 'hint' : null);
let offer: InstallPrompt | undefined;

export function awaitInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event): void => {
    // The browser's own banner could land in the middle of a race.
    event.preventDefault();
    offer = event as InstallPrompt;
    $install.set('prompt');
  });
  addEventListener('appinstalled', () => $install.set(null));
}

/** Call inside a tap. Gives whether the player accepted. */
export async function promptInstall(): Promise<boolean> {
  $install.set(null);
  return (await offer?.prompt())?.outcome === 'accepted';
}
