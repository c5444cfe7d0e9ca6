import { defineConfig } from 'vite';

export default defineConfig({
  root: 'app',
  base: './',
  cacheDir: '../.cache/vite',
  worker: { format: 'es' },
  build: { outDir: '../dist/site', emptyOutDir: true, target: 'es2022', assetsInlineLimit: 0 },
});
