// What goes on behind every screen: updates are held during races, time is counted, and the save is looked after.

import { computed } from 'nanostores';
import { holdUpdates } from '../../sw/updates.ts';
import { $server } from '../save/server.ts';
import { $saveTrouble, type SaveTrouble, watch } from '../save/store.ts';
import { count, reportUsage } from '../save/usage.ts';
import { toast } from './kit/toasts.tsx';
import { $covered } from './online/stores.ts';
import { claimRides } from './resuming.ts';
import { $route } from './route.ts';

export const SAVE_TROUBLES: Record<SaveTrouble, string> = {
  full: 'Saving failed: this device is out of storage. You can still race.',
  refused: 'Saving failed: the browser refused storage. You can still race.',
  newer: 'Saving failed: your save is from a newer Hard Shoulder. It is untouched; update the game to use it.',
};

const $racing = computed([$route, $covered], (route, covered) => covered || route.screen === 'race');

function holdUpdatesInRaces(): void {
  let release: (() => void) | undefined;
  $racing.subscribe((racing): void => {
    release?.();
    release = racing ? holdUpdates() : undefined;
  });
}

function countTime(): void {
  let sinceMs = performance.now();
  let racing = $racing.get();
  let visible = !document.hidden;
  const lap = (): void => {
    if (visible) count(racing ? 'seconds-racing' : 'seconds-in-menus', (performance.now() - sinceMs) / 1000);
    [sinceMs, racing, visible] = [performance.now(), $racing.get(), !document.hidden];
  };
  $racing.listen(lap);
  // Keeps the answer current, so that a report made as the page closes need not wait for it.
  $server.listen(() => {});
  document.addEventListener('visibilitychange', (): void => {
    lap();
    if (document.hidden) reportUsage();
  });
}

function guardSave(): void {
  // The home screen has a note of its own.
  $saveTrouble.listen((trouble): void => {
    if (trouble && $route.get().screen !== 'home') toast(SAVE_TROUBLES[trouble], 'error');
  });
  // Asked once there is something to lose, since Firefox puts the question to the player.
  const stop = watch('result', (): void => {
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}

export function keepHouse(): void {
  holdUpdatesInRaces();
  claimRides();
  countTime();
  guardSave();
}
