import { defineConfig } from '@playwright/test';
import { launchOptions } from './spec/browser/chromium.ts';

export default defineConfig({
  testDir: 'spec/browser',
  testMatch: '*.spec.ts',
  outputDir: '.cache/playwright',
  reporter: 'list',
  workers: 2,
  // A test that passes only on a second try is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  // Software WebGL pays for every pixel.
  use: { launchOptions, viewport: { width: 640, height: 360 } },
});
