// The page's side of the service worker: registers it, and lets a new build in only when no tab is racing (A4).
// Each racing tab shares a Web Lock, and an update needs that lock to itself.

import { atom } from 'nanostores';
import type { Workbox } from 'workbox-window';
import { shareLock } from './locks.ts';

const RACING_LOCK = 'hard-shoulder-racing';
const RECOVERED_KEY = 'hard-shoulder-recovered';
const RELEASE_DELAY_MS = 250;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** A newer build is on the device. */
export const $updateReady = atom(false);
/** The player has asked for it, and a tab is still racing. */
export const $updateHeld = atom(false);

let workbox: Workbox | undefined;
/** Nothing is listening for the next build. */
let lapsed = true;
const holds = new Set<() => void>();
let reloadOwed = false;

function reloadWhenFree(): void {
  reloadOwed = true;
  if (holds.size === 0) location.reload();
}

/** No update disturbs this tab, or changes the save under it, until the returned function is called. */
export function holdUpdates(): () => void {
  const unlock = shareLock(RACING_LOCK);
  holds.add(unlock);
  return (): void => {
    // A restart lets go and holds again in one breath, and no update may slip in between.
    setTimeout((): void => {
      unlock();
      holds.delete(unlock);
      if (reloadOwed) reloadWhenFree();
    }, RELEASE_DELAY_MS);
  };
}

/** Switches every tab to the newest build, as soon as none is racing. */
export async function applyUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  // The server can say that the app is out of date before the browser has looked.
  if (!registration?.waiting) await registration?.update().catch(() => {});
  const arriving = registration?.installing;
  if (arriving) await new Promise((resolve) => arriving.addEventListener('statechange', resolve));
  if (!registration?.waiting) return reloadWhenFree();
  const { held = [] } = await navigator.locks.query();
  $updateHeld.set(held.some(({ name }) => name === RACING_LOCK));
  let applied = false;
  while (!applied) {
    applied = await navigator.locks.request(RACING_LOCK, async (): Promise<boolean> => {
      // A race begun while this waited is queued behind it, and goes first.
      const { pending = [] } = await navigator.locks.query();
      if (pending.some(({ name, mode }) => name === RACING_LOCK && mode === 'shared')) return false;
      workbox?.messageSkipWaiting();
      return true;
    });
  }
}

/** A chunk is gone when the host has moved on to a newer build. One reload finds it; a second would loop. */
function recoverFromLostChunk(): void {
  try {
    if (!navigator.onLine || sessionStorage.getItem(RECOVERED_KEY) === import.meta.url) return;
    sessionStorage.setItem(RECOVERED_KEY, import.meta.url);
    reloadWhenFree();
  } catch {
    // With nowhere to note the attempt, the screen's own Try again button has to do.
  }
}

/** Call before anything is imported late. */
export function watchForLostChunks(): void {
  addEventListener('vite:preloadError', recoverFromLostChunk);
}

async function register(baseUrl: string): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const registering = new Workbox(`${baseUrl}sw.js`);
  registering.addEventListener('waiting', () => $updateReady.set(true));
  // A download that breaks off ends a first visit's registration, and Workbox follows only one late update.
  registering.addEventListener('redundant', (): void => {
    lapsed = true;
  });
  await registering.register();
  [workbox, lapsed] = [registering, false];
}

export async function keepOffline(baseUrl: string): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  // Workbox's own `isUpdate` stays false for as long as a first visit's tab is open.
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', (): void => {
    if (controlled || $updateReady.get()) reloadWhenFree();
    controlled = true;
  });

  async function lookForBuild(): Promise<void> {
    if (document.hidden || !navigator.onLine) return;
    if (lapsed) await register(baseUrl);
    await workbox?.update();
  }
  const check = (): Promise<void> => lookForBuild().catch(() => {});
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
  await register(baseUrl);
}
