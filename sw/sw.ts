// Keeps the whole game on the device (A1). A new build waits until a page lets it in (updates.ts).

import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** The game's own addresses, within its folder. Every other page is the server's, or a neighbour's on the host. */
const PAGES = ['', 'index.html', 'live', 'leaderboard'];
const pagePaths = PAGES.map((page) => new URL(page, self.registration.scope).pathname);

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && pagePaths.includes(url.pathname),
  createHandlerBoundToURL('index.html'),
);
// The first visit then plays offline without a reload.
clientsClaim();

self.addEventListener('message', ({ data }): void => {
  if (data?.type === 'SKIP_WAITING') self.skipWaiting();
});
