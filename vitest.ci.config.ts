// The proofs that are slow, or need more than Node and Chromium. `.ci/run` runs them.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    retry: 1,
    include: ['spec/ci/*.test.ts'],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 300_000,
  },
});
