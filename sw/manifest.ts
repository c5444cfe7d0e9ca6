// How the game appears once installed. Every address is relative, so that any sub-path works.

import type { ManifestOptions } from 'vite-plugin-pwa';

const INK = '#17120f';
const shortcutIcons = [{ src: 'install/icon-192.png', sizes: '192x192', type: 'image/png' }];

export const MANIFEST: Partial<ManifestOptions> = {
  name: 'Hard Shoulder',
  short_name: 'Hard Shoulder',
  description:
    'A motorcycle combat racer. Five roads, fourteen rivals, fists and boots. Plays offline, or with friends.',
  start_url: './',
  scope: './',
  display: 'fullscreen',
  display_override: ['fullscreen', 'standalone'],
  orientation: 'any',
  background_color: INK,
  theme_color: INK,
  categories: ['games'],
  icons: [
    ...shortcutIcons,
    { src: 'install/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'install/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    { src: 'install/race-wide.jpg', sizes: '1280x720', type: 'image/jpeg', form_factor: 'wide', label: 'A race' },
    {
      src: 'install/home-wide.jpg',
      sizes: '1280x720',
      type: 'image/jpeg',
      form_factor: 'wide',
      label: 'The sign-up board',
    },
    { src: 'install/race-narrow.jpg', sizes: '540x960', type: 'image/jpeg', form_factor: 'narrow', label: 'A race' },
    {
      src: 'install/home-narrow.jpg',
      sizes: '540x960',
      type: 'image/jpeg',
      form_factor: 'narrow',
      label: 'The sign-up board',
    },
  ],
  shortcuts: [
    { name: 'Race now', url: './?screen=race', icons: shortcutIcons },
    { name: 'Past races', url: './?screen=history', icons: shortcutIcons },
    { name: 'Settings', url: './?screen=settings', icons: shortcutIcons },
  ],
};
