import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: { include: ['spec/**/*.test.ts'], exclude: ['spec/ci/**'], testTimeout: 120_000, hookTimeout: 120_000 },
});
