// The page's entry: opens the save, reads the address, shows the first screen, and then fetches the rest.

import './screens/kit/tokens.css';
import './screens/kit/kit.css';
import { render } from 'preact';
import { awaitInstallOffer } from '../sw/install.ts';
import { keepOffline, watchForLostChunks } from '../sw/updates.ts';
import { askTiltOnTaps } from './controls/tilt.ts';
import { baseUrl } from './save/server.ts';
import { loadSettings } from './save/settings.ts';
import { loadTicket } from './save/tickets.ts';
import { App, LATE_SCREENS } from './screens/app.tsx';
import { keepInTouch } from './screens/board/keep-in-touch.ts';
import { keepHouse } from './screens/housekeeping.ts';
import { hangCork } from './screens/kit/cork.ts';
import { catchSaveLinks } from './screens/locker/arrival.ts';
import { navigateMenus } from './screens/menu-input.ts';
import { followAddress } from './screens/route.ts';

/** Long enough for the first screen's own pictures and type to be asked for first. */
const PREFETCH_AFTER_MS = 100;

async function prepareSound(): Promise<void> {
  const { standBy } = await import('./sound/sound.ts');
  standBy();
}

/** Done while the player is still choosing a road. If it fails, the race says why. */
async function preparePicture(): Promise<void> {
  const { openStage } = await import('./race/picture.ts');
  openStage()
    .warm()
    .catch(() => {});
}

async function start(): Promise<void> {
  const root = document.getElementById('app');
  // public/too-old.js has put its notice there instead.
  if (!root) return;
  awaitInstallOffer();
  watchForLostChunks();
  catchSaveLinks();
  const settingsLoaded = Promise.all([loadSettings(), loadTicket()]);
  hangCork();
  await settingsLoaded;
  await followAddress();
  root.replaceChildren();
  render(<App />, root);
  navigateMenus();
  askTiltOnTaps();
  keepHouse();
  keepInTouch();

  await new Promise((resolve) => setTimeout(resolve, PREFETCH_AFTER_MS));
  // The service worker comes second, and finds the race already in the browser's cache.
  await Promise.allSettled([...LATE_SCREENS.map((screen) => screen.prefetch()), prepareSound(), preparePicture()]);
  // A browser that refuses it still plays the game, while it has a network.
  if (import.meta.env.PROD) await keepOffline(baseUrl).catch(() => {});
}

start();
