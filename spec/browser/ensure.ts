// `npm test` uses the Chrome or Chromium that it finds. Where there is none, this has Playwright fetch its own.
import { execFileSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

if (!findChromium()) {
  execFileSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
}
