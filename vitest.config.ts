import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    maxWorkers: '100%',
    retry: process.env.CI ? 1 : 0,
    include: ['spec/**/*.test.ts'],
    exclude: ['spec/ci/**'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
