import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { MANIFEST } from './sw/manifest.ts';

export default defineConfig({
  root: 'app',
  base: './',
  cacheDir: '../.cache/vite',
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // three.js makes one large chunk. The benchmark holds the whole download to its budget.
    chunkSizeWarningLimit: 1200,
  },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '../sw',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: MANIFEST,
      // All but install/, which only a browser that is installing the game reads, and a static host's answer.
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['install/**', 'api/**', '*.webmanifest'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
